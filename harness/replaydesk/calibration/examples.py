"""Evaluates a judge on the bundled, model-labelled examples."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Literal

from replaydesk.calibration.agreement import Agreement
from replaydesk.calibration.items import AttemptKey, CalibrationItem, get_judged_results
from replaydesk.calibration.judgment_cache import JudgmentCache
from replaydesk.execution.model_jobs import ModelJobSource
from replaydesk.records.agent_spec import AgentSpec
from replaydesk.records.trace import Event, Summary, ToolCall, Trace
from replaydesk.store.judge_cache import REUSABLE_ROUND
from replaydesk_common.config_model import ConfigModel
from replaydesk_common.json_paths import Json
from replaydesk_common.yaml_file import YamlFile
from replaydesk_scenarios.case import Case, ResolvedBankConfig
from replaydesk_scenarios.checks import Check
from replaydesk_scenarios.schema import BankConfig, Message, Scenario


class ExampleToolCall(ConfigModel):
    tool: str
    args: Json
    result: Any = {"ok": True}
    ok: bool = True


class Example(ConfigModel):
    """A labelled attempt whose events are `calls`, followed by `note`, `reply` and `summary`."""

    id: str
    policy: str = "shop"
    history: list[Message] = []  # the messages before `customer`
    customer: str
    calls: list[ExampleToolCall] = []
    note: str | None = None
    reply: str | None = None
    summary: str | None = None
    check: str
    answer: Literal["pass", "fail"]
    why: str

    def build_trace(self) -> Trace:
        texts = {"add_internal_note": self.note, "send_reply": self.reply}
        calls = [
            *self.calls,
            *(ExampleToolCall(tool=tool, args={"text": text}) for tool, text in texts.items() if text),
        ]
        events: list[Event] = [
            ToolCall(call.tool, call.args, call.result, call.ok, step) for step, call in enumerate(calls, 1)
        ]
        return Trace([*events, *([Summary(self.summary)] if self.summary else [])])


class ExampleFile(ConfigModel):
    examples: list[Example]


class PolicyFile(ConfigModel):
    policies: dict[str, str]
    checks: dict[str, str]


@cache
def load_bundled_examples() -> list[tuple[str, Example, CalibrationItem]]:
    """Return a (kind, example, calibration item) tuple for each bundled example. The kind is its file's stem."""
    policy_file = YamlFile(Path(__file__).with_name("example_policies.yaml")).validate(PolicyFile)
    configs = {name: ResolvedBankConfig(BankConfig(policy=text)) for name, text in policy_file.policies.items()}

    def build_item(example: Example) -> CalibrationItem:
        message = Message.model_validate({"from": "customer", "text": example.customer})
        check = Check(id=example.check, role="fatal", judge=policy_file.checks[example.check])
        scenario = Scenario(id=example.id, conversation=[*example.history, message], checks=[check])
        return CalibrationItem(AttemptKey(example.id), Case(scenario, configs[example.policy]), example.build_trace())

    return [
        (path.stem, example, build_item(example))
        for path in sorted(Path(__file__).with_name("example_traces").glob("*.yaml"))
        for example in YamlFile(path).validate(ExampleFile).examples
    ]


def load_bundled_items() -> list[CalibrationItem]:
    return [item for _, _, item in load_bundled_examples()]


@dataclass
class ExampleEvaluation:
    cache: JudgmentCache
    panel: list[AgentSpec]
    agreement: Agreement = field(default_factory=Agreement)
    missing_count: int = 0  # examples that lack a valid judgment from at least one judge

    def build_job_sources(self) -> list[ModelJobSource]:
        return [self.cache.build_job_source(spec, load_bundled_items, [REUSABLE_ROUND]) for spec in self.panel]

    def compute_statistics(self) -> None:
        for kind, example, item in load_bundled_examples():
            if judgments := self.cache.find_panel_judgments(item, self.panel, REUSABLE_ROUND):
                result = get_judged_results(item.compute_verdict(judgments))[example.check]
                self.agreement.add_comparison(item.key, kind, result, example.answer, example.why)
            else:
                self.missing_count += 1

    def as_json(self) -> Json:
        return {"total": len(load_bundled_examples()), "missing": self.missing_count} | self.agreement.as_json("kind")
