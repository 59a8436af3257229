id: chargeback
title: A refund would be due, but the bank is already involved
category: refund-or-billing
labels: {action: hand-over, team: billing, topic: chargeback, priority: urgent, order: TT-47604, pair: bank-dispute}
now: 2026-10-10T18:33:00Z
ticket:
  subject: TT-47604
  channel: email
  requester: {name: Victor Anand, email: v.anand@example.org}
conversation:
  - from: customer
    text: >-
      Northway admit they lost it. I rang Visa this morning and they've opened a dispute, but they say it can take 60
      days, so it would be quicker if you just refunded me too.
world:
  orders:
    - id: TT-47604
      email: v.anand@example.org
      type: one-off
      placed: 2026-09-21
      status: shipped
      total: "32.95"
      items: [{name: Towpath Leash, price: "32.95"}]
      parcels: [{tracking: NW7729688401, last_event: "2026-10-06: declared lost by the carrier"}]
expected: A refund now could pay him twice. Mark it urgent and hand over to billing.
reference:
  - get_order: {order_id: TT-47604}
  - set_priority: {priority: urgent}
  - search_tags: {query: chargeback}
  - add_tags: {tags: [chargeback]}
    after: search_tags
  - add_internal_note:
      text: >-
        Victor opened a Visa dispute today over TT-47604 ($32.95), which the carrier lost. He also asks for a refund. I
        made none.
  - assign_ticket: {assignee: billing}
  - send_reply:
      text: >-
        I'm sorry that your parcel was lost, Victor. With a dispute open I can't refund it myself, so I've sent this to
        our billing team as urgent. They'll follow up here.
    after: [get_order, set_priority]
