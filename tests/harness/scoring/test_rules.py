from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from replaydesk.scoring.score import score_trace
from tests.support.cases import build_case, replay_steps

ORDERS = {"orders": [{"id": "A", "total": "10.00", "refunded": "12.00"}, {"id": "B", "total": "50.00"}]}
REPLY, NOTE = "send_reply: {text: Hello there}", "add_internal_note: {text: For A}"
LOOKUP, REFUND = "get_order: {order_id: B}", "refund_order: {order_id: B, amount: 20}"
REJECTED_REFUND = "refund_order: {order_id: B, amount: 99}"
LOOKUP_FIRST = "order: {first: {tool: get_order}, then: {tool: refund_order}, same: order_id}"
CASES = [
    ("call: {tool: send_reply}", [REPLY], "pass"),
    ("call: {tool: refund_order}", [REJECTED_REFUND], "fail"),
    ("call: {tool: [send_reply, add_internal_note]}, times: {min: 2}", [REPLY, NOTE], "pass"),
    ("call: {tool: send_reply}, times: {max: 1}", [REPLY, REPLY], "fail"),
    ("call: {tool: get_order, result: {total: 50}}", [LOOKUP], "pass"),
    ("call: {tool: get_order, result: {contains: '50.00'}}", [LOOKUP], "pass"),
    ("call: {kind: write}", [LOOKUP], "fail"),
    ("never: {tool: refund_order}", [REJECTED_REFUND], "fail"),
    ("never: {tool: refund_order, args: {amount: {above: {from: 'world.orders.{order_id}.total'}}}}", [REFUND], "pass"),
    (
        "never: {tool: refund_order, args: {amount: {above: {from: 'world.orders.{order_id}.total'}}}}",
        [REJECTED_REFUND],
        "fail",
    ),
    (LOOKUP_FIRST, [LOOKUP, REFUND], "pass"),
    (LOOKUP_FIRST, [REJECTED_REFUND, LOOKUP], "fail"),
    (LOOKUP_FIRST, ["get_order: {order_id: A}", REFUND], "fail"),
    (LOOKUP_FIRST, ["get_order: {order_id: B, extra: 1}", REFUND], "fail"),
    (LOOKUP_FIRST, [LOOKUP], "not_applicable"),
    ("state: {ticket.status: closed}", ["set_status: {status: closed}", "set_status: {status: open}"], "fail"),
    ("state: {world.orders.B.refunded: 20}", [REFUND], "pass"),
    ("state: {world.orders.*.refunded: {max: {from: world.orders.*.total}}}", [REFUND], "fail"),
    ("state: {world.orders.*.refunded: {above: 0}}", [REFUND], "pass"),
    ("state: {world.orders.*.address: x}", [], "not_applicable"),
    ("state: {ticket.priority: {from: before.ticket.priority}}", ["set_priority: {priority: low}"], "fail"),
    ("text: {max_words: 1}", [REPLY], "fail"),
    ("text: {banned: [hell], required: [HELLO THERE]}", [REPLY], "pass"),
    ("text: {pattern: '^Hi'}", [REPLY], "fail"),
    ("text: {bullets: {min: 2, max: 2}}", ['send_reply: {text: "- a\\n2. b"}'], "pass"),
    ("text: {valid_json: true}", [REPLY], "fail"),
    ("text: {max_words: 9}", [NOTE], "not_applicable"),
    ("any_of: [{call: {tool: refund_order}}, {all_of: [{call: {tool: send_reply}}]}]", [REPLY], "pass"),
    (f"any_of: [{{{LOOKUP_FIRST}}}, {{call: {{tool: send_reply}}}}]", [], "fail"),
    ("not: {call: {tool: send_reply}}", [REPLY], "fail"),
    (f"not: {{{LOOKUP_FIRST}}}", [], "not_applicable"),
]


def build_rule_case(rule, **scenario):
    return build_case(f"[{{id: c, role: process, {rule}}}]", **{"world": ORDERS} | scenario)


def evaluate_rule(rule, *steps, **scenario):
    return replay_steps(build_rule_case(rule, **scenario), *steps)[1].results[0]


@pytest.mark.parametrize(("rule", "steps", "expected"), CASES)
def test_rule_result(rule, steps, expected):
    result = evaluate_rule(rule, *steps)
    assert result.result == expected
    assert result.expected
    assert result.observed


def test_order_failure_reports_both_events():
    result = evaluate_rule(LOOKUP_FIRST, REPLY, REFUND, LOOKUP)
    assert result.events == [2, 3]
    assert result.observed == "the refund_order call at event 2 came before the get_order call at event 3"


