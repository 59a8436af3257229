"""The workload that every contender runs: an 80 KB policy, 14 tools, 12 messages of history, 8 calls per attempt.

Deterministic, and standard library only, since each peer imports it in its own environment.
"""

import argparse
import json
import random
from pathlib import Path
from typing import Any

Json = dict[str, Any]

OPENAI_MODEL = "gpt-4.1"
ANTHROPIC_MODEL = "claude-sonnet-4-6"
API_KEY = "mock"
MAX_CALLS = 12
# The mock requests these tool calls, one per response, and then ends its turn.
SCRIPT: dict[str, Json] = {
    "search_tags": {"query": "damaged item", "limit": 10},
    "get_order": {"order_id": "A-10442", "include_items": True},
    "set_priority": {"priority": "high", "reason": "Damaged item, needed this week."},
    "add_tags": {"tags": ["damaged-item", "replacement"], "reason": "Photo confirms damage."},
    "add_internal_note": {"body": "Replacement approved under the damage policy.", "pin": False},
    "send_reply": {"body": "Sorry about that. A replacement ships today.", "channel": "email"},
    "set_status": {"status": "pending", "reason": "Waiting for delivery."},
}
EXPECTED_TOOLS = list(SCRIPT)
CALLS_PER_ATTEMPT = len(SCRIPT) + 1

_VOCABULARY = """the a of to and if when must should never always customer order refund return
exchange policy agent ticket shipping carrier warehouse days business within after before
damaged missing item replacement credit store gift card discount subscription cancel address
escalate manager priority tag note reply confirm verify photo receipt warranty eligible final
sale international duty tracking number delayed lost package apologise offer explain tone brand
loyalty member points payment charge dispute invoice size colour stock restock preorder"""
_WORDS = _VOCABULARY.split()


def generate_text(size: int, seed: str) -> str:
    """Return about `size` characters of random text, with newlines and non-ASCII punctuation as in real policies."""
    rng = random.Random(seed)
    lines: list[str] = []
    length = 0
    while length < size:
        lines.append(" ".join(rng.choices(_WORDS, k=18)).capitalize() + " — don’t guess.")
        length += len(lines[-1]) + 1
    return "\n".join(lines)[:size]


POLICY = "# Brand policy\n" + generate_text(78_000, "policy")

_STR: Json = {"type": "string"}
_BOOL: Json = {"type": "boolean"}
_INT: Json = {"type": "integer"}
_PARAMETERS: dict[str, dict[str, Json]] = {
    "search_tags": {"query": _STR, "limit": _INT},
    "get_order": {"order_id": _STR, "include_items": _BOOL},
    "set_priority": {"priority": _STR | {"enum": ["low", "normal", "high"]}, "reason": _STR},
    "add_tags": {"tags": {"type": "array", "items": _STR}, "reason": _STR},
    "add_internal_note": {"body": _STR, "pin": _BOOL},
    "send_reply": {"body": _STR, "channel": _STR | {"enum": ["email", "chat", "sms"]}},
    "set_status": {"status": _STR | {"enum": ["open", "pending", "closed"]}, "reason": _STR},
    "remove_tags": {"tags": {"type": "array", "items": _STR}, "reason": _STR},
    "get_customer": {"email": _STR, "include_orders": _BOOL},
    "search_articles": {"query": _STR, "limit": _INT},
    "assign_team": {"team": _STR, "reason": _STR},
    "refund_order": {"order_id": _STR, "cents": _INT, "reason": _STR},
    "track_shipment": {"order_id": _STR, "carrier": _STR},
    "snooze_ticket": {"hours": _INT, "reason": _STR},
}
TOOLS: list[Json] = [
    {
        "name": name,
        "description": generate_text(160, name),
        "parameters": {
            "type": "object",
            "properties": {k: v | {"description": generate_text(50, name + k)} for k, v in properties.items()},
            "required": list(properties),
            "additionalProperties": False,
        },
    }
    for name, properties in _PARAMETERS.items()
]
TOOL_RESULTS = {
    name: json.dumps({"ok": True, "data": [{"id": i, "text": generate_text(100, f"{name}{i}")} for i in range(8)]})
    for name in _PARAMETERS
}
CHAT_TOOLS = [{"type": "function", "function": tool} for tool in TOOLS]
ANTHROPIC_TOOLS = [{"name": t["name"], "description": t["description"], "input_schema": t["parameters"]} for t in TOOLS]


def build_history(case: int) -> list[Json]:
    """Return the 12 messages of `case`. The first two and the last are from the customer."""
    roles = ["user", "user"] + ["assistant", "user"] * 5
    return [{"role": r, "content": generate_text(250, f"{case}/{i}")} for i, r in enumerate(roles)]


def build_runner_parser() -> argparse.ArgumentParser:
    """Return the argument parser shared by the run_*.py scripts, each of which prints "N passed" on completion."""
    parser = argparse.ArgumentParser()
    parser.add_argument("--url", required=True, help="the mock provider, without /v1")
    parser.add_argument("--out", type=Path, required=True)
    for flag in ("--cases", "--repeats", "--concurrency"):
        parser.add_argument(flag, type=int, required=True)
    return parser
