"""A scenario paired with its bank configuration, which together are the input to replay and scoring."""

from collections.abc import Iterable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property
from hashlib import sha256
from typing import Any

import orjson

from replaydesk_common.errors import InputError, format_suggestion
from replaydesk_common.json_paths import Json
from replaydesk_scenarios.checks import Check
from replaydesk_scenarios.schema import BankConfig, Mode, Scenario
from replaydesk_tools.environment import DEFAULT_TOOLS, ToolEnvironment, build_tool_map
from replaydesk_tools.tool import Tool, ToolState

# The fallback `returns` of a tool captured from a log. The path never exists, so an unrecorded call is not found.
UNRECORDED_RESULT = {"from": "world.unrecorded"}
DIGEST_LENGTH = 24


def compute_digest(*parts: Any) -> str:
    return sha256(serialize_digest_parts(*parts)).hexdigest()[:DIGEST_LENGTH]


def serialize_digest_parts(*parts: Any) -> bytes:
    return orjson.dumps(parts, option=orjson.OPT_SORT_KEYS)


@dataclass(eq=False)
class ResolvedBankConfig:
    """A `BankConfig` and the values derived from it, cached and shared by all of its scenarios."""

    definition: BankConfig

    @cached_property
    def tools(self) -> dict[str, Tool]:
        builtin_names = DEFAULT_TOOLS if self.definition.builtin_tools is None else self.definition.builtin_tools
        return build_tool_map(builtin_names, self.definition.tools)

    @cached_property
    def recorded_tools(self) -> frozenset[str]:
        """The names of the tools whose only responses are recordings."""
        return frozenset(tool.name for tool in self.definition.tools if tool.returns == UNRECORDED_RESULT)

    def get_offered_tools(self, mode: Mode) -> dict[str, Tool]:
        """Return the tools offered to the agent in `mode`, keyed by their names after `rename`."""
        return {
            self.definition.rename.get(name, name): tool
            for name, tool in self.tools.items()
            if not (mode == "mediated" and tool.submits)
        }

    @cached_property
    def source_data(self) -> Json:
        return self.definition.dump_source()

    @cached_property
    def digest(self) -> str:
        return compute_digest(self.source_data)

    @cached_property
    def input_digest(self) -> str:
        """The digest of the agent's input. It omits the code of Python tools, which a run's provenance records."""
        fields = _select_fields(self.source_data, "policy", "tags", "world", "builtin_tools", "tools", "rename")
        if "tools" in fields:
            fields["tools"] = [{key: value for key, value in tool.items() if key != "code"} for tool in fields["tools"]]
        return compute_digest(fields)


