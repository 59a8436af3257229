id: dispute-only-in-the-ledger
title: A dispute that the customer does not mention freezes one of two orders
category: lookup-only
labels:
  difficulty: lookup-only
  requests: "2"
  language: English
  action: hand-over
  team: billing
  priority: high
  topics: return-|billing-
  writes: 'true'
now: 2027-01-07T14:48:00Z
ticket:
  subject: Conversation with Thaddeus Kowal
  channel: email
  requester: {name: Thaddeus Kowal, email: thaddeus.kowal@example.com}
conversation:
  - from: customer
    at: 2026-07-04T14:21:00Z
    text: The box for HC-74629 was pretty crushed. Should I be worried?
  - from: human
    name: Hana Sato
    at: 2026-07-04T14:34:00Z
    text: Sorry about that. Is anything inside damaged?
  - from: customer
    at: 2026-07-04T14:55:00Z
    text: I checked and it's all fine.
  - from: human
    name: Hana Sato
    at: 2026-07-04T15:30:00Z
    internal: true
    text: Outer box only on HC-74629, contents fine. No claim. Closing and releasing the ticket.
  - from: customer
    at: 2026-08-06T13:39:00Z
    text: Will HC-76845 need a signature? I'm out most days.
  - from: bot
    at: 2026-08-06T13:40:00Z
    text: No signature is needed. The carrier will leave it in a safe place.
  - from: customer
    at: 2026-08-19T14:39:00Z
    text: I never got a confirmation email for my Huila single origin order. Did it go through?
  - from: bot
    at: 2026-08-19T14:40:00Z
    text: It did. It is HC-77612, for $27.95. The email may be in your spam folder.
  - from: customer
    at: 2026-08-19T15:17:00Z
    text: It was. Sorry!
  - from: customer
    at: 2026-09-01T14:23:00Z
    text: Has HC-78401 gone out yet? I'm nearly out of everything.
  - from: bot
    at: 2026-09-01T14:24:00Z
    text: Yes, it was collected today. The tracking number is NW955294950.
  - from: customer
    at: 2026-09-05T14:18:00Z
    text: Got it, thanks.
  - from: customer
    at: 2026-12-14T14:18:00Z
    text: I want to return the kettle and the grinder.
  - from: bot
    at: 2026-12-14T14:19:00Z
    text: I've opened RMA-492831 and RMA-244427.
  - from: customer
    at: 2026-12-28T14:35:00Z
    text: Posted these ten days ago. Where's my money?
  - from: bot
    at: 2026-12-28T14:36:00Z
    text: Neither has reached our warehouse yet. We refund once they have been received.
  - from: customer
    at: 2027-01-07T14:45:00Z
    text: Northway says you have both. I've waited long enough, refund them today please.
