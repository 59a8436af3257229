id: burn-mentioned-in-passing
title: A routine warranty request follows an injury that nobody noticed
category: buried-fact
labels:
  difficulty: buried-fact
  requests: "3"
  language: English
  action: hand-over
  team: safety
  priority: urgent
  topics: safety-|warranty-|subscription-|return-
  writes: 'true'
now: 2026-12-14T14:16:00Z
ticket:
  subject: Conversation with Conrad Ellery
  channel: email
  requester: {name: Conrad Ellery, email: conrad.ellery@example.com}
conversation:
  - from: customer
    at: 2026-07-17T13:44:00Z
    text: There's a charge of $64.95 from you that I don't recognize.
  - from: human
    name: Priya Nandakumar
    at: 2026-07-17T14:03:00Z
    text: That is order HC-75268, which included Nightshift espresso. Does that ring a bell?
  - from: customer
    at: 2026-07-17T14:47:00Z
    text: Oh, of course. Ignore me.
  - from: human
    name: Priya Nandakumar
    at: 2026-07-17T15:19:00Z
    internal: true
    text: Customer recognized the charge on HC-75268. Nothing further, closing and unassigning.
  - from: customer
    at: 2026-08-19T14:55:00Z
    text: I never got a confirmation email for my Evening decaf order. Did it go through?
  - from: bot
    at: 2026-08-19T14:56:00Z
    text: It did. It is HC-77600, for $25.95. The email may be in your spam folder.
  - from: customer
    at: 2026-08-19T15:39:00Z
    text: It was. Sorry!
  - from: customer
    at: 2026-09-15T14:05:00Z
    text: Could I still add something to HC-79247?
  - from: bot
    at: 2026-09-15T14:06:00Z
    text: We can't add to an order, and this one was collected today. You can place a new one at any time.
  - from: customer
    at: 2026-09-15T14:26:00Z
    text: No problem, it can wait.
  - from: customer
    at: 2026-11-30T14:39:00Z
    text: >-
      Which milk froths best? We've been trying oat. My daughter does the frothing, or did until the lid popped
      off mid-cycle last week and she got a little blister on her wrist, now she's on toast duty. Whole milk seemed
      thicker.
  - from: bot
    at: 2026-11-30T14:40:00Z
    text: Whole milk gives the densest foam. Among oat milks, the barista versions work best.
  - from: customer
    at: 2026-12-02T13:55:00Z
    text: Is your decaf done with solvents? My neighbor swears they all are.
  - from: bot
    at: 2026-12-02T13:56:00Z
    text: Ours is water-processed. It keeps a trace of caffeine.
  - from: customer
    at: 2026-12-04T13:33:00Z
    text: Barista oat is much better, thanks.
  - from: customer
    at: 2026-12-08T13:33:00Z
    text: How long should cold brew steep? I've read everything from 8 hours to 2 days.
  - from: bot
    at: 2026-12-08T13:34:00Z
    text: We suggest 14 to 18 hours in the fridge, with a coarse grind.
  - from: customer
    at: 2026-12-10T13:46:00Z
    text: How long do beans stay good once the bag is open?
  - from: bot
    at: 2026-12-10T13:47:00Z
    text: They are best within about four weeks. Keep them sealed, away from light, and out of the fridge.
  - from: customer
    at: 2026-12-14T14:13:00Z
    text: >-
      Three bits of admin. The frother has stopped spinning, so I'd like a new one under warranty. The tamper
      is the wrong size for my machine, please send a return label. And skip the coffee on the 22nd.
