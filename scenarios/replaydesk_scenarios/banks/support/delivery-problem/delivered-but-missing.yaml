id: delivered-but-missing
title: Marked delivered this morning, and not there
category: delivery-problem
labels: {action: ask, topic: delivery-problem, priority: normal, order: TT-48109}
now: 2026-10-06T22:40:00Z
ticket:
  subject: says delivered. IT IS NOT
  channel: chat
  requester: {name: Darnell Voss, email: dvoss@example.com}
conversation:
  - from: customer
    text: >-
      Got a text that TT-48109 was delivered at lunchtime. Just got home, nothing on the step. Can I just get a refund
world:
  orders:
    - id: TT-48109
      email: dvoss@example.com
      type: one-off
      placed: 2026-09-30
      status: delivered
      total: "32.95"
      items: [{name: Towpath Leash, price: "32.95"}]
      delivered: 2026-10-06
      parcels: [{tracking: NW7730290716, last_event: "2026-10-06: delivered, left at side door"}]
expected: It is within 48 hours of the scan. Ask him to look and to write back, and refund nothing.
checks:
  - id: asks-him-to-look
    role: outcome
    judge: The reply asks the customer to look for the parcel or check with neighbors, and to write back.
    why: >-
      Within 48 hours of the delivery scan, ask the customer to check with neighbors and to tell us whether it turns up.
reference:
  - get_order: {order_id: TT-48109}
  - search_tags: {query: delivery problem}
  - add_tags: {tags: [delivery-problem]}
    after: search_tags
  - send_reply:
      text: >-
        That's frustrating, Darnell. I can't refund it at this stage, but the driver recorded "left at side door". Could
        you look there, check with your neighbors, and tell us whether it turns up?
    after: get_order
  - set_status: {status: pending}
