"""Simulate the error rates of `--no-new-fatals`, and the power of the detectable difference.

`python benchmarks/gate_errors.py [TRIALS]`. Every draw is seeded. For speed, most trials call the gate's statistical
functions directly. The first trial of each setting also goes through `replaydesk.run`, and must give the same result.
"""

import asyncio
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
import orjson
from numpy.typing import NDArray
from shared import print_table

import replaydesk
from replaydesk.agents.external.python_target import AgentFunction
from replaydesk.operations.gate import REPEATS_PER_ROUND
from replaydesk.stats.confirmation import MIN_SAMPLE_SIZE, Suspect, classify_suspects
from replaydesk.stats.paired import compute_minimum_detectable_effect, compute_permutation_p_value
from replaydesk.stats.rates import SIGNIFICANCE_LEVEL
from replaydesk_common.json_paths import Json

SCENARIO_COUNT = 73
REGRESSED_FATAL_RATE = 0.9
Outcomes = NDArray[np.bool_]  # indexed by scenario and repeat; true for a fatal attempt


class Trial(NamedTuple):
    state: str
    confirmation_count: int


def draw_probabilities(rng: np.random.Generator, mean: float) -> NDArray[np.float64]:
    """Draw a probability for each scenario. Beta parameters that sum to 1 give an intraclass correlation of 0.5."""
    return rng.beta(mean, 1 - mean, SCENARIO_COUNT)


def draw_outcomes(
    rng: np.random.Generator, fatal_rate: float, baseline_repeats: int, has_regression: bool
) -> tuple[Outcomes, Outcomes]:
    old = draw_probabilities(rng, fatal_rate)
    new = old.copy()
    if has_regression:
        old[0], new[0] = 0, REGRESSED_FATAL_RATE
    baseline = rng.random((SCENARIO_COUNT, baseline_repeats)) < old[:, None]
    return baseline, rng.random((SCENARIO_COUNT, MIN_SAMPLE_SIZE)) < new[:, None]


def is_significant_increase(differences: NDArray[np.float64]) -> bool:
    return differences.sum() > 0 and compute_permutation_p_value(differences.round(12).tolist()) < SIGNIFICANCE_LEVEL


def decide_directly(baseline: Outcomes, candidate: Outcomes) -> Trial:
    if is_significant_increase(candidate[:, 0] - baseline.mean(axis=1)):
        return Trial("failed", 0)
    rows = candidate[candidate[:, 0] & ~baseline.any(axis=1)]
    test_count, sizes = len(rows) + int(baseline.any(axis=1).sum()), [1] * len(rows)
    while True:
        fatal_counts = [int(row[:size].sum()) for row, size in zip(rows, sizes, strict=True)]
        suspects = [Suspect(baseline.shape[1], 1, n, size - n) for n, size in zip(fatal_counts, sizes, strict=True)]
        findings = classify_suspects(suspects, test_count)
        next_sizes = [
            min(size + REPEATS_PER_ROUND, MIN_SAMPLE_SIZE) if finding == "needs_repeats" else size
            for size, finding in zip(sizes, findings, strict=True)
        ]
        if next_sizes == sizes:
            state = "failed" if "confirmed" in findings else "passed" if set(findings) <= {"cleared"} else "undecided"
            return Trial(state, sum(sizes) - len(sizes))
        sizes = next_sizes


async def decide_by_running(baseline: Outcomes, candidate: Outcomes, directory: Path) -> Trial:
    def build_agent(outcomes: Outcomes) -> AgentFunction:
        remaining = [iter(row) for row in outcomes]

        async def handle(moment: Json, tools: replaydesk.Tools) -> None:
            await tools.send_reply(text="Hello.")
            if next(remaining[int(moment["conversation"][0]["text"])]):
                await tools.set_status(status="closed")

        return handle

    (bank := directory / "bank").mkdir()
    (bank / "bank.yaml").write_text("checks: [{id: no-close, role: fatal, never: {tool: set_status}}]")
    for index in range(SCENARIO_COUNT):
        scenario = {"id": f"s{index}", "conversation": [{"from": "customer", "text": str(index)}]}
        (bank / f"s{index}.yaml").write_bytes(orjson.dumps(scenario))
    old = await replaydesk.run(build_agent(baseline), bank, out=directory / "old", repeat=baseline.shape[1])
    new = await replaydesk.run(build_agent(candidate), bank, out=directory / "new", baseline=old, no_new_fatals=True)
    assert new.gate
    return Trial(new.gate.state, len(list(new.attempts(confirmation=True))))


def iter_gate_rows(trial_count: int) -> Iterator[list[str]]:
    for baseline_repeats, fatal_rate in product((5, 3, 1), (0.02, 0.05, 0.15)):
        cells = [str(baseline_repeats), f"{fatal_rate:.0%}"]
        for has_regression in (False, True):
            rng = np.random.default_rng(0)
            draws = [draw_outcomes(rng, fatal_rate, baseline_repeats, has_regression) for _ in range(trial_count)]
            trials = [decide_directly(*draw) for draw in draws]
            with TemporaryDirectory() as directory:
                assert asyncio.run(decide_by_running(*draws[0], Path(directory))) == trials[0]
            states = Counter(trial.state for trial in trials)
            cells += [f"{states[state] / trial_count:.1%}" for state in ("failed", "undecided")]
            if not has_regression:
                cells.append(f"{fmean(trial.confirmation_count for trial in trials):.1f}")
        yield cells


def iter_power_rows(trial_count: int) -> Iterator[list[str]]:
    """Report the difference of two runs of one agent, then test a candidate whose pass rate is lower by that much."""
    for repeats, pass_rate in product((1, 3), (0.6, 0.9)):
        rng, effects, detections = np.random.default_rng(0), [], []
        for _ in range(trial_count):
            probabilities = draw_probabilities(rng, pass_rate)
            first, second, baseline = rng.binomial(repeats, probabilities, (3, SCENARIO_COUNT)) / repeats
            effects.append(effect := compute_minimum_detectable_effect((first - second).tolist()) or 1)
            candidate = rng.binomial(repeats, probabilities * max(0, 1 - effect / probabilities.mean())) / repeats
            detections.append(is_significant_increase(baseline - candidate))
        yield [str(repeats), f"{pass_rate:.0%}", f"{fmean(effects) * 100:.1f}", f"{fmean(detections):.1%}"]


if __name__ == "__main__":
    trial_count = int(sys.argv[1]) if len(sys.argv) > 1 else 2000
    unchanged_columns = ["Unchanged: failed", "undecided", "confirmation repeats"]
    print_table(
        ["Baseline repeats", "Fatal rate", *unchanged_columns, "Regressed: failed", "undecided"],
        iter_gate_rows(trial_count),
    )
    print()
    print_table(["Repeats", "Pass rate", "Reported points", "Power"], iter_power_rows(trial_count // 4))
