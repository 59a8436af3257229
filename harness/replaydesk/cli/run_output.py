"""The results and the exit status of every command that scores a run."""

from typing import NoReturn

import typer

from replaydesk.analysis.summary import is_complete, summarize_run
from replaydesk.cli.gate_options import get_exit_status
from replaydesk.operations.gate import RunGate
from replaydesk.report.json_output import write_json
from replaydesk.report.serialization import serialize_results
from replaydesk.store.run import Run
from replaydesk_common.json_paths import Json


def print_results_and_exit(run: Run, as_json: bool, extra: Json | None = None, gate: RunGate | None = None) -> NoReturn:
    """Print the results of `run`. `extra` adds JSON fields."""
    summaries = summarize_run(run)
    decision = gate.evaluate_run(run, summaries) if gate else None
    if as_json:
        write_json((extra or {}) | serialize_results(run, summaries, decision))
    else:
        from replaydesk.report.results import build_next_steps, print_results
        from replaydesk.report.terminal import Terminal

        terminal = Terminal()
        print_results(terminal, run, summaries, decision)
        terminal.write_next_steps(*build_next_steps(run, summaries))
    raise typer.Exit(get_exit_status(decision, is_complete(summaries)))