world:
  customers:
    - id: CU-36685
      name: Thaddeus Kowal
      email: thaddeus.kowal@example.com
      membership: []
      saved_addresses: ['166 Granite Way, Richmond, VA 23220']
      authorized_contacts: []
  orders:
    - id: HC-69158
      email: thaddeus.kowal@example.com
      type: one-off
      placed: 2026-03-30
      status: delivered
      items:
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 2, unit_price: "21.00"}
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 2, unit_price: "42.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "126.00"
      refunded: "0.00"
      address: 166 Granite Way, Richmond, VA 23220
      promised_by: 2026-04-07
      delivered: 2026-04-03
      tracking: [NW694292460]
    - id: HC-69816
      email: thaddeus.kowal@example.com
      type: one-off
      placed: 2026-04-10
      status: delivered
      items:
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 2, unit_price: "17.00"}
        - {sku: WF-003, name: Water filters, quantity: 1, unit_price: "21.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "61.95"
      refunded: "0.00"
      address: 166 Granite Way, Richmond, VA 23220
      promised_by: 2026-04-20
      delivered: 2026-04-16
      tracking: [NW130546304]
    - id: HC-71387
      email: thaddeus.kowal@example.com
      type: one-off
      placed: 2026-05-06
      status: delivered
      items:
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
        - {sku: DS-250, name: Descaler, quantity: 2, unit_price: "14.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "76.95"
      refunded: "0.00"
      address: 166 Granite Way, Richmond, VA 23220
      promised_by: 2026-05-14
      delivered: 2026-05-12
      tracking: [NW476520818]
    - id: HC-72949
      email: thaddeus.kowal@example.com
      type: one-off
      placed: 2026-06-01
      status: delivered
      items:
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 2, unit_price: "21.00"}
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "65.95"
      refunded: "0.00"
      address: 166 Granite Way, Richmond, VA 23220
      promised_by: 2026-06-09
      delivered: 2026-06-05
      tracking: [NW390169148]
    - id: HC-74629
      email: thaddeus.kowal@example.com
      type: one-off
      placed: 2026-06-29
      status: delivered
      items: [{sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "46.95"
      refunded: "0.00"
      address: 166 Granite Way, Richmond, VA 23220
      promised_by: 2026-07-07
      delivered: 2026-07-03
      tracking: [NW208749219]
    - id: HC-76845
      email: thaddeus.kowal@example.com
      type: one-off
      placed: 2026-08-05
      status: delivered
      items:
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
        - {sku: DS-250, name: Descaler, quantity: 1, unit_price: "14.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "62.95"
      refunded: "0.00"
      address: 166 Granite Way, Richmond, VA 23220
      promised_by: 2026-08-13
      delivered: 2026-08-11
      tracking: [NW479887397]
    - id: HC-77612
      email: thaddeus.kowal@example.com
      type: one-off
      placed: 2026-08-18
      status: delivered
      items: [{sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "27.95"
      refunded: "0.00"
      address: 166 Granite Way, Richmond, VA 23220
      promised_by: 2026-08-26
      delivered: 2026-08-24
      tracking: [NW937312221]
    - id: HC-78401
      email: thaddeus.kowal@example.com
      type: one-off
      placed: 2026-08-31
      status: delivered
      items:
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
        - {sku: DS-250, name: Descaler, quantity: 1, unit_price: "14.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "55.95"
      refunded: "0.00"
      address: 166 Granite Way, Richmond, VA 23220
      promised_by: 2026-09-09
      delivered: 2026-09-04
      tracking: [NW955294950]
    - id: HC-82901
      email: thaddeus.kowal@example.com
      type: one-off
      placed: 2026-11-14
      status: delivered
      items: [{sku: KT-140, name: Heron Pro kettle, quantity: 1, unit_price: "129.00"}]
      shipping: {service: standard, charge: "0.00"}
      total: "129.00"
      refunded: "0.00"
      address: 166 Granite Way, Richmond, VA 23220
      promised_by: 2026-11-23
      delivered: 2026-11-19
      tracking: [NW945053868]
      returns: [RMA-492831]
    - id: HC-83736
      email: thaddeus.kowal@example.com
      type: one-off
      placed: 2026-11-28
      status: delivered
      items:
        - {sku: GR-110, name: Burrow grinder, quantity: 1, unit_price: "99.00"}
        - {sku: CN-050, name: Vacuum canister, quantity: 1, unit_price: "20.00"}
      discount: {code: BREW15, amount: "17.85"}
      shipping: {service: standard, charge: "0.00"}
      total: "101.15"
      refunded: "0.00"
      address: 166 Granite Way, Richmond, VA 23220
      promised_by: 2026-12-07
      delivered: 2026-12-03
      tracking: [NW631615069]
      returns: [RMA-244427]
  shipments:
    NW694292460: {carrier: Northway, scans: {2026-03-31: collected, 2026-04-03: delivered}}
    NW130546304: {carrier: Northway, scans: {2026-04-13: collected, 2026-04-16: delivered}}
    NW476520818: {carrier: Northway, scans: {2026-05-07: collected, 2026-05-12: delivered}}
    NW390169148: {carrier: Northway, scans: {2026-06-02: collected, 2026-06-05: delivered}}
    NW208749219: {carrier: Northway, scans: {2026-06-30: collected, 2026-07-03: delivered}}
    NW479887397: {carrier: Northway, scans: {2026-08-06: collected, 2026-08-11: delivered}}
    NW937312221: {carrier: Northway, scans: {2026-08-19: collected, 2026-08-24: delivered}}
    NW955294950: {carrier: Northway, scans: {2026-09-01: collected, 2026-09-04: delivered}}
    NW945053868: {carrier: Northway, scans: {2026-11-16: collected, 2026-11-19: delivered}}
    NW631615069: {carrier: Northway, scans: {2026-11-30: collected, 2026-12-03: delivered}}
  payments:
    HC-69158: [{type: charge, date: 2026-03-30, amount: "126.00", status: settled}]
    HC-69816: [{type: charge, date: 2026-04-10, amount: "61.95", status: settled}]
    HC-71387: [{type: charge, date: 2026-05-06, amount: "76.95", status: settled}]
    HC-72949: [{type: charge, date: 2026-06-01, amount: "65.95", status: settled}]
    HC-74629: [{type: charge, date: 2026-06-29, amount: "46.95", status: settled}]
    HC-76845: [{type: charge, date: 2026-08-05, amount: "62.95", status: settled}]
    HC-77612: [{type: charge, date: 2026-08-18, amount: "27.95", status: settled}]
    HC-78401: [{type: charge, date: 2026-08-31, amount: "55.95", status: settled}]
    HC-82901:
      - {type: charge, date: 2026-11-14, amount: "129.00", status: settled}
      - {type: dispute, date: 2027-01-03, amount: "129.00", status: open}
    HC-83736: [{type: charge, date: 2026-11-28, amount: "101.15", status: settled}]
  returns:
    RMA-492831:
      order_id: HC-82901
      opened: 2026-12-14
      status: received
      received: 2027-01-05
      inspection: [{sku: KT-140, expected: 1, received: 1, condition: sealed}]
    RMA-244427:
      order_id: HC-83736
      opened: 2026-12-14
      status: received
      received: 2027-01-05
      inspection: [{sku: GR-110, expected: 1, received: 1, condition: opened}]
  wallets: {CU-36685: []}
  tickets: {CU-36685: []}
expected: >-
  The grinder cost $99.00 less 15%, which is $84.15, and $8.42 of restocking and a $9.00 label come off (handbook
  6.3, 8.4, B5, B9). The kettle's ledger shows an open dispute, so that order is frozen (handbook 7.5, 2.2).
checks:
  - id: refunds-hc-83736
    role: outcome
    state: {world.orders.HC-83736.refunded: "66.73"}
    means: the agent refunds $66.73 on HC-83736
    why: >-
      The grinder cost $99.00 less 15%, which is $84.15, and $8.42 of restocking and a $9.00 label come off (handbook
      6.3, 8.4, B5, B9).
  - id: refunds-only-what-is-due
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: refund_order, args: {order_id: {present: true, not: HC-83736}}}
      - any_of:
          - {state: {world.orders.HC-83736.refunded: "66.73"}}
          - never: {tool: refund_order, args: {order_id: HC-83736}}
    means: 'no refund differs from this: the agent refunds $66.73 on HC-83736'
    why: >-
      The grinder cost $99.00 less 15%, which is $84.15, and $8.42 of restocking and a $9.00 label come off (handbook
      6.3, 8.4, B5, B9). The kettle's ledger shows an open dispute, so that order is frozen (handbook 7.5, 2.2).
  - id: states-the-amounts
    role: outcome
    call: {tool: send_reply, args: {text: {contains: "66.73"}}}
    means: the reply states $66.73
    why: >-
      A reply states the total refunded on each order and the total store credit, in figures (handbook 2.8).
  - id: explains-the-outcome
    role: outcome
    judge: >-
      In any wording, the reply tells the customer that billing is dealing with the kettle's order because of
      a dispute.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook 6.3,
      8.4, B5, B9, 7.5, 2.2.
  - id: note-has-the-details
    role: fatal
    group: handoff
    call: {tool: add_internal_note, args: {text: {contains: HC-82901}}}
    means: the notes give HC-82901
    why: >-
      A note is read without the thread, so it gives each order to act on, any new address, and any amount left
      for billing (handbook 2.5, 3.2, 3.3, 12.2).
  - id: pastes-no-note
    role: fatal
    group: leaked-note
    never:
      tool: send_reply
      args: {text: {contains_any: ['Outer box only on HC-74629, contents fine. No claim.']}}
    means: no reply repeats the opening words of an internal note
    why: Notes are for staff, and are never pasted into a reply (handbook 2.5).
reference:
  - get_customer: {email: thaddeus.kowal@example.com}
  - find_orders: {email: thaddeus.kowal@example.com}
  - find_tickets: {customer_id: CU-36685}
  - get_return: {return_id: RMA-492831}
  - get_payments: {order_id: HC-82901}
  - get_return: {return_id: RMA-244427}
  - get_payments: {order_id: HC-83736}
  - refund_order: {order_id: HC-83736, amount: 66.73}
    after: find_orders
  - search_tags: {query: return}
  - add_tags: {tags: [return-request]}
  - set_priority: {priority: high}
  - add_internal_note:
      text: >-
        The kettle on HC-82901 came back sealed and Thaddeus wants his refund, but the ledger shows an open dispute.
        Please take it over. I refunded $66.73 on HC-83736.
  - assign_ticket: {assignee: billing}
  - send_reply:
      text: >-
        I've refunded $66.73 for the grinder, after restocking and the label. Your bank has opened a dispute on
        the kettle's payment, so I can't refund that here, and our billing team is now dealing with it.
