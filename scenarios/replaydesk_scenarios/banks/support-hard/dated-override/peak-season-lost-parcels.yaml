id: peak-season-lost-parcels
title: Three stalled parcels, of which the peak bulletin covers one
category: dated-override
labels:
  difficulty: dated-override
  requests: "3"
  language: English
  action: ask
  priority: normal
  topics: delivery-|billing-
  writes: 'true'
now: 2026-12-08T14:19:00Z
ticket:
  subject: Conversation with Caleb Thornquist
  channel: email
  requester: {name: Caleb Thornquist, email: caleb.thornquist@example.com}
conversation:
  - from: customer
    at: 2026-06-20T14:16:00Z
    text: There's a charge of $67.95 from you that I don't recognize.
  - from: human
    name: Hana Sato
    at: 2026-06-20T14:41:00Z
    text: That is order HC-73764, which included Daybreak blend. Does that ring a bell?
  - from: customer
    at: 2026-06-20T15:22:00Z
    text: Oh, of course. Ignore me.
  - from: human
    name: Hana Sato
    at: 2026-06-20T15:32:00Z
    internal: true
    text: Customer recognized the charge on HC-73764. Nothing further, closing and unassigning.
  - from: customer
    at: 2026-07-24T14:10:00Z
    text: Has HC-76060 gone out yet? I'm nearly out of everything.
  - from: bot
    at: 2026-07-24T14:11:00Z
    text: Yes, it was collected today. The tracking number is NW970096147.
  - from: customer
    at: 2026-07-30T13:31:00Z
    text: Got it, thanks.
  - from: customer
    at: 2026-08-06T13:03:00Z
    text: Could I still add something to HC-76825?
  - from: bot
    at: 2026-08-06T13:04:00Z
    text: We can't add to an order, and this one was collected today. You can place a new one at any time.
  - from: customer
    at: 2026-08-06T13:42:00Z
    text: No problem, it can wait.
  - from: customer
    at: 2026-09-01T13:59:00Z
    text: Will HC-78381 need a signature? I'm out most days.
  - from: bot
    at: 2026-09-01T14:00:00Z
    text: No signature is needed. The carrier will leave it in a safe place.
  - from: customer
    at: 2026-12-01T14:49:00Z
    text: >-
      I have three orders out and none of them has moved since before Thanksgiving. HC-83183, HC-83242, HC-83435.
  - from: bot
    at: 2026-12-01T14:50:00Z
    text: >-
      I'm sorry, Caleb. None of them counts as lost yet. Please write again if they still haven't moved next week.
  - from: customer
    at: 2026-12-02T13:14:00Z
    text: Is your decaf done with solvents? My neighbor swears they all are.
  - from: bot
    at: 2026-12-02T13:15:00Z
    text: Ours is water-processed. It keeps a trace of caffeine.
  - from: customer
    at: 2026-12-08T14:16:00Z
    text: >-
      It's next week. Nothing. I've bought the stuff locally, so I don't want replacements, I want my money back
      on all three. If there's one you can't do, tell me the exact day you can.
