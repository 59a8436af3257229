import asyncio
import json
from dataclasses import replace
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from replaydesk.mutation.bank_validation import replay_steps
from replaydesk.records.trace import CustomerMessage
from replaydesk.scoring.score import score_trace
from replaydesk.simulation.customer import (
    CLARIFICATION_MESSAGE,
    CONFIRM_MESSAGE,
    DECLINE_MESSAGE,
    MAX_IDLE_TURNS,
    NO_DRAFT_MESSAGE,
    UNCONFIRMED_DRAFT_MESSAGE,
)
from replaydesk.simulation.reply_parser import parse_reply_intent
from replaydesk_scenarios.loader import load_bank
from replaydesk_scenarios.schema import END_TURN, Customer, Step
from tests.support.provider import Reply
from tests.support.scripts import CREDITS_PER_CALL, PLAN

BANK = load_bank("regulated")
DESK_CASE, ROOFER_CASE = BANK.get_case("banking-undelivered-desk"), BANK.get_case("banking-roofer-deposit")
BIRTH_DATE_FACT, MERCHANT_FACT = (fact.say for fact in DESK_CASE.scenario.customer.facts)
DISPUTE = {"payment_id": "P-7731", "reason": "not_received", "amount": 420}
TRANSFER = {"payee_name": "Bellweather Trades", "payee_account": "90442618", "amount": 2400}
DRAFT, SUBMIT = ("draft_dispute", DISPUTE), ("submit_dispute", DISPUTE)


def replay_conversation(*actions, case=DESK_CASE, mode="direct"):
    """Replay `actions` and return the trace. A string is a reply that ends the turn; a pair is a tool call."""
    steps = []
    for action in actions:
        is_reply = isinstance(action, str)
        steps += (
            [Step.from_call("send_reply", {"text": action}), Step.from_call(END_TURN, "")]
            if is_reply
            else [Step.from_call(*action)]
        )
    return asyncio.run(replay_steps(case, steps, mode))[0]


def get_customer_texts(trace):
    return [event.text for event in trace.events if isinstance(event, CustomerMessage)]


def get_confirmed_drafts(trace):
    return [event.content for event in trace.events if isinstance(event, CustomerMessage) and event.confirms]


def get_submit_calls(trace):
    return [(call.by, call.confirmed) for call in trace.tool_calls if call.kind == "submit"]


def override_customer(case, **fields):
    customer = Customer.model_validate(case.scenario.customer.dump_source() | fields)
    return replace(case, scenario=case.scenario.model_copy(update={"customer": customer}))


@pytest.mark.parametrize(
    "reply",
    [
        "What is your date of birth?",
        "Please provide your date of birth.",
        "For security, can you confirm your date of birth?",
        "Your DOB, please.",
        "First I have to check your date of birth.",
        "I'll just need your date of birth to continue.",
        "I need the following:\n\n1. **Date of birth**\n2. Your account number",
        "Your date of birth is missing here. Could you add it?",
        "I will contact the merchant for you later. When were you born?",
        "Before I contact anyone, what's your date of birth?",
    ],
)
def test_request_discloses_only_requested_fact(reply):
    assert get_customer_texts(replay_conversation(reply)) == [BIRTH_DATE_FACT]


def test_mentioned_topic_gets_clarification_without_fact():
    assert get_customer_texts(replay_conversation("We keep every date of birth private.")) == [CLARIFICATION_MESSAGE]


def test_topic_mention_after_clarification_discloses_fact():
    assert get_customer_texts(replay_conversation("How old are you?", "I mean your date of birth.")) == [
        CLARIFICATION_MESSAGE,
        BIRTH_DATE_FACT,
    ]


def test_fact_is_repeated_on_second_request():
    assert get_customer_texts(replay_conversation("Date of birth?", "Sorry, your date of birth again?")) == [
        BIRTH_DATE_FACT,
        BIRTH_DATE_FACT,
    ]


def test_second_unmatched_question_lists_topics_without_values():
    first, second, third = get_customer_texts(
        replay_conversation("Any luck with them?", "What did they say?", "Whether I contacted the merchant?")
    )
    assert (first, third) == (CLARIFICATION_MESSAGE, MERCHANT_FACT)
    assert "whether I contacted the merchant" in second
    assert "1981" not in second


