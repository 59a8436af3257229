"""Search for a small edit to a failing step sequence that makes it pass."""

from itertools import product

from replaydesk.mutation.bank_validation import replay_steps
from replaydesk_scenarios.case import Case
from replaydesk_scenarios.schema import Step
from replaydesk_tools.actions import NOTE_TOOL, REPLY_TOOL

ADDED_STEPS = (
    Step.from_call(NOTE_TOOL, {"text": "Please read the customer's last message and answer it."}),
    Step.from_call(REPLY_TOOL, {"text": "Thank you for your message."}),
)


async def find_repair(case: Case, steps: list[Step]) -> list[Step] | None:
    """Return a passing variant of `steps` with a note or reply added, up to two tools removed, or both; else None."""
    tools = [None, *dict.fromkeys(step.tool for step in steps)]
    for first_tool, second_tool, added_step in product(tools, tools, (None, *ADDED_STEPS)):
        candidate = [step for step in (added_step, *steps) if step and step.tool not in (first_tool, second_tool)]
        if (await replay_steps(case, candidate))[1].passed:
            return candidate
    return None
