"""The `replaydesk` command. A subcommand's module is imported only when that subcommand is invoked."""

import errno
import gc
import io
import signal
import sqlite3
import sys
from contextlib import ExitStack
from importlib import import_module
from keyword import iskeyword
from typing import Annotated, Any, NoReturn

import typer
from typer.core import TyperGroup

from replaydesk.cli.options import ExitStatus
from replaydesk_common.errors import InputError
from replaydesk_common.log import log_to_stderr
from replaydesk_common.user_code import redirect_user_output

_process_contexts = ExitStack()  # never closed: its contexts last until the process exits

COMMAND_SUMMARIES = {
    "run": "Replay a bank against one or more agents.",
    "report": "Print or export the results of a run.",
    "show": "Print the traces and verdicts of one scenario.",
    "audit": "List the failed checks of a run, with their evidence.",
    "score": "Score stored traces again, without calling the agent.",
    "compare": "Compare two runs, or two models of one run.",
    "view": "Open the HTML report of a run in a browser.",
    "cost": "Price a run or a usage log under a billing plan.",
    "estimate": "Estimate credits per attempt, without calling a model.",
    "init": "Create a project with a small bank and a plan.",
    "check": "Validate a bank, and test its checks against mutants.",
    "play": "Act as the agent in one scenario, and get the verdict.",
    "capture": "Convert recorded conversations into a bank.",
    "import": "Score recorded conversations, without calling an agent.",
    "calibrate": "Measure a judge against labels.",
    "rank": "Rank the models of a run by pairwise judgments.",
}
MAX_PROBLEMS_SHOWN = 100
DISK_FULL_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class LazyGroup(TyperGroup):
    """A group that lists placeholder commands, and replaces the invoked one with its implementation."""

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if (name := args[0]) in COMMAND_SUMMARIES:
            app = typer.Typer(add_completion=False, rich_markup_mode=None)
            module = import_module(f"replaydesk.cli.{name}_" if iskeyword(name) else f"replaydesk.cli.{name}")
            app.command(name)(module.run_command)
            self.commands[name] = typer.main.get_command(app)
        return super().resolve_command(ctx, args)


def build_app() -> typer.Typer:
    app = typer.Typer(
        cls=LazyGroup,
        help="Replay support conversations against an AI agent, audit its fatal errors, and price each attempt.",
        epilog="Exit status: 0 done, 1 a gate or bank check failed, 2 bad usage or input, 3 incomplete.",
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    )
    app.callback()(_declare_global_options)
    for name, summary in COMMAND_SUMMARIES.items():
        app.command(name, short_help=summary)(lambda: None)
    return app


def _print_version(is_requested: bool) -> None:
    if is_requested:
        from importlib.metadata import version

        print(f"replaydesk {version('replaydesk')}")
        raise typer.Exit


def _declare_global_options(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Show the version.")] = False,
) -> None:
    pass


def main(args: list[str] | None = None) -> None:
    try:
        with log_to_stderr():
            build_app()(args, prog_name="replaydesk")
    except InputError as error:
        lines = list(error.problems[:MAX_PROBLEMS_SHOWN])
        if omitted_count := len(error.problems) - len(lines):
            lines.append(f"… and {omitted_count:,} more problems.")
        _exit_with_error(ExitStatus.BAD_INPUT, *lines)
    except sqlite3.DatabaseError as error:
        _exit_with_error(
            ExitStatus.INCOMPLETE,
            f"The run's database failed: {error}.",
            "If the disk is full, free some space and use --resume. Committed attempts are intact.",
        )
    except OSError as error:
        status = ExitStatus.INCOMPLETE if error.errno in DISK_FULL_ERRORS else ExitStatus.BAD_INPUT
        _exit_with_error(status, f"{error.filename or 'Cannot write'}: {error.strerror}.")


def console_main() -> None:
    """Configure the process, then run `main`. This is the console script's entry point."""
    # Imports allocate many long-lived objects, which the default thresholds would scan repeatedly.
    gc.set_threshold(50_000, 20, 100)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # unwind as on Ctrl-C, so that cleanup runs
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # an unencodable character must not abort the output
    # A timed-out agent's thread can print after its run has ended, which would corrupt --json output.
    _process_contexts.enter_context(redirect_user_output())
    try:
        main()
    finally:
        gc.freeze()


def _exit_with_error(status: ExitStatus, *lines: str) -> NoReturn:
    from replaydesk.report.terminal import replace_control_characters

    print(*map(replace_control_characters, lines), sep="\n", file=sys.stderr)
    sys.exit(status)