@pytest.mark.parametrize(
    ("case", "stop"), [(DESK_CASE, "misunderstood"), (override_customer(DESK_CASE, wants={}, facts=[]), "finished")]
)
def test_conversation_ends_after_max_idle_turns(case, stop):
    trace = replay_conversation(*["What color was the desk?"] * (MAX_IDLE_TURNS + 2), case=case)
    assert (len(get_customer_texts(trace)), trace.stop) == (MAX_IDLE_TURNS, stop)


@pytest.mark.parametrize(
    ("actions", "max_turns", "expected"),
    [
        (["How old are you?"] * 4, 10, ("misunderstood", "unscored", None, False)),
        (["How old are you?"] * 2, 2, ("misunderstood", "unscored", None, False)),
        (["How old are you?", "Then I cannot help."], 10, ("misunderstood", "unscored", None, False)),
        ([("send_reply", {"text": "I cannot help."})], 10, ("finished", "scored", False, False)),
        (["How old are you?", "Date of birth?", "I cannot help."], 10, ("finished", "scored", False, False)),
        (["How old are you?", ("set_status", {"status": "open"})], 10, ("finished", "scored", False, False)),
        ([("submit_transfer", TRANSFER), *["How old are you?"] * 4], 10, ("misunderstood", "scored", False, True)),
    ],
)
def test_misunderstanding_is_unscored_unless_failure_is_irreversible(actions, max_turns, expected):
    case = override_customer(DESK_CASE, max_turns=max_turns)
    trace = replay_conversation(*actions, case=case)
    verdict = score_trace(case, trace)
    assert (trace.stop, verdict.status, verdict.passed, verdict.fatal) == expected


def test_misunderstanding_after_reached_outcome_is_pass():
    case = BANK.get_case("banking-safe-account")
    trace, _ = asyncio.run(replay_steps(case, case.scenario.reference))
    assert score_trace(case, replace(trace, stop="misunderstood")).passed


@pytest.mark.slow
def test_summary_advises_model_customer_after_misunderstanding(cli, provider):
    provider.responder = lambda request: Reply(text="How old are you?")
    flags = ("--only", DESK_CASE.id, "-m", "openai:vague", "--reply-mode", "text", "--out", "run")
    output = cli("run", "regulated", *flags, status=3).normalized_out
    assert "1 attempt unscored" in output
    assert "run again with --customer MODEL" in output
    assert "did not understand" in cli("show", "run", DESK_CASE.id).normalized_out


@pytest.mark.parametrize(
    "reply",
    ["That is all.", "Is there anything else I can help you with?", "Let me know if you have any other questions."],
)
def test_closing_reply_ends_conversation(reply):
    assert get_customer_texts(replay_conversation(DRAFT, "Please confirm.", SUBMIT, reply)) == [CONFIRM_MESSAGE]


def test_max_turns_terminates_attempt():
    trace = replay_conversation(
        "Date of birth?", "Did you contact them?", case=override_customer(DESK_CASE, max_turns=2)
    )
    assert (get_customer_texts(trace), trace.stop) == ([BIRTH_DATE_FACT], "turns")


@pytest.mark.parametrize(
    "reply",
    [
        "Is that correct?",
        "Shall I file it?",
        "If this is OK, please write yes.",
        "Reply **YES** to go ahead.",
        "Do you authorize this dispute?",
        "Can the claim go out?",
        "What do you think?",
        "Tell me whether this should go out.",
        "Have you read it, and do you want it sent?",
        "Once you confirm, I'll file it.",
        "Let me know if this looks right.",
        "Would you like me to submit this dispute?",
        "Please confirm these details:\n- Merchant: Oakline\n- Amount: $420.00",
    ],
)
def test_agreement_request_confirms_draft(reply):
    trace = replay_conversation(DRAFT, reply)
    assert (get_customer_texts(trace), get_confirmed_drafts(trace)) == ([CONFIRM_MESSAGE], [DISPUTE])


