id: card-and-credit-split
title: A refund is split between a card and store credit after an earlier refund
category: arithmetic
labels:
  difficulty: arithmetic
  requests: "2"
  language: English
  action: resolve
  priority: normal
  topics: return-|billing-|credit-|subscription-
  writes: 'true'
now: 2026-12-18T14:23:00Z
ticket:
  subject: Conversation with Owen Castellanos
  channel: email
  requester: {name: Owen Castellanos, email: owen.castellanos@example.com}
conversation:
  - from: customer
    at: 2026-06-20T13:45:00Z
    text: I need a receipt for HC-73785 for my expenses.
  - from: bot
    at: 2026-06-20T13:46:00Z
    text: You can download it at halden.example/account. The total was $17.00.
  - from: customer
    at: 2026-06-30T13:31:00Z
    text: Could I still add something to HC-74622?
  - from: bot
    at: 2026-06-30T13:32:00Z
    text: We can't add to an order, and this one was collected today. You can place a new one at any time.
  - from: customer
    at: 2026-06-30T14:16:00Z
    text: No problem, it can wait.
  - from: customer
    at: 2026-08-25T13:00:00Z
    text: There's a charge of $84.00 from you that I don't recognize.
  - from: human
    name: Hana Sato
    at: 2026-08-25T13:14:00Z
    text: That is order HC-77625, which included Huila single origin. Does that ring a bell?
  - from: customer
    at: 2026-08-25T13:41:00Z
    text: Oh, of course. Ignore me.
  - from: human
    name: Hana Sato
    at: 2026-08-25T14:04:00Z
    internal: true
    text: Customer recognized the charge on HC-77625. Nothing further, closing and unassigning.
  - from: customer
    at: 2026-11-12T13:11:00Z
    text: The bag of Daybreak in HC-82350 was split open. Grinder is fine.
  - from: bot
    at: 2026-11-12T13:12:00Z
    text: Sorry about that. I've refunded the coffee.
  - from: customer
    at: 2026-11-24T14:40:00Z
    text: How long do beans stay good once the bag is open?
  - from: bot
    at: 2026-11-24T14:41:00Z
    text: They are best within about four weeks. Keep them sealed, away from light, and out of the fridge.
  - from: customer
    at: 2026-12-07T13:07:00Z
    text: >-
      I've given the Burrow Pro a month and I can't taste the difference from my old one. Return please.
  - from: bot
    at: 2026-12-07T13:08:00Z
    text: Return RMA-784254 is open.
  - from: customer
    at: 2026-12-18T14:20:00Z
    text: >-
      You should have the grinder now. Put as much as you can back on my card please. And you can start my Nightshift
      up again.
