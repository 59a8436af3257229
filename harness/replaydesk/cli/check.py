import typer

from replaydesk.cli import options as o
from replaydesk.cli.progress import run_coroutine
from replaydesk.cli.progress_bar import draw_progress_bar
from replaydesk.operations.check import check_bank
from replaydesk.operations.project import Project
from replaydesk.report.check import print_bank_validation
from replaydesk.report.json_output import write_json
from replaydesk.report.terminal import Terminal


def run_command(bank: o.BankName = None, only: o.Only = [], as_json: o.AsJson = False) -> None:
    """Validate a bank, and test its checks against mutants. No model is called.

    Each reference must pass. An agent that does nothing, and every mutant of a reference, must fail.
    """
    bank_name = Project.load_nearest().resolve_bank(bank)
    report = run_coroutine(check_bank(bank_name, only=only, progress=draw_progress_bar))
    if as_json:
        write_json(vars(report))
    else:
        print_bank_validation(Terminal(), report, bank_name)
    raise typer.Exit(o.ExitStatus.FAILED if report.problems else o.ExitStatus.DONE)
