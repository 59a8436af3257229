"""Prepares the Python tools and checks of cases for execution."""

from collections.abc import Callable, Collection, Iterable
from contextlib import AbstractContextManager, nullcontext
from functools import cache

from replaydesk_common.user_code import open_project_code
from replaydesk_scenarios.case import Case, ResolvedBankConfig
from replaydesk_scenarios.checks import Check
from replaydesk_scenarios.python_code import resolve_check, resolve_tool


def open_case_code(cases: Iterable[Case]) -> AbstractContextManager[None]:
    """Return a context in which the Python code of `cases`, if there is any, can import sibling modules."""
    return open_project_code() if any(case.has_python_code for case in cases) else nullcontext()


def build_code_updater(excluded: Collection[str], include_tools: bool) -> Callable[[Case], Case]:
    """Return a function that updates a stored case to its current code, or returns the same case if none was edited.

    The function raises InputError if an import fails. Checks whose id is in `excluded` are not imported.
    """

    def update_checks(checks: list[Check]) -> list[Check]:
        return [check if check.id in excluded else resolve_check(check) for check in checks]

    @cache
    def update_config(config: ResolvedBankConfig) -> ResolvedBankConfig:
        stored = config.definition
        tools = [resolve_tool(tool) for tool in stored.tools] if include_tools else stored.tools
        current = ResolvedBankConfig(stored.model_copy(update={"checks": update_checks(stored.checks), "tools": tools}))
        return config if current.digest == config.digest else current

    def update_case(case: Case) -> Case:
        if not case.has_python_code:
            return case
        scenario = case.scenario.model_copy(update={"checks": update_checks(case.scenario.checks)})
        current = Case(scenario, update_config(case.bank_config))
        return case if (current.bank_config, current.source_data) == (case.bank_config, case.source_data) else current

    return update_case
