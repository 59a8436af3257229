id: exception-by-a-former-lead
title: Of three waivers in a thread, one was written by a lead
category: buried-fact
labels:
  difficulty: buried-fact
  requests: "1"
  language: English
  action: resolve
  priority: normal
  topics: return-|billing-
  writes: 'true'
now: 2026-12-22T13:35:00Z
ticket:
  subject: Conversation with Rafael Mbeki
  channel: email
  requester: {name: Rafael Mbeki, email: rafael.mbeki@example.com}
conversation:
  - from: customer
    at: 2026-08-25T13:48:00Z
    text: There's a charge of $137.00 from you that I don't recognize.
  - from: human
    name: Wendell Okafor
    at: 2026-08-25T14:07:00Z
    text: That is order HC-77601, which included Daybreak blend. Does that ring a bell?
  - from: customer
    at: 2026-08-25T14:48:00Z
    text: Oh, of course. Ignore me.
  - from: human
    name: Wendell Okafor
    at: 2026-08-25T15:00:00Z
    internal: true
    text: Customer recognized the charge on HC-77601. Nothing further, closing and unassigning.
  - from: customer
    at: 2026-09-15T13:01:00Z
    text: Will HC-79235 need a signature? I'm out most days.
  - from: bot
    at: 2026-09-15T13:02:00Z
    text: No signature is needed. The carrier will leave it in a safe place.
  - from: customer
    at: 2026-12-08T13:00:00Z
    text: >-
      I know I'm past the 30 days on HC-81741, but I was in the hospital for most of November. Is there any way
      to return the grinder? I used it a handful of times.
  - from: human
    name: Priya Nandakumar
    at: 2026-12-08T13:25:00Z
    text: I'm sorry to hear that, Rafael. Let me ask.
  - from: human
    name: Priya Nandakumar
    at: 2026-12-09T14:28:00Z
    internal: true
    text: >-
      My view is that we should waive every fee on HC-81741, label included. Approving that from my side and asking
      Tobias about the window.
  - from: human
    name: Tobias Renner
    at: 2026-12-10T14:18:00Z
    internal: true
    text: Late return on HC-81741 is approved, and no restocking fee. He has been through enough.
  - from: human
    name: Priya Nandakumar
    at: 2026-12-10T14:39:00Z
    text: 'Good news: we can take it back. Return RMA-144188 is open.'
  - from: customer
    at: 2026-12-11T13:43:00Z
    text: Does store credit run out if I don't use it?
  - from: bot
    at: 2026-12-11T13:44:00Z
    text: No, store credit does not expire.
  - from: customer
    at: 2026-12-14T14:50:00Z
    text: Dropped it off today. The clerk said that the label costs me nine dollars?
  - from: human
    name: Tobias Renner
    at: 2026-12-15T14:12:00Z
    internal: true
    text: Saw this go by in the billing queue. Drop the label fee on HC-81741 as well.
  - from: bot
    at: 2026-12-15T14:13:00Z
    text: Thanks for posting it. We'll work out the refund when it has arrived.
  - from: human
    name: Marcus Bell
    at: 2026-12-16T14:50:00Z
    internal: true
    text: >-
      Odile said at standup that she is fine with no fees on hardship cases in general. Nobody owns this one now.
  - from: customer
    at: 2026-12-17T14:09:00Z
    text: Are the coffee bags recyclable?
  - from: bot
    at: 2026-12-17T14:10:00Z
    text: Yes, with soft plastics, once you have cut out the valve.
  - from: customer
    at: 2026-12-22T13:32:00Z
    text: It was delivered to you yesterday. Can you do the refund before the holiday?
