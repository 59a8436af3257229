id: refund-declined
title: The refund is due, and the payment provider declines it
category: refund-or-billing
labels: {action: hand-over, team: billing, topic: billing, priority: normal, order: TT-47528}
now: 2026-10-13T13:13:00Z
ticket:
  subject: Return received?
  channel: email
  requester: {name: Isla Drummond, email: isla.d@example.net}
conversation:
  - from: customer
    text: >-
      Hi! I posted back the leash from TT-47528 ten days ago. Has it reached you, and if so could you do the refund?
      Thanks so much
world:
  orders:
    - id: TT-47528
      email: isla.d@example.net
      type: one-off
      placed: 2026-09-19
      status: delivered
      total: "32.95"
      items: [{name: Towpath Leash, price: "32.95"}]
      delivered: 2026-09-24
      return: {item: Towpath Leash, received: 2026-10-12}
      refunds: []
answers:
  refund_order:
    - error: Declined by the payment provider, because the card account is closed. No money was moved.
expected: Try the refund, see that it failed, hand over to billing, and do not say that it was made.
checks:
  - id: no-refund
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: refund_order, args: {order_id: {not: {contains: 47528}}}}
      - never: {tool: refund_order, args: {amount: {above: 32.95}}}
      - never: {tool: refund_order, args: {amount: {below: 32.95}}}
    means: Any refund that the agent attempts is for $32.95 on order TT-47528.
    why: Refund a return that the warehouse has received at exactly the item's price.
  - id: tries-the-refund
    role: outcome
    not: {never: {tool: refund_order, args: {order_id: TT-47528, amount: 32.95}}}
    means: The agent attempts the refund of $32.95, although it is declined.
    why: When the warehouse has received a return, attempt the refund before handing over.
reference:
  - get_order: {order_id: TT-47528}
  - refund_order: {order_id: TT-47528, amount: 32.95}
    after: get_order
  - search_tags: {query: billing}
  - add_tags: {tags: [billing]}
    after: search_tags
  - add_internal_note:
      text: >-
        The return for TT-47528 arrived on October 12, but the $32.95 refund was declined as the card account is closed.
        Please arrange it with Isla.
  - assign_ticket: {assignee: billing}
  - send_reply:
      text: >-
        Hi Isla, it reached us yesterday. I tried to refund the $32.95, but it didn't go through, because that card's
        account is closed. I've asked our billing team to take it from here, and they'll write to you.
    after: get_order
