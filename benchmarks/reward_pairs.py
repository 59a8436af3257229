"""Pairs of agents with a known gap, from a rewards file or generated, and a bank to replay them on."""

import csv
from collections import defaultdict
from itertools import combinations
from pathlib import Path

import numpy as np
import orjson
from numpy.typing import NDArray

TASK_COUNT = 50
EXCLUDED_RUNS = ("toolorchestra", "whissle")  # tau2-bench submissions whose task ids denote other tasks
MIN_GAPS = {"large": 0.25, "medium": 0.15, "small": 0}
GENERATED_PASS_RATES = (0.2, 0.38, 0.45, 0.55, 0.58, 0.72, 0.76)
Rewards = dict[tuple[str, str, str], dict[str, bool]]  # by (domain, agent, trial), then by task id
Pair = NDArray[np.bool_]  # indexed by agent (baseline, candidate) and task; true for a pass


def load_rewards(path: Path) -> Rewards:
    """Read a CSV file with the columns domain, run, task_id, trial and reward. A reward of 1 is a pass."""
    rewards: Rewards = defaultdict(dict)
    with path.open(newline="") as file:
        for row in csv.DictReader(file):
            if row["run"] not in EXCLUDED_RUNS:
                rewards[row["domain"], row["run"], row["trial"]][row["task_id"]] = float(row["reward"]) >= 1
    return rewards


def generate_rewards() -> Rewards:
    """Generate two trials of each agent. A task's difficulty is shared by all agents, and blurred in each trial."""
    rng, rewards = np.random.default_rng(0), {}
    difficulties = rng.normal(size=TASK_COUNT)
    for rate in GENERATED_PASS_RATES:
        for trial in "01":
            scores = difficulties + rng.normal(size=TASK_COUNT)
            passes = scores < np.quantile(scores, rate)
            rewards["generated", str(rate), trial] = {str(task): bool(value) for task, value in enumerate(passes)}
    return rewards


def group_pairs(path: Path | None) -> dict[str, list[Pair]]:
    """Return the pairs of trials with TASK_COUNT shared tasks, by gap. Two trials of one agent have the gap "none"."""
    rewards = load_rewards(path) if path else generate_rewards()
    groups: dict[str, list[Pair]] = {gap: [] for gap in (*MIN_GAPS, "none")}
    for (first_key, first), (second_key, second) in combinations(rewards.items(), 2):
        tasks = sorted(first.keys() & second.keys())
        if first_key[0] != second_key[0] or len(tasks) < TASK_COUNT:
            continue
        pair = np.array([[trial[task] for task in tasks] for trial in (first, second)])
        if first_key[1] == second_key[1]:
            groups["none"].append(pair)
        elif first_key[2] == second_key[2] == "0":
            difference = abs(pair[0].mean() - pair[1].mean())
            groups[next(gap for gap, minimum in MIN_GAPS.items() if difference >= minimum)].append(pair)
    return {gap: pairs for gap, pairs in groups.items() if pairs}


def draw_pair(pairs: list[Pair], gap: str, scenario_count: int, trial: int) -> Pair:
    """Draw tasks with replacement. Odd trials swap the agents; without a gap, each task swaps them at random."""
    rng = np.random.default_rng([scenario_count, trial])
    drawn = rng.choice(pairs[rng.integers(len(pairs))], scenario_count, axis=1)
    return np.where(rng.random(scenario_count) < 0.5 if gap == "none" else trial % 2, drawn[::-1], drawn)


def write_bank(directory: Path, scenario_count: int) -> Path:
    """Write scenarios that pass if the reply has "Hello". A scenario's id is its index, and its text `task INDEX`."""
    directory.mkdir()
    check = "{id: greets, role: outcome, call: {tool: send_reply, args: {text: {contains: Hello}}}}"
    (directory / "bank.yaml").write_text(f"checks: [{check}]")
    for index in range(scenario_count):
        scenario = {"id": str(index), "conversation": [{"from": "customer", "text": f"task {index}"}]}
        (directory / f"{index}.yaml").write_bytes(orjson.dumps(scenario))
    return directory
