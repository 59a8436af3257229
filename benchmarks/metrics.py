"""The metrics of the peer benchmark, the target for each ratio, and their tables."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import median
from typing import Literal

import workload as w
from contenders import CONTENDERS, Job
from measurement import Measurement
from shared import print_table

BASE = Job()
TENFOLD = Job(repeats=10 * BASE.repeats)
SLOW_64, SLOW_256 = (Job(concurrency=concurrency, latency=0.5) for concurrency in (64, 256))
PEERS = ("promptfoo", "pydantic-evals", "inspect")

RoundResults = dict[tuple[str, Job], Measurement]


@dataclass(frozen=True)
class Metric:
    name: str  # a value of --measure
    title: str
    jobs: tuple[Job, ...]
    compute_value: Callable[..., float]  # takes the base job's attempt count, then one Measurement per job
    contenders: tuple[str, ...]  # the default contenders for these jobs


CPU = Metric(
    "cpu", "CPU ms an attempt", (BASE,), lambda attempt_count, run: 1000 * run.cpu / attempt_count, tuple(CONTENDERS)
)
MARGINAL = Metric(
    "marginal",
    "CPU ms a further attempt",
    (BASE, TENFOLD),
    lambda attempt_count, small, large: 1000 * (large.cpu - small.cpu) / (9 * attempt_count),
    ("replaydesk", "replaydesk-anthropic", "openai-sdk", "anthropic-sdk"),
)
WALL_64, WALL_256 = (
    Metric(
        "wall", f"Wall s, concurrency {job.concurrency}", (job,), lambda _, run: run.wall, ("replaydesk", "openai-sdk")
    )
    for job in (SLOW_64, SLOW_256)
)
MEMORY = Metric("memory", "Peak MiB", (BASE,), lambda _, run: run.memory, ("replaydesk", "promptfoo"))
MEMORY_TENFOLD = Metric("memory", "Peak MiB at 10×", (TENFOLD,), lambda _, run: run.memory, ("replaydesk",))
RESCORE = Metric(
    "rescore", "Rescore s", (BASE, Job("rescore")), lambda _, _run, rescore: rescore.wall, ("replaydesk", "inspect")
)
START = Metric("start", "Start s", (Job("start"),), lambda _, start: start.wall, ("replaydesk", *PEERS))
METRICS = (CPU, MARGINAL, WALL_64, WALL_256, MEMORY, MEMORY_TENFOLD, RESCORE, START)

Cell = tuple[Metric, str]


@dataclass(frozen=True)
class Target:
    numerator: Cell
    denominator: Cell
    comparison: Literal["at least", "at most"]
    bound: float


TARGETS = (
    Target((CPU, "promptfoo"), (CPU, "replaydesk"), "at least", 2),
    Target((CPU, "pydantic-evals"), (CPU, "replaydesk"), "at least", 6.5),
    Target((CPU, "inspect"), (CPU, "replaydesk"), "at least", 17),
    Target((MARGINAL, "replaydesk"), (MARGINAL, "openai-sdk"), "at most", 1.35),
    Target((MARGINAL, "replaydesk-anthropic"), (MARGINAL, "anthropic-sdk"), "at most", 1.35),
    Target((WALL_64, "replaydesk"), (WALL_64, "ideal"), "at most", 1.12),
    Target((WALL_256, "replaydesk"), (WALL_256, "ideal"), "at most", 1.35),
    Target((MEMORY, "replaydesk"), (MEMORY, "promptfoo"), "at most", 0.25),
    Target((MEMORY_TENFOLD, "replaydesk"), (MEMORY, "replaydesk"), "at most", 1.2),
    Target((RESCORE, "inspect"), (RESCORE, "replaydesk"), "at least", 20),
    *(Target((START, peer), (START, "replaydesk"), "at least", 8) for peer in PEERS),
)


def compute_medians(metrics: Sequence[Metric], rounds: Sequence[RoundResults], case_count: int) -> dict[Cell, float]:
    """Return each metric's median for every contender that ran its jobs, even if they ran for another metric."""
    attempt_count = case_count * BASE.repeats
    cells = {
        (metric, name): median(
            metric.compute_value(attempt_count, *(results[name, job] for job in metric.jobs)) for results in rounds
        )
        for metric in metrics
        for name in CONTENDERS
        if all((name, job) in rounds[0] for job in metric.jobs)
    }
    for metric in {WALL_64, WALL_256}.intersection(metrics):
        [job] = metric.jobs
        cells[metric, "ideal"] = math.ceil(attempt_count / job.concurrency) * w.CALLS_PER_ATTEMPT * job.latency
    return cells


def print_metric_table(cells: dict[Cell, float]) -> None:
    metrics = [metric for metric in METRICS if any(metric is measured for measured, _ in cells)]
    rows = [
        [name, *(f"{cells[metric, name]:.2f}" if (metric, name) in cells else "" for metric in metrics)]
        for name in (*CONTENDERS, "ideal")
    ]
    print_table(["", *(metric.title for metric in metrics)], (row for row in rows if any(row[1:])))


def print_target_table(cells: dict[Cell, float], metrics: Sequence[Metric]) -> None:
    rows = (format_target_row(target, cells) for target in TARGETS if target.numerator[0] in metrics)
    print_table(["Figure", "Ratio", "Measured", "Target", "Result"], rows)


def format_target_row(target: Target, cells: dict[Cell, float]) -> list[str]:
    (metric, name), (other_metric, other_name) = target.numerator, target.denominator
    labels = [metric.title, f"{name} ÷ {other_name if other_metric is metric else other_metric.title}"]
    target_text = f"{target.comparison} {target.bound}×"
    numerator, denominator = cells.get(target.numerator, 0), cells.get(target.denominator, 0)
    if min(numerator, denominator) <= 0:  # not run, or a difference smaller than the noise
        return [*labels, "", target_text, "not measured"]
    ratio = numerator / denominator
    is_met = ratio >= target.bound if target.comparison == "at least" else ratio <= target.bound
    return [*labels, f"{ratio:.3g}×", target_text, "met" if is_met else "**missed**"]
