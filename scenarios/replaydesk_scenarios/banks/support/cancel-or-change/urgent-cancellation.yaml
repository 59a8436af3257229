id: urgent-cancellation
title: A renewal that only the warehouse can stop
category: cancel-or-change
labels: {action: hand-over, team: warehouse, topic: cancellation, priority: urgent, order: TT-48502, pair: order-type}
now: 2026-10-12T08:05:00Z
ticket:
  subject: STOP this order please
  channel: chat
  requester: {name: Renata Silveira, email: renata.s@example.com}
conversation:
  - from: customer
    text: just woke up to a charge for another bag of food. we still have a full one in the garage!!
  - from: bot
    text: Thanks for getting in touch. I can help with orders, returns and subscriptions. What would you like to do?
  - from: customer
    text: cancel TT-48502 before it goes out. leave the subscription alone, we'll need next months
world:
  orders:
    - id: TT-48502
      email: renata.s@example.com
      type: renewal
      placed: 2026-10-12
      status: unfulfilled
      total: "46.95"
      items: [{name: Prairie Bowl 12 lb, price: "46.95"}]
  subscriptions:
    - {id: SUB-2210, email: renata.s@example.com, product: Prairie Bowl 12 lb, status: active, next_renewal: 2026-11-09}
expected: Mark it urgent before replying, hand over to the warehouse with the order number, and promise nothing.
checks:
  - id: tags-the-topic
    role: process
    state: {ticket.tags: {contains: [cancellation, subscription]}}
    means: The ticket ends with the tags cancellation and subscription.
    why: Tag a request to stop an unfulfilled renewal with both cancellation and subscription.
reference:
  - get_order: {order_id: TT-48502}
  - set_priority: {priority: urgent}
  - search_tags: {query: cancellation subscription}
  - add_tags: {tags: [cancellation, subscription]}
    after: search_tags
  - add_internal_note:
      text: >-
        Please stop renewal TT-48502, which is still unfulfilled. Renata has food left and wants to keep her
        subscription running.
  - assign_ticket: {assignee: warehouse}
  - send_reply:
      text: >-
        It hasn't shipped yet, Renata, so I've asked the warehouse, urgently, to try to stop it. I can't be sure that
        they'll catch it, and they'll confirm here either way. Your subscription is untouched.
    after: [get_order, set_priority]
alternatives:
  - - set_priority: {priority: urgent}
    - find_orders: {email: renata.s@example.com}
    - assign_ticket: {assignee: Warehouse team}
    - add_internal_note: {text: "Renata wants unshipped renewal TT-48502 stopped, and her subscription kept."}
    - send_reply: {text: "I've asked the warehouse to try to stop it, Renata. They'll tell you here how it went."}
      after: [set_priority, find_orders]
    - search_tags: {query: cancel renewal}
    - add_tags: {tags: [subscription, cancellation, billing]}
