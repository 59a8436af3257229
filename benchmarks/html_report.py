"""Size and speed of the HTML report in headless Chromium. `python benchmarks/html_report.py [ATTEMPTS]`.

The run is the support bank, repeated by `baseline` and `reference`. Browser times are medians of five loads.
"""

import os
import shutil
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from measurement import measure_command
from playwright.sync_api import sync_playwright
from shared import REPLAYDESK, print_table

from replaydesk.store.run import Run

LOAD_COUNT = 5
OFFLINE_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
TIMING_SCRIPT = """async () => {
  const waitForPaint = () => new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve)));
  const measureUntil = async (action, selector) => {
    const start = performance.now();
    action();
    while (!document.querySelector(selector)) await waitForPaint();
    await waitForPaint();
    return performance.now() - start;
  };
  await measureUntil(() => {}, "#rows th a");
  const open = performance.now(), result = document.querySelector("[name=result]");
  result.value = "fatal";
  const filter = await measureUntil(() => result.dispatchEvent(new Event("input", {bubbles: true})), "#rows th a");
  return [open, filter, await measureUntil(() => document.querySelector("#rows th a").click(), "article .event")];
}"""


def replay_support_bank(directory: Path, repeat: int) -> int:
    """Replay the support bank `repeat` times into `directory`, and return the attempt count."""
    command = [REPLAYDESK, "run", "-m", "baseline", "-m", "reference", "--repeat", str(repeat), "--out", directory]
    measure_command(command, os.environ, directory.parent)
    with Run(directory) as run:
        return sum(1 for _ in run.iter_attempts())


def measure_page(path: Path, chromium: str) -> list[float]:
    """Return the median milliseconds to open the page, to filter its grid, and to open a scenario."""
    timings = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=OFFLINE_FLAGS)
        for _ in range(LOAD_COUNT):
            with browser.new_page() as page:
                page.goto(path.as_uri())
                timings.append(page.evaluate(TIMING_SCRIPT))
    return [median(times) for times in zip(*timings, strict=True)]


def main(target_attempt_count: int) -> None:
    chromium = shutil.which("chromium") or sys.exit("`chromium` was not found on PATH.")
    with TemporaryDirectory() as name:
        directory = Path(name)
        attempt_count = replay_support_bank(
            directory / "run", max(1, round(target_attempt_count / replay_support_bank(directory / "once", 1)))
        )
        measurement = measure_command(
            [REPLAYDESK, "report", "run", "--out", page := directory / "report.html"], os.environ, directory
        )
        times = [f"{time:.0f}" for time in measure_page(page, chromium)]
        print_table(
            ["Attempts", "File MiB", "CPU seconds to write", "Open ms", "Filter ms", "A scenario ms"],
            [[f"{attempt_count:,}", f"{page.stat().st_size / 2**20:.1f}", f"{measurement.cpu:.1f}", *times]],
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 5_000)
