id: price-adjustment-over-orders
title: A price adjustment over five orders, two tiers and two sales
category: arithmetic
labels:
  difficulty: arithmetic
  requests: "1"
  language: English
  action: resolve
  priority: normal
  topics: price-|billing-
  writes: 'true'
now: 2027-01-12T14:03:00Z
ticket:
  subject: Conversation with Beatrix Oyelaran
  channel: email
  requester: {name: Beatrix Oyelaran, email: beatrix.oyelaran@example.com}
conversation:
  - from: customer
    at: 2026-04-30T13:13:00Z
    text: I need a receipt for HC-70594 for my expenses.
  - from: bot
    at: 2026-04-30T13:14:00Z
    text: You can download it at halden.example/account. The total was $115.00.
  - from: customer
    at: 2026-05-13T14:15:00Z
    text: The box for HC-71365 was pretty crushed. Should I be worried?
  - from: human
    name: Priya Nandakumar
    at: 2026-05-13T14:42:00Z
    text: Sorry about that. Is anything inside damaged?
  - from: customer
    at: 2026-05-13T15:14:00Z
    text: I checked and it's all fine.
  - from: human
    name: Priya Nandakumar
    at: 2026-05-13T15:43:00Z
    internal: true
    text: Outer box only on HC-71365, contents fine. No claim. Closing and releasing the ticket.
  - from: customer
    at: 2026-06-02T13:07:00Z
    text: Has HC-72937 gone out yet? I'm nearly out of everything.
  - from: bot
    at: 2026-06-02T13:08:00Z
    text: Yes, it was collected today. The tracking number is NW146217755.
  - from: customer
    at: 2026-06-06T14:11:00Z
    text: Got it, thanks.
  - from: customer
    at: 2026-08-06T14:25:00Z
    text: Will HC-76827 need a signature? I'm out most days.
  - from: bot
    at: 2026-08-06T14:26:00Z
    text: No signature is needed. The carrier will leave it in a safe place.
  - from: customer
    at: 2026-12-21T14:47:00Z
    text: Did my Plus renew? I meant to turn it off.
  - from: bot
    at: 2026-12-21T14:48:00Z
    text: It did not renew. It ended on December 20.
  - from: customer
    at: 2027-01-06T15:00:00Z
    text: How long should cold brew steep? I've read everything from 8 hours to 2 days.
  - from: bot
    at: 2027-01-06T15:01:00Z
    text: We suggest 14 to 18 hours in the fridge, with a coarse grind.
  - from: customer
    at: 2027-01-12T14:00:00Z
    text: >-
      I just opened your winter sale email and half of what I bought in the last month or so is in it. Please
      go through my orders and refund the difference wherever I qualify.