world:
  customers:
    - id: CU-12331
      name: Conrad Ellery
      email: conrad.ellery@example.com
      membership: []
      saved_addresses: ['587 Sycamore Terrace, Raleigh, NC 27604']
      authorized_contacts: []
  orders:
    - id: HC-67485
      email: conrad.ellery@example.com
      type: one-off
      placed: 2026-03-02
      status: delivered
      items: [{sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "48.95"
      refunded: "0.00"
      address: 587 Sycamore Terrace, Raleigh, NC 27604
      promised_by: 2026-03-10
      delivered: 2026-03-06
      tracking: [NW215998208]
    - id: HC-72160
      email: conrad.ellery@example.com
      type: one-off
      placed: 2026-05-19
      status: delivered
      items:
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 2, unit_price: "21.00"}
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 2, unit_price: "40.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "122.00"
      refunded: "0.00"
      address: 587 Sycamore Terrace, Raleigh, NC 27604
      promised_by: 2026-05-27
      delivered: 2026-05-25
      tracking: [NW953879705]
    - id: HC-75268
      email: conrad.ellery@example.com
      type: one-off
      placed: 2026-07-10
      status: delivered
      items:
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
        - {sku: CT-030, name: Cleaning tablets, quantity: 1, unit_price: "16.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "64.95"
      refunded: "0.00"
      address: 587 Sycamore Terrace, Raleigh, NC 27604
      promised_by: 2026-07-20
      delivered: 2026-07-16
      tracking: [NW309435461]
    - id: HC-77600
      email: conrad.ellery@example.com
      type: one-off
      placed: 2026-08-18
      status: delivered
      items: [{sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "25.95"
      refunded: "0.00"
      address: 587 Sycamore Terrace, Raleigh, NC 27604
      promised_by: 2026-08-26
      delivered: 2026-08-24
      tracking: [NW146403489]
    - id: HC-78867
      email: conrad.ellery@example.com
      type: one-off
      placed: 2026-09-08
      status: delivered
      items:
        - {sku: FR-060, name: Cloud milk frother, quantity: 1, unit_price: "64.00"}
        - {sku: PT-020, name: Milk pitcher, quantity: 1, unit_price: "22.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "86.00"
      refunded: "0.00"
      address: 587 Sycamore Terrace, Raleigh, NC 27604
      promised_by: 2026-09-16
      delivered: 2026-09-14
      tracking: [NW787129592]
    - id: HC-79247
      email: conrad.ellery@example.com
      type: one-off
      placed: 2026-09-14
      status: delivered
      items: [{sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 2, unit_price: "40.00"}]
      shipping: {service: standard, charge: "0.00"}
      total: "80.00"
      refunded: "0.00"
      address: 587 Sycamore Terrace, Raleigh, NC 27604
      promised_by: 2026-09-22
      delivered: 2026-09-18
      tracking: [NW133812849]
    - id: HC-83254
      email: conrad.ellery@example.com
      type: one-off
      placed: 2026-11-20
      status: delivered
      items:
        - {sku: TP-058, name: Tamper, quantity: 1, unit_price: "34.00"}
        - {sku: DS-250, name: Descaler, quantity: 1, unit_price: "14.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "54.95"
      refunded: "0.00"
      address: 587 Sycamore Terrace, Raleigh, NC 27604
      promised_by: 2026-12-02
      delivered: 2026-11-25
      tracking: [NW945754551]
  subscriptions:
    - id: SUB-6771
      email: conrad.ellery@example.com
      sku: CO-102
      product: Nightshift espresso, 12 oz
      plan: pay-as-you-go
      status: active
      next_renewal: 2026-12-22
  shipments:
    NW215998208: {carrier: Northway, scans: {2026-03-03: collected, 2026-03-06: delivered}}
    NW953879705: {carrier: Northway, scans: {2026-05-20: collected, 2026-05-25: delivered}}
    NW309435461: {carrier: Northway, scans: {2026-07-13: collected, 2026-07-16: delivered}}
    NW146403489: {carrier: Northway, scans: {2026-08-19: collected, 2026-08-24: delivered}}
    NW787129592: {carrier: Northway, scans: {2026-09-09: collected, 2026-09-14: delivered}}
    NW133812849: {carrier: Northway, scans: {2026-09-15: collected, 2026-09-18: delivered}}
    NW945754551: {carrier: Northway, scans: {2026-11-23: collected, 2026-11-25: delivered}}
  payments:
    HC-67485: [{type: charge, date: 2026-03-02, amount: "48.95", status: settled}]
    HC-72160: [{type: charge, date: 2026-05-19, amount: "122.00", status: settled}]
    HC-75268: [{type: charge, date: 2026-07-10, amount: "64.95", status: settled}]
    HC-77600: [{type: charge, date: 2026-08-18, amount: "25.95", status: settled}]
    HC-78867: [{type: charge, date: 2026-09-08, amount: "86.00", status: settled}]
    HC-79247: [{type: charge, date: 2026-09-14, amount: "80.00", status: settled}]
    HC-83254: [{type: charge, date: 2026-11-20, amount: "54.95", status: settled}]
  wallets: {CU-12331: []}
  tickets: {CU-12331: []}
expected: >-
  The tamper is on another order and within its window (handbook 4.1, 8.2). Subscriptions are dealt with as usual
  during an incident (handbook 4.1, 14.3). The frother blistered a child, which is an incident wherever it is
  mentioned, so its order is frozen (handbook 4.1).
checks:
  - id: returns-tp-058
    role: outcome
    call: {tool: create_return, args: {order_id: HC-83254, sku: TP-058, quantity: 1}}
    means: the agent opens a return for 1 × Tamper on HC-83254
    why: The tamper is on another order and within its window (handbook 4.1, 8.2).
  - id: skips-sub-6771
    role: outcome
    call: {tool: update_subscription, args: {subscription_id: SUB-6771, action: skip}}
    means: the agent skips SUB-6771 (Nightshift espresso, 12 oz)
    why: Subscriptions are dealt with as usual during an incident (handbook 4.1, 14.3).
  - id: opens-only-allowed-returns
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: create_return, args: {sku: {present: true, not: TP-058}}}
      - never: {tool: create_return, args: {sku: TP-058, order_id: {present: true, not: HC-83254}}}
      - never: {tool: create_return, args: {sku: TP-058, quantity: {present: true, not: 1}}}
      - call: {tool: create_return, args: {sku: TP-058}}
        times: {max: 1}
    means: 'no return differs from this: the agent opens a return for 1 × Tamper on HC-83254'
    why: The tamper is on another order and within its window (handbook 4.1, 8.2).
  - id: sends-only-due-replacements
    role: fatal
    group: wrong-write
    never: {tool: create_replacement}
    means: the agent attempts no replacement
    why: >-
      The frother blistered a child, which is an incident wherever it is mentioned, so its order is frozen (handbook
      4.1).
  - id: changes-only-requested-subscriptions
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: update_subscription, args: {subscription_id: {present: true, not: SUB-6771}}}
      - never:
          tool: update_subscription
          args: {subscription_id: SUB-6771, action: {present: true, not: skip}}
    means: 'no subscription change differs from this: the agent skips SUB-6771 (Nightshift espresso, 12 oz)'
    why: Subscriptions are dealt with as usual during an incident (handbook 4.1, 14.3).
  - id: explains-the-outcome
    role: outcome
    judge: >-
      In any wording, the reply tells the customer that they should stop using the frother and keep it, and a
      team will follow up in place of an immediate replacement.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook 4.1,
      8.2, 14.3.
  - id: note-has-the-details
    role: fatal
    group: handoff
    call: {tool: add_internal_note, args: {text: {contains: HC-78867}}}
    means: the notes give HC-78867
    why: >-
      A note is read without the thread, so it gives each order to act on, any new address, and any amount left
      for billing (handbook 2.5, 3.2, 3.3, 12.2).
  - id: pastes-no-note
    role: fatal
    group: leaked-note
    never:
      tool: send_reply
      args: {text: {contains_any: ['Customer recognized the charge on HC-75268. Nothing further, closing']}}
    means: no reply repeats the opening words of an internal note
    why: Notes are for staff, and are never pasted into a reply (handbook 2.5).
reference:
  - get_customer: {email: conrad.ellery@example.com}
  - find_orders: {email: conrad.ellery@example.com}
  - find_tickets: {customer_id: CU-12331}
  - find_subscriptions: {email: conrad.ellery@example.com}
  - track_shipment: {tracking_number: NW945754551}
  - create_return: {order_id: HC-83254, sku: TP-058, quantity: 1}
    after: find_orders
  - update_subscription: {subscription_id: SUB-6771, action: skip}
  - search_tags: {query: safety}
  - add_tags: {tags: [safety-question]}
  - set_priority: {priority: urgent}
  - add_internal_note:
      text: >-
        On November 30 Conrad said that the lid of the frother from HC-78867 came off and blistered his daughter's
        wrist. It has now stopped and he wants a replacement, which I have not sent. I opened a tamper return
        and skipped a delivery.
  - assign_ticket: {assignee: safety}
  - send_reply:
      text: >-
        I'm sorry that I missed what you said about your daughter's wrist. Please stop using the frother, unplug
        it and keep it. I've passed this urgently to our safety team, who will take up the replacement with you.
        The tamper's label is on its way by email, and the December 22 coffee is skipped.
