"""Speed of a 12-week audit and of its page. `python benchmarks/weekly_audit.py [TICKETS [DIRECTORY]]`.

It fails unless the audit counts exactly the planted errors and ranks the planted tag first, in under 5 s of CPU time,
and the page opens in under 1 s. DIRECTORY keeps the run and the page, and an existing run there is reused.
"""

import json
import os
import shutil
import sys
from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from html_report import LOAD_COUNT, OFFLINE_FLAGS
from measurement import measure_command
from playwright.sync_api import sync_playwright
from shared import REPLAYDESK, print_table

WEEK_COUNT = 12
FIRST_MONDAY = datetime(2026, 7, 27)
MAX_AUDIT_SECONDS, MAX_OPEN_MILLISECONDS = 5, 1000
PLANTED_TAG = "sso"
QUESTIONS_BY_TAG = {
    PLANTED_TAG: "Single sign-on has rejected our whole team since this morning. Can someone look at it?",
    "invoice": "Why is the last invoice higher than the quote?",
    "export": "The export stops at half of the rows. Is there a limit?",
    "seats": "How do I move a seat to a new colleague?",
    "api": "Our requests time out after the update. Has something changed?",
}
TIMING_SCRIPT = """async () => {
  do await new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve)));
  while (!document.querySelector("#worklist-items li"));
  return performance.now();
}"""


def write_tickets(path: Path, ticket_count: int) -> int:
    """Write tickets that end in a handoff, half of them after a first answer. Return the count without a note."""
    random, error_count = Random(0), 0
    lines = ["ticket,time,role,text,internal,assign_to,tags,channel"]
    for index in range(ticket_count):
        start = FIRST_MONDAY + timedelta(weeks=WEEK_COUNT * index / ticket_count)
        tag, channel = random.choice(list(QUESTIONS_BY_TAG)), random.choice(["email", "chat", "web"])
        is_regressed = tag == PLANTED_TAG and index >= ticket_count * (WEEK_COUNT - 3) / WEEK_COUNT
        lacks_note = random.random() < (0.25 if is_regressed else 0.03)
        error_count += lacks_note
        messages = [f'customer,"{QUESTIONS_BY_TAG[tag]}",no,']
        if index % 2:
            messages += ["bot,Please try again.,no,", "customer,That did not help. Can a person check?,no,"]
        messages += [] if lacks_note else ["bot,The customer needs a specialist.,yes,"]
        messages.append("bot,I passed this to a colleague.,no,Tess")
        times = (start + timedelta(seconds=step) for step in range(len(messages)))
        lines += [
            f"{100_000 + index},{time:%Y-%m-%d %H:%M:%S},{message},{tag},{channel}"
            for time, message in zip(times, messages, strict=True)
        ]
    path.write_text("\n".join(lines), encoding="utf-8")
    return error_count


def measure_open_time(path: Path) -> list[float]:
    """Return the median milliseconds from navigation to the worklist's first paint: elapsed, and main-thread CPU."""
    chromium, timings = shutil.which("chromium") or sys.exit("`chromium` was not found on PATH."), []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=OFFLINE_FLAGS)
        for _ in range(LOAD_COUNT):
            with browser.new_page() as page:
                session = page.context.new_cdp_session(page)
                session.send("Performance.enable", {"timeDomain": "threadTicks"})
                page.goto(path.as_uri())
                elapsed = page.evaluate(TIMING_SCRIPT)
                metrics = {item["name"]: item["value"] for item in session.send("Performance.getMetrics")["metrics"]}
                timings.append((elapsed, 1000 * metrics["TaskDuration"]))
    return [median(times) for times in zip(*timings, strict=True)]


def main(ticket_count: int, directory: Path) -> None:
    def measure_replaydesk(*arguments: str):
        return measure_command([REPLAYDESK, *arguments], os.environ, directory)

    directory.mkdir(parents=True, exist_ok=True)
    error_count = write_tickets(directory / "tickets.csv", ticket_count)
    if not (directory / "run").exists():
        measure_replaydesk("import", "tickets.csv", "--from", "csv", "--out", "run")
    audit = measure_replaydesk("audit", "run", "--by", "week", "--json")
    result = json.loads(audit.output)
    assert sum(group["fatal"] for group in result["groups"]) == error_count and len(result["groups"]) == WEEK_COUNT
    assert result["associations"][0]["value"] == PLANTED_TAG
    report = measure_replaydesk("report", "run", "--out", "report.html")
    open_time, open_cpu = measure_open_time(page := directory / "report.html")
    figures = (audit.cpu, audit.memory, report.cpu, page.stat().st_size / 2**20)
    print_table(
        ["Tickets", "Findings", "Audit CPU s", "Audit MiB", "Page CPU s", "Page MiB", "Open ms", "Open CPU ms"],
        [
            [
                f"{ticket_count:,}",
                f"{error_count:,}",
                *(f"{figure:.1f}" for figure in figures),
                f"{open_time:.0f}",
                f"{open_cpu:.0f}",
            ]
        ],
    )
    if audit.cpu >= MAX_AUDIT_SECONDS or open_time >= MAX_OPEN_MILLISECONDS:
        sys.exit(f"The limits are {MAX_AUDIT_SECONDS} s for the audit and {MAX_OPEN_MILLISECONDS} ms for the page.")


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        main(int(sys.argv[1]) if sys.argv[1:] else 20_000, Path(sys.argv[2] if sys.argv[2:] else name).resolve())
