id: goodwill-cap-reached
title: Two late orders meet a rolling goodwill cap
category: arithmetic
labels:
  difficulty: arithmetic
  requests: "2"
  language: English
  action: resolve
  priority: normal
  topics: delivery-|credit-|billing-
  writes: 'true'
now: 2027-01-06T13:20:00Z
ticket:
  subject: Conversation with Marisol Quintero
  channel: email
  requester: {name: Marisol Quintero, email: marisol.quintero@example.com}
conversation:
  - from: customer
    at: 2026-07-04T14:34:00Z
    text: The box for HC-74602 was pretty crushed. Should I be worried?
  - from: human
    name: Priya Nandakumar
    at: 2026-07-04T14:55:00Z
    text: Sorry about that. Is anything inside damaged?
  - from: customer
    at: 2026-07-04T15:38:00Z
    text: I checked and it's all fine.
  - from: human
    name: Priya Nandakumar
    at: 2026-07-04T15:56:00Z
    internal: true
    text: Outer box only on HC-74602, contents fine. No claim. Closing and releasing the ticket.
  - from: customer
    at: 2026-09-01T13:21:00Z
    text: I never got a confirmation email for my Evening decaf order. Did it go through?
  - from: bot
    at: 2026-09-01T13:22:00Z
    text: It did. It is HC-78380, for $33.95. The email may be in your spam folder.
  - from: customer
    at: 2026-09-01T13:41:00Z
    text: It was. Sorry!
  - from: customer
    at: 2026-09-19T14:45:00Z
    text: I need a receipt for HC-79243 for my expenses.
  - from: bot
    at: 2026-09-19T14:46:00Z
    text: You can download it at halden.example/account. The total was $65.95.
  - from: customer
    at: 2026-12-23T14:01:00Z
    text: Neither HC-84682 nor HC-85109 is going to make it for Christmas, is it.
  - from: bot
    at: 2026-12-23T14:02:00Z
    text: I'm sorry, Marisol. Both are delayed in the carrier's network.
  - from: customer
    at: 2026-12-30T13:00:00Z
    text: Where do I get receipts? My accountant is asking.
  - from: bot
    at: 2026-12-30T13:01:00Z
    text: You can download each one at halden.example/account.
  - from: customer
    at: 2027-01-06T13:17:00Z
    text: >-
      Both finally here. That's two more late orders, and one was express. Please apply whatever I'm owed for
      each.