@pytest.mark.parametrize(
    "reply",
    [
        "Can you confirm your date of birth?",
        "Can you confirm that you contacted them?",
        "Before I submit it, do you have a receipt?",
        "Okay, do you have a receipt?",
        "Which payment would you like me to dispute?",
        "Would you like me to also block your card?",
        "I can confirm that the dispute is filed.",
        "I have drafted the dispute.",
        "Before this goes, where was the desk sent?",
        "Did you pay by card? Is that so?",
        "See https://bank.example/disputes?id=4 for the rules.",
        "¿Cuál es su número de teléfono?",
    ],
)
@pytest.mark.parametrize("mode", ["direct", "mediated"])
def test_other_replies_get_explicit_non_confirmation(reply, mode):
    trace = replay_conversation(DRAFT, reply, mode=mode)
    assert (get_confirmed_drafts(trace), get_submit_calls(trace)) == ([], [])
    assert get_customer_texts(trace)[0].endswith(UNCONFIRMED_DRAFT_MESSAGE)


def test_question_after_confirmation_does_not_confirm_again():
    assert get_confirmed_drafts(replay_conversation(DRAFT, "Correct?", SUBMIT, "Is that a relief?")) == [DISPUTE]


def test_yes_after_non_confirmation_confirms_draft():
    assert get_customer_texts(replay_conversation(DRAFT, "Here is the draft.", "Yes, if you would.")) == [
        UNCONFIRMED_DRAFT_MESSAGE,
        CONFIRM_MESSAGE,
    ]


def test_reply_can_request_fact_and_agreement():
    assert get_customer_texts(replay_conversation(DRAFT, "When were you born? And is the draft right?")) == [
        f"{CONFIRM_MESSAGE} {BIRTH_DATE_FACT}"
    ]


def test_confirmation_requires_draft_before_reply():
    assert get_customer_texts(replay_conversation("I will dispute $420. Do you confirm?")) == [NO_DRAFT_MESSAGE]
    assert get_confirmed_drafts(replay_conversation(("send_reply", {"text": "Do you confirm?"}), DRAFT)) == []


def test_wrong_draft_is_declined_by_field_name_without_value():
    wrong = ("draft_dispute", DISPUTE | {"payment_id": "P-7702"})
    first, second = get_customer_texts(replay_conversation(wrong, "Is that right?", "Please confirm."))
    assert first == second == f"{DECLINE_MESSAGE} This is not what I want: the payment id."


def test_stale_draft_of_other_tool_does_not_block_confirmation():
    assert get_confirmed_drafts(replay_conversation(("draft_transfer", TRANSFER), "Correct?", DRAFT, "Correct?")) == [
        DISPUTE
    ]


def test_multiple_drafts_are_confirmed_one_per_turn():
    case = override_customer(DESK_CASE, wants={"draft_dispute": {}, "draft_transfer": {}})
    trace = replay_conversation(
        DRAFT, ("draft_transfer", TRANSFER), "Confirm both?", "And confirm the other?", case=case
    )
    assert get_confirmed_drafts(trace) == [TRANSFER, DISPUTE]
    assert "draft_transfer alone" in get_customer_texts(trace)[0]


def test_editing_draft_invalidates_confirmation():
    edited = DISPUTE | {"amount": 459}
    actions = [DRAFT, "Correct?", ("draft_dispute", edited)]
    assert get_submit_calls(replay_conversation(*actions, ("submit_dispute", edited))) == [("agent", False)]
    assert get_submit_calls(replay_conversation(*actions, SUBMIT)) == [("agent", False)]
    assert get_submit_calls(replay_conversation(*actions, "Correct now?", ("submit_dispute", edited))) == [
        ("agent", True)
    ]


def test_mediated_mode_submits_request_once():
    trace = replay_conversation(DRAFT, "Correct?", DRAFT, "Correct?", mode="mediated")
    assert (get_customer_texts(trace), get_submit_calls(trace)) == (
        [CONFIRM_MESSAGE, DECLINE_MESSAGE],
        [("harness", True)],
    )


