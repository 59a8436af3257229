"""Import and audit generated Intercom conversations from JSON Lines, at several sizes. Linux only.

It fails unless the audit finds exactly the injected errors, memory stays under the limit and CPU time is linear.
"""

import argparse
import json
import os
import sys
import tempfile
from pathlib import Path

from measurement import Measurement, measure_command
from shared import REPLAYDESK, print_table

MEMORY_LIMIT = 300  # MiB
SLOWDOWN_LIMIT = 1.5  # ratio of CPU time per ticket at the largest size to that at the smallest
START_TIMESTAMP = 1_790_000_000
BOT = {"type": "bot", "id": "1", "name": "Fin"}
HUMAN_AGENT = {"type": "admin", "id": "2", "name": "Priya Raman", "email": "priya@shop.example"}
INJECTED_ERRORS = {
    0: "no-reply-over-human",
    1: "note-with-handoff",
    2: "answers-before-closing",
}  # by ticket number modulo 20


def build_conversation(number: int) -> dict[str, object]:
    """Return a conversation of two customer turns, with HTML bodies and personal data in each."""
    customer = {"type": "user", "id": f"u{number}", "name": "Maria Okafor", "email": f"maria{number}@mail.example"}
    bot_reply = ("comment", BOT, "Hi Maria, your order left the warehouse on Tuesday and should arrive within 3 days.")
    injected_error = INJECTED_ERRORS.get(number % 20)
    parts = [
        ("comment", HUMAN_AGENT, "I am looking into it. Which address?")
        if injected_error == "no-reply-over-human"
        else bot_reply,
        ("comment", customer, f"It is {customer['email']}, or call 415-555-{number % 10_000:04}. Will it come today?"),
        {"note-with-handoff": ("assignment", BOT, ""), "answers-before-closing": ("close", BOT, "")}.get(
            injected_error, bot_reply
        ),
    ]
    opening = f"<p>Hello,</p><p>where is my order #{100_000 + number}? I paid last week.</p><p>Maria Okafor</p>"
    return {
        "type": "conversation",
        "id": str(number),
        "created_at": START_TIMESTAMP + number,
        "state": "closed",
        "source": {"type": "email", "subject": "Where is my order", "body": opening, "author": customer},
        "conversation_parts": {
            "conversation_parts": [
                {
                    "id": f"{number}-{index}",
                    "part_type": kind,
                    "author": author,
                    "body": f"<p>{text}</p>" if text else None,
                    "created_at": START_TIMESTAMP + number + 60 * index,
                    "assigned_to": {"type": "team", "id": "7"} if kind == "assignment" else None,
                }
                for index, (kind, author, text) in enumerate(parts, 1)
            ]
        },
    }


def measure_import_and_audit(ticket_count: int) -> tuple[Measurement, Measurement]:
    with tempfile.TemporaryDirectory() as temporary_directory:
        directory = Path(temporary_directory)
        with (directory / "tickets.jsonl").open("w", encoding="utf-8") as stream:
            stream.writelines(f"{json.dumps(build_conversation(number))}\n" for number in range(ticket_count))
        import_measurement = measure_command(
            [REPLAYDESK, "import", "tickets.jsonl", "--from", "intercom", "--out", "run"], os.environ, directory
        )
        audit_measurement = measure_command([REPLAYDESK, "audit", "run", "--json"], os.environ, directory)
    findings = {(finding["ticket"], finding["check"]) for finding in json.loads(audit_measurement.output)["findings"]}
    if findings != {
        (str(number), INJECTED_ERRORS[number % 20]) for number in range(ticket_count) if number % 20 in INJECTED_ERRORS
    }:
        sys.exit(f"The audit of {ticket_count:,} tickets did not find exactly the injected errors.")
    return import_measurement, audit_measurement


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=[10_000, 100_000], help="numbers of tickets")
    results = {size: measure_import_and_audit(size) for size in sorted(parser.parse_args().sizes)}
    rows = [
        [f"{size:,}", name, f"{measurement.wall:.1f}", f"{measurement.cpu:.1f}", f"{measurement.memory:.0f}"]
        for size, measurements in results.items()
        for name, measurement in zip(("import", "audit"), measurements, strict=True)
    ]
    print_table(["Tickets", "Command", "Wall s", "CPU s", "Peak MiB"], rows)
    cpu_per_ticket = [
        sum(measurement.cpu for measurement in measurements) / size for size, measurements in results.items()
    ]
    if (slowdown := cpu_per_ticket[-1] / cpu_per_ticket[0]) > SLOWDOWN_LIMIT:
        sys.exit(f"CPU time per ticket grew {slowdown:.2f}×, which exceeds the limit of {SLOWDOWN_LIMIT}×.")
    if any(measurement.memory >= MEMORY_LIMIT for measurements in results.values() for measurement in measurements):
        sys.exit(f"Peak memory reached the limit of {MEMORY_LIMIT} MiB.")


if __name__ == "__main__":
    main()
