"""Agreement between a run's verdicts and a team's labels."""

from dataclasses import dataclass, field
from pathlib import Path

from replaydesk.calibration.agreement import Agreement
from replaydesk.calibration.items import AttemptKey
from replaydesk.execution.labels import read_resolved_labels
from replaydesk.store.run import Run
from replaydesk_common.json_paths import Json


@dataclass
class LabelAgreement:
    judge: Agreement = field(default_factory=Agreement)
    rules: Agreement = field(default_factory=Agreement)
    not_applicable_count: int = 0

    def as_json(self) -> Json:
        rules = {"rule_labels": self.rules.overall.counts.total(), "checks_to_mend": self.rules.disagreements}
        return self.judge.as_json() | rules | {"not_applicable": self.not_applicable_count}


def compare_with_labels(run: Run, path: Path) -> LabelAgreement:
    label_agreement = LabelAgreement()
    for row in read_resolved_labels(path, run):
        if row.is_applicable and row.result:
            agreement = label_agreement.rules if row.is_rule else label_agreement.judge
            agreement.add_comparison(
                AttemptKey.from_attempt(row.attempt), row.label.check, row.result, row.label.verdict, row.label.note
            )
        else:
            label_agreement.not_applicable_count += 1
    return label_agreement
