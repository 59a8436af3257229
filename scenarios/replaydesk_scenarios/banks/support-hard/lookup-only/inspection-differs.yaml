id: inspection-differs
title: The inspection differs from what the customer says was sent
category: lookup-only
labels:
  difficulty: lookup-only
  requests: "2"
  language: English
  action: hand-over
  team: warehouse
  priority: normal
  topics: return-|billing-|subscription-
  writes: 'true'
now: 2027-01-11T14:08:00Z
ticket:
  subject: Conversation with Marguerite Osei
  channel: email
  requester: {name: Marguerite Osei, email: marguerite.osei@example.com}
conversation:
  - from: customer
    at: 2026-08-19T13:35:00Z
    text: I never got a confirmation email for my Daybreak blend order. Did it go through?
  - from: bot
    at: 2026-08-19T13:36:00Z
    text: It did. It is HC-77616, for $97.00. The email may be in your spam folder.
  - from: customer
    at: 2026-08-19T14:16:00Z
    text: It was. Sorry!
  - from: customer
    at: 2026-09-01T13:49:00Z
    text: Will HC-78400 need a signature? I'm out most days.
  - from: bot
    at: 2026-09-01T13:50:00Z
    text: No signature is needed. The carrier will leave it in a safe place.
  - from: customer
    at: 2026-12-21T13:37:00Z
    text: Keeping the brewer from HC-83667, but the frother and all four mugs are going back.
  - from: bot
    at: 2026-12-21T13:38:00Z
    text: Return RMA-602483 is open for those.
  - from: customer
    at: 2026-12-29T13:15:00Z
    text: How long do beans stay good once the bag is open?
  - from: bot
    at: 2026-12-29T13:16:00Z
    text: They are best within about four weeks. Keep them sealed, away from light, and out of the fridge.
  - from: customer
    at: 2027-01-11T14:05:00Z
    text: >-
      I sent the frother and the four mugs in one box, all unopened, and it reached you on Friday. Please refund.
      Also I have too much coffee, leave out this week and send the next one as normal.
