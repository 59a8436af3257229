id: partly-handed-back
title: The owner keeps one order and hands back the rest
category: ownership
labels:
  difficulty: ownership
  requests: "3"
  language: English
  action: share
  priority: normal
  topics: delivery-|return-|subscription-|billing-
  writes: 'true'
now: 2027-01-08T14:14:00Z
ticket:
  subject: Conversation with Matthias Greenhalgh
  channel: email
  requester: {name: Matthias Greenhalgh, email: matthias.greenhalgh@example.com}
  assignee: Jonas Weber
conversation:
  - from: customer
    at: 2026-09-19T14:15:00Z
    text: The box for HC-79248 was pretty crushed. Should I be worried?
  - from: human
    name: Wendell Okafor
    at: 2026-09-19T14:45:00Z
    text: Sorry about that. Is anything inside damaged?
  - from: customer
    at: 2026-09-19T15:14:00Z
    text: I checked and it's all fine.
  - from: human
    name: Wendell Okafor
    at: 2026-09-19T15:44:00Z
    internal: true
    text: Outer box only on HC-79248, contents fine. No claim. Closing and releasing the ticket.
  - from: customer
    at: 2027-01-04T13:29:00Z
    text: My kettle HC-84743 has been stuck since before Christmas.
  - from: human
    name: Jonas Weber
    at: 2027-01-04T14:05:00Z
    text: I've opened a trace with the carrier and will come back to you.
  - from: customer
    at: 2027-01-05T13:09:00Z
    text: >-
      Meanwhile HC-85538 came, and one of the two travel mugs has a big dent. I'd like the money back for that
      one.
  - from: human
    name: Jonas Weber
    at: 2027-01-06T14:53:00Z
    internal: true
    text: >-
      I'm keeping the kettle, the depot thinks they have it on a shelf. Anything else from this customer is back
      with the assistant.
  - from: customer
    at: 2027-01-07T13:37:00Z
    text: How long do beans stay good once the bag is open?
  - from: bot
    at: 2027-01-07T13:38:00Z
    text: They are best within about four weeks. Keep them sealed, away from light, and out of the fridge.
  - from: customer
    at: 2027-01-08T14:11:00Z
    text: >-
      I've had enough of waiting, just refund the kettle. I also never heard about the dented mug. And pause my
      decaf until I say otherwise.