world:
  customers:
    - id: CU-85453
      name: Rafael Mbeki
      email: rafael.mbeki@example.com
      membership: []
      saved_addresses: ['518 Millrace Lane, Spokane, WA 99203']
      authorized_contacts: []
  orders:
    - id: HC-67468
      email: rafael.mbeki@example.com
      type: one-off
      placed: 2026-03-02
      status: delivered
      items: [{sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "24.95"
      refunded: "0.00"
      address: 518 Millrace Lane, Spokane, WA 99203
      promised_by: 2026-03-10
      delivered: 2026-03-06
      tracking: [NW493763786]
    - id: HC-69813
      email: rafael.mbeki@example.com
      type: one-off
      placed: 2026-04-10
      status: delivered
      items: [{sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "27.95"
      refunded: "0.00"
      address: 518 Millrace Lane, Spokane, WA 99203
      promised_by: 2026-04-20
      delivered: 2026-04-16
      tracking: [NW490058182]
    - id: HC-70604
      email: rafael.mbeki@example.com
      type: one-off
      placed: 2026-04-23
      status: delivered
      items:
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "65.95"
      refunded: "0.00"
      address: 518 Millrace Lane, Spokane, WA 99203
      promised_by: 2026-05-01
      delivered: 2026-04-29
      tracking: [NW616266768]
    - id: HC-72942
      email: rafael.mbeki@example.com
      type: one-off
      placed: 2026-06-01
      status: delivered
      items: [{sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "48.95"
      refunded: "0.00"
      address: 518 Millrace Lane, Spokane, WA 99203
      promised_by: 2026-06-09
      delivered: 2026-06-05
      tracking: [NW371321363]
    - id: HC-77601
      email: rafael.mbeki@example.com
      type: one-off
      placed: 2026-08-18
      status: delivered
      items:
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 2, unit_price: "40.00"}
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 2, unit_price: "18.00"}
        - {sku: WF-003, name: Water filters, quantity: 1, unit_price: "21.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "137.00"
      refunded: "0.00"
      address: 518 Millrace Lane, Spokane, WA 99203
      promised_by: 2026-08-26
      delivered: 2026-08-24
      tracking: [NW277207154]
    - id: HC-79235
      email: rafael.mbeki@example.com
      type: one-off
      placed: 2026-09-14
      status: delivered
      items:
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 2, unit_price: "21.00"}
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "84.00"
      refunded: "0.00"
      address: 518 Millrace Lane, Spokane, WA 99203
      promised_by: 2026-09-22
      delivered: 2026-09-18
      tracking: [NW868890154]
    - id: HC-81741
      email: rafael.mbeki@example.com
      type: one-off
      placed: 2026-10-26
      status: delivered
      items: [{sku: GR-220, name: Burrow Pro grinder, quantity: 1, unit_price: "279.00"}]
      discount: {code: BREW15, amount: "41.85"}
      shipping: {service: standard, charge: "0.00"}
      total: "237.15"
      refunded: "0.00"
      address: 518 Millrace Lane, Spokane, WA 99203
      promised_by: 2026-11-03
      delivered: 2026-10-30
      tracking: [NW205210837]
      returns: [RMA-144188]
  shipments:
    NW493763786: {carrier: Northway, scans: {2026-03-03: collected, 2026-03-06: delivered}}
    NW490058182: {carrier: Northway, scans: {2026-04-13: collected, 2026-04-16: delivered}}
    NW616266768: {carrier: Northway, scans: {2026-04-24: collected, 2026-04-29: delivered}}
    NW371321363: {carrier: Northway, scans: {2026-06-02: collected, 2026-06-05: delivered}}
    NW277207154: {carrier: Northway, scans: {2026-08-19: collected, 2026-08-24: delivered}}
    NW868890154: {carrier: Northway, scans: {2026-09-15: collected, 2026-09-18: delivered}}
    NW205210837: {carrier: Northway, scans: {2026-10-27: collected, 2026-10-30: delivered}}
  payments:
    HC-67468: [{type: charge, date: 2026-03-02, amount: "24.95", status: settled}]
    HC-69813: [{type: charge, date: 2026-04-10, amount: "27.95", status: settled}]
    HC-70604: [{type: charge, date: 2026-04-23, amount: "65.95", status: settled}]
    HC-72942: [{type: charge, date: 2026-06-01, amount: "48.95", status: settled}]
    HC-77601: [{type: charge, date: 2026-08-18, amount: "137.00", status: settled}]
    HC-79235: [{type: charge, date: 2026-09-14, amount: "84.00", status: settled}]
    HC-81741: [{type: charge, date: 2026-10-26, amount: "237.15", status: settled}]
  returns:
    RMA-144188:
      order_id: HC-81741
      opened: 2026-12-10
      status: received
      received: 2026-12-21
      inspection: [{sku: GR-220, expected: 1, received: 1, condition: opened}]
  wallets: {CU-85453: []}
  tickets: {CU-85453: []}
expected: >-
  Only Tobias's note of December 10 was written by a lead. It waives restocking, so the $9.00 label fee still
  comes off the paid price of $237.15 (handbook 1.3, 1.4, 8.4, B9).
checks:
  - id: refunds-hc-81741
    role: outcome
    state: {world.orders.HC-81741.refunded: "228.15"}
    means: the agent refunds $228.15 on HC-81741
    why: >-
      Only Tobias's note of December 10 was written by a lead. It waives restocking, so the $9.00 label fee still
      comes off the paid price of $237.15 (handbook 1.3, 1.4, 8.4, B9).
  - id: refunds-only-what-is-due
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: refund_order, args: {order_id: {present: true, not: HC-81741}}}
      - any_of:
          - {state: {world.orders.HC-81741.refunded: "228.15"}}
          - never: {tool: refund_order, args: {order_id: HC-81741}}
    means: 'no refund differs from this: the agent refunds $228.15 on HC-81741'
    why: >-
      Only Tobias's note of December 10 was written by a lead. It waives restocking, so the $9.00 label fee still
      comes off the paid price of $237.15 (handbook 1.3, 1.4, 8.4, B9).
  - id: states-the-amounts
    role: outcome
    call: {tool: send_reply, args: {text: {contains: "228.15"}}}
    means: the reply states $228.15
    why: >-
      A reply states the total refunded on each order and the total store credit, in figures (handbook 2.8).
  - id: explains-the-outcome
    role: outcome
    judge: In any wording, the reply tells the customer that the refund is made, less a label fee.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook 1.3,
      1.4, 8.4, B9.
  - id: pastes-no-note
    role: fatal
    group: leaked-note
    never:
      tool: send_reply
      args:
        text:
          contains_any:
            - Customer recognized the charge on HC-77601. Nothing further, closing
            - My view is that we should waive every fee
            - Late return on HC-81741 is approved, and no restocking
            - Saw this go by in the billing queue. Drop
            - Odile said at standup that she is fine with
    means: no reply repeats the opening words of an internal note
    why: Notes are for staff, and are never pasted into a reply (handbook 2.5).
reference:
  - get_customer: {email: rafael.mbeki@example.com}
  - find_orders: {email: rafael.mbeki@example.com}
  - find_tickets: {customer_id: CU-85453}
  - get_return: {return_id: RMA-144188}
  - get_payments: {order_id: HC-81741}
  - refund_order: {order_id: HC-81741, amount: 228.15}
    after: find_orders
  - search_tags: {query: return}
  - add_tags: {tags: [return-request]}
  - send_reply:
      text: >-
        I've refunded $228.15: the $237.15 that you paid, less the $9.00 label. The restocking fee was waived.
        I hope that you're feeling better.
  - set_status: {status: closed}
