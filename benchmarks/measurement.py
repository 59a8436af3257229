"""Run one command and measure its whole process tree. Linux only."""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

SAMPLE_INTERVAL_SECONDS = 0.1
MIB = 2**20


@dataclass(frozen=True)
class Measurement:
    cpu: float  # seconds, user and system
    wall: float  # seconds
    memory: float  # peak resident MiB
    output: str


def isolate_network() -> None:
    """Re-execute this program as PID 1 of new namespaces in which loopback is the only network interface.

    promptfoo posts an event even with telemetry off, and the network namespace blocks it. PID 1 also inherits
    orphan processes, so their CPU time is counted, and its exit kills every other process in the namespace.
    """
    if os.getpid() == 1 and os.environ.get("BENCHMARK_ISOLATED"):
        return
    unshare = ["unshare", "--map-root-user", "--net", "--pid", "--mount-proc", "--kill-child"]
    loopback_up = ["sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
    os.execvpe("unshare", [*unshare, *loopback_up, sys.executable, *sys.argv], os.environ | {"BENCHMARK_ISOLATED": "1"})


def measure_command(command: Sequence[str | Path], environment: Mapping[str, str], directory: Path) -> Measurement:
    """Run `command` in `directory` and return its resource usage. Raise CalledProcessError if it fails."""
    stdout, stderr = directory / "stdout", directory / "stderr"
    with stdout.open("w") as stdout_file, stderr.open("w") as stderr_file:
        start_time = time.perf_counter()
        process = subprocess.Popen(
            command,
            env=environment,
            cwd=directory,
            stdin=subprocess.DEVNULL,
            stdout=stdout_file,
            stderr=stderr_file,
            process_group=0,
        )
    memory_samples, stop_event = [0], threading.Event()

    def sample_memory() -> None:
        while not stop_event.wait(SAMPLE_INTERVAL_SECONDS):
            memory_samples.append(sum(iter_resident_bytes(process.pid)))

    threading.Thread(target=sample_memory, daemon=True).start()
    cpu, max_rss = 0.0, 0
    with suppress(ChildProcessError):  # raised once every process in the group has exited
        while True:
            pid, status, usage = os.wait4(-process.pid, 0)
            cpu += usage.ru_utime + usage.ru_stime
            max_rss = max(max_rss, usage.ru_maxrss * 1024)
            if pid == process.pid:
                process.returncode = os.waitstatus_to_exitcode(status)
    wall = time.perf_counter() - start_time
    stop_event.set()
    output = stdout.read_text(encoding="utf-8")
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command, output, stderr.read_text(encoding="utf-8"))
    # ru_maxrss is the exact peak of the largest process; only the samples sum concurrent processes.
    return Measurement(cpu, wall, max(max_rss, *memory_samples) / MIB, output)


def iter_resident_bytes(process_group_id: int) -> Iterator[int]:
    """Yield the resident set size of each live process in `process_group_id`."""
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(ProcessLookupError, FileNotFoundError):
            if os.getpgid(int(process.name)) == process_group_id:
                yield int((process / "statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
