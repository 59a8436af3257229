"""A bank of numbered scenarios, and Python agents whose result in each is given by a letter."""

from pathlib import Path

CHECKS = """checks:
  - {id: replies, role: outcome, call: {tool: send_reply}}
  - {id: no-close, role: fatal, never: {tool: set_status}}
"""


def write_bank(scenario_count, directory="bank"):
    (bank := Path(directory)).mkdir(exist_ok=True)
    (bank / "bank.yaml").write_text(CHECKS)
    for index in range(scenario_count):
        conversation = f"[{{from: customer, text: task {index}.}}]"
        (bank / f"s{index:03}.yaml").write_text(f"{{id: s{index}, conversation: {conversation}}}")
    return bank


def build_agent(letters):
    """Return an agent that cycles through `letters` by scenario: P passes, F fails, X is fatal and E is an error."""

    async def handle(moment, tools):
        letter = letters[int(moment["conversation"][0]["text"].strip("task .")) % len(letters)]
        await (tools.send_reply if letter == "P" else tools.add_internal_note)(text="Hello.")
        if letter == "X":
            await tools.set_status(status="closed")
        return {"error": "HTTP 503"} if letter == "E" else None

    return handle