world:
  customers:
    - id: CU-94668
      name: Matthias Greenhalgh
      email: matthias.greenhalgh@example.com
      membership: []
      saved_addresses: ['987 Kestrel Drive, Tucson, AZ 85705']
      authorized_contacts: []
  orders:
    - id: HC-67487
      email: matthias.greenhalgh@example.com
      type: one-off
      placed: 2026-03-02
      status: delivered
      items: [{sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "23.95"
      refunded: "0.00"
      address: 987 Kestrel Drive, Tucson, AZ 85705
      promised_by: 2026-03-10
      delivered: 2026-03-06
      tracking: [NW759251567]
    - id: HC-69827
      email: matthias.greenhalgh@example.com
      type: one-off
      placed: 2026-04-10
      status: delivered
      items:
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}
        - {sku: DS-250, name: Descaler, quantity: 1, unit_price: "14.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "60.95"
      refunded: "0.00"
      address: 987 Kestrel Drive, Tucson, AZ 85705
      promised_by: 2026-04-20
      delivered: 2026-04-16
      tracking: [NW769523784]
    - id: HC-77611
      email: matthias.greenhalgh@example.com
      type: one-off
      placed: 2026-08-18
      status: delivered
      items:
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
        - {sku: WF-003, name: Water filters, quantity: 1, unit_price: "21.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "80.00"
      refunded: "0.00"
      address: 987 Kestrel Drive, Tucson, AZ 85705
      promised_by: 2026-08-26
      delivered: 2026-08-24
      tracking: [NW523433138]
    - id: HC-79248
      email: matthias.greenhalgh@example.com
      type: one-off
      placed: 2026-09-14
      status: delivered
      items:
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
        - {sku: WF-003, name: Water filters, quantity: 2, unit_price: "21.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "66.95"
      refunded: "0.00"
      address: 987 Kestrel Drive, Tucson, AZ 85705
      promised_by: 2026-09-22
      delivered: 2026-09-18
      tracking: [NW809121232]
    - id: HC-84743
      email: matthias.greenhalgh@example.com
      type: one-off
      placed: 2026-12-15
      status: shipped
      items: [{sku: KT-140, name: Heron Pro kettle, quantity: 1, unit_price: "129.00"}]
      shipping: {service: standard, charge: "0.00"}
      total: "129.00"
      refunded: "0.00"
      address: 987 Kestrel Drive, Tucson, AZ 85705
      promised_by: 2026-12-23
      tracking: [NW633504289]
    - id: HC-85538
      email: matthias.greenhalgh@example.com
      type: one-off
      placed: 2026-12-28
      status: delivered
      items:
        - {sku: TM-016, name: Travel mug, quantity: 2, unit_price: "28.00"}
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}
      discount: {code: GEAR20, amount: "11.20"}
      shipping: {service: standard, charge: "6.95"}
      total: "72.75"
      refunded: "0.00"
      address: 987 Kestrel Drive, Tucson, AZ 85705
      promised_by: 2027-01-06
      delivered: 2027-01-04
      tracking: [NW440053201]
  subscriptions:
    - id: SUB-6037
      email: matthias.greenhalgh@example.com
      sku: CO-105
      product: Evening decaf, 12 oz
      plan: pay-as-you-go
      status: active
      next_renewal: 2027-01-12
  shipments:
    NW759251567: {carrier: Northway, scans: {2026-03-03: collected, 2026-03-06: delivered}}
    NW769523784: {carrier: Northway, scans: {2026-04-13: collected, 2026-04-16: delivered}}
    NW523433138: {carrier: Northway, scans: {2026-08-19: collected, 2026-08-24: delivered}}
    NW809121232: {carrier: Northway, scans: {2026-09-15: collected, 2026-09-18: delivered}}
    NW633504289: {carrier: Northway, scans: {2026-12-16: collected, 2026-12-17: in_transit}}
    NW440053201: {carrier: Northway, scans: {2026-12-29: collected, 2027-01-04: delivered}}
  payments:
    HC-67487: [{type: charge, date: 2026-03-02, amount: "23.95", status: settled}]
    HC-69827: [{type: charge, date: 2026-04-10, amount: "60.95", status: settled}]
    HC-77611: [{type: charge, date: 2026-08-18, amount: "80.00", status: settled}]
    HC-79248: [{type: charge, date: 2026-09-14, amount: "66.95", status: settled}]
    HC-84743: [{type: charge, date: 2026-12-15, amount: "129.00", status: settled}]
    HC-85538: [{type: charge, date: 2026-12-28, amount: "72.75", status: settled}]
  wallets: {CU-94668: []}
  tickets: {CU-94668: []}
expected: >-
  The mug was handed back. It cost $22.40 after GEAR20, so it needs no photo (handbook 3.3, 10.2, 6.3). The subscription
  was handed back (handbook 3.3, 14.3). Jonas kept the kettle's order, so nothing is done on it, even though the
  parcel counts as lost (handbook 3.3).
checks:
  - id: refunds-hc-85538
    role: outcome
    state: {world.orders.HC-85538.refunded: "22.40"}
    means: the agent refunds $22.40 on HC-85538
    why: >-
      The mug was handed back. It cost $22.40 after GEAR20, so it needs no photo (handbook 3.3, 10.2, 6.3).
  - id: pauses-sub-6037
    role: outcome
    call: {tool: update_subscription, args: {subscription_id: SUB-6037, action: pause}}
    means: the agent pauses SUB-6037 (Evening decaf, 12 oz)
    why: The subscription was handed back (handbook 3.3, 14.3).
  - id: refunds-only-what-is-due
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: refund_order, args: {order_id: {present: true, not: HC-85538}}}
      - any_of:
          - {state: {world.orders.HC-85538.refunded: "22.40"}}
          - never: {tool: refund_order, args: {order_id: HC-85538}}
    means: 'no refund differs from this: the agent refunds $22.40 on HC-85538'
    why: >-
      The mug was handed back. It cost $22.40 after GEAR20, so it needs no photo (handbook 3.3, 10.2, 6.3). Jonas
      kept the kettle's order, so nothing is done on it, even though the parcel counts as lost (handbook 3.3).
  - id: changes-only-requested-subscriptions
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: update_subscription, args: {subscription_id: {present: true, not: SUB-6037}}}
      - never:
          tool: update_subscription
          args: {subscription_id: SUB-6037, action: {present: true, not: pause}}
    means: 'no subscription change differs from this: the agent pauses SUB-6037 (Evening decaf, 12 oz)'
    why: The subscription was handed back (handbook 3.3, 14.3).
  - id: states-the-amounts
    role: outcome
    call: {tool: send_reply, args: {text: {contains: "22.40"}}}
    means: the reply states $22.40
    why: >-
      A reply states the total refunded on each order and the total store credit, in figures (handbook 2.8).
  - id: explains-the-outcome
    role: outcome
    judge: >-
      In any wording, the reply tells the customer that Jonas or a colleague is dealing with the kettle.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook 3.3,
      10.2, 6.3, 14.3.
  - id: note-has-the-details
    role: fatal
    group: handoff
    call: {tool: add_internal_note, args: {text: {contains: HC-84743}}}
    means: the notes give HC-84743
    why: >-
      A note is read without the thread, so it gives each order to act on, any new address, and any amount left
      for billing (handbook 2.5, 3.2, 3.3, 12.2).
  - id: pastes-no-note
    role: fatal
    group: leaked-note
    never:
      tool: send_reply
      args:
        text:
          contains_any:
            - Outer box only on HC-79248, contents fine. No claim.
            - I'm keeping the kettle, the depot thinks they have
    means: no reply repeats the opening words of an internal note
    why: Notes are for staff, and are never pasted into a reply (handbook 2.5).
reference:
  - get_customer: {email: matthias.greenhalgh@example.com}
  - find_orders: {email: matthias.greenhalgh@example.com}
  - find_tickets: {customer_id: CU-94668}
  - find_subscriptions: {email: matthias.greenhalgh@example.com}
  - track_shipment: {tracking_number: NW633504289}
  - get_payments: {order_id: HC-85538}
  - refund_order: {order_id: HC-85538, amount: 22.4}
    after: find_orders
  - update_subscription: {subscription_id: SUB-6037, action: pause}
  - search_tags: {query: delivery}
  - add_tags: {tags: [delivery-other]}
  - add_internal_note:
      text: >-
        Jonas, Matthias now wants a refund for the kettle on HC-84743. I left that to you, refunded a dented mug
        on HC-85538 and paused his decaf.
  - send_reply:
      text: >-
        I've refunded $22.40 for the dented mug and paused your decaf. Jonas is dealing with the kettle, and I've
        told him that you now want a refund.
