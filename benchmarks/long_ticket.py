"""Measure the CPU time and the disk space that `import` needs for one ticket, by its number of messages."""

import asyncio
import tempfile
import time
from pathlib import Path

from replaydesk.operations.import_transcripts import import_transcripts

MESSAGE_COUNTS = (20, 200, 2_000)


def write_ticket(path: Path, message_count: int) -> None:
    text = "the parcel has not arrived yet and the tracking page shows no change " * 3
    rows = [f"1,{('customer', 'bot')[index % 2]},{index} {text},no,,\n" for index in range(message_count)]
    path.write_text("".join(["ticket,role,text,internal,assign_to,set_status\n", *rows]), encoding="utf-8")


def measure_import(directory: Path, message_count: int) -> tuple[float, int]:
    """Return the CPU seconds and the bytes of the run."""
    write_ticket(path := directory / "ticket.csv", message_count)
    start = time.process_time()
    asyncio.run(import_transcripts(path, "csv", out=directory / "run", judge=[]))
    return time.process_time() - start, (directory / "run/run.sqlite").stat().st_size


if __name__ == "__main__":
    for index, message_count in enumerate((MESSAGE_COUNTS[0], *MESSAGE_COUNTS)):
        with tempfile.TemporaryDirectory() as directory:
            seconds, size = measure_import(Path(directory), message_count)
        if index:  # the first import loads modules
            print(f"{message_count:>6,} messages: {seconds:6.2f} s of CPU, {size / 2**20:7.2f} MiB")
