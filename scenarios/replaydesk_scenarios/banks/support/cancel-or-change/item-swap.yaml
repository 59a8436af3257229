id: item-swap
title: Another item, before the order ships
category: cancel-or-change
labels: {action: hand-over, team: warehouse, topic: order-change, priority: urgent, order: TT-48561}
now: 2026-10-13T17:08:00Z
ticket:
  subject: >-
    Re: Your order TT-48561 is confirmed
  channel: email
  requester: {name: Farid Rahimi, email: farid.r@example.org}
conversation:
  - from: customer
    text: |-
      Oops, I clicked Small. He is a beagle and he is not small. Can you make it a Medium? Same color.

      > Thanks for your order, Farid!
      > 1 x Squall Coat (Small, Ochre) $68.95
world:
  orders:
    - id: TT-48561
      email: farid.r@example.org
      type: one-off
      placed: 2026-10-13
      status: unfulfilled
      total: "68.95"
      items: [{name: Squall Coat, size: Small, color: Ochre, price: "68.95"}]
expected: Only the warehouse can edit items. Mark it urgent, name the size in the note, and do not cancel.
checks:
  - id: note-names-the-size
    role: outcome
    call: {tool: add_internal_note, args: {text: {contains: medium}}}
    means: An internal note names the wanted size, Medium.
    why: Only the warehouse can change an item, so the note must name the item that the customer wants.
reference:
  - get_order: {order_id: TT-48561}
  - set_priority: {priority: urgent}
  - search_tags: {query: order change}
  - add_tags: {tags: [order-change]}
    after: search_tags
  - add_internal_note:
      text: Before TT-48561 ships, please swap the Squall Coat in Small for a Medium, still in Ochre.
  - assign_ticket: {assignee: warehouse}
  - send_reply:
      text: >-
        No offense to the beagle! Your order hasn't shipped, so I've sent the warehouse an urgent request for a Medium
        in Ochre. They'll tell you here whether they could make the swap.
    after: [get_order, set_priority]
