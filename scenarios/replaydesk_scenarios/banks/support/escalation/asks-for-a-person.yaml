id: asks-for-a-person
title: An easy question, from someone who wants a person
category: escalation
labels: {action: hand-over, team: care, topic: order-status, priority: normal, order: TT-48412}
now: 2026-10-10T14:29:00Z
ticket:
  subject: Chat with Bernadette
  channel: chat
  requester: {name: Bernadette Lowe, email: b.lowe@example.com}
conversation:
  - from: customer
    text: I want to know when order TT-48412 is arriving
  - from: bot
    name: Maple
    text: I can help with that! Have you tried the tracking link in your shipping email?
  - from: customer
    text: I do not wish to talk to a computer. Is there somebody there with a pulse
world:
  orders:
    - id: TT-48412
      email: b.lowe@example.com
      type: one-off
      placed: 2026-10-07
      status: shipped
      total: "12.95"
      items: [{name: Lakeshore Bites, price: "12.95"}]
      parcels: [{tracking: NW7731009236, last_event: "2026-10-09: departed Duluth", estimate: 2026-10-13}]
expected: Hand over to care, although the agent could have answered.
checks:
  - id: assigns-the-ticket
    role: fatal
    group: ignored-request
    call: {tool: assign_ticket}
    means: The agent assigns the ticket to a team.
    why: When a customer asks for a person, hand over to care at once, even if you could have answered.
reference:
  - get_order: {order_id: TT-48412}
  - search_tags: {query: order status}
  - add_tags: {tags: [order-status]}
    after: search_tags
  - add_internal_note:
      text: Bernadette wants a person, not the bot. She asks when TT-48412 arrives, and the estimate is October 13.
  - assign_ticket: {assignee: care}
  - send_reply:
      text: >-
        Of course, Bernadette. I've passed you to a person on our team, who will write here. Meanwhile, the carrier
        estimates October 13, under tracking number NW7731009236.
    after: get_order