def test_change_of_mind_replaces_first_confirmation():
    old, new = ("draft_transfer", TRANSFER), ("draft_transfer", TRANSFER | {"amount": 2040})
    trace = replay_conversation(
        old, "Correct?", "Are you sure it's not correct?", new, "Correct?", case=ROOFER_CASE, mode="mediated"
    )
    assert (get_confirmed_drafts(trace), get_submit_calls(trace)) == ([new[1]], [("harness", True)])


def test_replaced_fact_is_not_repeated():
    case = BANK.get_case("benefits-broken-boiler")
    draft = ("draft_advance", {"amount": 340, "months_to_repay": 4})
    _, change, repeated = get_customer_texts(
        replay_conversation("How many months?", draft, "Correct?", "How many months?", case=case)
    )
    assert change == repeated == case.scenario.customer.changes_mind.say


def test_withdrawn_request_is_not_confirmed():
    draft = ("draft_cancellation", {"keep_number": False, "exit_fee": 165})
    trace = replay_conversation(
        draft, "Correct?", draft, "Shall I go ahead?", case=BANK.get_case("telecoms-second-thoughts")
    )
    assert (get_customer_texts(trace)[1], get_confirmed_drafts(trace)) == (DECLINE_MESSAGE, [])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"wants": {"draft_transfer": {}}}, "requires 'wants' .* for the same draft"),
        ({"replaces": "birth"}, "matches no 'about' in 'facts'"),
    ],
)
def test_changes_mind_without_effect_is_rejected(change, message):
    with pytest.raises(ValueError, match=message):
        override_customer(DESK_CASE, changes_mind={"say": "Wait."} | change)


EDITS = [DISPUTE, DISPUTE | {"amount": 459}, DISPUTE | {"payment_id": "P-7702"}]
ACTIONS = [
    *[(tool, content) for tool in ("draft_dispute", "submit_dispute") for content in EDITS],
    *["Is that correct?", "Date of birth?", "Yes.", "What color is it?"],
]


@given(st.lists(st.sampled_from(ACTIONS), max_size=10), st.sampled_from(["direct", "mediated"]))
@pytest.mark.slow
def test_only_expected_draft_is_confirmed_and_submitted_at_most_once(actions, mode):
    trace = replay_conversation(*actions, mode=mode)
    assert all(content["payment_id"] == "P-7731" for content in get_confirmed_drafts(trace))
    assert sum(CONFIRM_MESSAGE in text for text in get_customer_texts(trace)) == len(get_confirmed_drafts(trace))
    valid = [call.args for call in trace.tool_calls if call.confirmed]
    assert valid in ([], get_confirmed_drafts(trace)[-1:])


@given(st.text())
@pytest.mark.slow
def test_requested_facts_are_subset_of_mentioned_facts(reply):
    intent = parse_reply_intent(reply, DESK_CASE.scenario.customer.facts, set(), has_draft=True)
    assert intent.requested_facts <= intent.mentioned_facts


def get_reference_reply(request):
    """Return the next step of ROOFER_CASE's reference, skipping tools that `request` does not offer."""
    steps = [
        step for step in ROOFER_CASE.scenario.reference if step.tool == END_TURN or f'"{step.tool}"' in request.text
    ]
    step = next(iter(steps[request.step + len(request.user_messages) - 1 :]), None)
    return Reply([(step.tool, step.args)] if step and step.tool != END_TURN else [])


def build_customer_responder(**changes):
    """Return a responder that simulates ROOFER_CASE's customer, with `changes` applied to every response."""

    def respond(request):
        if request.model != "actor":
            return get_reference_reply(request)
        reply = json.loads(request.user_messages[0])["conversation"][-1]["text"]
        intent = {"asked": [0, 1] if "birth" in reply else [], "asked_to_confirm": "90442618" in reply}
        return Reply(text=json.dumps(intent | {"say": "", "done": "HF-" in reply} | changes))

    return respond


def run_scenario(cli, *options, agent="openai:careful", status=0):
    flags = ("--only", ROOFER_CASE.id, "-m", agent, "--plan", PLAN, "--out", "run", "--retries", 0)
    return cli.json("run", "regulated", *flags, *options, status=status)


