import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument

from replaydesk.operations.init import init_project
from replaydesk.report.terminal import Terminal
from replaydesk_common.formatting import format_command


def run_command(directory: Annotated[Path, Argument(metavar="DIRECTORY", help="The project's directory.")]) -> None:
    """Create a project with a small bank and a plan."""
    terminal = Terminal()
    for path in init_project(directory):
        terminal.write_line(f"Wrote {path}")
    change_directory = shlex.join(["cd", str(directory)]), "its replaydesk.toml names the bank and the plan"
    terminal.write_next_steps(
        *([] if directory.samefile(".") else [change_directory]),
        (format_command("check"), "test the checks"),
        (format_command("play", "refund-request"), "act as the agent"),
    )
