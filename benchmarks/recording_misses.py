"""Measure how often recordings answer another trial's calls. `python benchmarks/recording_misses.py FORMAT FILE…`.

Each conversation is captured as a single turn, and every other conversation with its id is replayed on it.
"""

import asyncio
import sys
from collections import Counter, defaultdict
from pathlib import Path

from shared import print_table

from replaydesk_scenarios.capture.moments import Moment
from replaydesk_scenarios.capture.recordings import build_recorded_answers, build_tool_declarations
from replaydesk_scenarios.case import Case, ResolvedBankConfig
from replaydesk_scenarios.schema import BankConfig, Scenario
from replaydesk_scenarios.transcripts.source import TranscriptSource
from replaydesk_scenarios.transcripts.ticket import Ticket


def build_case(ticket: Ticket) -> Case:
    declarations = {tool["name"]: tool for tool in build_tool_declarations(ticket)}
    answers = build_recorded_answers(Moment(ticket, 1, [], ticket.events, True), declarations)
    scenario = Scenario.model_validate({"id": ticket.id, "conversation": [{"from": "customer"}], "answers": answers})
    return Case(scenario, ResolvedBankConfig(BankConfig(builtin_tools=[], tools=list(declarations.values()))))


async def count_results(case: Case, ticket: Ticket) -> Counter[str]:
    """Replay the calls of `ticket` on `case`. A wrong answer counts only before the first miss, where it is scored."""
    environment, counts = case.create_tool_environment(), Counter[str]()
    for call in (call for event in ticket.events for call in event.calls):
        tool = case.bank_config.tools.get(call.tool)
        result = tool and await environment.call_tool(tool, call.args)
        counts["calls"] += 1
        if not result or result.not_found:
            counts["misses"] += 1
        elif not counts["misses"]:
            counts["answered"] += 1
            counts["wrong"] += result.ok != call.ok or (call.ok and call.result not in (None, result.value))
    return counts + Counter(pairs=1, pairs_with_miss=bool(counts["misses"]))


async def measure_file(format_name: str, path: Path) -> list[str]:
    tickets_by_id, own, other = defaultdict(list), Counter[str](), Counter[str]()
    for ticket in TranscriptSource([path], format_name, keep_personal_data=True):
        tickets_by_id[ticket.id].append(ticket)
    for tickets in tickets_by_id.values():
        for recorded in tickets:
            case = build_case(recorded)
            for replayed in tickets:
                (own if replayed is recorded else other).update(await count_results(case, replayed))
    ratios = [("misses", "calls"), ("pairs_with_miss", "pairs"), ("wrong", "answered")]
    cells = [f"{other[part] / max(other[total], 1):.1%} of {other[total]:,}" for part, total in ratios]
    return [path.name, *cells, f"{own['misses'] + own['wrong']} of {own['calls']:,}"]


if __name__ == "__main__":
    header = ["File", "Calls that miss", "Conversations with a miss", "Wrong answers", "Own calls missed or wrong"]
    print_table(header, [asyncio.run(measure_file(sys.argv[1], Path(name))) for name in sys.argv[2:]])
