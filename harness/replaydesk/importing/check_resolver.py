"""Select the checks for a recorded attempt, and mark the checks that are undecidable from its source data."""

import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from replaydesk.records.trace import Trace
from replaydesk_common.json_values import to_text
from replaydesk_scenarios.capture.handoff import TOOL_CALL_CHECK_ID, load_handoff_checks
from replaydesk_scenarios.case import ResolvedBankConfig
from replaydesk_scenarios.checks import Check
from replaydesk_scenarios.loader import load_checks
from replaydesk_scenarios.schema import BankConfig
from replaydesk_tools.helpdesk import WRITE_TOOLS_BY_FIELD

HANDOFF_CHECK_SET = "handoff"
FULL_REWARD = 1 - 1e-6  # the tolerance that tau-bench uses
# Replies are omitted because every export records them.
TOOLS_BY_OBSERVED_FIELD = {field: tools for field, tools in WRITE_TOOLS_BY_FIELD.items() if field != "replies"}


class CheckResolver:
    def __init__(self, bank_name: str, check_files: Sequence[str | Path], is_log: bool) -> None:
        """Load `check_files`. If there are none, the handoff checks apply to attempts that have no reward."""
        check_sets = [
            load_handoff_checks() if file == HANDOFF_CHECK_SET else load_checks(Path(file)) for file in check_files
        ]
        self.explicit_checks = list({check.id: check for checks in check_sets for check in checks}.values())
        self._bank_name, self._is_log, self._default_checks = (
            bank_name,
            is_log,
            self.explicit_checks or load_handoff_checks(),
        )
        self._required_fields = [
            field
            for field, tools in TOOLS_BY_OBSERVED_FIELD.items()
            if collect_tool_names(self._default_checks) & set(tools)
        ]
        self.resolve_config = lru_cache(maxsize=64)(self._build_config)

    @property
    def allowlist_text(self) -> str:
        """The text of `explicit_checks` with regex escapes removed. Redaction preserves the values in it."""
        text = to_text([check.dump_source() for check in self.explicit_checks])
        return re.sub(r"\\+[bnst]", " ", text).replace("\\", "")

    def _build_config(self, prompt: str, observed_fields: frozenset[str]) -> ResolvedBankConfig:
        checks = self._default_checks
        if "reward" in observed_fields:
            reward_check = {"id": "reward", "role": "outcome", "state": {"world.reward": {"min": FULL_REWARD}}}
            checks = [Check.model_validate(reward_check), *self.explicit_checks]
        if "author" not in observed_fields:
            checks = [_add_unknown_guard(check, "whether_a_bot_wrote_this") for check in checks]
        elif "calls" not in observed_fields:
            checks = [
                _add_unknown_guard(check, "the_bots_tool_calls") if check.id == TOOL_CALL_CHECK_ID else check
                for check in checks
            ]
        return ResolvedBankConfig(BankConfig(name=self._bank_name, prompt=prompt, checks=checks))

    def list_unobserved_fields(self, observed_fields: frozenset[str]) -> list[str]:
        """Return the ticket fields that the checks require and that are not in `observed_fields`."""
        return [] if self._is_log else [field for field in self._required_fields if field not in observed_fields]

    def mark_unobserved_tools(self, trace: Trace, observed_fields: frozenset[str], mapped_tools: set[str]) -> None:
        """Record in `trace` which tools its source can observe.

        A log records every call but no helpdesk actions, except the built-in `mapped_tools` that its own tools act as.
        A helpdesk export records only helpdesk actions.
        """
        if not self._is_log:
            field_tools = sorted(tool for field in observed_fields for tool in TOOLS_BY_OBSERVED_FIELD.get(field, ()))
            custom_tools = ["custom_action"] if "calls" in observed_fields else []
            trace.observed = ["send_reply", *field_tools, *custom_tools]
        elif not self.explicit_checks:
            trace.unobserved = [
                tool for tools in TOOLS_BY_OBSERVED_FIELD.values() for tool in tools if tool not in mapped_tools
            ]


def collect_tool_names(checks: list[Check]) -> set[str]:
    return {
        tool for check in checks for rule in check.iter_rules() for selector in rule.selectors for tool in selector.tool
    }


def _add_unknown_guard(check: Check, field_name: str) -> Check:
    """Return `check` with a guard on `world.<field_name>`, which is never set, so that it is undecidable."""
    return Check.model_validate(check.dump_source() | {"when": check.when | {f"world.{field_name}": True}})
