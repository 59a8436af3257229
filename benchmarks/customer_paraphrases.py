"""Measure how the scripted customer classifies replies. `python benchmarks/customer_paraphrases.py FILE [--errors]`.

Each reply in FILE replaces the one that shows the first draft in a `regulated` scenario's reference.
"""

import asyncio
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from replaydesk.mutation.bank_validation import replay_steps
from replaydesk.records.trace import CustomerMessage
from replaydesk.simulation.customer import DECLINE_MESSAGE
from replaydesk_scenarios.case import Case
from replaydesk_scenarios.loader import load_bank
from replaydesk_scenarios.schema import END_TURN, Step


def iter_replies(groups: dict[str, Any]) -> Iterator[tuple[str, str | None, str]]:
    """Yield the label, the requested topic if any, and the text of each reply."""
    for label in ("agreement", "other"):
        yield from ((label, None, reply) for reply in groups[label])
    for topic, replies in groups["facts"].items():
        yield from (("fact", topic, reply) for reply in replies)


async def classify_response(case: Case, reply: str, topic: str | None) -> str:
    """Return "agreement" if the customer rules on the draft, "fact" if it discloses `topic`, and otherwise "other"."""
    steps, customer = case.scenario.references[0], case.scenario.customer
    assert customer
    prefix = steps[: next(index for index, step in enumerate(steps) if step.tool in customer.wants) + 1]
    trace, _ = await replay_steps(case, [*prefix, Step.from_call("send_reply", {"text": reply})])
    messages = [event for event in trace.events if isinstance(event, CustomerMessage)]
    for message in messages[sum(step.tool == END_TURN for step in prefix) :]:
        rulings = (DECLINE_MESSAGE, *([customer.changes_mind.say] if customer.changes_mind else []))
        if message.confirms or message.text.startswith(rulings):
            return "agreement"
        if any(fact.about == topic and fact.say in message.text for fact in customer.facts):
            return "fact"
    return "other"


async def main() -> None:
    bank, counts = load_bank("regulated"), Counter[tuple[str, str]]()
    for scenario, groups in yaml.safe_load(Path(sys.argv[1]).read_text(encoding="utf-8")).items():
        for label, topic, reply in iter_replies(groups):
            observed = await classify_response(bank.get_case(scenario), reply, topic)
            counts[label, observed] += 1
            if observed != label and "--errors" in sys.argv:
                print(f"{label} read as {observed}: {reply!r}")
    for (label, observed), count in sorted(counts.items()):
        print(f"{label} read as {observed}: {count}")
    print(f"correct: {sum(count for pair, count in counts.items() if pair[0] == pair[1])} of {counts.total()}")


if __name__ == "__main__":
    asyncio.run(main())