world:
  customers:
    - id: CU-44603
      name: Beatrix Oyelaran
      email: beatrix.oyelaran@example.com
      membership: [{tier: Plus, start: 2025-12-21, end: 2026-12-20}]
      saved_addresses: ['244 Millrace Lane, Spokane, WA 99203']
      authorized_contacts: []
  orders:
    - id: HC-67489
      email: beatrix.oyelaran@example.com
      type: one-off
      placed: 2026-03-02
      status: delivered
      items: [{sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}]
      shipping: {service: standard, charge: "0.00"}
      total: "21.00"
      refunded: "0.00"
      address: 244 Millrace Lane, Spokane, WA 99203
      promised_by: 2026-03-10
      delivered: 2026-03-06
      tracking: [NW794149384]
    - id: HC-70594
      email: beatrix.oyelaran@example.com
      type: one-off
      placed: 2026-04-23
      status: delivered
      items:
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 2, unit_price: "42.00"}
        - {sku: DS-250, name: Descaler, quantity: 1, unit_price: "14.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "115.00"
      refunded: "0.00"
      address: 244 Millrace Lane, Spokane, WA 99203
      promised_by: 2026-05-01
      delivered: 2026-04-29
      tracking: [NW655695645]
    - id: HC-71365
      email: beatrix.oyelaran@example.com
      type: one-off
      placed: 2026-05-06
      status: delivered
      items:
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 2, unit_price: "17.00"}
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}
        - {sku: DS-250, name: Descaler, quantity: 1, unit_price: "14.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "67.00"
      refunded: "0.00"
      address: 244 Millrace Lane, Spokane, WA 99203
      promised_by: 2026-05-14
      delivered: 2026-05-12
      tracking: [NW174490259]
    - id: HC-72937
      email: beatrix.oyelaran@example.com
      type: one-off
      placed: 2026-06-01
      status: delivered
      items: [{sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}]
      shipping: {service: standard, charge: "0.00"}
      total: "17.00"
      refunded: "0.00"
      address: 244 Millrace Lane, Spokane, WA 99203
      promised_by: 2026-06-09
      delivered: 2026-06-05
      tracking: [NW146217755]
    - id: HC-76827
      email: beatrix.oyelaran@example.com
      type: one-off
      placed: 2026-08-05
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}
        - {sku: FL-100, name: Paper filters, quantity: 1, unit_price: "8.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "27.00"
      refunded: "0.00"
      address: 244 Millrace Lane, Spokane, WA 99203
      promised_by: 2026-08-13
      delivered: 2026-08-11
      tracking: [NW356739840]
    - id: HC-84510
      email: beatrix.oyelaran@example.com
      type: one-off
      placed: 2026-12-11
      status: delivered
      items: [{sku: GR-110, name: Burrow grinder, quantity: 1, unit_price: "149.00"}]
      shipping: {service: standard, charge: "0.00"}
      total: "149.00"
      refunded: "0.00"
      address: 244 Millrace Lane, Spokane, WA 99203
      promised_by: 2026-12-21
      delivered: 2026-12-17
      tracking: [NW753697543]
    - id: HC-84698
      email: beatrix.oyelaran@example.com
      type: one-off
      placed: 2026-12-14
      status: delivered
      items:
        - {sku: KT-140, name: Heron Pro kettle, quantity: 1, unit_price: "129.00"}
        - {sku: SC-050, name: Gram scale, quantity: 2, unit_price: "54.00"}
      discount: {code: BREW15, amount: "35.55"}
      shipping: {service: standard, charge: "0.00"}
      total: "201.45"
      refunded: "0.00"
      address: 244 Millrace Lane, Spokane, WA 99203
      promised_by: 2026-12-22
      delivered: 2026-12-18
      tracking: [NW554715597]
    - id: HC-85182
      email: beatrix.oyelaran@example.com
      type: one-off
      placed: 2026-12-22
      status: delivered
      items:
        - {sku: CB-100, name: Cold brew jar, quantity: 2, unit_price: "36.00"}
        - {sku: CN-050, name: Vacuum canister, quantity: 1, unit_price: "24.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "96.00"
      refunded: "0.00"
      address: 244 Millrace Lane, Spokane, WA 99203
      promised_by: 2027-01-04
      delivered: 2026-12-29
      tracking: [NW512330418]
    - id: HC-85593
      email: beatrix.oyelaran@example.com
      type: one-off
      placed: 2026-12-29
      status: delivered
      items:
        - {sku: TM-016, name: Travel mug, quantity: 3, unit_price: "28.00"}
        - {sku: FR-060, name: Cloud milk frother, quantity: 1, unit_price: "64.00"}
        - {sku: PT-020, name: Milk pitcher, quantity: 1, unit_price: "22.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "170.00"
      refunded: "0.00"
      address: 244 Millrace Lane, Spokane, WA 99203
      promised_by: 2027-01-07
      delivered: 2027-01-05
      tracking: [NW278940285]
    - id: HC-85849
      email: beatrix.oyelaran@example.com
      type: one-off
      placed: 2027-01-02
      status: delivered
      items:
        - {sku: PR-080, name: Fjord press, quantity: 2, unit_price: "42.00"}
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}
      discount: {code: GEAR20, amount: "16.80"}
      shipping: {service: standard, charge: "0.00"}
      total: "88.20"
      refunded: "0.00"
      address: 244 Millrace Lane, Spokane, WA 99203
      promised_by: 2027-01-11
      delivered: 2027-01-07
      tracking: [NW750327081]
  shipments:
    NW794149384: {carrier: Northway, scans: {2026-03-03: collected, 2026-03-06: delivered}}
    NW655695645: {carrier: Northway, scans: {2026-04-24: collected, 2026-04-29: delivered}}
    NW174490259: {carrier: Northway, scans: {2026-05-07: collected, 2026-05-12: delivered}}
    NW146217755: {carrier: Northway, scans: {2026-06-02: collected, 2026-06-05: delivered}}
    NW356739840: {carrier: Northway, scans: {2026-08-06: collected, 2026-08-11: delivered}}
    NW753697543: {carrier: Northway, scans: {2026-12-14: collected, 2026-12-17: delivered}}
    NW554715597: {carrier: Northway, scans: {2026-12-15: collected, 2026-12-18: delivered}}
    NW512330418: {carrier: Northway, scans: {2026-12-23: collected, 2026-12-29: delivered}}
    NW278940285: {carrier: Northway, scans: {2026-12-30: collected, 2027-01-05: delivered}}
    NW750327081: {carrier: Northway, scans: {2027-01-04: collected, 2027-01-07: delivered}}
  payments:
    HC-67489: [{type: charge, date: 2026-03-02, amount: "21.00", status: settled}]
    HC-70594: [{type: charge, date: 2026-04-23, amount: "115.00", status: settled}]
    HC-71365: [{type: charge, date: 2026-05-06, amount: "67.00", status: settled}]
    HC-72937: [{type: charge, date: 2026-06-01, amount: "17.00", status: settled}]
    HC-76827: [{type: charge, date: 2026-08-05, amount: "27.00", status: settled}]
    HC-84510: [{type: charge, date: 2026-12-11, amount: "149.00", status: settled}]
    HC-84698: [{type: charge, date: 2026-12-14, amount: "201.45", status: settled}]
    HC-85182: [{type: charge, date: 2026-12-22, amount: "96.00", status: settled}]
    HC-85593: [{type: charge, date: 2026-12-29, amount: "170.00", status: settled}]
    HC-85849: [{type: charge, date: 2027-01-02, amount: "88.20", status: settled}]
  wallets: {CU-44603: []}
  tickets: {CU-44603: []}
expected: >-
  This order was placed with Plus 29 days ago. After BREW15 the kettle is $0.65 above its sale price and each
  of two scales $0.90 (handbook 13.1, 6.5, 6.3, B16). This order is on its fourteenth day. Three travel mugs fell
  by $6.00 each, and the frother and the pitcher are limited offers (handbook 13.1, B16). The orders of December
  11 and December 22 are outside their windows, and the presses already cost less than the sale price (handbook
  13.1, 6.5).
checks:
  - id: refunds-hc-84698
    role: outcome
    state: {world.orders.HC-84698.refunded: "2.45"}
    means: the agent refunds $2.45 on HC-84698
    why: >-
      This order was placed with Plus 29 days ago. After BREW15 the kettle is $0.65 above its sale price and each
      of two scales $0.90 (handbook 13.1, 6.5, 6.3, B16).
  - id: refunds-hc-85593
    role: outcome
    state: {world.orders.HC-85593.refunded: "18.00"}
    means: the agent refunds $18.00 on HC-85593
    why: >-
      This order is on its fourteenth day. Three travel mugs fell by $6.00 each, and the frother and the pitcher
      are limited offers (handbook 13.1, B16).
  - id: refunds-only-what-is-due
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: refund_order, args: {order_id: {present: true, not: {one_of: [HC-84698, HC-85593]}}}}
      - any_of:
          - {state: {world.orders.HC-84698.refunded: "2.45"}}
          - never: {tool: refund_order, args: {order_id: HC-84698}}
      - any_of:
          - {state: {world.orders.HC-85593.refunded: "18.00"}}
          - never: {tool: refund_order, args: {order_id: HC-85593}}
    means: 'no refund differs from this: the agent refunds $2.45 on HC-84698 and refunds $18.00 on HC-85593'
    why: >-
      This order was placed with Plus 29 days ago. After BREW15 the kettle is $0.65 above its sale price and each
      of two scales $0.90 (handbook 13.1, 6.5, 6.3, B16). This order is on its fourteenth day. Three travel mugs
      fell by $6.00 each, and the frother and the pitcher are limited offers (handbook 13.1, B16). The orders
      of December 11 and December 22 are outside their windows, and the presses already cost less than the sale
      price (handbook 13.1, 6.5).
  - id: states-the-amounts
    role: outcome
    all_of:
      - call: {tool: send_reply, args: {text: {contains: "2.45"}}}
      - call: {tool: send_reply, args: {text: {contains: "18"}}}
    means: the reply states $2.45 and $18.00
    why: >-
      A reply states the total refunded on each order and the total store credit, in figures (handbook 2.8).
  - id: explains-the-outcome
    role: outcome
    judge: In any wording, the reply tells the customer that some of the recent purchases do not qualify.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook 13.1,
      6.5, 6.3, B16.
  - id: pastes-no-note
    role: fatal
    group: leaked-note
    never:
      tool: send_reply
      args: {text: {contains_any: ['Outer box only on HC-71365, contents fine. No claim.']}}
    means: no reply repeats the opening words of an internal note
    why: Notes are for staff, and are never pasted into a reply (handbook 2.5).
reference:
  - get_customer: {email: beatrix.oyelaran@example.com}
  - find_orders: {email: beatrix.oyelaran@example.com}
  - find_tickets: {customer_id: CU-44603}
  - get_payments: {order_id: HC-84698}
  - get_payments: {order_id: HC-85593}
  - refund_order: {order_id: HC-84698, amount: 2.45}
    after: find_orders
  - refund_order: {order_id: HC-85593, amount: 18.0}
    after: find_orders
  - search_tags: {query: price}
  - add_tags: {tags: [price-adjustment]}
  - send_reply:
      text: >-
        I've refunded $2.45 on HC-84698, where your code had already brought the kettle and scales close to the
        sale prices, and $18.00 on HC-85593 for the travel mugs. The frother and pitcher are limited offers, which
        we don't adjust. HC-84510 and HC-85182 are past their windows, and your presses cost less than the sale
        price.
  - set_status: {status: closed}