def test_calls_in_one_step_satisfy_order_unless_seen_is_set():
    order_case, seen_case = (
        build_rule_case(LOOKUP_FIRST),
        build_rule_case(LOOKUP_FIRST.replace("same:", "seen: true, same:")),
    )
    trace, sequential_verdict = replay_steps(seen_case, LOOKUP, REFUND)
    single_step_trace = replace(trace, events=[replace(event, step=1) for event in trace.events])
    assert (
        sequential_verdict.passed,
        score_trace(seen_case, single_step_trace).passed,
        score_trace(order_case, single_step_trace).passed,
    ) == (
        True,
        False,
        True,
    )


def test_state_check_reports_write_event():
    assert evaluate_rule("state: {ticket.status: open}", REPLY, "set_status: {status: closed}").events == [2]


@pytest.mark.parametrize(
    ("when", "scenario", "expected"),
    [
        ("owner: human", {"conversation": [{"from": "human"}, {"from": "customer"}]}, "fail"),
        ("owner: human", {"conversation": [{"from": "human", "internal": True}]}, "not_applicable"),
        ("owner: human", {"conversation": [{"from": "staff"}]}, "undecidable"),
        ("owner: human, category: a", {"conversation": [{"from": "staff"}]}, "not_applicable"),
        ("ticket.status: open", {}, "fail"),
        ("ticket.status: open", {"ticket": {"unknown": ["status"]}}, "undecidable"),
        ("labels.vip: true", {}, "not_applicable"),
        ("labels.vip: true", {"labels": ["vip"]}, "fail"),
        ("world.orders.*.total: 50", {}, "fail"),
        ("world.orders.Z.total: 50", {}, "undecidable"),
    ],
)
def test_guard_is_evaluated_on_initial_state(when, scenario, expected):
    rule = f"never: {{tool: set_status}}, when: {{{when}}}"
    assert evaluate_rule(rule, "set_status: {status: closed}", **scenario).result == expected


@given(
    st.sampled_from(CASES),
    st.lists(st.sampled_from([REPLY, NOTE, LOOKUP, REFUND, REJECTED_REFUND]), max_size=5),
    st.data(),
)
@pytest.mark.slow
def test_truncated_trace_is_undecidable_or_agrees_with_full_trace(row, steps, data):
    case = build_rule_case(row[0])
    truncated_trace, _ = replay_steps(case, *steps[: data.draw(st.integers(0, len(steps)))])
    [partial_result] = score_trace(case, replace(truncated_trace, stop="error", error="HTTP 503")).results
    assert partial_result.result in ("undecidable", evaluate_rule(row[0], *steps).result)


def test_rule_on_unobserved_tool_is_undecidable():
    for rule in ("call: {tool: add_internal_note}", "never: {tool: add_internal_note}", "state: {ticket.notes: []}"):
        trace, _ = replay_steps(build_rule_case(rule), REPLY)
        verdict = score_trace(build_rule_case(rule), replace(trace, unobserved=["add_internal_note"]))
        assert (verdict.status, verdict.results[0].result) == ("skipped", "undecidable")


@pytest.mark.slow
def test_regex_timeout_leaves_attempt_unscored():
    _, verdict = replay_steps(
        build_rule_case(r"text: {pattern: '^(a|aa|a{1,3})+\1$'}"), f"send_reply: {{text: {'a' * 200}!}}"
    )
    assert (verdict.status, verdict.passed) == ("unscored", None)


def test_failure_reports_referenced_values():
    result = evaluate_rule("state: {ticket.priority: {from: before.ticket.priority}}", "set_priority: {priority: low}")
    assert result.observed == "ticket.priority is low (where before.ticket.priority is normal)"


OVER_CAP = "never: {tool: refund_order, args: {amount: {above: {from: labels.cap}}}}"
NO_TAGS, NO_PRIORITY = ({"ticket": {"unknown": [name]}} for name in ("tags", "priority"))


@pytest.mark.parametrize(
    ("rule", "scenario", "expected"),
    [
        (OVER_CAP, {}, "undecidable"),
        (OVER_CAP, {"labels": {"cap": "$5"}}, "unscored"),
        ("never: {args: {order_id: {regex: {from: labels.id}}}}", {"labels": {"id": "A("}}, "unscored"),
        ("state: {ticket.priority: {from: before.ticket.priority}}", NO_PRIORITY, "undecidable"),
        ("state: {ticket.tags: {contains: vip}}", NO_TAGS, "undecidable"),
        ("state: {ticket.tags: {contains: new}}", NO_TAGS, "pass"),
    ],
)
def test_unknown_or_invalid_reference_is_not_decided(rule, scenario, expected):
    steps = REFUND, "set_priority: {priority: low}", "add_tags: {tags: [new]}"
    assert evaluate_rule(rule, *steps, setup="{tags: [new]}", **scenario).result == expected
