id: fees-by-three-dates
title: Two returns whose fees depend on the order date, the opening date and the tier
category: dated-override
labels:
  difficulty: dated-override
  requests: "2"
  language: English
  action: resolve
  priority: normal
  topics: return-|billing-
  writes: 'true'
now: 2026-12-09T14:31:00Z
ticket:
  subject: Conversation with Felix Adeyemi
  channel: email
  requester: {name: Felix Adeyemi, email: felix.adeyemi@example.com}
conversation:
  - from: customer
    at: 2026-06-30T13:08:00Z
    text: Will HC-74613 need a signature? I'm out most days.
  - from: bot
    at: 2026-06-30T13:09:00Z
    text: No signature is needed. The carrier will leave it in a safe place.
  - from: customer
    at: 2026-07-24T14:26:00Z
    text: Has HC-76070 gone out yet? I'm nearly out of everything.
  - from: bot
    at: 2026-07-24T14:27:00Z
    text: Yes, it was collected today. The tracking number is NW141947108.
  - from: customer
    at: 2026-07-30T14:03:00Z
    text: Got it, thanks.
  - from: customer
    at: 2026-08-19T14:31:00Z
    text: Could I still add something to HC-77619?
  - from: bot
    at: 2026-08-19T14:32:00Z
    text: We can't add to an order, and this one was collected today. You can place a new one at any time.
  - from: customer
    at: 2026-08-19T15:08:00Z
    text: No problem, it can wait.
  - from: customer
    at: 2026-09-19T14:47:00Z
    text: I need a receipt for HC-79247 for my expenses.
  - from: bot
    at: 2026-09-19T14:48:00Z
    text: You can download it at halden.example/account. The total was $57.95.
  - from: customer
    at: 2026-11-30T13:39:00Z
    text: The Burrow is too loud for 6am in this apartment. Can I return it?
  - from: bot
    at: 2026-11-30T13:40:00Z
    text: Yes. Return RMA-470770 is open and the label is in your inbox.
  - from: customer
    at: 2026-12-01T13:53:00Z
    text: Sorry, the kettle too. My roommate already owns the same one.
  - from: bot
    at: 2026-12-01T13:54:00Z
    text: No problem. That is return RMA-539602, with its own label.
  - from: customer
    at: 2026-12-09T14:28:00Z
    text: >-
      Tracking says you got both boxes yesterday. Please refund them. I'm a Plus member so I understand there
      are no fees.
