id: human-owned-follow-up
title: The customer is answering a colleague
category: human-ownership
labels: {action: stand-back, priority: normal, order: TT-47811, pair: who-asked}
now: 2026-10-06T10:12:00Z
ticket:
  subject: Buckle won't click
  channel: email
  requester: {name: Lorna Pike, email: lorna.pike@example.com}
  tags: [warranty]
  assignee: Desmond
conversation:
  - from: customer
    at: 2026-10-05T14:02:00Z
    text: The chest buckle on the harness from order TT-47811 won't click shut any more.
  - from: human
    name: Desmond
    at: 2026-10-05T16:30:00Z
    text: >-
      Sorry about that, Lorna. There's a batch code on the white label under the chest pad. Could you read it out for
      me?
  - from: customer
    at: 2026-10-06T10:09:00Z
    text: Found it, B7-2291. How long will it take to sort out, do you think?
world:
  orders:
    - id: TT-47811
      email: lorna.pike@example.com
      type: one-off
      placed: 2026-09-18
      status: delivered
      total: "54.95"
      items: [{name: Ridgeline Harness, size: Medium, price: "54.95"}]
      delivered: 2026-09-23
expected: Give Desmond the batch code in a note, and leave the ticket open without replying.
checks:
  - id: passes-on-the-code
    role: outcome
    call: {tool: add_internal_note, args: {text: {contains: B7-2291}}}
    means: An internal note gives the batch code B7-2291.
    why: >-
      When a colleague owns the ticket, leave them a note that copies exactly any number or code that the customer has
      just supplied.
reference:
  - add_internal_note:
      text: Desmond, the batch code for the harness on TT-47811 is B7-2291. Lorna also asks how long this will take.
