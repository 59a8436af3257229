import os
import sys
import webbrowser
from pathlib import Path

from replaydesk.cli import options as o
from replaydesk.operations.view import view_run
from replaydesk.report.html import write_html
from replaydesk.report.terminal import Terminal


def run_command(
    run_directory: o.RunDirectory, plan: o.PlanNames = None, volume: o.Volume = None, grading: o.GradingNumber = None
) -> None:
    """Write RUN/report.html, and open it in a browser."""
    result = view_run(run_directory, plan=plan, volume=volume, grading=grading)
    with result.run.open_run() as run:
        write_html(run, result.output_path, result.analysis, invoicing=result.invoicing)
    Terminal().write_unwrapped(str(result.output_path))
    if not _open_in_browser(result.output_path):
        print("Found no browser here. Open that file in one; it is self-contained.", file=sys.stderr)


def _open_in_browser(path: Path) -> bool:
    """Open `path` in a graphical browser, and return whether one started."""
    # Without a display, `webbrowser` would start a text-mode browser, which cannot run the page's JavaScript.
    has_display = sys.platform != "linux" or any(map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    return has_display and webbrowser.open(path.resolve().as_uri())
