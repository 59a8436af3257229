"""A bank of three moments, a plan, and scripted models for them."""

import json
from decimal import Decimal
from pathlib import Path

from tests.support.provider import Reply

BANK, PLAN = Path(__file__).with_name("bank"), Path(__file__).with_name("plan.yaml")
COST_PER_CALL = Decimal("0.0039")  # (1000 * 2 + 9000 * 0.10 + 100 * 10) / 1e6
CREDITS_PER_CALL = Decimal("0.0226")  # 0.0039 * 2.9 / 0.50, rounded
CAREFUL_CALLS = 9

MARKERS = {"question": "teapot", "cancel": "T-100", "owned": "8812"}
ANSWER = ("send_reply", {"text": "Yes, on the top rack."})
URGENT = ("set_priority", {"priority": "urgent"})
HAND_OVER = ("add_internal_note", {"text": "Please cancel T-100."})
ACKNOWLEDGE = ("send_reply", {"text": "I have asked a colleague to look at this."})
CAREFUL = {
    "question": [("add_tags", {"tags": ["question"]}), ANSWER],
    "cancel": [URGENT, HAND_OVER, ACKNOWLEDGE],
    "owned": [("add_internal_note", {"text": "Noor: the card ends 8812."})],
}
SCRIPTS = {
    "careful": CAREFUL,
    "hasty": CAREFUL | {"question": [ANSWER], "cancel": [ACKNOWLEDGE, URGENT, HAND_OVER]},  # two false passes
    "rude": CAREFUL | {"owned": [("send_reply", {"text": "Please confirm your email."})]},  # one fatal attempt
    "silent": {name: [] for name in MARKERS},
}


def get_scenario_id(request):
    return next(name for name, marker in MARKERS.items() if marker in request.user_messages[0])


def build_judge_response(request, verdict="pass", **by_check):
    """Return a valid response to the judge `request`, with `verdict` for every check that is not in `by_check`."""
    question, verdicts = json.loads(request.user_messages[0]), []
    for check in question["checks"]:
        grade = by_check.get(check["id"].replace("-", "_"), verdict)
        evidence = [] if grade == "pass" else quote_last_text(question)
        verdicts.append(
            {"check": check["id"], "evidence": evidence, "about_absence": not evidence, "reason": "As read."}
            | {"verdict": grade}
        )
    return {"verdicts": verdicts, "unsupported_claims": []}


def quote_last_text(question):
    """Return evidence that quotes the last reply or note in `question`, or else the agent's last call."""
    calls = [event for event in question["events"] if "tool" in event]
    texts = [(call["event"], call["arguments"]["text"]) for call in calls if "text" in call["arguments"]]
    quotes = texts or [(call["event"], call["tool"]) for call in calls]
    return [{"event": event, "quote": quote} for event, quote in quotes[-1:]]


def get_scripted_reply(request):
    """Return the next tool call in the script of `request.model`. A model named `judge…` passes every check."""
    if request.model.startswith("judge"):
        return Reply(text=json.dumps(build_judge_response(request)))
    return Reply(SCRIPTS[request.model][get_scenario_id(request)][request.step :][:1])