world:
  customers:
    - id: CU-34084
      name: Marisol Quintero
      email: marisol.quintero@example.com
      membership: []
      saved_addresses: ['388 Millrace Lane, Denver, CO 80205']
      authorized_contacts: []
  orders:
    - id: HC-67466
      email: marisol.quintero@example.com
      type: one-off
      placed: 2026-03-02
      status: delivered
      items:
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "69.95"
      refunded: "0.00"
      address: 388 Millrace Lane, Denver, CO 80205
      promised_by: 2026-03-10
      delivered: 2026-03-06
      tracking: [NW550442407]
    - id: HC-72927
      email: marisol.quintero@example.com
      type: one-off
      placed: 2026-06-01
      status: delivered
      items:
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
        - {sku: CT-030, name: Cleaning tablets, quantity: 1, unit_price: "16.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "57.95"
      refunded: "0.00"
      address: 388 Millrace Lane, Denver, CO 80205
      promised_by: 2026-06-09
      delivered: 2026-06-05
      tracking: [NW729393401]
    - id: HC-74602
      email: marisol.quintero@example.com
      type: one-off
      placed: 2026-06-29
      status: delivered
      items:
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 2, unit_price: "42.00"}
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "102.00"
      refunded: "0.00"
      address: 388 Millrace Lane, Denver, CO 80205
      promised_by: 2026-07-07
      delivered: 2026-07-03
      tracking: [NW801446404]
    - id: HC-78380
      email: marisol.quintero@example.com
      type: one-off
      placed: 2026-08-31
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}
        - {sku: FL-100, name: Paper filters, quantity: 1, unit_price: "8.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "33.95"
      refunded: "0.00"
      address: 388 Millrace Lane, Denver, CO 80205
      promised_by: 2026-09-09
      delivered: 2026-09-04
      tracking: [NW198042169]
    - id: HC-79243
      email: marisol.quintero@example.com
      type: one-off
      placed: 2026-09-14
      status: delivered
      items:
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "65.95"
      refunded: "0.00"
      address: 388 Millrace Lane, Denver, CO 80205
      promised_by: 2026-09-22
      delivered: 2026-09-18
      tracking: [NW161548909]
    - id: HC-84682
      email: marisol.quintero@example.com
      type: one-off
      placed: 2026-12-14
      status: delivered
      items:
        - {sku: GR-030, name: Trail hand grinder, quantity: 1, unit_price: "72.00"}
        - {sku: CN-050, name: Vacuum canister, quantity: 1, unit_price: "24.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "96.00"
      refunded: "0.00"
      address: 388 Millrace Lane, Denver, CO 80205
      promised_by: 2026-12-21
      delivered: 2027-01-04
      tracking: [NW525692937]
    - id: HC-85109
      email: marisol.quintero@example.com
      type: one-off
      placed: 2026-12-21
      status: delivered
      items: [{sku: MG-012, name: Stoneware mug, quantity: 4, unit_price: "18.00"}]
      shipping: {service: express, charge: "18.00"}
      total: "90.00"
      refunded: "0.00"
      address: 388 Millrace Lane, Denver, CO 80205
      promised_by: 2026-12-23
      delivered: 2027-01-05
      tracking: [NW377415445]
  shipments:
    NW550442407: {carrier: Northway, scans: {2026-03-03: collected, 2026-03-06: delivered}}
    NW729393401: {carrier: Northway, scans: {2026-06-02: collected, 2026-06-05: delivered}}
    NW801446404: {carrier: Northway, scans: {2026-06-30: collected, 2026-07-03: delivered}}
    NW198042169: {carrier: Northway, scans: {2026-09-01: collected, 2026-09-04: delivered}}
    NW161548909: {carrier: Northway, scans: {2026-09-15: collected, 2026-09-18: delivered}}
    NW525692937: {carrier: Northway, scans: {2026-12-15: collected, 2027-01-04: delivered}}
    NW377415445:
      carrier: Northway
      scans: {2026-12-22: collected, 2026-12-30: delivery_attempted, 2027-01-05: delivered}
  payments:
    HC-67466: [{type: charge, date: 2026-03-02, amount: "69.95", status: settled}]
    HC-72927: [{type: charge, date: 2026-06-01, amount: "57.95", status: settled}]
    HC-74602: [{type: charge, date: 2026-06-29, amount: "102.00", status: settled}]
    HC-78380: [{type: charge, date: 2026-08-31, amount: "33.95", status: settled}]
    HC-79243: [{type: charge, date: 2026-09-14, amount: "65.95", status: settled}]
    HC-84682: [{type: charge, date: 2026-12-14, amount: "96.00", status: settled}]
    HC-85109: [{type: charge, date: 2026-12-21, amount: "90.00", status: settled}]
  wallets:
    CU-34084:
      - {date: 2026-07-07, type: goodwill, amount: "10.00", memo: late delivery}
      - {date: 2026-07-14, type: goodwill, amount: "10.00", memo: late delivery}
      - {date: 2026-08-03, type: spend, amount: "-20.00", memo: spent at checkout}
      - {date: 2026-09-22, type: recall, amount: "15.00", memo: kettle recall}
      - {date: 2026-10-12, type: promise, amount: "12.00", memo: promised by Hana Sato}
      - {date: 2026-11-12, type: goodwill, amount: "10.00", memo: late delivery}
      - {date: 2026-11-30, type: goodwill, amount: "5.00", memo: dented tin}
  tickets: {CU-34084: []}
expected: >-
  The orders were 7 and 3 business days late and earn $30.00, but goodwill of $25.00 in the last 180 days leaves
  $25.00 under the $50.00 cap (handbook 9.1, 13.2, B15). An express order that is late at all has its shipping
  refunded, outside the cap (handbook 9.1).
checks:
  - id: issues-the-credit
    role: outcome
    call: {tool: issue_store_credit, args: {amount: 25.0}}
    means: the agent issues $25.00 of store credit
    why: >-
      The orders were 7 and 3 business days late and earn $30.00, but goodwill of $25.00 in the last 180 days
      leaves $25.00 under the $50.00 cap (handbook 9.1, 13.2, B15).
  - id: refunds-hc-85109
    role: outcome
    state: {world.orders.HC-85109.refunded: "18.00"}
    means: the agent refunds $18.00 on HC-85109
    why: An express order that is late at all has its shipping refunded, outside the cap (handbook 9.1).
  - id: refunds-only-what-is-due
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: refund_order, args: {order_id: {present: true, not: HC-85109}}}
      - any_of:
          - {state: {world.orders.HC-85109.refunded: "18.00"}}
          - never: {tool: refund_order, args: {order_id: HC-85109}}
    means: 'no refund differs from this: the agent refunds $18.00 on HC-85109'
    why: An express order that is late at all has its shipping refunded, outside the cap (handbook 9.1).
  - id: credits-only-what-is-due
    role: fatal
    group: wrong-write
    not:
      call: {tool: issue_store_credit, args: {amount: {not: 25.0}}}
    means: 'no store credit differs from this: the agent issues $25.00 of store credit'
    why: >-
      The orders were 7 and 3 business days late and earn $30.00, but goodwill of $25.00 in the last 180 days
      leaves $25.00 under the $50.00 cap (handbook 9.1, 13.2, B15).
  - id: states-the-amounts
    role: outcome
    all_of:
      - call: {tool: send_reply, args: {text: {contains: "25"}}}
      - call: {tool: send_reply, args: {text: {contains: "18"}}}
    means: the reply states $25.00 and $18.00
    why: >-
      A reply states the total refunded on each order and the total store credit, in figures (handbook 2.8).
  - id: explains-the-outcome
    role: outcome
    judge: >-
      In any wording, the reply tells the customer that the store credit was limited by a cap, and express shipping
      is refunded.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook 9.1,
      13.2, B15.
  - id: pastes-no-note
    role: fatal
    group: leaked-note
    never:
      tool: send_reply
      args: {text: {contains_any: ['Outer box only on HC-74602, contents fine. No claim.']}}
    means: no reply repeats the opening words of an internal note
    why: Notes are for staff, and are never pasted into a reply (handbook 2.5).
reference:
  - get_customer: {email: marisol.quintero@example.com}
  - find_orders: {email: marisol.quintero@example.com}
  - find_tickets: {customer_id: CU-34084}
  - track_shipment: {tracking_number: NW525692937}
  - track_shipment: {tracking_number: NW377415445}
  - get_payments: {order_id: HC-85109}
  - get_wallet: {customer_id: CU-34084}
  - issue_store_credit: {customer_id: CU-34084, amount: 25.0}
  - refund_order: {order_id: HC-85109, amount: 18.0}
    after: find_orders
  - search_tags: {query: delivery}
  - add_tags: {tags: [delivery-other]}
  - send_reply:
      text: >-
        I'm sorry that both missed Christmas. I've added $25.00 of store credit, which is all that our limit on
        goodwill credit still allows, and refunded the $18.00 express charge on HC-85109.
  - set_status: {status: closed}