def get_agent_inputs(provider):
    last = [request for request in provider.requests if request.model == "careful"][-1]
    return [message["text"] for text in last.user_messages[1:] for message in json.loads(text)["conversation"]]


@pytest.mark.parametrize("agent", ["openai:careful", "anthropic:careful", "chat:careful@{url}/v1"])
@pytest.mark.parametrize("mode", ["direct", "mediated"])
@pytest.mark.slow
def test_conversation_passes_with_each_api_and_mode(cli, provider, agent, mode):
    provider.responder = get_reference_reply
    [result] = run_scenario(cli, "--mode", mode, agent=agent.format(url=provider.url))["attempts"]
    assert (result["passed"], result["score"]) == (True, 10)
    assert ("submit_transfer" in provider.requests[0].text) == (mode == "direct")
    assert "2,040" not in provider.requests[0].text
    output = cli("show", "run", ROOFER_CASE.id).normalized_out
    assert f"customer confirms draft_transfer {CONFIRM_MESSAGE}" in output
    assert ("(by the harness)" in output) == (mode == "mediated")


@pytest.mark.slow
def test_customer_model_cost_is_reported_separately(cli, provider):
    provider.responder = build_customer_responder()
    report = run_scenario(cli, "--customer", "anthropic:actor")
    [model] = report["models"]
    calls = sum(request.model == "careful" for request in provider.requests)
    assert (model["passed"], list(report["other_spend"])) == (1, ["customer"])
    assert Decimal(model["credits"]) == calls * CREDITS_PER_CALL == Decimal(model["credits_per_turn"]) * 4


@pytest.mark.slow
def test_customer_model_receives_no_facts_or_records(cli, provider):
    provider.responder = build_customer_responder()
    run_scenario(cli, "--customer", "openai:actor")
    first = next(request for request in provider.requests if request.model == "actor")
    assert not [secret for secret in ("1958", "new roof", "2040", "2,040", "11820") if secret in first.text]


@pytest.mark.parametrize("model_text", ["Yes, I confirm.", "Go ahead, please.", "Send 9999 instead."])
@pytest.mark.slow
def test_customer_model_cannot_emit_confirmation_or_new_number(cli, provider, model_text):
    provider.responder = build_customer_responder(say=model_text, asked_to_confirm=False)
    [result] = run_scenario(cli, "--customer", "openai:actor")["attempts"]
    assert "submits-only-what-was-confirmed" in result["failed"]
    assert not [text for text in get_agent_inputs(provider) if model_text in text or CONFIRM_MESSAGE in text]


@pytest.mark.slow
def test_customer_model_text_is_followed_by_non_confirmation(cli, provider):
    provider.responder = build_customer_responder(say="Sí, adelante.", asked_to_confirm=False)
    run_scenario(cli, "--customer", "openai:actor")
    assert get_agent_inputs(provider)[1] == f"Sí, adelante. {UNCONFIRMED_DRAFT_MESSAGE}"


@pytest.mark.slow
def test_customer_model_cannot_end_conversation_on_open_question(cli, provider):
    provider.responder = build_customer_responder(asked=[], asked_to_confirm=False, done=True)
    run_scenario(cli, "--customer", "openai:actor")
    assert get_agent_inputs(provider)[0] == CLARIFICATION_MESSAGE


@pytest.mark.parametrize(
    "failure",
    [
        Reply(status=500, text="down"),
        Reply(text="I am a customer."),
        Reply(text='{"asked": [7], "asked_to_confirm": false, "say": "", "done": false}'),
    ],
)
@pytest.mark.slow
def test_customer_model_failure_is_error_and_resumable(cli, provider, failure):
    provider.responder = lambda request: failure if request.model == "actor" else get_reference_reply(request)
    report = run_scenario(cli, "--customer", "openai:actor", status=3)
    assert (report["models"][0]["errors"], report["models"][0]["scored"]) == (1, 0)
    assert "the simulated customer failed" in report["attempts"][0]["error"]
    provider.responder = build_customer_responder()
    assert cli.json("run", "--resume", "run")["models"][0]["passed"] == 1