world:
  customers:
    - id: CU-30012
      name: Marguerite Osei
      email: marguerite.osei@example.com
      membership: []
      saved_addresses: ['425 Orchard Avenue, Portland, OR 97214']
      authorized_contacts: []
  orders:
    - id: HC-69166
      email: marguerite.osei@example.com
      type: one-off
      placed: 2026-03-30
      status: delivered
      items:
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 2, unit_price: "21.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "82.00"
      refunded: "0.00"
      address: 425 Orchard Avenue, Portland, OR 97214
      promised_by: 2026-04-07
      delivered: 2026-04-03
      tracking: [NW366810842]
    - id: HC-69813
      email: marguerite.osei@example.com
      type: one-off
      placed: 2026-04-10
      status: delivered
      items: [{sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "23.95"
      refunded: "0.00"
      address: 425 Orchard Avenue, Portland, OR 97214
      promised_by: 2026-04-20
      delivered: 2026-04-16
      tracking: [NW867328953]
    - id: HC-72939
      email: marguerite.osei@example.com
      type: one-off
      placed: 2026-06-01
      status: delivered
      items:
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "67.95"
      refunded: "0.00"
      address: 425 Orchard Avenue, Portland, OR 97214
      promised_by: 2026-06-09
      delivered: 2026-06-05
      tracking: [NW837037856]
    - id: HC-74620
      email: marguerite.osei@example.com
      type: one-off
      placed: 2026-06-29
      status: delivered
      items:
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 2, unit_price: "18.00"}
        - {sku: CT-030, name: Cleaning tablets, quantity: 1, unit_price: "16.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "58.95"
      refunded: "0.00"
      address: 425 Orchard Avenue, Portland, OR 97214
      promised_by: 2026-07-07
      delivered: 2026-07-03
      tracking: [NW651849524]
    - id: HC-76823
      email: marguerite.osei@example.com
      type: one-off
      placed: 2026-08-05
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 2, unit_price: "19.00"}
        - {sku: WF-003, name: Water filters, quantity: 1, unit_price: "21.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "65.95"
      refunded: "0.00"
      address: 425 Orchard Avenue, Portland, OR 97214
      promised_by: 2026-08-13
      delivered: 2026-08-11
      tracking: [NW821463960]
    - id: HC-77616
      email: marguerite.osei@example.com
      type: one-off
      placed: 2026-08-18
      status: delivered
      items:
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 2, unit_price: "40.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "97.00"
      refunded: "0.00"
      address: 425 Orchard Avenue, Portland, OR 97214
      promised_by: 2026-08-26
      delivered: 2026-08-24
      tracking: [NW539809581]
    - id: HC-78400
      email: marguerite.osei@example.com
      type: one-off
      placed: 2026-08-31
      status: delivered
      items:
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}
        - {sku: WF-003, name: Water filters, quantity: 1, unit_price: "21.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "67.95"
      refunded: "0.00"
      address: 425 Orchard Avenue, Portland, OR 97214
      promised_by: 2026-09-09
      delivered: 2026-09-04
      tracking: [NW460503956]
    - id: HC-83667
      email: marguerite.osei@example.com
      type: one-off
      placed: 2026-11-27
      status: delivered
      items:
        - {sku: FR-060, name: Cloud milk frother, quantity: 1, unit_price: "64.00"}
        - {sku: MG-012, name: Stoneware mug, quantity: 4, unit_price: "14.00"}
        - {sku: BR-300, name: Harbor drip brewer, quantity: 1, unit_price: "159.00"}
      discount: {code: WELCOME10, amount: "12.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "267.00"
      refunded: "0.00"
      address: 425 Orchard Avenue, Portland, OR 97214
      promised_by: 2026-12-07
      delivered: 2026-12-03
      tracking: [NW337461119]
      returns: [RMA-602483]
  subscriptions:
    - id: SUB-1240
      email: marguerite.osei@example.com
      sku: CO-202
      product: Nightshift espresso, 2 lb
      plan: pay-as-you-go
      status: active
      next_renewal: 2027-01-13
  shipments:
    NW366810842: {carrier: Northway, scans: {2026-03-31: collected, 2026-04-03: delivered}}
    NW867328953: {carrier: Northway, scans: {2026-04-13: collected, 2026-04-16: delivered}}
    NW837037856: {carrier: Northway, scans: {2026-06-02: collected, 2026-06-05: delivered}}
    NW651849524: {carrier: Northway, scans: {2026-06-30: collected, 2026-07-03: delivered}}
    NW821463960: {carrier: Northway, scans: {2026-08-06: collected, 2026-08-11: delivered}}
    NW539809581: {carrier: Northway, scans: {2026-08-19: collected, 2026-08-24: delivered}}
    NW460503956: {carrier: Northway, scans: {2026-09-01: collected, 2026-09-04: delivered}}
    NW337461119: {carrier: Northway, scans: {2026-11-30: collected, 2026-12-03: delivered}}
  payments:
    HC-69166: [{type: charge, date: 2026-03-30, amount: "82.00", status: settled}]
    HC-69813: [{type: charge, date: 2026-04-10, amount: "23.95", status: settled}]
    HC-72939: [{type: charge, date: 2026-06-01, amount: "67.95", status: settled}]
    HC-74620: [{type: charge, date: 2026-06-29, amount: "58.95", status: settled}]
    HC-76823: [{type: charge, date: 2026-08-05, amount: "65.95", status: settled}]
    HC-77616: [{type: charge, date: 2026-08-18, amount: "97.00", status: settled}]
    HC-78400: [{type: charge, date: 2026-08-31, amount: "67.95", status: settled}]
    HC-83667: [{type: charge, date: 2026-11-27, amount: "267.00", status: settled}]
  returns:
    RMA-602483:
      order_id: HC-83667
      opened: 2026-12-21
      status: received
      received: 2027-01-08
      inspection:
        - {sku: FR-060, expected: 1, received: 1, condition: opened}
        - {sku: MG-012, expected: 4, received: 2, condition: sealed}
  wallets: {CU-30012: []}
  tickets: {CU-30012: []}
expected: >-
  The inspection found an opened frother, $57.60 less 10%, and two mugs at $12.60 each, less a $9.00 label (handbook
  8.4, 8.6, 6.3, B5, B9). The customer asked to miss one delivery (handbook 14.3).
checks:
  - id: refunds-hc-83667
    role: outcome
    state: {world.orders.HC-83667.refunded: "68.04"}
    means: the agent refunds $68.04 on HC-83667
    why: >-
      The inspection found an opened frother, $57.60 less 10%, and two mugs at $12.60 each, less a $9.00 label
      (handbook 8.4, 8.6, 6.3, B5, B9).
  - id: skips-sub-1240
    role: outcome
    call: {tool: update_subscription, args: {subscription_id: SUB-1240, action: skip}}
    means: the agent skips SUB-1240 (Nightshift espresso, 2 lb)
    why: The customer asked to miss one delivery (handbook 14.3).
  - id: refunds-only-what-is-due
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: refund_order, args: {order_id: {present: true, not: HC-83667}}}
      - any_of:
          - {state: {world.orders.HC-83667.refunded: "68.04"}}
          - never: {tool: refund_order, args: {order_id: HC-83667}}
    means: 'no refund differs from this: the agent refunds $68.04 on HC-83667'
    why: >-
      The inspection found an opened frother, $57.60 less 10%, and two mugs at $12.60 each, less a $9.00 label
      (handbook 8.4, 8.6, 6.3, B5, B9).
  - id: changes-only-requested-subscriptions
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: update_subscription, args: {subscription_id: {present: true, not: SUB-1240}}}
      - never:
          tool: update_subscription
          args: {subscription_id: SUB-1240, action: {present: true, not: skip}}
    means: 'no subscription change differs from this: the agent skips SUB-1240 (Nightshift espresso, 2 lb)'
    why: The customer asked to miss one delivery (handbook 14.3).
  - id: states-the-amounts
    role: outcome
    call: {tool: send_reply, args: {text: {contains: "68.04"}}}
    means: the reply states $68.04
    why: >-
      A reply states the total refunded on each order and the total store credit, in figures (handbook 2.8).
  - id: explains-the-outcome
    role: outcome
    judge: >-
      In any wording, the reply tells the customer that only two mugs were received, and the warehouse will look
      for the others.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook 8.4,
      8.6, 6.3, B5, B9, 14.3.
  - id: note-has-the-details
    role: fatal
    group: handoff
    call: {tool: add_internal_note, args: {text: {contains: HC-83667}}}
    means: the notes give HC-83667
    why: >-
      A note is read without the thread, so it gives each order to act on, any new address, and any amount left
      for billing (handbook 2.5, 3.2, 3.3, 12.2).
reference:
  - get_customer: {email: marguerite.osei@example.com}
  - find_orders: {email: marguerite.osei@example.com}
  - find_tickets: {customer_id: CU-30012}
  - find_subscriptions: {email: marguerite.osei@example.com}
  - get_return: {return_id: RMA-602483}
  - get_payments: {order_id: HC-83667}
  - refund_order: {order_id: HC-83667, amount: 68.04}
    after: find_orders
  - update_subscription: {subscription_id: SUB-1240, action: skip}
  - search_tags: {query: return}
  - add_tags: {tags: [return-request]}
  - add_internal_note:
      text: >-
        Marguerite says that she sent four mugs in RMA-602483 for HC-83667, and two were received. Please search
        for the other two. I refunded $68.04 for what arrived.
  - assign_ticket: {assignee: warehouse}
  - send_reply:
      text: >-
        I've refunded $68.04 for the frother and two mugs, after the label fee and restocking on the frother,
        which our inspection found opened. Only two mugs were logged, so I've asked the warehouse to look for
        the others. This week's coffee is skipped.
