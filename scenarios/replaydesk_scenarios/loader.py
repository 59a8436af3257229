"""Load a bank from a directory, and report all of its errors together."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from replaydesk_common.errors import ErrorCollector, InputError, format_suggestion
from replaydesk_common.json_paths import Json
from replaydesk_common.yaml_file import YamlFile, read_text
from replaydesk_scenarios import lint
from replaydesk_scenarios.articles import load_articles
from replaydesk_scenarios.case import Bank, Case, ResolvedBankConfig
from replaydesk_scenarios.checks import Check, CheckFile
from replaydesk_scenarios.compact_case import CompactCase
from replaydesk_scenarios.python_code import validate_and_resolve
from replaydesk_scenarios.schema import BankConfig, Scenario

BUNDLED_BANKS_DIRECTORY = Path(__file__).parent / "banks"
DEFAULT_BANK = "support"
BANK_FILE = "bank.yaml"


def find_bank(name: str | Path) -> Path:
    """Return `name` if it is a bank directory, else the directory of the bundled bank `name`."""
    bundled_banks = {directory.name: directory for directory in BUNDLED_BANKS_DIRECTORY.iterdir()}
    for directory in (Path(name), bundled_banks.get(str(name))):
        if directory and (directory / BANK_FILE).is_file():
            return directory
    if Path(name).exists():
        raise InputError(f"{name}: not a bank. Pass the directory that contains {BANK_FILE}; use --only to filter it.")
    raise InputError(f"{name}: no such directory or bundled bank. {format_suggestion(str(name), bundled_banks)}")


def load_bank(name: str | Path = DEFAULT_BANK) -> Bank:
    loader = _load_bank_directory(directory := find_bank(name))
    if not loader.cases:
        raise InputError(f"{directory}: the bank contains no scenario files (*.yaml)")
    return Bank(loader.name, loader.cases)


def load_bank_contents(directory: Path) -> tuple[ResolvedBankConfig, dict[str, Path]]:
    """Return the root configuration of the possibly empty bank in `directory`, and the scenario paths by id."""
    loader = _load_bank_directory(directory)
    return loader.configs[0], loader.paths_by_id


def _load_bank_directory(directory: Path) -> "_BankLoader":
    loader = _BankLoader()
    loader.load_directory(directory, BankConfig(name=directory.resolve().name), None)
    loader.errors.raise_if_errors()
    return loader


def load_checks(path: Path) -> list[Check]:
    return validate_and_resolve(YamlFile(path), CheckFile).checks


@dataclass
class _BankLoader:
    name: str = ""
    cases: list[Case] = field(default_factory=list)
    configs: list[ResolvedBankConfig] = field(default_factory=list)  # the root's is first
    errors: ErrorCollector = field(default_factory=ErrorCollector)
    paths_by_id: dict[str, Path] = field(default_factory=dict)
    load_articles: Callable[[Path], list[Json]] = field(default_factory=lambda: cache(load_articles))

    def load_directory(
        self, directory: Path, inherited_config: BankConfig | None, bank_config: ResolvedBankConfig | None
    ) -> None:
        """Load the scenarios under `directory` recursively.

        Below an invalid `bank.yaml`, `bank_config` is None and files get only the validation that needs no config.
        """
        file, first_case_index, initial_error_count = None, len(self.cases), len(self.errors.messages)
        if (directory / BANK_FILE).is_file():
            bank_config = None
            with self.errors:
                file = YamlFile(directory / BANK_FILE)
                bank_config = self._load_bank_config(file, inherited_config)
            inherited_config = bank_config.definition if bank_config else None
        for path in sorted(directory.iterdir()):
            if path.name.startswith(".") or path.name == BANK_FILE:
                continue
            if path.is_dir() and not directory.resolve().is_relative_to(path.resolve()):
                self.load_directory(path, inherited_config, bank_config)
            elif path.suffix.lower() in (".yaml", ".yml"):
                with self.errors:
                    self._load_scenario(YamlFile(path), bank_config)
        if file and bank_config:
            self._lint_shared_checks(
                file, bank_config, self.cases[first_case_index:], len(self.errors.messages) == initial_error_count
            )

    def _load_bank_config(self, file: YamlFile, parent: BankConfig | None) -> ResolvedBankConfig | None:
        config = validate_and_resolve(file, BankConfig)
        overrides = {name: getattr(config, name) for name in config.model_fields_set}
        for key in filter(overrides.get, ("policy", "prompt")):
            try:
                overrides[key] = read_text(file.path.parent / overrides[key])
            except InputError as error:
                self._record_errors(file, [([key], f"{key}: {error}")])
        if isinstance(directory := config.world.get("articles"), str):
            try:
                articles = self.load_articles((file.path.parent / directory).resolve())
                overrides["world"] = config.world | {"articles": articles}
            except InputError as error:
                self._record_errors(file, [(["world", "articles"], f"articles: {error}")])
                return None
        if parent is None or self._record_errors(file, lint.lint_bank_config(config)):
            return None
        bank_config = ResolvedBankConfig(parent.model_copy(update=overrides))
        self._record_errors(file, lint.lint_tool_renames(bank_config))
        self.name = self.name or bank_config.definition.name
        self.configs.append(bank_config)
        return bank_config

    def _load_scenario(self, file: YamlFile, bank_config: ResolvedBankConfig | None) -> None:
        scenario = validate_and_resolve(file, Scenario)
        if (first_path := self.paths_by_id.setdefault(scenario.id, file.path)) != file.path:
            self._record_errors(
                file, [(["id"], f"duplicate scenario id '{scenario.id}', first defined in {first_path}")]
            )
        if bank_config:
            self.cases.append(CompactCase(scenario, bank_config))
            self._record_errors(file, lint.lint_scenario(self.cases[-1]))

    def _lint_shared_checks(
        self, file: YamlFile, bank_config: ResolvedBankConfig, cases: list[Case], all_loaded: bool
    ) -> None:
        # A config that no scenario uses directly may refer to tools that only its subdirectories define.
        if any(case.bank_config is bank_config for case in cases) or not cases:
            # A file that failed to load could define any name.
            world_names = lint.collect_world_names(cases) if all_loaded else None
            self._record_errors(file, lint.lint_checks(bank_config.definition.checks, bank_config, world_names))

    def _record_errors(self, file: YamlFile, lint_errors: Iterable[lint.LintError]) -> bool:
        messages = [file.format_error(key_path, message) for key_path, message in lint_errors]
        self.errors.messages += messages
        return bool(messages)
