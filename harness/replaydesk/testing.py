"""Helpers that turn scenarios into pytest tests. This is not a plugin: it affects only files that import it."""

import asyncio
import os
import warnings
from collections.abc import Callable
from contextlib import redirect_stdout
from io import StringIO
from typing import Unpack

import pytest

from replaydesk import api
from replaydesk.operations.agents import Agents
from replaydesk.operations.project import BankSource, Names, load_bank
from replaydesk.operations.run import RunOptions
from replaydesk.report.blockers import iter_gap_caveats
from replaydesk.report.gate import describe_gate
from replaydesk.report.terminal import Terminal
from replaydesk.report.timeline import print_attempt, print_scenario
from replaydesk.store.attempt import Attempt
from replaydesk_common.errors import InputError
from replaydesk_common.formatting import format_command
from replaydesk_scenarios.case import Bank

MAX_FAILURES_SHOWN = 3  # failed attempts in the report of one test


def scenario_tests(
    agents: Agents, bank: BankSource = None, *, only: Names = (), **options: Unpack[RunOptions]
) -> Callable[..., None]:
    """Return a parametrized test, to be bound to a name that starts with `test`. `options` are those of `run`.

    The first test to run replays all the selected scenarios concurrently, and the others read their results.
    """
    selection = load_bank(bank, only)
    cases = {case.id: case for case in selection.cases}
    pending_results: dict[str, api.Results] = {}  # by test id

    @pytest.mark.parametrize("scenario", cases)
    def test_scenario(scenario: str, request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory) -> None:
        if request.node.nodeid not in pending_results:
            batch = _collect_remaining_scenarios(request)
            batch_bank = Bank(selection.name, [cases[name] for name in batch.values()])
            try:
                results = asyncio.run(api.run(agents, batch_bank, out=tmp_path_factory.mktemp("run"), **options))
            except InputError as error:
                raise pytest.fail.Exception(str(error), pytrace=False) from None
            pending_results.update(dict.fromkeys(batch, results))
            if any(summary.checks["not_judged"] for summary in results.models.values()):
                warnings.warn("No judge was given, so these tests say nothing of the judge checks.", stacklevel=1)
        assert_passed(pending_results.pop(request.node.nodeid), scenario)

    return test_scenario


def assert_passed(results: api.Results, scenario: str | None = None) -> None:
    """Fail the test unless every attempt passed. An attempt that crashed or has no verdict is a failure.

    So is an incomplete import or grading and, if `scenario` is None, a gate that did not pass.
    """
    if gaps := list(iter_gap_caveats(list(results.models.values()))):
        pytest.fail("\n".join(gaps), pytrace=False)
    attempts = [attempt for attempt in results.attempts(scenario=scenario) if attempt.status != "skipped"]
    if not attempts:
        pytest.skip("no check applied")
    if failed := [attempt for attempt in attempts if not attempt.passed or attempt.stop == "crashed"]:
        pytest.fail(_format_failures(results, failed, len(attempts)), pytrace=False)
    if scenario is None and results.gate and results.gate.state != "passed":
        gate = describe_gate(results.gate)
        reasons = (f"{item.model}, {item.limit}: {item.reason}" for item in gate.conditions if item.state != "passed")
        pytest.fail("\n".join([gate.title, *reasons]), pytrace=False)


def _collect_remaining_scenarios(request: pytest.FixtureRequest) -> dict[str, str]:
    """Return the scenario by test id, for this test and the later ones whose other parameters are equal."""

    def get_other_params(item: pytest.Function) -> object:
        return item.callspec.params | {"scenario": None}

    items = request.session.items
    # An xdist worker cannot know which tests it will get.
    later_items = [] if "PYTEST_XDIST_WORKER" in os.environ else items[items.index(request.node) :]
    return {
        item.nodeid: str(item.callspec.params["scenario"])
        for item in [request.node, *later_items]
        if isinstance(item, pytest.Function)
        and item.function is request.function
        and get_other_params(item) == get_other_params(request.node)
    }


def _format_failures(results: api.Results, failed: list[Attempt], attempt_count: int) -> str:
    with redirect_stdout(StringIO()) as text, results.open_run() as run:
        terminal = Terminal()
        causes = "; ".join(dict.fromkeys(map(_format_failure_cause, failed)))
        terminal.write_unwrapped(
            f"{causes}, in {len(failed)} of {attempt_count} attempts" if attempt_count > 1 else causes
        )
        for attempt in failed[:MAX_FAILURES_SHOWN]:
            terminal.write_line()
            print_scenario(terminal, run.load_case(attempt.scenario))
            if attempt.trace_id is not None:
                print_attempt(
                    terminal,
                    attempt.model,
                    run.load_case(attempt.scenario),
                    run.load_trace(attempt),
                    run.load_verdict(attempt),
                )
        terminal.write_heading("About this run")
        for caveat in results.caveats:
            terminal.write_line(caveat, indent=2)
        terminal.write_unwrapped(f"  {format_command('show', results.folder, failed[0].scenario)}")
    return text.getvalue()


def _format_failure_cause(attempt: Attempt) -> str:
    if attempt.status != "scored":
        return f"no verdict ({attempt.error or attempt.status})"
    if attempt.stop == "crashed" and attempt.error:
        return attempt.error
    return f"failed {', '.join(attempt.failed)}"
