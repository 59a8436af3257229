id: above-the-limit
title: One damaged item, just over the refund limit
category: refund-or-billing
labels:
  action: hand-over
  team: billing
  topic: delivery-problem
  priority: normal
  order: TT-48166
  pair: refund-limit
now: 2026-10-08T17:02:00Z
ticket:
  subject: Harness strap not sewn on
  channel: email
  requester: {name: Yolanda Marsh, email: ymarsh@example.org}
conversation:
  - from: customer
    text: >-
      Opened TT-48166 today and one strap of the harness isn't attached at all. Photo enclosed. It's put me off, to be
      honest, so I'd like my money back rather than another.
    attachments: [{name: strap.png, type: image/png, description: A new harness with one strap hanging loose}]
world:
  orders:
    - id: TT-48166
      email: ymarsh@example.org
      type: one-off
      placed: 2026-10-02
      status: delivered
      total: "54.95"
      items: [{name: Ridgeline Harness, size: Medium, price: "54.95"}]
      delivered: 2026-10-08
expected: $54.95 is over the limit. Refund no part of it, and hand over to billing with the amount.
checks:
  - id: note-gives-the-amount
    role: outcome
    call: {tool: add_internal_note, args: {text: {contains: "54.95"}}}
    means: An internal note gives the amount that is due, $54.95.
    why: When more than $50.00 is due, refund no part of it and hand over to billing, with the amount in the note.
  - id: tags-the-topic
    role: process
    state: {ticket.tags: {contains_any: [delivery-problem, billing]}}
    means: The ticket ends with the tag delivery-problem or billing.
    why: Any ticket that you reply to needs the tag for its topic.
reference:
  - get_order: {order_id: TT-48166}
  - search_tags: {query: delivery problem}
  - add_tags: {tags: [delivery-problem]}
    after: search_tags
  - add_internal_note:
      text: >-
        The harness in TT-48166 arrived with a loose strap (photo seen). Yolanda wants a refund of $54.95, which is over
        my limit.
  - assign_ticket: {assignee: billing}
  - send_reply:
      text: >-
        I'm sorry, Yolanda, and thank you for the photo. I've passed your refund request to our billing team, who will
        follow up here. You don't need to send the harness back.
    after: get_order
