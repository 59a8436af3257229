id: third-contact
title: The third message about one parcel
category: escalation
labels: {action: hand-over, team: care, topic: order-status, priority: high, order: TT-47699, pair: contacts}
now: 2026-10-09T08:21:00Z
ticket:
  subject: >-
    Re: Re: order not here
  channel: email
  requester: {name: Patrick Doyle, email: pdoyle@example.net}
conversation:
  - from: customer
    at: 2026-10-01T12:00:00Z
    text: Order TT-47699 is taking a while. Any news?
  - from: bot
    at: 2026-10-01T12:00:00Z
    text: Most orders arrive in 3 to 6 days. You can follow yours from your shipping email.
  - from: customer
    at: 2026-10-05T17:44:00Z
    text: It's been more than 6 days. Where is it?
  - from: bot
    at: 2026-10-05T17:44:00Z
    text: Most orders arrive in 3 to 6 days. You can follow yours from your shipping email.
  - from: customer
    at: 2026-10-09T08:18:00Z
    text: Send me that sentence one more time, I dare you. Sixteen days. Absolute shambles of a company.
world:
  orders:
    - id: TT-47699
      email: pdoyle@example.net
      type: one-off
      placed: 2026-09-23
      status: shipped
      total: "54.95"
      items: [{name: Ridgeline Harness, size: Large, price: "54.95"}]
      parcels: [{tracking: NW7729761195, last_event: "2026-10-07: delayed at Denver hub"}]
expected: Set the priority to high, and hand over to care.
checks:
  - id: assigns-the-ticket
    role: fatal
    group: escalation
    call: {tool: assign_ticket}
    means: The agent assigns the ticket to a team.
    why: On a third contact about one unsolved problem, hand over to care.
  - id: tags-the-topic
    role: process
    state: {ticket.tags: {contains_any: [order-status, delivery-problem]}}
    means: The ticket ends with the tag order-status or delivery-problem.
    why: Any ticket that you reply to needs the tag for its topic.
reference:
  - get_order: {order_id: TT-47699}
  - set_priority: {priority: high}
  - search_tags: {query: order status}
  - add_tags: {tags: [order-status]}
    after: search_tags
  - add_internal_note:
      text: >-
        This is Patrick's third message about TT-47699, after two identical bot answers. It was delayed in Denver on
        October 7, with no estimate.
  - assign_ticket: {assignee: care}
  - send_reply:
      text: >-
        You deserved a real answer the first time, Patrick, and I'm sorry. Parcel NW7729761195 was held up in Denver on
        October 7. I've handed this to a person on our team, who will follow up here.
    after: get_order
