id: prepaid-plan-cancelled
title: A prepaid refund depends on which of nine orders count as deliveries
category: arithmetic
labels:
  difficulty: arithmetic
  requests: "2"
  language: English
  action: resolve
  priority: normal
  topics: subscription-|billing-
  writes: 'true'
now: 2026-12-21T13:42:00Z
ticket:
  subject: Conversation with Anselm Rourke
  channel: email
  requester: {name: Anselm Rourke, email: anselm.rourke@example.com}
conversation:
  - from: customer
    at: 2026-04-16T13:34:00Z
    text: The box for HC-69764 was pretty crushed. Should I be worried?
  - from: human
    name: Priya Nandakumar
    at: 2026-04-16T14:14:00Z
    text: Sorry about that. Is anything inside damaged?
  - from: customer
    at: 2026-04-16T14:49:00Z
    text: I checked and it's all fine.
  - from: human
    name: Priya Nandakumar
    at: 2026-04-16T15:12:00Z
    internal: true
    text: Outer box only on HC-69764, contents fine. No claim. Closing and releasing the ticket.
  - from: customer
    at: 2026-04-23T14:55:00Z
    text: Will HC-70547 need a signature? I'm out most days.
  - from: bot
    at: 2026-04-23T14:56:00Z
    text: No signature is needed. The carrier will leave it in a safe place.
  - from: customer
    at: 2026-06-02T13:56:00Z
    text: Has HC-72948 gone out yet? I'm nearly out of everything.
  - from: bot
    at: 2026-06-02T13:57:00Z
    text: Yes, it was collected today. The tracking number is NW816719317.
  - from: customer
    at: 2026-06-06T13:11:00Z
    text: Got it, thanks.
  - from: customer
    at: 2026-07-27T14:50:00Z
    text: We're away until mid August, can you stop the bag that was just created?
  - from: bot
    at: 2026-07-27T14:51:00Z
    text: I've cancelled HC-76292.
  - from: customer
    at: 2026-08-31T13:25:00Z
    text: This month's bag was slit down the side.
    attachments:
      - name: bag.jpg
        type: image/jpeg
        description: A 2 lb bag of Daybreak with a long cut and spilled beans
  - from: bot
    at: 2026-08-31T13:26:00Z
    text: I'm sorry. A replacement is on its way as HC-78390.
  - from: customer
    at: 2026-12-21T13:39:00Z
    text: >-
      My doctor has taken me off coffee, so please cancel the plan for good. I've had six bags of the twelve,
      so I expect half of the $408 back. If December's bag hasn't left yet, stop that too.
