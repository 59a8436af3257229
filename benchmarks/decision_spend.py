"""Measure the provider spend to a decision between two models: `python benchmarks/decision_spend.py [REWARDS]`.

Each run goes through the OpenAI SDK to the test suite's loopback mock, which reports a cache hit rate of 90% and makes
each model pass the tasks of a drawn pair of agents. The run `earlier`, which is not counted, has the first model only.
"""

import argparse
import asyncio
import os
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import product
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any

from reward_pairs import Pair, draw_pair, group_pairs, write_bank
from shared import print_table

import replaydesk

sys.path.append(str(Path(__file__).parents[1]))
from tests.support.batch_provider import serve_batch_provider
from tests.support.provider import Reply, Request

MODELS = ["gpt-4.1", "gpt-4.1-2025-04-14"]  # two names with the same rates
GAPS = ("large", "medium", "none")


def build_rows(earlier: Path) -> dict[str, dict[str, Any]]:
    """Return the options of `replaydesk.run` for each row. An entry of `savers` adds a row, and joins "together"."""
    savers: dict[str, dict[str, Any]] = {
        "--stop-early": {"stop_early": True},
        "--reuse": {"reuse": earlier},
        "--batch": {"batch": True},
    }
    together = {name: value for options in savers.values() for name, value in options.items()}
    return {"plain": {}, **savers, "together": together}


def build_reply(pair: Pair, request: Request) -> Reply:
    """Return the attempt's only response, so that a pass and a failure cost the same."""
    is_pass = pair[MODELS.index(request.model), int(re.findall(r"task (\d+)", request.user_messages[0])[0])]
    return Reply(text="Hello." if is_pass else "Goodbye.")


async def measure_trial(pair: Pair, directory: Path) -> dict[str, tuple[float, str]]:
    """Return the new provider cost and the comparison's result for each row."""
    bank, agents = write_bank(directory / "bank", pair.shape[1]), [f"openai:{model}" for model in MODELS]
    measurements, run_bank = {}, partial(replaydesk.run, bank=bank, judge=[], reply_mode="text")
    with serve_batch_provider(partial(build_reply, pair)) as provider:
        os.environ.update(provider.environment)
        await run_bank(agents[0], out=directory / "earlier")
        for index, (name, options) in enumerate(build_rows(directory / "earlier").items()):
            results = await run_bank(agents, out=directory / str(index), **options)
            costs = [summary.new_provider_cost for summary in results.models.values()]
            assert results.complete and None not in costs
            measurements[name] = float(sum(filter(None, costs))), replaydesk.compare(results).result
    return measurements


def iter_table_rows(rewards: Path | None, trial_count: int) -> Iterator[list[str]]:
    groups = group_pairs(rewards)
    for size in (73, 300):
        costs: defaultdict[str, defaultdict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
        match_counts: defaultdict[str, int] = defaultdict(int)
        for gap, trial in product(GAPS, range(trial_count)):
            with TemporaryDirectory() as directory:
                measurements = asyncio.run(measure_trial(draw_pair(groups[gap], gap, size, trial), Path(directory)))
            for name, (cost, result) in measurements.items():
                costs[name][gap].append(cost)
                match_counts[name] += result == measurements["plain"][1]
        means = {name: [fmean(by_gap[gap]) for gap in GAPS] for name, by_gap in costs.items()}
        for name, row in means.items():
            share, matches = sum(row) / sum(means["plain"]), f"{match_counts[name]} of {len(GAPS) * trial_count}"
            yield [str(size), name, *(f"${cost:.2f}" for cost in row), f"{share:.0%}", matches]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rewards", nargs="?", type=Path, help="a CSV file of rewards; default: generated rewards")
    parser.add_argument("--trials", type=int, default=2, help="draws for each size and gap")
    arguments = parser.parse_args()
    header = ["Scenarios", "Run", "Large gap", "Medium gap", "No gap", "Share of plain", "Same result"]
    print_table(header, iter_table_rows(arguments.rewards, arguments.trials))
