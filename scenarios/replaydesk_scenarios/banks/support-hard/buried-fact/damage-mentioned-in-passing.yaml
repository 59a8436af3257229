id: damage-mentioned-in-passing
title: One of two damage reports was made in time, inside another question
category: buried-fact
labels:
  difficulty: buried-fact
  requests: "2"
  language: English
  action: resolve
  priority: normal
  topics: delivery-|billing-
  writes: 'true'
now: 2027-01-05T13:48:00Z
ticket:
  subject: Conversation with Piers Nakamura
  channel: email
  requester: {name: Piers Nakamura, email: piers.nakamura@example.com}
conversation:
  - from: customer
    at: 2026-09-01T14:07:00Z
    text: Will HC-78384 need a signature? I'm out most days.
  - from: bot
    at: 2026-09-01T14:08:00Z
    text: No signature is needed. The carrier will leave it in a safe place.
  - from: customer
    at: 2026-09-15T14:34:00Z
    text: Could I still add something to HC-79240?
  - from: bot
    at: 2026-09-15T14:35:00Z
    text: We can't add to an order, and this one was collected today. You can place a new one at any time.
  - from: customer
    at: 2026-09-15T15:09:00Z
    text: No problem, it can wait.
  - from: customer
    at: 2026-12-04T13:57:00Z
    text: Where do I type in a gift card? My aunt says she's getting me one.
  - from: bot
    at: 2026-12-04T13:58:00Z
    text: At halden.example/redeem. It then becomes store credit.
  - from: customer
    at: 2026-12-15T14:54:00Z
    text: >-
      How coarse should I grind the Huila for cold brew? The jar came today, haven't unpacked it. I'd have used
      the press from the last order but it came with a crack down the glass, so it's sitting in a cupboard. And
      do you need filters for the jar?
  - from: bot
    at: 2026-12-15T14:55:00Z
    text: For cold brew, grind as coarse as you can. The jar has its own steel filter.
  - from: customer
    at: 2026-12-18T13:47:00Z
    text: What's the difference between Daybreak and Nightshift?
  - from: bot
    at: 2026-12-18T13:48:00Z
    text: Daybreak is a medium roast for filter. Nightshift is darker, and is blended for espresso.
  - from: customer
    at: 2026-12-22T13:09:00Z
    text: Are you shipping between Christmas and New Year?
  - from: bot
    at: 2026-12-22T13:10:00Z
    text: Yes, on business days.
  - from: customer
    at: 2026-12-30T13:34:00Z
    text: Can I freeze coffee, or is that a crime?
  - from: bot
    at: 2026-12-30T13:35:00Z
    text: You can. Freeze it in airtight portions, and let each one thaw before you open it.
  - from: customer
    at: 2027-01-05T13:45:00Z
    text: >-
      Finally having a clear-out. I unpacked the cold brew jar and it has a big chip out of the rim, must have
      come like that. Photo of it next to the cracked press. I'd like my money back for both.
    attachments:
      - name: both.jpg
        type: image/jpeg
        description: A glass press with a long crack, beside a cold brew jar with a chipped rim
