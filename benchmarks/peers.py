"""Measure replaydesk beside its peers, bare SDK loops and the bare-HTTP floor, all against one mock provider.

Run it with the Python that has replaydesk installed, after install_peers.sh. It needs Linux, unshare and ip.
It fails if a contender does not complete the workload; a missed target is only reported in the table.
Compare ratios within one benchmark run, not absolute times across runs.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from http.client import HTTPConnection
from pathlib import Path

import workload as w
from contenders import BENCHMARKS_DIRECTORY, CONTENDERS, OFFLINE_ENVIRONMENT, Job, JobContext, supports_job
from measurement import Measurement, isolate_network, measure_command
from metrics import BASE, METRICS, Metric, RoundResults, compute_medians, print_metric_table, print_target_table

Plan = list[tuple[str, Job]]


@contextmanager
def start_mock_provider(*settings: float) -> Iterator[str]:
    command = [sys.executable, str(BENCHMARKS_DIRECTORY / "mock_provider.py"), *map(str, settings)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as mock:
        assert mock.stdout
        try:
            url = mock.stdout.readline().strip() or sys.exit("The mock provider did not start.")
            fetch_response_count(url)  # blocks until the mock serves, so that its start-up is not measured
            yield url
        finally:
            mock.kill()


def fetch_response_count(url: str) -> int:
    connection = HTTPConnection(url.removeprefix("http://"))
    connection.request("GET", "/requests", headers={"Connection": "close"})
    return int(connection.getresponse().read())


@dataclass(frozen=True)
class BenchmarkRunner:
    peers_directory: Path
    home: Path
    case_count: int

    def run_round(self, plan: Plan) -> RoundResults:
        with tempfile.TemporaryDirectory(dir=self.home) as temporary_directory:
            return {(name, job): self.run_job(name, job, Path(temporary_directory)) for name, job in plan}

    def run_job(self, name: str, job: Job, temporary_directory: Path) -> Measurement:
        """Measure `job` for contender `name`. Exit unless its pass count and request count are as expected."""
        directory = temporary_directory / f"{name}-{job.repeats}-{job.concurrency}-{job.latency}"  # shared with rescore
        directory.mkdir(exist_ok=True)
        with start_mock_provider(job.latency) as url:
            command = CONTENDERS[name](job, JobContext(self.peers_directory, directory, url, self.case_count))
            # Not the caller's environment: its keys, proxies and settings must not reach a contender.
            environment = {"PATH": os.defpath, "HOME": str(self.home), **OFFLINE_ENVIRONMENT, **command.environment}
            try:
                measurement = measure_command(command.arguments, environment, directory)
            except FileNotFoundError as error:
                sys.exit(f"{name} is not installed: {error.filename} does not exist. See --help.")
            except subprocess.CalledProcessError as error:
                sys.exit(f"{name} failed with status {error.returncode}:\n{error.output[-2000:]}{error.stderr[-4000:]}")
            request_count = fetch_response_count(url)
        if job.task != "start":
            attempt_count, pass_count = self.case_count * job.repeats, command.get_pass_count(measurement.output)
            expected_request_count = attempt_count * w.CALLS_PER_ATTEMPT if job.task == "run" else 0
            if (pass_count, request_count) != (attempt_count, expected_request_count):
                sys.exit(
                    f"{name} did not complete the workload: {pass_count} of {attempt_count} attempts passed, "
                    f"and the mock answered {request_count} requests (expected {expected_request_count})."
                )
        usage = f"{measurement.cpu:.2f} s CPU, {measurement.wall:.2f} s wall, {measurement.memory:.0f} MiB"
        print(f"{name}, {self.case_count} cases, {job}: {usage}", file=sys.stderr)
        return measurement


def build_plan(metrics: Sequence[Metric], only: Sequence[str] | None) -> Plan:
    """Return the distinct (contender, job) pairs that `metrics` need."""
    jobs = (
        (name, job)
        for metric in metrics
        for name in only or metric.contenders
        if all(supports_job(name, job) for job in metric.jobs)
        for job in metric.jobs
    )
    return list(dict.fromkeys(jobs))


def main() -> None:
    metric_names = list(dict.fromkeys(metric.name for metric in METRICS))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peers", type=Path, required=True, metavar="DIRECTORY", help="the output of install_peers.sh")
    parser.add_argument("--measure", nargs="+", action="extend", choices=metric_names, help="default: all")
    parser.add_argument("--only", nargs="+", action="extend", choices=CONTENDERS, help="contenders to run")
    parser.add_argument("--rounds", type=int, default=3, help="rounds to take the median of (default: 3)")
    parser.add_argument("--cases", type=int, default=72, help="fewer for a trial; the targets are for 72")
    args = parser.parse_args()
    metrics = [metric for metric in METRICS if metric.name in (args.measure or metric_names)]
    plan = build_plan(metrics, args.only)
    if not plan:
        parser.error("no contender in --only takes part in these measures")
    if min(args.rounds, args.cases) < 1:
        parser.error("--rounds and --cases must be at least 1")

    isolate_network()
    with tempfile.TemporaryDirectory() as home:
        runner = BenchmarkRunner(args.peers.resolve(), Path(home), args.cases)
        # An unmeasured warm-up attempt absorbs first-use costs, such as bytecode and promptfoo's database creation.
        replace(runner, case_count=1).run_round([(name, Job(repeats=1)) for name in dict(plan)])
        cells = compute_medians(metrics, [runner.run_round(plan) for _ in range(args.rounds)], args.cases)
    print(f"{args.cases} cases × {BASE.repeats} repeats on {os.cpu_count()} cores; median of {args.rounds} round(s).")
    print()
    print_metric_table(cells)
    print()
    print_target_table(cells, metrics)


if __name__ == "__main__":
    main()
