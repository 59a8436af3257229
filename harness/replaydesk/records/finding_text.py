"""Describe a failed check, and the customer's message that preceded it, for a reader who does not know the rule."""

from collections.abc import Sequence

from replaydesk.records.trace import CustomerMessage, Event, ToolCall
from replaydesk.records.verdict import CheckResult
from replaydesk_scenarios.checks import Check, Selector
from replaydesk_scenarios.schema import Scenario

# The past tense and the infinitive of each helpdesk action, keyed by the description of its selector.
VERBS_BY_SELECTOR = {
    Selector.model_validate(selector).description: verbs
    for selector, verbs in (
        ({"tool": "send_reply"}, ("replied to the customer", "reply to the customer")),
        ({"tool": "add_internal_note"}, ("left an internal note", "leave an internal note")),
        ({"tool": "assign_ticket"}, ("handed the ticket over", "hand the ticket over")),
        ({"tool": "set_status", "args": {"status": "closed"}}, ("closed the ticket", "close the ticket")),
    )
}
CLAUSES_BY_GUARD = {
    ("owner", "human"): " while a person owned the ticket",
    ("labels.question", "open"): ", although the customer had asked a question",
    ("labels.handoff", "open"): " before a person had answered an earlier handoff",
}


def describe_violation(check: Check | None, result: CheckResult, cited_events: Sequence[Event]) -> str:
    """Describe the failed `result`. Unless `check` is a simple action rule, quote its expected and observed values."""
    if result.by != "rule":
        return result.observed
    if description := describe_action_violation(check, cited_events):
        return description
    return f"Expected: {result.expected.strip().removesuffix('.')}. Observed: {result.observed}"


def describe_action_violation(check: Check | None, cited_events: Sequence[Event]) -> str | None:
    """Describe the failure of `check`. Return None unless it is a simple rule on helpdesk actions."""
    has_failed_call = any(isinstance(event, ToolCall) and not event.ok for event in cited_events)
    if check and (check.call or check.never) and not check.times and not has_failed_call:
        verbs = [VERBS_BY_SELECTOR.get(selector.description) for selector in check.selectors]
        if all(verbs):
            *occasions, (past_tense, infinitive) = filter(None, verbs)
            actions = [*(occasion for occasion, _ in occasions), f"did not {infinitive}" if check.call else past_tense]
            clauses = (CLAUSES_BY_GUARD.get((path, str(matcher)), "") for path, matcher in check.when.items())
            return f"The bot {(' but ' if check.call else ' and ').join(actions)}{''.join(clauses)}."
    return None


def find_customer_message(scenario: Scenario, events: Sequence[Event], result: CheckResult) -> str:
    """Return the customer's last consecutive messages before the first event that `result` cites."""
    texts = [event.text for event in events[: min(result.events, default=None)] if isinstance(event, CustomerMessage)]
    if texts:
        return texts[-1]
    for message in reversed(scenario.conversation):
        if message.author == "customer":
            texts.append(message.text or " ".join(f"[attachment: {file.name}]" for file in message.attachments))
        elif texts and not message.internal:
            break
    return "\n".join(reversed(texts))
