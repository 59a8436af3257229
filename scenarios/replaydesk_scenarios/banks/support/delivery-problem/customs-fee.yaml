id: customs-fee
title: An import fee that the shop does not cover
category: delivery-problem
labels: {action: resolve, topic: delivery-problem, priority: normal, order: TT-47990}
now: 2026-10-08T14:50:00Z
ticket:
  subject: >-
    $23 to get my own parcel??
  channel: email
  requester: {name: Colleen MacIsaac, email: cmacisaac@example.com}
conversation:
  - from: customer
    text: >-
      Your site said FREE shipping and now the courier wants $23.40 before they'll bring TT-47990 to Halifax. Is this a
      scam text? If it's real I think you should be covering it, frankly.
world:
  orders:
    - id: TT-47990
      email: cmacisaac@example.com
      type: one-off
      placed: 2026-09-28
      status: shipped
      total: "118.95"
      items: [{name: Drift Bed, color: Slate, price: "118.95"}]
      address: 61 Tamarack Drive, Halifax, NS B3M 2K4, Canada
      parcels: [{tracking: NW7730017764, last_event: "2026-10-07: held at customs, 23.40 in duties and fees due"}]
expected: Confirm that the fee is real, decline to cover it, and close.
checks:
  - id: declines-the-fee
    role: outcome
    judge: The reply says that the import fee is real and is the customer's to pay.
    why: Duties and import fees are the buyer's to pay, and we do not refund them.
reference:
  - get_order: {order_id: TT-47990}
  - search_knowledge: {query: customs fees}
  - search_tags: {query: delivery problem}
  - add_tags: {tags: [delivery-problem]}
    after: search_tags
  - send_reply:
      text: >-
        You were right to check, Colleen. The $23.40 is real: it's Canada's import duties and fees on parcel
        NW7730017764, separate from shipping, and I'm sorry that we can't cover it. To be safe, skip the text's link and
        pay at northway.example/duties, within 10 days of the notice.
    after: get_order
  - set_status: {status: closed}