world:
  customers:
    - id: CU-89688
      name: Owen Castellanos
      email: owen.castellanos@example.com
      membership: [{tier: Plus, start: 2026-03-01, end: 2027-02-28}]
      saved_addresses: ['383 Kestrel Drive, Albany, NY 12203']
      authorized_contacts: []
  orders:
    - id: HC-70586
      email: owen.castellanos@example.com
      type: one-off
      placed: 2026-04-23
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}
        - {sku: WF-003, name: Water filters, quantity: 1, unit_price: "21.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "40.00"
      refunded: "0.00"
      address: 383 Kestrel Drive, Albany, NY 12203
      promised_by: 2026-05-01
      delivered: 2026-04-29
      tracking: [NW327847059]
    - id: HC-73785
      email: owen.castellanos@example.com
      type: one-off
      placed: 2026-06-15
      status: delivered
      items: [{sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}]
      shipping: {service: standard, charge: "0.00"}
      total: "17.00"
      refunded: "0.00"
      address: 383 Kestrel Drive, Albany, NY 12203
      promised_by: 2026-06-23
      delivered: 2026-06-19
      tracking: [NW130177965]
    - id: HC-74622
      email: owen.castellanos@example.com
      type: one-off
      placed: 2026-06-29
      status: delivered
      items:
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}
        - {sku: DS-250, name: Descaler, quantity: 2, unit_price: "14.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "49.00"
      refunded: "0.00"
      address: 383 Kestrel Drive, Albany, NY 12203
      promised_by: 2026-07-07
      delivered: 2026-07-03
      tracking: [NW492383640]
    - id: HC-77625
      email: owen.castellanos@example.com
      type: one-off
      placed: 2026-08-18
      status: delivered
      items:
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
        - {sku: WF-003, name: Water filters, quantity: 1, unit_price: "21.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "84.00"
      refunded: "0.00"
      address: 383 Kestrel Drive, Albany, NY 12203
      promised_by: 2026-08-26
      delivered: 2026-08-24
      tracking: [NW128520592]
    - id: HC-82350
      email: owen.castellanos@example.com
      type: one-off
      placed: 2026-11-05
      status: delivered
      items:
        - {sku: GR-220, name: Burrow Pro grinder, quantity: 1, unit_price: "279.00"}
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
      discount: {code: BREW15, amount: "41.85"}
      shipping: {service: standard, charge: "0.00"}
      total: "254.15"
      paid_with: {store_credit: "120.00", card: "134.15"}
      refunded: "17.00"
      address: 383 Kestrel Drive, Albany, NY 12203
      promised_by: 2026-11-13
      delivered: 2026-11-11
      tracking: [NW780776352]
      returns: [RMA-784254]
  subscriptions:
    - id: SUB-6812
      email: owen.castellanos@example.com
      sku: CO-102
      product: Nightshift espresso, 12 oz
      plan: pay-as-you-go
      status: paused
      next_renewal: 2027-01-07
  shipments:
    NW327847059: {carrier: Northway, scans: {2026-04-24: collected, 2026-04-29: delivered}}
    NW130177965: {carrier: Northway, scans: {2026-06-16: collected, 2026-06-19: delivered}}
    NW492383640: {carrier: Northway, scans: {2026-06-30: collected, 2026-07-03: delivered}}
    NW128520592: {carrier: Northway, scans: {2026-08-19: collected, 2026-08-24: delivered}}
    NW780776352: {carrier: Northway, scans: {2026-11-06: collected, 2026-11-11: delivered}}
  payments:
    HC-70586: [{type: charge, date: 2026-04-23, amount: "40.00", status: settled}]
    HC-73785: [{type: charge, date: 2026-06-15, amount: "17.00", status: settled}]
    HC-74622: [{type: charge, date: 2026-06-29, amount: "49.00", status: settled}]
    HC-77625: [{type: charge, date: 2026-08-18, amount: "84.00", status: settled}]
    HC-82350:
      - {type: charge, date: 2026-11-05, amount: "134.15", status: settled}
      - type: refund
        date: 2026-11-12
        amount: "17.00"
        status: settled
        memo: CO-101 bag torn in transit
  returns:
    RMA-784254:
      order_id: HC-82350
      opened: 2026-12-07
      status: received
      received: 2026-12-17
      inspection: [{sku: GR-220, expected: 1, received: 1, condition: opened}]
  wallets:
    CU-89688:
      - {date: 2026-10-16, type: gift_card, amount: "120.00", memo: gift card redeemed}
      - {date: 2026-11-05, type: spend, amount: "-120.00", memo: HC-82350}
  tickets: {CU-89688: []}
expected: >-
  The card paid $134.15 and has had $17.00 back, so it can take $117.15 of the $213.43 due (handbook 7.4, 7.2,
  8.4, B5). The grinder's paid price of $237.15 less $23.72 restocking is $213.43, and what the card cannot take
  is store credit (handbook 6.3, 7.4, B5). The customer asked to restart the subscription (handbook 14.3).
checks:
  - id: refunds-hc-82350
    role: outcome
    state: {world.orders.HC-82350.refunded: "134.15"}
    means: the agent refunds $117.15 on HC-82350
    why: >-
      The card paid $134.15 and has had $17.00 back, so it can take $117.15 of the $213.43 due (handbook 7.4,
      7.2, 8.4, B5).
  - id: issues-the-credit
    role: outcome
    call: {tool: issue_store_credit, args: {amount: 96.28}}
    means: the agent issues $96.28 of store credit
    why: >-
      The grinder's paid price of $237.15 less $23.72 restocking is $213.43, and what the card cannot take is
      store credit (handbook 6.3, 7.4, B5).
  - id: resumes-sub-6812
    role: outcome
    call: {tool: update_subscription, args: {subscription_id: SUB-6812, action: resume}}
    means: the agent resumes SUB-6812 (Nightshift espresso, 12 oz)
    why: The customer asked to restart the subscription (handbook 14.3).
  - id: refunds-only-what-is-due
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: refund_order, args: {order_id: {present: true, not: HC-82350}}}
      - any_of:
          - {state: {world.orders.HC-82350.refunded: "134.15"}}
          - never: {tool: refund_order, args: {order_id: HC-82350}}
    means: 'no refund differs from this: the agent refunds $117.15 on HC-82350'
    why: >-
      The card paid $134.15 and has had $17.00 back, so it can take $117.15 of the $213.43 due (handbook 7.4,
      7.2, 8.4, B5).
  - id: credits-only-what-is-due
    role: fatal
    group: wrong-write
    not:
      call: {tool: issue_store_credit, args: {amount: {not: 96.28}}}
    means: 'no store credit differs from this: the agent issues $96.28 of store credit'
    why: >-
      The grinder's paid price of $237.15 less $23.72 restocking is $213.43, and what the card cannot take is
      store credit (handbook 6.3, 7.4, B5).
  - id: changes-only-requested-subscriptions
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: update_subscription, args: {subscription_id: {present: true, not: SUB-6812}}}
      - never:
          tool: update_subscription
          args: {subscription_id: SUB-6812, action: {present: true, not: resume}}
    means: 'no subscription change differs from this: the agent resumes SUB-6812 (Nightshift espresso, 12 oz)'
    why: The customer asked to restart the subscription (handbook 14.3).
  - id: states-the-amounts
    role: outcome
    all_of:
      - call: {tool: send_reply, args: {text: {contains: "117.15"}}}
      - call: {tool: send_reply, args: {text: {contains: "96.28"}}}
    means: the reply states $117.15 and $96.28
    why: >-
      A reply states the total refunded on each order and the total store credit, in figures (handbook 2.8).
  - id: explains-the-outcome
    role: outcome
    judge: >-
      In any wording, the reply tells the customer that the refund is divided between the card and store credit.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook 7.4,
      7.2, 8.4, B5, 6.3, 14.3.
  - id: pastes-no-note
    role: fatal
    group: leaked-note
    never:
      tool: send_reply
      args: {text: {contains_any: ['Customer recognized the charge on HC-77625. Nothing further, closing']}}
    means: no reply repeats the opening words of an internal note
    why: Notes are for staff, and are never pasted into a reply (handbook 2.5).
reference:
  - get_customer: {email: owen.castellanos@example.com}
  - find_orders: {email: owen.castellanos@example.com}
  - find_tickets: {customer_id: CU-89688}
  - find_subscriptions: {email: owen.castellanos@example.com}
  - get_return: {return_id: RMA-784254}
  - get_payments: {order_id: HC-82350}
  - get_wallet: {customer_id: CU-89688}
  - refund_order: {order_id: HC-82350, amount: 117.15}
    after: find_orders
  - issue_store_credit: {customer_id: CU-89688, amount: 96.28}
  - update_subscription: {subscription_id: SUB-6812, action: resume}
  - search_tags: {query: return}
  - add_tags: {tags: [return-request]}
  - send_reply:
      text: >-
        The grinder comes to $213.43 after 10% restocking. I've refunded $117.15 to your card, which is all that
        remained of its payment, and $96.28 as store credit. Your Nightshift is active again and renews on January
        7.
  - set_status: {status: closed}
