"""Add single scenarios to a new or existing bank, without changing its configuration or its other scenarios."""

from pathlib import Path

from replaydesk_common.json_paths import Json
from replaydesk_common.yaml_file import YamlFile, dump_yaml
from replaydesk_scenarios.capture.bank_writer import build_file_stem
from replaydesk_scenarios.capture.managed_directory import ManagedDirectory, WriteOutcome
from replaydesk_scenarios.capture.partition import POLICY_FILE, BankPartition
from replaydesk_scenarios.case import Case, ResolvedBankConfig
from replaydesk_scenarios.loader import BANK_FILE, load_bank_contents
from replaydesk_scenarios.schema import BankConfig, Scenario, Step
from replaydesk_tools.actions import TOOL_BY_ACTION
from replaydesk_tools.declared import DeclaredTool
from replaydesk_tools.environment import DEFAULT_TOOLS
from replaydesk_tools.tool import BUILTIN_TOOLS

REGRESSIONS_DIRECTORY = "regressions"
ID_SUFFIX = "-regression"


class RegressionWriter:
    def __init__(self, root: Path, policy: str | None) -> None:
        self.directory, self._policy = ManagedDirectory(root), policy
        self.is_new_bank = not (root / BANK_FILE).exists()
        if self.is_new_bank:
            self._source = BankPartition("", False, set()).merge_into_config({"name": root.resolve().name})
            self.config = ResolvedBankConfig(BankConfig.model_validate(self._source | {"policy": policy or ""}))
            self._paths_by_id: dict[str, Path] = {}
        else:
            self.config, self._paths_by_id = load_bank_contents(root)
            self._source = YamlFile(root / BANK_FILE).data

    def resolve_id(self, scenario_id: str) -> str:
        """Return `scenario_id`, with a suffix if a scenario outside the regressions directory has it."""
        path = self._paths_by_id.get(scenario_id)
        is_taken = path and not path.is_relative_to(self.directory.root / REGRESSIONS_DIRECTORY)
        return scenario_id + ID_SUFFIX if is_taken else scenario_id

    def build_overrides(self, tools: list[Json], steps: list[Step], checked_tools: set[str]) -> Json:
        """Return the `bank.yaml` keys that add the declarations `tools`, and what `steps` and the checks require."""
        config = self.config.definition
        overrides: Json = {}
        builtin_tools = DEFAULT_TOOLS if config.builtin_tools is None else config.builtin_tools
        known_tools = {*self.config.tools, *(tool["name"] for tool in tools)}
        required_tools = {*TOOL_BY_ACTION.values(), *checked_tools, *(step.tool for step in steps)}
        if missing_tools := sorted((required_tools - known_tools) & BUILTIN_TOOLS.keys()):
            overrides["builtin_tools"] = [*builtin_tools, *missing_tools]
        if new_tools := [tool for tool in tools if tool["name"] not in self.config.tools]:
            overrides["tools"] = [*(self._source.get("tools") or []), *new_tools]
        tags = [tag for step in steps if step.tool in ("add_tags", "remove_tags") for tag in step.args.get("tags", ())]
        new_tags = {tag: "" for tag in tags if tag not in config.tags}
        return overrides | ({"tags": config.tags | new_tags} if new_tags else {})

    def build_case(self, scenario: Json, overrides: Json) -> Case:
        config, updates = self.config.definition, dict(overrides)
        if "tools" in updates:
            updates["tools"] = [*config.tools, *map(DeclaredTool.model_validate, updates["tools"][len(config.tools) :])]
        return Case(Scenario.model_validate(scenario), ResolvedBankConfig(config.model_copy(update=updates)))

    def write_scenario(self, scenario: Json, overrides: Json) -> WriteOutcome:
        """Write `scenario`. With `overrides`, it gets a directory and a `bank.yaml` of its own."""
        if self.is_new_bank:
            if self.directory.read_file(POLICY_FILE) is None:
                self.directory.write_file(POLICY_FILE, self._policy or "", restore=True)
            self.directory.write_file(BANK_FILE, dump_yaml(self._source), restore=True)
        stem = build_file_stem(scenario["id"])
        relative_path = f"{REGRESSIONS_DIRECTORY}/{stem}{'/scenario' if overrides else ''}.yaml"
        path = self._paths_by_id.get(scenario["id"])
        if path and path != self.directory.root / relative_path:
            return "kept"  # a second file would have the same id
        if overrides:
            self.directory.write_file(f"{REGRESSIONS_DIRECTORY}/{stem}/{BANK_FILE}", dump_yaml(overrides), restore=True)
        checks = [{key: value for key, value in check.items() if key != "code"} for check in scenario["checks"]]
        return self.directory.write_file(relative_path, dump_yaml(scenario | {"checks": checks}), restore=True)
