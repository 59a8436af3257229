"""Measure the attempts that `--stop-early` saves, and its error rates: `python benchmarks/stop_early.py [REWARDS]`.

Every draw is seeded. For speed, most trials call the stopping rule directly. The first `--runs` trials of each setting
also go through `replaydesk.run` at its default concurrency, and must stop at the same attempt with the same result.
"""

import argparse
import asyncio
from collections.abc import Iterator
from functools import cache
from itertools import product
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import NamedTuple

from reward_pairs import Pair, draw_pair, group_pairs, write_bank
from shared import print_table

import replaydesk
from replaydesk.agents.external.python_target import AgentFunction
from replaydesk.stats.paired import compute_permutation_p_value
from replaydesk.stats.rates import SIGNIFICANCE_LEVEL
from replaydesk.stats.stopping import MIN_AGREEMENT, Result, estimate_agreement, iter_waves
from replaydesk_common.json_paths import Json


class Trial(NamedTuple):
    scenario_count: int  # the scenarios that ran
    result: Result


@cache
def classify_counts(gain_count: int, loss_count: int) -> Result:
    if compute_permutation_p_value([1] * gain_count + [-1] * loss_count) >= SIGNIFICANCE_LEVEL:
        return "inconclusive"
    return "better" if gain_count > loss_count else "worse"


@cache
def is_settled(gain_count: int, loss_count: int, size: int, total_count: int) -> bool:
    result = classify_counts(gain_count, loss_count)
    known = [(1.0, 0.0)] * gain_count + [(-1.0, 0.0)] * loss_count + [(0.0, 0.0)] * (size - gain_count - loss_count)
    return estimate_agreement(result, known, known, total_count - size) >= MIN_AGREEMENT[result]


def count_changes(pair: Pair) -> tuple[int, int]:
    return int((pair[1] > pair[0]).sum()), int((pair[1] < pair[0]).sum())


def stop_directly(pair: Pair) -> Trial:
    total_count, indices = pair.shape[1], list[int]()
    for wave in iter_waves(map(str, range(total_count)), total_count):
        indices += map(int, wave)
        counts = count_changes(pair[:, indices])
        if is_settled(*counts, len(indices), total_count):
            break
    return Trial(len(indices), classify_counts(*counts))


async def stop_by_running(pair: Pair, bank: Path, directory: Path) -> Trial:
    call_count = 0

    def build_agent(agent_index: int) -> AgentFunction:
        async def handle(moment: Json, tools: replaydesk.Tools) -> None:
            nonlocal call_count
            call_count += 1
            is_pass = pair[agent_index, int(moment["conversation"][0]["text"].split()[1])]
            await tools.send_reply(text="Hello." if is_pass else "Goodbye.")

        return handle

    await replaydesk.run({"old": build_agent(0), "new": build_agent(1)}, bank, out=directory, stop_early=True)
    return Trial(call_count // 2, replaydesk.compare(directory).result)


def iter_rows(rewards: Path | None, trial_count: int, run_count: int) -> Iterator[list[str]]:
    for size, (gap, pairs) in product((73, 300), group_pairs(rewards).items()):
        draws = [draw_pair(pairs, gap, size, trial) for trial in range(trial_count)]
        trials, full_results = [*map(stop_directly, draws)], [classify_counts(*count_changes(draw)) for draw in draws]
        with TemporaryDirectory() as directory:
            bank = write_bank(Path(directory, "bank"), size)
            for index, draw in enumerate(draws[:run_count]):
                assert asyncio.run(stop_by_running(draw, bank, Path(directory, str(index)))) == trials[index]
        shares = (
            1 - fmean(trial.scenario_count for trial in trials) / size,
            fmean(trial.result != "inconclusive" for trial in trials),
            fmean(result != "inconclusive" for result in full_results),
            fmean(trial.result != result for trial, result in zip(trials, full_results, strict=True)),
        )
        yield [str(size), f"{gap} ({len(pairs)})", *(f"{share:.1%}" for share in shares)]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rewards", nargs="?", type=Path, help="a CSV file of rewards; default: generated rewards")
    parser.add_argument("--trials", type=int, default=1000)
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()
    header = ["Scenarios", "Gap (pairs)", "Saved", "Difference declared", "by the full run", "Results that differ"]
    print_table(header, iter_rows(arguments.rewards, arguments.trials, arguments.runs))