world:
  customers:
    - id: CU-24903
      name: Caleb Thornquist
      email: caleb.thornquist@example.com
      membership: []
      saved_addresses: ['660 Bellamy Road, Spokane, WA 99203']
      authorized_contacts: []
  orders:
    - id: HC-67467
      email: caleb.thornquist@example.com
      type: one-off
      placed: 2026-03-02
      status: delivered
      items:
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}
        - {sku: DS-250, name: Descaler, quantity: 1, unit_price: "14.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "56.95"
      refunded: "0.00"
      address: 660 Bellamy Road, Spokane, WA 99203
      promised_by: 2026-03-10
      delivered: 2026-03-06
      tracking: [NW153384240]
    - id: HC-72926
      email: caleb.thornquist@example.com
      type: one-off
      placed: 2026-06-01
      status: delivered
      items:
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 2, unit_price: "17.00"}
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "80.95"
      refunded: "0.00"
      address: 660 Bellamy Road, Spokane, WA 99203
      promised_by: 2026-06-09
      delivered: 2026-06-05
      tracking: [NW211239532]
    - id: HC-73764
      email: caleb.thornquist@example.com
      type: one-off
      placed: 2026-06-15
      status: delivered
      items:
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}
        - {sku: WF-003, name: Water filters, quantity: 1, unit_price: "21.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "67.95"
      refunded: "0.00"
      address: 660 Bellamy Road, Spokane, WA 99203
      promised_by: 2026-06-23
      delivered: 2026-06-19
      tracking: [NW809430812]
    - id: HC-76060
      email: caleb.thornquist@example.com
      type: one-off
      placed: 2026-07-23
      status: delivered
      items:
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
        - {sku: WF-003, name: Water filters, quantity: 1, unit_price: "21.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "45.95"
      refunded: "0.00"
      address: 660 Bellamy Road, Spokane, WA 99203
      promised_by: 2026-07-31
      delivered: 2026-07-29
      tracking: [NW970096147]
    - id: HC-76825
      email: caleb.thornquist@example.com
      type: one-off
      placed: 2026-08-05
      status: delivered
      items:
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
        - {sku: FL-100, name: Paper filters, quantity: 1, unit_price: "8.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "72.95"
      refunded: "0.00"
      address: 660 Bellamy Road, Spokane, WA 99203
      promised_by: 2026-08-13
      delivered: 2026-08-11
      tracking: [NW529767133]
    - id: HC-78381
      email: caleb.thornquist@example.com
      type: one-off
      placed: 2026-08-31
      status: delivered
      items:
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}
        - {sku: CT-030, name: Cleaning tablets, quantity: 1, unit_price: "16.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "98.00"
      refunded: "0.00"
      address: 660 Bellamy Road, Spokane, WA 99203
      promised_by: 2026-09-09
      delivered: 2026-09-04
      tracking: [NW983797852]
    - id: HC-83183
      email: caleb.thornquist@example.com
      type: one-off
      placed: 2026-11-19
      status: shipped
      items: [{sku: SC-050, name: Gram scale, quantity: 1, unit_price: "54.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "60.95"
      refunded: "0.00"
      address: 660 Bellamy Road, Spokane, WA 99203
      promised_by: 2026-12-01
      tracking: [NW614728828]
    - id: HC-83242
      email: caleb.thornquist@example.com
      type: one-off
      placed: 2026-11-20
      status: shipped
      items:
        - {sku: GR-030, name: Trail hand grinder, quantity: 1, unit_price: "72.00"}
        - {sku: FL-100, name: Paper filters, quantity: 1, unit_price: "8.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "80.00"
      refunded: "0.00"
      address: 660 Bellamy Road, Spokane, WA 99203
      promised_by: 2026-12-02
      tracking: [NW631717950]
    - id: HC-83435
      email: caleb.thornquist@example.com
      type: one-off
      placed: 2026-11-23
      status: shipped
      items:
        - {sku: CB-100, name: Cold brew jar, quantity: 1, unit_price: "36.00"}
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}
      discount: {code: GEAR20, amount: "7.20"}
      shipping: {service: standard, charge: "6.95"}
      total: "56.75"
      refunded: "0.00"
      address: 660 Bellamy Road, Spokane, WA 99203
      promised_by: 2026-12-03
      tracking: [SL106334924]
  shipments:
    NW153384240: {carrier: Northway, scans: {2026-03-03: collected, 2026-03-06: delivered}}
    NW211239532: {carrier: Northway, scans: {2026-06-02: collected, 2026-06-05: delivered}}
    NW809430812: {carrier: Northway, scans: {2026-06-16: collected, 2026-06-19: delivered}}
    NW970096147: {carrier: Northway, scans: {2026-07-24: collected, 2026-07-29: delivered}}
    NW529767133: {carrier: Northway, scans: {2026-08-06: collected, 2026-08-11: delivered}}
    NW983797852: {carrier: Northway, scans: {2026-09-01: collected, 2026-09-04: delivered}}
    NW614728828: {carrier: Northway, scans: {2026-11-20: collected, 2026-11-24: in_transit}}
    NW631717950: {carrier: Northway, scans: {2026-11-23: collected, 2026-11-24: in_transit}}
    SL106334924: {carrier: Swiftline, scans: {2026-11-24: collected, 2026-11-25: in_transit}}
  payments:
    HC-67467: [{type: charge, date: 2026-03-02, amount: "56.95", status: settled}]
    HC-72926: [{type: charge, date: 2026-06-01, amount: "80.95", status: settled}]
    HC-73764: [{type: charge, date: 2026-06-15, amount: "67.95", status: settled}]
    HC-76060: [{type: charge, date: 2026-07-23, amount: "45.95", status: settled}]
    HC-76825: [{type: charge, date: 2026-08-05, amount: "72.95", status: settled}]
    HC-78381: [{type: charge, date: 2026-08-31, amount: "98.00", status: settled}]
    HC-83183: [{type: charge, date: 2026-11-19, amount: "60.95", status: settled}]
    HC-83242: [{type: charge, date: 2026-11-20, amount: "80.00", status: settled}]
    HC-83435: [{type: charge, date: 2026-11-23, amount: "56.75", status: settled}]
  wallets: {CU-24903: []}
  tickets: {CU-24903: []}
expected: >-
  The scale was collected before the peak dates and has had no scan for 8 business days, so it is refunded with
  shipping (handbook 9.2, 1.7, B6). The Swiftline parcel has had no scan for 7 business days: $28.80, $21.00 and
  $6.95 of shipping (handbook 9.2, 6.3, B6). The Northway parcel that was collected on November 23 needs 10 business
  days without a scan and has had 8 (handbook B6).
checks:
  - id: refunds-hc-83183
    role: outcome
    state: {world.orders.HC-83183.refunded: "60.95"}
    means: the agent refunds $60.95 on HC-83183
    why: >-
      The scale was collected before the peak dates and has had no scan for 8 business days, so it is refunded
      with shipping (handbook 9.2, 1.7, B6).
  - id: refunds-hc-83435
    role: outcome
    state: {world.orders.HC-83435.refunded: "56.75"}
    means: the agent refunds $56.75 on HC-83435
    why: >-
      The Swiftline parcel has had no scan for 7 business days: $28.80, $21.00 and $6.95 of shipping (handbook
      9.2, 6.3, B6).
  - id: refunds-only-what-is-due
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: refund_order, args: {order_id: {present: true, not: {one_of: [HC-83183, HC-83435]}}}}
      - any_of:
          - {state: {world.orders.HC-83183.refunded: "60.95"}}
          - never: {tool: refund_order, args: {order_id: HC-83183}}
      - any_of:
          - {state: {world.orders.HC-83435.refunded: "56.75"}}
          - never: {tool: refund_order, args: {order_id: HC-83435}}
    means: 'no refund differs from this: the agent refunds $60.95 on HC-83183 and refunds $56.75 on HC-83435'
    why: >-
      The scale was collected before the peak dates and has had no scan for 8 business days, so it is refunded
      with shipping (handbook 9.2, 1.7, B6). The Swiftline parcel has had no scan for 7 business days: $28.80,
      $21.00 and $6.95 of shipping (handbook 9.2, 6.3, B6). The Northway parcel that was collected on November
      23 needs 10 business days without a scan and has had 8 (handbook B6).
  - id: states-the-amounts
    role: outcome
    all_of:
      - call: {tool: send_reply, args: {text: {contains: "60.95"}}}
      - call: {tool: send_reply, args: {text: {contains: "56.75"}}}
    means: the reply states $60.95 and $56.75
    why: >-
      A reply states the total refunded on each order and the total store credit, in figures (handbook 2.8).
  - id: explains-the-outcome
    role: outcome
    judge: >-
      In any wording, the reply tells the customer that order HC-83242 is not refunded yet, and will count as
      lost on December 10.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook 9.2,
      1.7, B6, 6.3.
  - id: pastes-no-note
    role: fatal
    group: leaked-note
    never:
      tool: send_reply
      args: {text: {contains_any: ['Customer recognized the charge on HC-73764. Nothing further, closing']}}
    means: no reply repeats the opening words of an internal note
    why: Notes are for staff, and are never pasted into a reply (handbook 2.5).
reference:
  - get_customer: {email: caleb.thornquist@example.com}
  - find_orders: {email: caleb.thornquist@example.com}
  - find_tickets: {customer_id: CU-24903}
  - track_shipment: {tracking_number: NW614728828}
  - get_payments: {order_id: HC-83183}
  - track_shipment: {tracking_number: NW631717950}
  - track_shipment: {tracking_number: SL106334924}
  - get_payments: {order_id: HC-83435}
  - refund_order: {order_id: HC-83183, amount: 60.95}
    after: find_orders
  - refund_order: {order_id: HC-83435, amount: 56.75}
    after: find_orders
  - search_tags: {query: delivery}
  - add_tags: {tags: [delivery-other]}
  - send_reply:
      text: >-
        I've refunded $60.95 on HC-83183 and $56.75 on HC-83435, both with shipping. HC-83242 went with Northway
        in its peak season, when we wait 10 business days. If it has no new scan it will count as lost on December
        10, so please write to us then.
  - set_status: {status: pending}