@dataclass(eq=False)
class Case:
    scenario: Scenario
    bank_config: ResolvedBankConfig

    @property
    def id(self) -> str:
        return self.scenario.id

    @property
    def prompt(self) -> str:
        """The system prompt of an agent that has none. It belongs to the agent, so it is not in `input_digest`."""
        return self.scenario.prompt or self.bank_config.definition.prompt

    @property
    def policy(self) -> str:
        """The policy text. It is empty if it repeats `prompt`, as in a bank that version 0.1.0 first captured."""
        policy = self.bank_config.definition.policy
        return "" if policy == self.prompt else policy

    @cached_property
    def checks(self) -> list[Check]:
        """The bank's checks plus the scenario's checks, which override bank checks with the same id."""
        checks = [*self.bank_config.definition.checks, *self.scenario.checks]
        return list({check.id: check for check in checks}.values())

    @property
    def has_python_code(self) -> bool:
        return any(tool.python for tool in self.bank_config.definition.tools) or any(
            check.python for check in self.checks
        )

    @cached_property
    def state(self) -> Json:
        """The initial ticket and world state. Fields listed in `ticket.unknown` are omitted."""
        ticket = self.scenario.ticket
        known_fields = ticket.model_dump(exclude={"unknown", *ticket.unknown})
        empty_lists: Json = {"notes": [], "replies": [], "drafts": []}
        return {"ticket": known_fields | empty_lists, "world": self.bank_config.definition.world | self.scenario.world}

    @cached_property
    def moment(self) -> Json:
        """The scenario fields that are visible to the agent."""
        ticket = self.state["ticket"]
        optional_fields = ("id", "subject", "channel", "requester", "notes", "replies", "drafts")
        return {
            "now": self.scenario.now,
            "ticket": {name: value for name, value in ticket.items() if value or name not in optional_fields},
            "conversation": [message.dump_source() for message in self.scenario.conversation],
        }

    @cached_property
    def facts(self) -> Json:
        """The values that `when` guards are evaluated against. Unknown values are omitted."""
        conversation = self.scenario.conversation
        last_message = next((message for message in reversed(conversation) if not message.internal), None)
        last_staff_role = next(
            (item.author for item in reversed(conversation) if not item.internal and item.author != "customer"), "none"
        )
        owner = self.scenario.owner or last_staff_role
        facts = self.state | {"category": self.scenario.category, "labels": self.scenario.labels}
        if last_message:
            facts["last_message"] = {"from": last_message.author, "text": last_message.text}
        return facts if owner == "staff" else facts | {"owner": owner}

    def create_tool_environment(self) -> ToolEnvironment:
        return ToolEnvironment(
            self.bank_config.tools, ToolState(self.state, self.bank_config.definition.tags), self.scenario.answers
        )

    @cached_property
    def source_data(self) -> Json:
        return self.scenario.dump_source()

    @property
    def input_fields(self) -> Json:
        """The scenario fields that affect the agent's prompt or tool results."""
        return _select_fields(self.source_data, "now", "ticket", "conversation", "customer", "world", "answers")

    @cached_property
    def input_digest(self) -> str:
        return compute_digest(self.bank_config.input_digest, self.input_fields)

    @cached_property
    def rules_digest(self) -> str:
        """The digest of all fields that affect the verdict for a fixed trace and fixed judge responses."""
        checks = sorted((check.id, check.scoring_fields) for check in self.checks)
        has_guards = any(check.when for check in self.checks)
        guard_fields = _select_fields(self.source_data, "category", "labels", "owner") if has_guards else None
        return compute_digest(
            checks, guard_fields, _select_fields(self.bank_config.source_data, "weights", "fatal_cap")
        )

    @cached_property
    def judge_digest(self) -> str:
        return compute_digest(sorted((check.id, check.judge) for check in self.checks if check.judge))


@dataclass
class Bank:
    name: str
    cases: list[Case]

    def get_case(self, scenario_id: str) -> Case:
        cases_by_id = {case.id: case for case in self.cases}
        if scenario_id not in cases_by_id:
            suggestion = format_suggestion(scenario_id, cases_by_id)
            raise InputError(f"Bank '{self.name}' has no scenario with id '{scenario_id}'. {suggestion}")
        return cases_by_id[scenario_id]

    def filter_cases(self, globs: Iterable[str]) -> "Bank":
        """Return a bank of the cases whose id or category matches one of `globs`, or `self` if `globs` is empty."""
        selected_cases: set[Case] = set()
        for glob in globs:
            matches = [
                case
                for case in self.cases
                if fnmatchcase(case.id, glob) or fnmatchcase(case.scenario.category or "", glob)
            ]
            if not matches:
                names = {name for case in self.cases for name in (case.id, case.scenario.category) if name}
                raise InputError(
                    f"The pattern '{glob}' selects no scenario id or category. {format_suggestion(glob, names)}"
                )
            selected_cases.update(matches)
        return Bank(self.name, [case for case in self.cases if case in selected_cases]) if selected_cases else self


def _select_fields(fields: Json, *names: str) -> Json:
    return {name: fields[name] for name in names if name in fields}
