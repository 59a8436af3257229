"""`replaydesk.toml`: the named agents and the defaults of a project."""

import os
import re
import tomllib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path

from pydantic import Field, ValidationError

from replaydesk.agents.external.python_target import validate_agent_target
from replaydesk.records.agent_spec import OFFLINE_AGENTS, TARGET_FORMATS, AgentSpec, get_agent_kind
from replaydesk.records.settings import DEFAULT_PLAN
from replaydesk_billing import BUNDLED_PLANS, Meter, Plan, Tariff, bundled_plan
from replaydesk_common.config_model import ConfigModel
from replaydesk_common.errors import ErrorCollector, InputError, format_suggestion
from replaydesk_common.user_code import PROJECT_FILE, find_project_directory
from replaydesk_common.validation import format_validation_errors, validate_options
from replaydesk_common.yaml_file import YamlFile, read_text
from replaydesk_scenarios import loader
from replaydesk_scenarios.case import Bank
from replaydesk_scenarios.checks import OneOrMore, Rule
from replaydesk_scenarios.transcripts.redaction.settings import RedactionSettings

# The message omits the invalid value, which may be the API key itself.
_KEY_HINT = "name the variable that holds the key, such as MY_KEY"

Names = str | Sequence[str]
PlanNames = str | Path | Sequence[str | Path] | None
BankSource = Bank | str | Path | None


class NamedAgent(AgentSpec):
    name: str = ""
    prompt_file: str | None = Field(default=None, description="A file that holds `prompt`.")


class _RuleMeter(Meter):
    when: Rule | None = None  # type: ignore[assignment]


class _RulePlan(Plan):
    """Validates each meter's `when`, which `replaydesk_billing` holds as plain data."""

    meters: tuple[_RuleMeter, ...] = ()


class ProjectFile(ConfigModel):
    bank: str | None = Field(default=None, min_length=1)
    plan: str | None = Field(default=None, min_length=1)
    judge: OneOrMore[str] = []
    ticket_url: str | None = Field(default=None, description="The URL of a ticket, with {id} for its id.")
    agents: dict[str, NamedAgent] = {}
    redaction: RedactionSettings = Field(default_factory=RedactionSettings)


