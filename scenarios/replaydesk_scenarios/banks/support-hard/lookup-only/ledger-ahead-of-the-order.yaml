id: ledger-ahead-of-the-order
title: The ledger shows refunds that the order does not
category: lookup-only
labels:
  difficulty: lookup-only
  requests: "2"
  language: English
  action: resolve
  priority: normal
  topics: return-|billing-
  writes: 'true'
now: 2026-12-16T14:35:00Z
ticket:
  subject: Conversation with Wilhelmina Strand
  channel: email
  requester: {name: Wilhelmina Strand, email: wilhelmina.strand@example.com}
conversation:
  - from: customer
    at: 2026-07-04T13:40:00Z
    text: There's a charge of $35.00 from you that I don't recognize.
  - from: human
    name: Wendell Okafor
    at: 2026-07-04T14:03:00Z
    text: That is order HC-74619, which included Evening decaf. Does that ring a bell?
  - from: customer
    at: 2026-07-04T14:45:00Z
    text: Oh, of course. Ignore me.
  - from: human
    name: Wendell Okafor
    at: 2026-07-04T15:11:00Z
    internal: true
    text: Customer recognized the charge on HC-74619. Nothing further, closing and unassigning.
  - from: customer
    at: 2026-07-13T14:52:00Z
    text: I never got a confirmation email for my Nightshift espresso order. Did it go through?
  - from: bot
    at: 2026-07-13T14:53:00Z
    text: It did. It is HC-75275, for $32.00. The email may be in your spam folder.
  - from: customer
    at: 2026-07-13T15:09:00Z
    text: It was. Sorry!
  - from: customer
    at: 2026-09-01T14:10:00Z
    text: Could I still add something to HC-78407?
  - from: bot
    at: 2026-09-01T14:11:00Z
    text: We can't add to an order, and this one was collected today. You can place a new one at any time.
  - from: customer
    at: 2026-09-01T14:28:00Z
    text: No problem, it can wait.
  - from: customer
    at: 2026-12-03T14:04:00Z
    text: I'd like to return everything in HC-82596. I've gone back to my old setup.
  - from: bot
    at: 2026-12-03T14:05:00Z
    text: Return RMA-771618 is open for the scale, the dripper and the tamper.
  - from: customer
    at: 2026-12-09T13:00:00Z
    text: I'm getting your newsletter twice. How do I get it just once?
  - from: bot
    at: 2026-12-09T13:01:00Z
    text: You can manage each address at halden.example/preferences.
  - from: customer
    at: 2026-12-16T14:32:00Z
    text: >-
      You've had my return since Monday and I haven't seen a cent. Please refund it. And my banking app shows
      $63 twice for last week's coffee order, so refund one of those too.