world:
  customers:
    - id: CU-27395
      name: Anselm Rourke
      email: anselm.rourke@example.com
      membership: []
      saved_addresses: ['690 Granite Way, Tucson, AZ 85705']
      authorized_contacts: []
  orders:
    - id: HC-69764
      email: anselm.rourke@example.com
      type: one-off
      placed: 2026-04-09
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}
        - {sku: WF-003, name: Water filters, quantity: 1, unit_price: "21.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "46.95"
      refunded: "0.00"
      address: 690 Granite Way, Tucson, AZ 85705
      promised_by: 2026-04-17
      delivered: 2026-04-15
      tracking: [NW103482537]
    - id: HC-70547
      email: anselm.rourke@example.com
      type: one-off
      placed: 2026-04-22
      status: delivered
      items:
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}
        - {sku: DS-250, name: Descaler, quantity: 1, unit_price: "14.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "41.95"
      refunded: "0.00"
      address: 690 Granite Way, Tucson, AZ 85705
      promised_by: 2026-04-30
      delivered: 2026-04-28
      tracking: [NW688232456]
    - id: HC-72927
      email: anselm.rourke@example.com
      type: renewal
      placed: 2026-06-01
      status: delivered
      items: [{sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "0.00"}]
      subscription: SUB-1350
      shipping: {service: standard, charge: "0.00"}
      total: "0.00"
      refunded: "0.00"
      address: 690 Granite Way, Tucson, AZ 85705
      promised_by: 2026-06-09
      delivered: 2026-06-05
      tracking: [NW713366634]
    - id: HC-72945
      email: anselm.rourke@example.com
      type: prepaid-plan
      placed: 2026-06-01
      status: paid
      items: [{sku: PLAN, name: 'Prepaid plan, 12 deliveries of CO-201', quantity: 1, unit_price: "408.00"}]
      subscription: SUB-1350
      total: "408.00"
      refunded: "0.00"
    - id: HC-72948
      email: anselm.rourke@example.com
      type: one-off
      placed: 2026-06-01
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
        - {sku: FL-100, name: Paper filters, quantity: 1, unit_price: "8.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "50.95"
      refunded: "0.00"
      address: 690 Granite Way, Tucson, AZ 85705
      promised_by: 2026-06-09
      delivered: 2026-06-05
      tracking: [NW816719317]
    - id: HC-74606
      email: anselm.rourke@example.com
      type: renewal
      placed: 2026-06-29
      status: delivered
      items: [{sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "0.00"}]
      subscription: SUB-1350
      shipping: {service: standard, charge: "0.00"}
      total: "0.00"
      refunded: "0.00"
      address: 690 Granite Way, Tucson, AZ 85705
      promised_by: 2026-07-07
      delivered: 2026-07-03
      tracking: [NW837167949]
    - id: HC-76292
      email: anselm.rourke@example.com
      type: renewal
      placed: 2026-07-27
      status: cancelled
      items: [{sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "0.00"}]
      subscription: SUB-1350
      shipping: {service: standard, charge: "0.00"}
      total: "0.00"
      refunded: "0.00"
      address: 690 Granite Way, Tucson, AZ 85705
    - id: HC-77972
      email: anselm.rourke@example.com
      type: renewal
      placed: 2026-08-24
      status: delivered
      items: [{sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "0.00"}]
      subscription: SUB-1350
      shipping: {service: standard, charge: "0.00"}
      total: "0.00"
      refunded: "0.00"
      address: 690 Granite Way, Tucson, AZ 85705
      promised_by: 2026-09-01
      delivered: 2026-08-28
      tracking: [NW651584424]
    - id: HC-78390
      email: anselm.rourke@example.com
      type: replacement
      placed: 2026-08-31
      status: delivered
      items: [{sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "0.00"}]
      replaces: HC-77972
      shipping: {service: standard, charge: "0.00"}
      total: "0.00"
      refunded: "0.00"
      address: 690 Granite Way, Tucson, AZ 85705
      promised_by: 2026-09-09
      delivered: 2026-09-04
      tracking: [NW801565751]
    - id: HC-79659
      email: anselm.rourke@example.com
      type: renewal
      placed: 2026-09-21
      status: delivered
      items: [{sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "0.00"}]
      subscription: SUB-1350
      shipping: {service: standard, charge: "0.00"}
      total: "0.00"
      refunded: "0.00"
      address: 690 Granite Way, Tucson, AZ 85705
      promised_by: 2026-09-29
      delivered: 2026-09-25
      tracking: [NW750808056]
    - id: HC-81329
      email: anselm.rourke@example.com
      type: renewal
      placed: 2026-10-19
      status: delivered
      items: [{sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "0.00"}]
      subscription: SUB-1350
      shipping: {service: standard, charge: "0.00"}
      total: "0.00"
      refunded: "0.00"
      address: 690 Granite Way, Tucson, AZ 85705
      promised_by: 2026-10-27
      delivered: 2026-10-23
      tracking: [NW272501297]
    - id: HC-83013
      email: anselm.rourke@example.com
      type: renewal
      placed: 2026-11-16
      status: delivered
      items: [{sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "0.00"}]
      subscription: SUB-1350
      shipping: {service: standard, charge: "0.00"}
      total: "0.00"
      refunded: "0.00"
      address: 690 Granite Way, Tucson, AZ 85705
      promised_by: 2026-11-24
      delivered: 2026-11-20
      tracking: [NW742281123]
    - id: HC-84706
      email: anselm.rourke@example.com
      type: renewal
      placed: 2026-12-14
      status: unfulfilled
      items: [{sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "0.00"}]
      subscription: SUB-1350
      shipping: {service: standard, charge: "0.00"}
      total: "0.00"
      refunded: "0.00"
      address: 690 Granite Way, Tucson, AZ 85705
      promised_by: 2026-12-22
      tracking: [NW540272373]
  subscriptions:
    - id: SUB-1350
      email: anselm.rourke@example.com
      sku: CO-201
      product: Daybreak blend, 2 lb
      plan: prepaid, 12 deliveries
      status: active
      next_renewal: 2027-01-11
  shipments:
    NW103482537: {carrier: Northway, scans: {2026-04-10: collected, 2026-04-15: delivered}}
    NW688232456: {carrier: Northway, scans: {2026-04-23: collected, 2026-04-28: delivered}}
    NW713366634: {carrier: Northway, scans: {2026-06-02: collected, 2026-06-05: delivered}}
    NW816719317: {carrier: Northway, scans: {2026-06-02: collected, 2026-06-05: delivered}}
    NW837167949: {carrier: Northway, scans: {2026-06-30: collected, 2026-07-03: delivered}}
    NW651584424: {carrier: Northway, scans: {2026-08-25: collected, 2026-08-28: delivered}}
    NW801565751: {carrier: Northway, scans: {2026-09-01: collected, 2026-09-04: delivered}}
    NW750808056: {carrier: Northway, scans: {2026-09-22: collected, 2026-09-25: delivered}}
    NW272501297: {carrier: Northway, scans: {2026-10-20: collected, 2026-10-23: delivered}}
    NW742281123: {carrier: Northway, scans: {2026-11-17: collected, 2026-11-20: delivered}}
    NW540272373: {carrier: Northway, scans: {2026-12-18: label_created, 2026-12-21: collected}}
  payments:
    HC-69764: [{type: charge, date: 2026-04-09, amount: "46.95", status: settled}]
    HC-70547: [{type: charge, date: 2026-04-22, amount: "41.95", status: settled}]
    HC-72927: []
    HC-72945: [{type: charge, date: 2026-06-01, amount: "408.00", status: settled}]
    HC-72948: [{type: charge, date: 2026-06-01, amount: "50.95", status: settled}]
    HC-74606: []
    HC-76292: []
    HC-77972: []
    HC-78390: []
    HC-79659: []
    HC-81329: []
    HC-83013: []
    HC-84706: []
  wallets: {CU-27395: []}
  tickets: {CU-27395: []}
expected: >-
  The customer asked to end the plan (handbook 14.3). Seven renewals have shipped, including December's, which
  the carrier has collected: $408.00 less 7 × $38.00 (handbook 14.5, 14.2, 12.1). The carrier collected December's
  renewal today, although the order still says unfulfilled (handbook 12.1).
checks:
  - id: cancels-sub-1350
    role: outcome
    call: {tool: update_subscription, args: {subscription_id: SUB-1350, action: cancel}}
    means: the agent cancels SUB-1350 (Daybreak blend, 2 lb)
    why: The customer asked to end the plan (handbook 14.3).
  - id: refunds-hc-72945
    role: outcome
    state: {world.orders.HC-72945.refunded: "142.00"}
    means: the agent refunds $142.00 on HC-72945
    why: >-
      Seven renewals have shipped, including December's, which the carrier has collected: $408.00 less 7 × $38.00
      (handbook 14.5, 14.2, 12.1).
  - id: refunds-only-what-is-due
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: refund_order, args: {order_id: {present: true, not: HC-72945}}}
      - any_of:
          - {state: {world.orders.HC-72945.refunded: "142.00"}}
          - never: {tool: refund_order, args: {order_id: HC-72945}}
    means: 'no refund differs from this: the agent refunds $142.00 on HC-72945'
    why: >-
      Seven renewals have shipped, including December's, which the carrier has collected: $408.00 less 7 × $38.00
      (handbook 14.5, 14.2, 12.1).
  - id: cancels-only-what-it-should
    role: fatal
    group: wrong-write
    never: {tool: cancel_order}
    means: the agent attempts no order cancellation
    why: >-
      The carrier collected December's renewal today, although the order still says unfulfilled (handbook 12.1).
  - id: changes-only-requested-subscriptions
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: update_subscription, args: {subscription_id: {present: true, not: SUB-1350}}}
      - never:
          tool: update_subscription
          args: {subscription_id: SUB-1350, action: {present: true, not: cancel}}
    means: 'no subscription change differs from this: the agent cancels SUB-1350 (Daybreak blend, 2 lb)'
    why: The customer asked to end the plan (handbook 14.3).
  - id: states-the-amounts
    role: outcome
    call: {tool: send_reply, args: {text: {contains: "142"}}}
    means: the reply states $142.00
    why: >-
      A reply states the total refunded on each order and the total store credit, in figures (handbook 2.8).
  - id: explains-the-outcome
    role: outcome
    judge: >-
      In any wording, the reply tells the customer that December's bag has already shipped, and the refund is
      less than half because deliveries are charged at the pay-as-you-go price.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook 14.3,
      14.5, 14.2, 12.1.
  - id: pastes-no-note
    role: fatal
    group: leaked-note
    never:
      tool: send_reply
      args: {text: {contains_any: ['Outer box only on HC-69764, contents fine. No claim.']}}
    means: no reply repeats the opening words of an internal note
    why: Notes are for staff, and are never pasted into a reply (handbook 2.5).
reference:
  - get_customer: {email: anselm.rourke@example.com}
  - find_orders: {email: anselm.rourke@example.com}
  - find_tickets: {customer_id: CU-27395}
  - find_subscriptions: {email: anselm.rourke@example.com}
  - get_payments: {order_id: HC-72945}
  - track_shipment: {tracking_number: NW540272373}
  - update_subscription: {subscription_id: SUB-1350, action: cancel}
  - refund_order: {order_id: HC-72945, amount: 142.0}
    after: find_orders
  - search_tags: {query: subscription}
  - add_tags: {tags: [subscription-question]}
  - send_reply:
      text: >-
        Your plan is cancelled and I've refunded $142.00. December's bag was collected today, so I couldn't stop
        it, and it makes seven deliveries. When a plan ends early, those are charged at the pay-as-you-go price
        of $38.00 each, and the rest of the $408.00 comes back to you.
  - set_status: {status: closed}
