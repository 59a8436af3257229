import pytest

from tests.support.cases import build_case, replay_steps

WORLD = {
    "customers": [{"email": "ana@example.com", "name": "Ana"}],
    "orders": [
        {"id": "A", "email": "ana@example.com", "status": "unfulfilled", "total": "0.30"},
        {"id": "B", "email": "ana@example.com", "status": "shipped", "total": "10.00"},
    ],
    "subscriptions": [{"id": "S", "email": "ana@example.com", "status": "active"}],
    "articles": [{"title": "Returns", "text": "Within 30 days."}, {"title": "Shipping", "text": "By post."}],
}
DECLARED_TOOLS = """
builtin_tools: []
tools:
  - name: balance
    parameters: {properties: {account: {type: string}}, required: [account]}
    answers:
      - {args: {account: frozen}, error: This account is frozen.}
    returns: {from: "world.accounts.{account}.balance"}
  - name: top_up
    parameters: {properties: {account: {type: string}, to: {type: number}}}
    effects: {"world.accounts.{account}.balance": {from: args.to}}
"""


def replay_tool_calls(*steps, setup="{tags: [refund, shipping]}", **scenario):
    trace, _ = replay_steps(build_case(setup=setup, **{"world": WORLD} | scenario), *steps)
    return trace.tool_calls


def test_write_is_visible_to_later_reads():
    *_, order, subscriptions = replay_tool_calls(
        "cancel_order: {order_id: A}",
        "update_subscription: {subscription_id: S, action: pause}",
        "get_order: {order_id: A}",
        "find_subscriptions: {email: ANA@example.com}",
    )
    assert order.result["status"] == "cancelled"
    assert subscriptions.result["subscriptions"][0]["status"] == "paused"


def test_attempts_do_not_share_state():
    shared_case = build_case(setup="{tags: [refund]}", world=WORLD)
    replay_steps(
        shared_case, "add_tags: {tags: [refund]}", "cancel_order: {order_id: A}", "add_internal_note: {text: x}"
    )
    trace, _ = replay_steps(shared_case, "get_order: {order_id: A}")
    assert trace.tool_calls[0].result["status"] == "unfulfilled"
    assert trace.compute_final_state(shared_case.state)["ticket"]["tags"] == []


def test_refunds_sum_exactly_and_cannot_exceed_total():
    calls = replay_tool_calls(*(f"refund_order: {{order_id: A, amount: {amount}}}" for amount in (0.1, 0.2, 0.01)))
    assert [call.ok for call in calls] == [True, True, False]
    assert calls[1].result["refunded"] == "0.30"


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("add_tags: {tags: [refund, invented]}", "Not in the tag catalogue: invented"),
        ("set_priority: {priority: extreme}", "Bad arguments"),
        ("send_reply: {text: hi, cc: boss}", "Bad arguments"),
        ("send_reply: {text: ' '}", "Bad arguments"),
        ("send_reply: just text", "must be a JSON object"),
        ("send_replies: {text: hi}", "Did you mean 'send_reply'?"),
        ("create_draft: {text: hi}", "There is no tool"),
        ("cancel_order: {order_id: B}", "can no longer be changed"),
        ("get_order: {order_id: Z}", "No order has the id Z"),
    ],
)
def test_tool_error_is_returned_and_leaves_state_unchanged(step, message):
    [call] = replay_tool_calls(step)
    assert (call.ok, call.changed) == (False, [])
    assert message in call.result["error"]


def test_search_tools_match_word_stems():
    tags, articles = replay_tool_calls("search_tags: {query: refunds}", "search_knowledge: {query: how do I return it}")
    assert [tag["name"] for tag in tags.result["tags"]] == ["refund"]
    assert articles.result["articles"][0]["title"] == "Returns"


def test_declared_tools_match_arguments_and_apply_effects():
    frozen, missing, _, balance, extra = replay_tool_calls(
        "balance: {account: frozen}",
        "balance: {account: other}",
        "top_up: {account: main, to: 9}",
        "balance: {account: main}",
        "balance: {account: main, pin: 1}",
        setup=DECLARED_TOOLS,
        world={"accounts": {"main": {"balance": 5}}},
    )
    assert frozen.result == {"error": "This account is frozen."}
    assert missing.not_found
    assert balance.result == 9
    assert not extra.ok


def test_scenario_answers_override_builtin_tool():
    [call] = replay_tool_calls("get_order: {order_id: A}", answers={"get_order": [{"error": "The shop is down."}]})
    assert call.result == {"error": "The shop is down."}


def test_schema_validation_supports_decimal_multiples_and_unicode_classes():
    setup = r"""
tools:
  - name: pay
    parameters: {properties: {amount: {type: number, multipleOf: 0.01}, to: {type: string, pattern: '^\p{L}+$'}}}
    effects: {world.paid: true}
    returns: {from: "world.receipts.{to}"}
"""
    steps = ("pay: {amount: 19.99, to: Zoë}", "pay: {amount: 0.001, to: Zoë}", "pay: {to: R2}", "pay: {to: Bo}")
    accepted, *rejected = replay_tool_calls(*steps, setup=setup, world={"receipts": {"Zoë": "r1"}})
    assert (accepted.result, [call.ok for call in rejected]) == ("r1", [False] * 3)
    assert replay_tool_calls(steps[-1], setup=setup, world={})[0].changed == []