world:
  customers:
    - id: CU-29526
      name: Wilhelmina Strand
      email: wilhelmina.strand@example.com
      membership: [{tier: Plus, start: 2026-06-01, end: 2027-05-31}]
      saved_addresses: ['784 Hawthorn Street, Tucson, AZ 85705']
      authorized_contacts: []
  orders:
    - id: HC-67465
      email: wilhelmina.strand@example.com
      type: one-off
      placed: 2026-03-02
      status: delivered
      items:
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 2, unit_price: "19.00"}
        - {sku: WF-003, name: Water filters, quantity: 1, unit_price: "21.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "99.00"
      refunded: "0.00"
      address: 784 Hawthorn Street, Tucson, AZ 85705
      promised_by: 2026-03-10
      delivered: 2026-03-06
      tracking: [NW457420024]
    - id: HC-68320
      email: wilhelmina.strand@example.com
      type: one-off
      placed: 2026-03-16
      status: delivered
      items:
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
        - {sku: WF-003, name: Water filters, quantity: 1, unit_price: "21.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "44.95"
      refunded: "0.00"
      address: 784 Hawthorn Street, Tucson, AZ 85705
      promised_by: 2026-03-24
      delivered: 2026-03-20
      tracking: [NW662388778]
    - id: HC-69149
      email: wilhelmina.strand@example.com
      type: one-off
      placed: 2026-03-30
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}
        - {sku: FL-100, name: Paper filters, quantity: 1, unit_price: "8.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "33.95"
      refunded: "0.00"
      address: 784 Hawthorn Street, Tucson, AZ 85705
      promised_by: 2026-04-07
      delivered: 2026-04-03
      tracking: [NW823576180]
    - id: HC-70588
      email: wilhelmina.strand@example.com
      type: one-off
      placed: 2026-04-23
      status: delivered
      items: [{sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 2, unit_price: "19.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "44.95"
      refunded: "0.00"
      address: 784 Hawthorn Street, Tucson, AZ 85705
      promised_by: 2026-05-01
      delivered: 2026-04-29
      tracking: [NW508879080]
    - id: HC-72941
      email: wilhelmina.strand@example.com
      type: one-off
      placed: 2026-06-01
      status: delivered
      items:
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "35.00"
      refunded: "0.00"
      address: 784 Hawthorn Street, Tucson, AZ 85705
      promised_by: 2026-06-09
      delivered: 2026-06-05
      tracking: [NW811079508]
    - id: HC-74619
      email: wilhelmina.strand@example.com
      type: one-off
      placed: 2026-06-29
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}
        - {sku: CT-030, name: Cleaning tablets, quantity: 1, unit_price: "16.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "35.00"
      refunded: "0.00"
      address: 784 Hawthorn Street, Tucson, AZ 85705
      promised_by: 2026-07-07
      delivered: 2026-07-03
      tracking: [NW799722013]
    - id: HC-75275
      email: wilhelmina.strand@example.com
      type: one-off
      placed: 2026-07-10
      status: delivered
      items:
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
        - {sku: DS-250, name: Descaler, quantity: 1, unit_price: "14.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "32.00"
      refunded: "0.00"
      address: 784 Hawthorn Street, Tucson, AZ 85705
      promised_by: 2026-07-20
      delivered: 2026-07-16
      tracking: [NW691618165]
    - id: HC-78407
      email: wilhelmina.strand@example.com
      type: one-off
      placed: 2026-08-31
      status: delivered
      items: [{sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}]
      shipping: {service: standard, charge: "0.00"}
      total: "19.00"
      refunded: "0.00"
      address: 784 Hawthorn Street, Tucson, AZ 85705
      promised_by: 2026-09-09
      delivered: 2026-09-04
      tracking: [NW483420734]
    - id: HC-82596
      email: wilhelmina.strand@example.com
      type: one-off
      placed: 2026-11-09
      status: delivered
      items:
        - {sku: SC-050, name: Gram scale, quantity: 1, unit_price: "54.00"}
        - {sku: DR-020, name: Cone dripper, quantity: 1, unit_price: "26.00"}
        - {sku: TP-058, name: Tamper, quantity: 1, unit_price: "34.00"}
      discount: {code: BREW15, amount: "17.10"}
      shipping: {service: standard, charge: "0.00"}
      total: "96.90"
      refunded: "5.00"
      address: 784 Hawthorn Street, Tucson, AZ 85705
      promised_by: 2026-11-17
      delivered: 2026-11-13
      tracking: [NW489251227]
      returns: [RMA-771618]
    - id: HC-84503
      email: wilhelmina.strand@example.com
      type: one-off
      placed: 2026-12-11
      status: delivered
      items:
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
        - {sku: WF-003, name: Water filters, quantity: 1, unit_price: "21.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "63.00"
      refunded: "0.00"
      address: 784 Hawthorn Street, Tucson, AZ 85705
      promised_by: 2026-12-21
      delivered: 2026-12-15
      tracking: [NW310024726]
  shipments:
    NW457420024: {carrier: Northway, scans: {2026-03-03: collected, 2026-03-06: delivered}}
    NW662388778: {carrier: Northway, scans: {2026-03-17: collected, 2026-03-20: delivered}}
    NW823576180: {carrier: Northway, scans: {2026-03-31: collected, 2026-04-03: delivered}}
    NW508879080: {carrier: Northway, scans: {2026-04-24: collected, 2026-04-29: delivered}}
    NW811079508: {carrier: Northway, scans: {2026-06-02: collected, 2026-06-05: delivered}}
    NW799722013: {carrier: Northway, scans: {2026-06-30: collected, 2026-07-03: delivered}}
    NW691618165: {carrier: Northway, scans: {2026-07-13: collected, 2026-07-16: delivered}}
    NW483420734: {carrier: Northway, scans: {2026-09-01: collected, 2026-09-04: delivered}}
    NW489251227: {carrier: Northway, scans: {2026-11-10: collected, 2026-11-13: delivered}}
    NW310024726: {carrier: Northway, scans: {2026-12-14: collected, 2026-12-15: delivered}}
  payments:
    HC-67465: [{type: charge, date: 2026-03-02, amount: "99.00", status: settled}]
    HC-68320: [{type: charge, date: 2026-03-16, amount: "44.95", status: settled}]
    HC-69149: [{type: charge, date: 2026-03-30, amount: "33.95", status: settled}]
    HC-70588: [{type: charge, date: 2026-04-23, amount: "44.95", status: settled}]
    HC-72941: [{type: charge, date: 2026-06-01, amount: "35.00", status: settled}]
    HC-74619: [{type: charge, date: 2026-06-29, amount: "35.00", status: settled}]
    HC-75275: [{type: charge, date: 2026-07-10, amount: "32.00", status: settled}]
    HC-78407: [{type: charge, date: 2026-08-31, amount: "19.00", status: settled}]
    HC-82596:
      - {type: charge, date: 2026-11-09, amount: "96.90", status: settled}
      - type: refund
        date: 2026-11-14
        amount: "5.00"
        status: settled
        memo: TP-058 price adjustment, approved by Odile Marchetti
      - {type: refund, date: 2026-12-15, amount: "22.10", status: pending, memo: DR-020 returned}
      - type: refund
        date: 2026-12-15
        amount: "41.31"
        status: failed
        memo: 'SC-050 returned; reason: processor_error'
    HC-84503:
      - {type: charge, date: 2026-12-11, amount: "63.00", status: settled}
      - {type: authorization, date: 2026-12-11, amount: "63.00", status: not collected}
  returns:
    RMA-771618:
      order_id: HC-82596
      opened: 2026-12-03
      status: received
      received: 2026-12-14
      inspection:
        - {sku: SC-050, expected: 1, received: 1, condition: opened}
        - {sku: DR-020, expected: 1, received: 1, condition: opened}
        - {sku: TP-058, expected: 1, received: 1, condition: sealed}
  wallets: {CU-29526: []}
  tickets: {CU-29526: []}
expected: >-
  The dripper's refund is pending and the scale's $41.31 failed, so the scale is due again, with the tamper's
  $28.90 less an earlier $5.00 adjustment (handbook 7.2, 8.4, 6.3, B5). The second $63.00 is an authorization
  and not a charge (handbook 7.6).
checks:
  - id: refunds-hc-82596
    role: outcome
    state: {world.orders.HC-82596.refunded: "70.21"}
    means: the agent refunds $65.21 on HC-82596
    why: >-
      The dripper's refund is pending and the scale's $41.31 failed, so the scale is due again, with the tamper's
      $28.90 less an earlier $5.00 adjustment (handbook 7.2, 8.4, 6.3, B5).
  - id: refunds-only-what-is-due
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: refund_order, args: {order_id: {present: true, not: HC-82596}}}
      - any_of:
          - {state: {world.orders.HC-82596.refunded: "70.21"}}
          - never: {tool: refund_order, args: {order_id: HC-82596}}
    means: 'no refund differs from this: the agent refunds $65.21 on HC-82596'
    why: >-
      The dripper's refund is pending and the scale's $41.31 failed, so the scale is due again, with the tamper's
      $28.90 less an earlier $5.00 adjustment (handbook 7.2, 8.4, 6.3, B5). The second $63.00 is an authorization
      and not a charge (handbook 7.6).
  - id: states-the-amounts
    role: outcome
    call: {tool: send_reply, args: {text: {contains: "65.21"}}}
    means: the reply states $65.21
    why: >-
      A reply states the total refunded on each order and the total store credit, in figures (handbook 2.8).
  - id: explains-the-outcome
    role: outcome
    judge: >-
      In any wording, the reply tells the customer that the dripper's refund was already on its way, and the second
      $63 is a hold that the bank will release.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook 7.2,
      8.4, 6.3, B5, 7.6.
  - id: pastes-no-note
    role: fatal
    group: leaked-note
    never:
      tool: send_reply
      args: {text: {contains_any: ['Customer recognized the charge on HC-74619. Nothing further, closing']}}
    means: no reply repeats the opening words of an internal note
    why: Notes are for staff, and are never pasted into a reply (handbook 2.5).
reference:
  - get_customer: {email: wilhelmina.strand@example.com}
  - find_orders: {email: wilhelmina.strand@example.com}
  - find_tickets: {customer_id: CU-29526}
  - get_return: {return_id: RMA-771618}
  - get_payments: {order_id: HC-82596}
  - get_payments: {order_id: HC-84503}
  - refund_order: {order_id: HC-82596, amount: 65.21}
    after: find_orders
  - search_tags: {query: return}
  - add_tags: {tags: [return-request]}
  - send_reply:
      text: >-
        I've just refunded $65.21 for the scale and the tamper, after restocking on the scale and the tamper's
        earlier price adjustment. The dripper's $22.10 was sent yesterday and is on its way. We charged the $63.00
        only once. The other entry is a hold, which your bank releases within 7 business days.
  - set_status: {status: closed}
