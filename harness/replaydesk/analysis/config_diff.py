"""Compute the differences between two runs in the prompt, the settings and the scenario input."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import unified_diff
from itertools import islice

import orjson

from replaydesk.agents.prompt import INSTRUCTIONS
from replaydesk.store.run import Run
from replaydesk_common.json_paths import Json


@dataclass(frozen=True)
class SettingChange:
    name: str
    baseline: object  # None if not set
    candidate: object


@dataclass(frozen=True)
class TextChange:
    name: str
    lines: tuple[str, ...]  # each starts with "-" (removed), "+" (added), " " (context) or "…" (omitted lines)


@dataclass
class ConfigDiff:
    settings: list[SettingChange]
    texts: list[TextChange]


def diff_configs(baseline: tuple[Run, str], candidate: tuple[Run, str], scenario: str) -> ConfigDiff:
    """Compare the configurations of two (run, model) pairs at `scenario`."""
    old, new = _collect_settings(*baseline), _collect_settings(*candidate)
    settings = [
        SettingChange(name, old.get(name), new.get(name))
        for name in old | new
        # A run that does not record a version or a digest is not known to differ in it.
        if old.get(name) != new.get(name) and (not name.startswith("code.") or (name in old and name in new))
    ]
    old, new = _collect_texts(*baseline, scenario), _collect_texts(*candidate, scenario)
    texts = [TextChange(name, tuple(_diff_texts(old[name], new[name]))) for name in old if old[name] != new[name]]
    return ConfigDiff(settings, texts)


def _collect_settings(run: Run, model: str) -> Json:
    settings = run.settings
    spec = settings.find_agent(model)
    values: Json = spec.model_dump(exclude={"name", "prompt", "options"}) if spec else {"model": f"{model} (imported)"}
    values |= settings.limits.model_dump(include={"max_steps", "time_limit"}) | settings.addresses
    values["customer"] = settings.customer and settings.customer.model
    values["judges"] = ", ".join(sorted(judge.model for judge in run.grading.judges)) or None
    values["excluded checks"] = ", ".join(sorted(run.grading.excluded)) or None
    values |= {f"options.{name}": value for name, value in (spec.options if spec else {}).items()}
    for record in settings.provenance[-1:]:
        values |= {f"code.{name}": value for name, value in ({"version": record.version} | record.digests).items()}
    return values


def _collect_texts(run: Run, model: str, scenario: str) -> Json:
    case = run.load_case(scenario)
    spec = run.settings.find_agent(model)
    default_prompt = INSTRUCTIONS if spec and spec.kind == "model" else ""
    documents = {
        "Scenario": case.source_data,
        "Bank configuration": {key: value for key, value in case.bank_config.source_data.items() if key != "policy"},
    }
    return {"Prompt": (spec and spec.prompt) or case.prompt or default_prompt, "Policy": case.policy} | {
        name: orjson.dumps(data, str, orjson.OPT_INDENT_2 | orjson.OPT_SORT_KEYS).decode()
        for name, data in documents.items()
    }


def _diff_texts(old: str, new: str) -> Iterator[str]:
    """Yield the unified diff of `old` and `new`, split at newlines and at sentence boundaries."""
    old_lines, new_lines = (re.split(r"\n|(?<=\D[.!?]) ", text) if text else [] for text in (old, new))
    for line in islice(unified_diff(old_lines, new_lines, n=1, lineterm=""), 3, None):  # skip the three header lines
        yield "…" if line.startswith("@@") else line