@dataclass
class Project:
    directory: Path = field(default_factory=Path)
    file: ProjectFile = field(default_factory=ProjectFile)

    @classmethod
    def load_nearest(cls) -> "Project":
        """Load the nearest project file at or above the working directory. Return an empty project if none exists."""
        if (directory := find_project_directory()) is None:
            return cls()
        path = directory / PROJECT_FILE
        try:
            return cls(directory, ProjectFile.model_validate(tomllib.loads(read_text(path))))
        except tomllib.TOMLDecodeError as error:
            raise InputError(f"{path}: {error}") from None
        except ValidationError as error:
            messages = (
                f"{path}: {'.'.join(map(str, key_path))}: {_KEY_HINT if key_path[-1] == 'key_env' else text}"
                for key_path, text in format_validation_errors(error, ProjectFile)
            )
            raise InputError(*messages) from None

    def resolve_bank(self, name: str | Path | None) -> str | Path:
        """Return `name`, else the project's bank, else the default bundled bank."""
        if name or not (project_bank := self._resolve_path(self.file.bank)):
            return name or loader.DEFAULT_BANK
        try:
            loader.find_bank(project_bank)
        except InputError as error:
            raise InputError(f"{self.directory / PROJECT_FILE}: bank: {error}") from None
        return project_bank

    def resolve_tariff(
        self,
        plan: str | Path | None = None,
        term: str | None = None,
        commitment: str | None = None,
        markup: Decimal | str | None = None,
        stored: Tariff | None = None,
    ) -> Tariff:
        """Return the tariff of `plan`, else of `stored`, else of the project's plan, else of `at-cost`."""
        terms = {"term": term, "commitment": commitment, "markup": markup}
        if stored and not plan:
            fields = dict(stored) | ({"term": None, "commitment": None} if term or commitment else {})
            return validate_options(
                Tariff, fields | {name: value for name, value in terms.items() if value is not None}
            )
        return validate_options(
            Tariff, terms | {"plan": load_plan(plan or self._resolve_path(self.file.plan) or DEFAULT_PLAN)}
        )

    def resolve_tariffs(
        self,
        plan: PlanNames = None,
        term: str | None = None,
        commitment: str | None = None,
        markup: Decimal | str | None = None,
        stored: Tariff | None = None,
    ) -> list[Tariff]:
        """Return a tariff for each name in `plan`. Among several, an option applies to the plans that have it."""
        names = [plan] if isinstance(plan, str | Path) else list(plan or ())
        if len(names) < 2:
            return [self.resolve_tariff(next(iter(names), None), term, commitment, markup, stored)]
        plans = [load_plan(name) for name in names]
        if duplicates := [name for name, count in Counter(plan.name for plan in plans).items() if count > 1]:
            raise InputError(f"Two plans have the name '{duplicates[0]}'. Give each plan its own name.")
        fields: list[dict[str, object]] = [{"plan": plan} for plan in plans]
        for option, value in (("term", term), ("commitment", commitment), ("markup", markup)):
            indices = [index for index, plan in enumerate(plans) if _accepts_option(plan, option)]
            for index in indices or [0]:  # if no plan has the option, the first reports the error
                fields[index][option] = value
        return [validate_options(Tariff, tariff_fields) for tariff_fields in fields]

    def resolve_agents(self, names: Sequence[str], **overrides: str | None) -> list[AgentSpec]:
        errors, specs = ErrorCollector(), []
        for name in names:
            with errors:
                specs.append(self._resolve_agent(name))
        errors.raise_if_errors()
        name_counts = Counter(spec.name for spec in specs)
        specs = [spec.model_copy(update={"name": spec.model}) if name_counts[spec.name] > 1 else spec for spec in specs]
        if duplicates := [name for name, count in Counter(spec.name for spec in specs).items() if count > 1]:
            raise InputError(f"{duplicates[0]} is specified twice. Use --repeat, or name two agents in {PROJECT_FILE}.")
        fields = {name: value for name, value in overrides.items() if value}
        specs = [validate_options(AgentSpec, dict(spec) | fields) for spec in specs]
        # Offline agents always call send_reply, so the reply_mode override does not apply to them.
        return [spec.model_copy(update={"reply_mode": "tool"}) if spec.kind == "offline" else spec for spec in specs]

    def resolve_models(self, names: Sequence[str]) -> list[AgentSpec]:
        """Resolve `names` for a role that requires a model: a judge or a simulated customer."""
        specs = self.resolve_agents(names)
        if non_models := [spec.name for spec in specs if spec.kind != "model"]:
            raise InputError(f"{non_models[0]} is not a model. Give one such as openai:MODEL or anthropic:MODEL.")
        return specs

    def resolve_judges(self, names: Sequence[str]) -> list[AgentSpec]:
        return self.resolve_models(names or self.file.judge)

    def _resolve_agent(self, name: str) -> AgentSpec:
        if named := self.file.agents.get(name):
            if named.prompt and named.prompt_file:
                raise InputError(
                    f"{self.directory / PROJECT_FILE}: agents.{name}: give prompt or prompt_file, not both."
                )
            prompt = read_text(self.directory / named.prompt_file) if named.prompt_file else named.prompt
            spec = AgentSpec(**named.model_dump(exclude={"name", "prompt", "prompt_file"}), name=name, prompt=prompt)
        elif get_agent_kind(name):
            spec = AgentSpec(name=name.partition("@http")[0], model=name)
        else:
            suggestion = format_suggestion(name, [*OFFLINE_AGENTS, *self.file.agents])
            raise InputError(
                f"unknown agent '{name}'. {suggestion} "
                f"An agent is one of {TARGET_FORMATS}, or a name in {PROJECT_FILE}."
            )
        spec.validate_target(os.environ)
        if spec.kind == "python":
            validate_agent_target(spec.model)
        elif spec.kind == "http" and not re.fullmatch(r"[A-Z_][A-Z0-9_]*|", spec.model.partition("#")[2]):
            raise InputError(f"After '#' in an agent's address, {_KEY_HINT}.")
        return spec

    def _resolve_path(self, name: str | None) -> str | Path | None:
        """Return `name` relative to the project directory if that path exists, else `name` as a bundled name."""
        return self.directory / name if name and (self.directory / name).exists() else name


def _accepts_option(plan: Plan, option: str) -> bool:
    return plan.is_billed_by_token if option == "markup" else any(getattr(price, option) for price in plan.prices)


def list_names(names: Names) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def load_bank(bank: BankSource = None, only: Names = ()) -> Bank:
    """Load a directory or a bundled bank, by default the project's. `only` takes globs of ids or categories."""
    if not isinstance(bank, Bank):
        bank = loader.load_bank(Project.load_nearest().resolve_bank(bank))
    return bank.filter_cases(list_names(only))


def load_plan(name: str | Path) -> Plan:
    if Path(name).is_file():
        file = YamlFile(Path(name))
        file.validate(_RulePlan)
        return file.validate(Plan)
    if str(name) in BUNDLED_PLANS:
        return bundled_plan(str(name))
    raise InputError(f"{name}: no such plan file or bundled plan. {format_suggestion(str(name), BUNDLED_PLANS)}")