world:
  customers:
    - id: CU-36851
      name: Piers Nakamura
      email: piers.nakamura@example.com
      membership: []
      saved_addresses: ['782 Sycamore Terrace, Albany, NY 12203']
      authorized_contacts: []
  orders:
    - id: HC-67460
      email: piers.nakamura@example.com
      type: one-off
      placed: 2026-03-02
      status: delivered
      items:
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
        - {sku: FL-100, name: Paper filters, quantity: 1, unit_price: "8.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "71.95"
      refunded: "0.00"
      address: 782 Sycamore Terrace, Albany, NY 12203
      promised_by: 2026-03-10
      delivered: 2026-03-06
      tracking: [NW680919828]
    - id: HC-70600
      email: piers.nakamura@example.com
      type: one-off
      placed: 2026-04-23
      status: delivered
      items:
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 2, unit_price: "19.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "61.95"
      refunded: "0.00"
      address: 782 Sycamore Terrace, Albany, NY 12203
      promised_by: 2026-05-01
      delivered: 2026-04-29
      tracking: [NW924822560]
    - id: HC-71384
      email: piers.nakamura@example.com
      type: one-off
      placed: 2026-05-06
      status: delivered
      items: [{sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "23.95"
      refunded: "0.00"
      address: 782 Sycamore Terrace, Albany, NY 12203
      promised_by: 2026-05-14
      delivered: 2026-05-12
      tracking: [NW585570013]
    - id: HC-72160
      email: piers.nakamura@example.com
      type: one-off
      placed: 2026-05-19
      status: delivered
      items:
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 2, unit_price: "42.00"}
        - {sku: CT-030, name: Cleaning tablets, quantity: 1, unit_price: "16.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "100.00"
      refunded: "0.00"
      address: 782 Sycamore Terrace, Albany, NY 12203
      promised_by: 2026-05-27
      delivered: 2026-05-25
      tracking: [NW706532355]
    - id: HC-76825
      email: piers.nakamura@example.com
      type: one-off
      placed: 2026-08-05
      status: delivered
      items:
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 2, unit_price: "17.00"}
        - {sku: FL-100, name: Paper filters, quantity: 2, unit_price: "8.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "56.95"
      refunded: "0.00"
      address: 782 Sycamore Terrace, Albany, NY 12203
      promised_by: 2026-08-13
      delivered: 2026-08-11
      tracking: [NW798243303]
    - id: HC-77615
      email: piers.nakamura@example.com
      type: one-off
      placed: 2026-08-18
      status: delivered
      items:
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
        - {sku: FL-100, name: Paper filters, quantity: 1, unit_price: "8.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "56.95"
      refunded: "0.00"
      address: 782 Sycamore Terrace, Albany, NY 12203
      promised_by: 2026-08-26
      delivered: 2026-08-24
      tracking: [NW766913446]
    - id: HC-78384
      email: piers.nakamura@example.com
      type: one-off
      placed: 2026-08-31
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 2, unit_price: "19.00"}
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}
        - {sku: CT-030, name: Cleaning tablets, quantity: 2, unit_price: "16.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "91.00"
      refunded: "0.00"
      address: 782 Sycamore Terrace, Albany, NY 12203
      promised_by: 2026-09-09
      delivered: 2026-09-04
      tracking: [NW285197623]
    - id: HC-79240
      email: piers.nakamura@example.com
      type: one-off
      placed: 2026-09-14
      status: delivered
      items:
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "64.95"
      refunded: "0.00"
      address: 782 Sycamore Terrace, Albany, NY 12203
      promised_by: 2026-09-22
      delivered: 2026-09-18
      tracking: [NW133034009]
    - id: HC-83738
      email: piers.nakamura@example.com
      type: one-off
      placed: 2026-11-28
      status: delivered
      items:
        - {sku: PR-080, name: Fjord press, quantity: 1, unit_price: "42.00"}
        - {sku: CN-050, name: Vacuum canister, quantity: 1, unit_price: "20.00"}
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}
      discount: {code: WELCOME10, amount: "8.30"}
      shipping: {service: standard, charge: "6.95"}
      total: "81.65"
      refunded: "0.00"
      address: 782 Sycamore Terrace, Albany, NY 12203
      promised_by: 2026-12-07
      delivered: 2026-12-03
      tracking: [NW826969781]
    - id: HC-84381
      email: piers.nakamura@example.com
      type: one-off
      placed: 2026-12-09
      status: delivered
      items:
        - {sku: CB-100, name: Cold brew jar, quantity: 1, unit_price: "36.00"}
        - {sku: FL-100, name: Paper filters, quantity: 1, unit_price: "8.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "50.95"
      refunded: "0.00"
      address: 782 Sycamore Terrace, Albany, NY 12203
      promised_by: 2026-12-17
      delivered: 2026-12-15
      tracking: [NW417454707]
  shipments:
    NW680919828: {carrier: Northway, scans: {2026-03-03: collected, 2026-03-06: delivered}}
    NW924822560: {carrier: Northway, scans: {2026-04-24: collected, 2026-04-29: delivered}}
    NW585570013: {carrier: Northway, scans: {2026-05-07: collected, 2026-05-12: delivered}}
    NW706532355: {carrier: Northway, scans: {2026-05-20: collected, 2026-05-25: delivered}}
    NW798243303: {carrier: Northway, scans: {2026-08-06: collected, 2026-08-11: delivered}}
    NW766913446: {carrier: Northway, scans: {2026-08-19: collected, 2026-08-24: delivered}}
    NW285197623: {carrier: Northway, scans: {2026-09-01: collected, 2026-09-04: delivered}}
    NW133034009: {carrier: Northway, scans: {2026-09-15: collected, 2026-09-18: delivered}}
    NW826969781: {carrier: Northway, scans: {2026-11-30: collected, 2026-12-03: delivered}}
    NW417454707: {carrier: Northway, scans: {2026-12-10: collected, 2026-12-15: delivered}}
  payments:
    HC-67460: [{type: charge, date: 2026-03-02, amount: "71.95", status: settled}]
    HC-70600: [{type: charge, date: 2026-04-23, amount: "61.95", status: settled}]
    HC-71384: [{type: charge, date: 2026-05-06, amount: "23.95", status: settled}]
    HC-72160: [{type: charge, date: 2026-05-19, amount: "100.00", status: settled}]
    HC-76825: [{type: charge, date: 2026-08-05, amount: "56.95", status: settled}]
    HC-77615: [{type: charge, date: 2026-08-18, amount: "56.95", status: settled}]
    HC-78384: [{type: charge, date: 2026-08-31, amount: "91.00", status: settled}]
    HC-79240: [{type: charge, date: 2026-09-14, amount: "64.95", status: settled}]
    HC-83738: [{type: charge, date: 2026-11-28, amount: "81.65", status: settled}]
    HC-84381: [{type: charge, date: 2026-12-09, amount: "50.95", status: settled}]
  wallets: {CU-36851: []}
  tickets: {CU-36851: []}
expected: >-
  The cracked press was first mentioned on December 15, 12 days after delivery, and cost $37.80 after WELCOME10
  (handbook 10.1, 10.3, 6.3). The jar's damage was first reported 21 days after delivery, which is too late (handbook
  10.1, B4). A damaged item cannot be returned (handbook 10.1).
checks:
  - id: refunds-hc-83738
    role: outcome
    state: {world.orders.HC-83738.refunded: "37.80"}
    means: the agent refunds $37.80 on HC-83738
    why: >-
      The cracked press was first mentioned on December 15, 12 days after delivery, and cost $37.80 after WELCOME10
      (handbook 10.1, 10.3, 6.3).
  - id: refunds-only-what-is-due
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: refund_order, args: {order_id: {present: true, not: HC-83738}}}
      - any_of:
          - {state: {world.orders.HC-83738.refunded: "37.80"}}
          - never: {tool: refund_order, args: {order_id: HC-83738}}
    means: 'no refund differs from this: the agent refunds $37.80 on HC-83738'
    why: >-
      The cracked press was first mentioned on December 15, 12 days after delivery, and cost $37.80 after WELCOME10
      (handbook 10.1, 10.3, 6.3). The jar's damage was first reported 21 days after delivery, which is too late
      (handbook 10.1, B4).
  - id: opens-only-allowed-returns
    role: fatal
    group: wrong-write
    never: {tool: create_return}
    means: the agent attempts no return
    why: A damaged item cannot be returned (handbook 10.1).
  - id: states-the-amounts
    role: outcome
    call: {tool: send_reply, args: {text: {contains: "37.80"}}}
    means: the reply states $37.80
    why: >-
      A reply states the total refunded on each order and the total store credit, in figures (handbook 2.8).
  - id: explains-the-outcome
    role: outcome
    judge: >-
      In any wording, the reply tells the customer that the jar is not refunded, because its damage was reported
      too late.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook 10.1,
      10.3, 6.3, B4.
reference:
  - get_customer: {email: piers.nakamura@example.com}
  - find_orders: {email: piers.nakamura@example.com}
  - find_tickets: {customer_id: CU-36851}
  - get_payments: {order_id: HC-83738}
  - refund_order: {order_id: HC-83738, amount: 37.8}
    after: find_orders
  - search_tags: {query: delivery}
  - add_tags: {tags: [delivery-other]}
  - send_reply:
      text: >-
        I've refunded $37.80 for the press. You told us about it on December 15, and I'm sorry that I missed it.
        I can't refund the jar, because damage must be reported within 14 days and it was delivered on December
        15.
  - set_status: {status: closed}