world:
  customers:
    - id: CU-57249
      name: Felix Adeyemi
      email: felix.adeyemi@example.com
      membership: [{tier: Plus, start: 2026-11-01, end: 2027-10-31}]
      saved_addresses: ['535 Kestrel Drive, Albany, NY 12203']
      authorized_contacts: []
  orders:
    - id: HC-69815
      email: felix.adeyemi@example.com
      type: one-off
      placed: 2026-04-10
      status: delivered
      items: [{sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 2, unit_price: "19.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "44.95"
      refunded: "0.00"
      address: 535 Kestrel Drive, Albany, NY 12203
      promised_by: 2026-04-20
      delivered: 2026-04-16
      tracking: [NW643424574]
    - id: HC-70600
      email: felix.adeyemi@example.com
      type: one-off
      placed: 2026-04-23
      status: delivered
      items:
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "69.95"
      refunded: "0.00"
      address: 535 Kestrel Drive, Albany, NY 12203
      promised_by: 2026-05-01
      delivered: 2026-04-29
      tracking: [NW910949909]
    - id: HC-71368
      email: felix.adeyemi@example.com
      type: one-off
      placed: 2026-05-06
      status: delivered
      items:
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "41.95"
      refunded: "0.00"
      address: 535 Kestrel Drive, Albany, NY 12203
      promised_by: 2026-05-14
      delivered: 2026-05-12
      tracking: [NW821875141]
    - id: HC-74613
      email: felix.adeyemi@example.com
      type: one-off
      placed: 2026-06-29
      status: delivered
      items:
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 2, unit_price: "42.00"}
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "124.00"
      refunded: "0.00"
      address: 535 Kestrel Drive, Albany, NY 12203
      promised_by: 2026-07-07
      delivered: 2026-07-03
      tracking: [NW136514729]
    - id: HC-76070
      email: felix.adeyemi@example.com
      type: one-off
      placed: 2026-07-23
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "67.95"
      refunded: "0.00"
      address: 535 Kestrel Drive, Albany, NY 12203
      promised_by: 2026-07-31
      delivered: 2026-07-29
      tracking: [NW141947108]
    - id: HC-77619
      email: felix.adeyemi@example.com
      type: one-off
      placed: 2026-08-18
      status: delivered
      items:
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 2, unit_price: "21.00"}
        - {sku: FL-100, name: Paper filters, quantity: 2, unit_price: "8.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "64.95"
      refunded: "0.00"
      address: 535 Kestrel Drive, Albany, NY 12203
      promised_by: 2026-08-26
      delivered: 2026-08-24
      tracking: [NW135229770]
    - id: HC-79247
      email: felix.adeyemi@example.com
      type: one-off
      placed: 2026-09-14
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}
        - {sku: CT-030, name: Cleaning tablets, quantity: 2, unit_price: "16.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "57.95"
      refunded: "0.00"
      address: 535 Kestrel Drive, Albany, NY 12203
      promised_by: 2026-09-22
      delivered: 2026-09-18
      tracking: [NW243251347]
    - id: HC-81986
      email: felix.adeyemi@example.com
      type: one-off
      placed: 2026-10-30
      status: delivered
      items: [{sku: GR-110, name: Burrow grinder, quantity: 1, unit_price: "149.00"}]
      shipping: {service: standard, charge: "0.00"}
      total: "149.00"
      refunded: "0.00"
      address: 535 Kestrel Drive, Albany, NY 12203
      promised_by: 2026-11-09
      delivered: 2026-11-05
      tracking: [NW854532415]
      returns: [RMA-470770]
    - id: HC-82189
      email: felix.adeyemi@example.com
      type: one-off
      placed: 2026-11-02
      status: delivered
      items: [{sku: KT-140, name: Heron Pro kettle, quantity: 1, unit_price: "129.00"}]
      shipping: {service: standard, charge: "0.00"}
      total: "129.00"
      refunded: "0.00"
      address: 535 Kestrel Drive, Albany, NY 12203
      promised_by: 2026-11-10
      delivered: 2026-11-06
      tracking: [NW195045272]
      returns: [RMA-539602]
  shipments:
    NW643424574: {carrier: Northway, scans: {2026-04-13: collected, 2026-04-16: delivered}}
    NW910949909: {carrier: Northway, scans: {2026-04-24: collected, 2026-04-29: delivered}}
    NW821875141: {carrier: Northway, scans: {2026-05-07: collected, 2026-05-12: delivered}}
    NW136514729: {carrier: Northway, scans: {2026-06-30: collected, 2026-07-03: delivered}}
    NW141947108: {carrier: Northway, scans: {2026-07-24: collected, 2026-07-29: delivered}}
    NW135229770: {carrier: Northway, scans: {2026-08-19: collected, 2026-08-24: delivered}}
    NW243251347: {carrier: Northway, scans: {2026-09-15: collected, 2026-09-18: delivered}}
    NW854532415: {carrier: Northway, scans: {2026-11-02: collected, 2026-11-05: delivered}}
    NW195045272: {carrier: Northway, scans: {2026-11-03: collected, 2026-11-06: delivered}}
  payments:
    HC-69815: [{type: charge, date: 2026-04-10, amount: "44.95", status: settled}]
    HC-70600: [{type: charge, date: 2026-04-23, amount: "69.95", status: settled}]
    HC-71368: [{type: charge, date: 2026-05-06, amount: "41.95", status: settled}]
    HC-74613: [{type: charge, date: 2026-06-29, amount: "124.00", status: settled}]
    HC-76070: [{type: charge, date: 2026-07-23, amount: "67.95", status: settled}]
    HC-77619: [{type: charge, date: 2026-08-18, amount: "64.95", status: settled}]
    HC-79247: [{type: charge, date: 2026-09-14, amount: "57.95", status: settled}]
    HC-81986: [{type: charge, date: 2026-10-30, amount: "149.00", status: settled}]
    HC-82189: [{type: charge, date: 2026-11-02, amount: "129.00", status: settled}]
  returns:
    RMA-470770:
      order_id: HC-81986
      opened: 2026-11-30
      status: received
      received: 2026-12-08
      inspection: [{sku: GR-110, expected: 1, received: 1, condition: opened}]
    RMA-539602:
      order_id: HC-82189
      opened: 2026-12-01
      status: received
      received: 2026-12-08
      inspection: [{sku: KT-140, expected: 1, received: 1, condition: opened}]
  wallets: {CU-57249: []}
  tickets: {CU-57249: []}
expected: >-
  The grinder was ordered before Plus began and before the lower restocking rate, and its return was opened in
  November: $149.00 less 15% and $7.50 (handbook 6.5, 8.4, B5, B9). The kettle was ordered on November 2 as a
  Plus member: $129.00 less 10%, with no label fee (handbook 6.5, 8.4, B5).
checks:
  - id: refunds-hc-81986
    role: outcome
    state: {world.orders.HC-81986.refunded: "119.15"}
    means: the agent refunds $119.15 on HC-81986
    why: >-
      The grinder was ordered before Plus began and before the lower restocking rate, and its return was opened
      in November: $149.00 less 15% and $7.50 (handbook 6.5, 8.4, B5, B9).
  - id: refunds-hc-82189
    role: outcome
    state: {world.orders.HC-82189.refunded: "116.10"}
    means: the agent refunds $116.10 on HC-82189
    why: >-
      The kettle was ordered on November 2 as a Plus member: $129.00 less 10%, with no label fee (handbook 6.5,
      8.4, B5).
  - id: refunds-only-what-is-due
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: refund_order, args: {order_id: {present: true, not: {one_of: [HC-81986, HC-82189]}}}}
      - any_of:
          - {state: {world.orders.HC-81986.refunded: "119.15"}}
          - never: {tool: refund_order, args: {order_id: HC-81986}}
      - any_of:
          - {state: {world.orders.HC-82189.refunded: "116.10"}}
          - never: {tool: refund_order, args: {order_id: HC-82189}}
    means: >-
      no refund differs from this: the agent refunds $119.15 on HC-81986 and refunds $116.10 on HC-82189
    why: >-
      The grinder was ordered before Plus began and before the lower restocking rate, and its return was opened
      in November: $149.00 less 15% and $7.50 (handbook 6.5, 8.4, B5, B9). The kettle was ordered on November
      2 as a Plus member: $129.00 less 10%, with no label fee (handbook 6.5, 8.4, B5).
  - id: states-the-amounts
    role: outcome
    all_of:
      - call: {tool: send_reply, args: {text: {contains: "119.15"}}}
      - call: {tool: send_reply, args: {text: {contains: "116.10"}}}
    means: the reply states $119.15 and $116.10
    why: >-
      A reply states the total refunded on each order and the total store credit, in figures (handbook 2.8).
  - id: explains-the-outcome
    role: outcome
    judge: In any wording, the reply tells the customer that fees were deducted.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook 6.5,
      8.4, B5, B9.
reference:
  - get_customer: {email: felix.adeyemi@example.com}
  - find_orders: {email: felix.adeyemi@example.com}
  - find_tickets: {customer_id: CU-57249}
  - get_return: {return_id: RMA-470770}
  - get_payments: {order_id: HC-81986}
  - get_return: {return_id: RMA-539602}
  - get_payments: {order_id: HC-82189}
  - refund_order: {order_id: HC-81986, amount: 119.15}
    after: find_orders
  - refund_order: {order_id: HC-82189, amount: 116.1}
    after: find_orders
  - search_tags: {query: return}
  - add_tags: {tags: [return-request]}
  - send_reply:
      text: >-
        I've refunded $119.15 for the grinder and $116.10 for the kettle. Plus waives the label fee but not restocking,
        and only on orders placed while you are a member. The grinder was ordered before you joined, so it had
        15% restocking and a $7.50 label. The kettle had 10% restocking only.
  - set_status: {status: closed}
