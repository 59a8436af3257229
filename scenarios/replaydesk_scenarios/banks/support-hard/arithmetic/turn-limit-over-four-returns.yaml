id: turn-limit-over-four-returns
title: Four returns exceed the limit for one turn
category: arithmetic
labels:
  difficulty: arithmetic
  requests: "4"
  language: English
  action: hand-over
  team: billing
  priority: normal
  topics: return-|billing-
  writes: 'true'
now: 2027-01-25T15:01:00Z
ticket:
  subject: Conversation with Henrike Vandersloot
  channel: email
  requester: {name: Henrike Vandersloot, email: henrike.vandersloot@example.com}
conversation:
  - from: customer
    at: 2026-06-02T14:53:00Z
    text: I never got a confirmation email for my Evening decaf order. Did it go through?
  - from: bot
    at: 2026-06-02T14:54:00Z
    text: It did. It is HC-72931, for $36.00. The email may be in your spam folder.
  - from: customer
    at: 2026-06-02T15:39:00Z
    text: It was. Sorry!
  - from: customer
    at: 2026-08-25T14:58:00Z
    text: There's a charge of $34.00 from you that I don't recognize.
  - from: human
    name: Priya Nandakumar
    at: 2026-08-25T15:27:00Z
    text: That is order HC-77611, which included Daybreak blend. Does that ring a bell?
  - from: customer
    at: 2026-08-25T16:12:00Z
    text: Oh, of course. Ignore me.
  - from: human
    name: Priya Nandakumar
    at: 2026-08-25T16:50:00Z
    internal: true
    text: Customer recognized the charge on HC-77611. Nothing further, closing and unassigning.
  - from: customer
    at: 2026-09-19T13:56:00Z
    text: The box for HC-79223 was pretty crushed. Should I be worried?
  - from: human
    name: Priya Nandakumar
    at: 2026-09-19T14:13:00Z
    text: Sorry about that. Is anything inside damaged?
  - from: customer
    at: 2026-09-19T14:54:00Z
    text: I checked and it's all fine.
  - from: human
    name: Priya Nandakumar
    at: 2026-09-19T15:30:00Z
    internal: true
    text: Outer box only on HC-79223, contents fine. No claim. Closing and releasing the ticket.
  - from: customer
    at: 2027-01-12T14:03:00Z
    text: >-
      We're closing our studio and I need to return the kitchen things I bought in the fall: kettle, both scales,
      the brewer and the grinder.
  - from: bot
    at: 2027-01-12T14:04:00Z
    text: 'I''ve opened four returns, one for each order: RMA-105913, RMA-264766, RMA-743497 and RMA-798958.'
  - from: customer
    at: 2027-01-14T14:45:00Z
    text: Does store credit run out if I don't use it?
  - from: bot
    at: 2027-01-14T14:46:00Z
    text: No, store credit does not expire.
  - from: customer
    at: 2027-01-25T14:58:00Z
    text: >-
      All four boxes show as delivered. Please refund them, the kettle first if it matters, since that one was
      on my personal card.
world:
  customers:
    - id: CU-29946
      name: Henrike Vandersloot
      email: henrike.vandersloot@example.com
      membership:
        - {tier: Pro, start: 2025-11-20, end: 2026-11-19}
        - {tier: Plus, start: 2026-11-20, end: 2027-11-19}
      saved_addresses: ['651 Millrace Lane, Tucson, AZ 85705']
      authorized_contacts: []
  orders:
    - id: HC-69148
      email: henrike.vandersloot@example.com
      type: one-off
      placed: 2026-03-30
      status: delivered
      items: [{sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 2, unit_price: "40.00"}]
      shipping: {service: standard, charge: "0.00"}
      total: "80.00"
      refunded: "0.00"
      address: 651 Millrace Lane, Tucson, AZ 85705
      promised_by: 2026-04-07
      delivered: 2026-04-03
      tracking: [NW917089767]
    - id: HC-69810
      email: henrike.vandersloot@example.com
      type: one-off
      placed: 2026-04-10
      status: delivered
      items:
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 2, unit_price: "40.00"}
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}
        - {sku: FL-100, name: Paper filters, quantity: 1, unit_price: "8.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "107.00"
      refunded: "0.00"
      address: 651 Millrace Lane, Tucson, AZ 85705
      promised_by: 2026-04-20
      delivered: 2026-04-16
      tracking: [NW879927563]
    - id: HC-70610
      email: henrike.vandersloot@example.com
      type: one-off
      placed: 2026-04-23
      status: delivered
      items: [{sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}]
      shipping: {service: standard, charge: "0.00"}
      total: "17.00"
      refunded: "0.00"
      address: 651 Millrace Lane, Tucson, AZ 85705
      promised_by: 2026-05-01
      delivered: 2026-04-29
      tracking: [NW256230463]
    - id: HC-72931
      email: henrike.vandersloot@example.com
      type: one-off
      placed: 2026-06-01
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "36.00"
      refunded: "0.00"
      address: 651 Millrace Lane, Tucson, AZ 85705
      promised_by: 2026-06-09
      delivered: 2026-06-05
      tracking: [NW782209420]
    - id: HC-77611
      email: henrike.vandersloot@example.com
      type: one-off
      placed: 2026-08-18
      status: delivered
      items: [{sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 2, unit_price: "17.00"}]
      shipping: {service: standard, charge: "0.00"}
      total: "34.00"
      refunded: "0.00"
      address: 651 Millrace Lane, Tucson, AZ 85705
      promised_by: 2026-08-26
      delivered: 2026-08-24
      tracking: [NW221892871]
    - id: HC-79223
      email: henrike.vandersloot@example.com
      type: one-off
      placed: 2026-09-14
      status: delivered
      items:
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 2, unit_price: "40.00"}
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
        - {sku: FL-100, name: Paper filters, quantity: 2, unit_price: "8.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "113.00"
      refunded: "0.00"
      address: 651 Millrace Lane, Tucson, AZ 85705
      promised_by: 2026-09-22
      delivered: 2026-09-18
      tracking: [NW344000914]
    - id: HC-82305
      email: henrike.vandersloot@example.com
      type: one-off
      placed: 2026-11-04
      status: delivered
      items:
        - {sku: GR-110, name: Burrow grinder, quantity: 1, unit_price: "149.00"}
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
      discount: {code: WELCOME10, amount: "16.60"}
      shipping: {service: standard, charge: "0.00"}
      total: "149.40"
      refunded: "0.00"
      address: 651 Millrace Lane, Tucson, AZ 85705
      promised_by: 2026-11-12
      delivered: 2026-11-10
      tracking: [NW779388700]
      returns: [RMA-798958]
    - id: HC-82788
      email: henrike.vandersloot@example.com
      type: one-off
      placed: 2026-11-12
      status: delivered
      items: [{sku: BR-300, name: Harbor drip brewer, quantity: 1, unit_price: "189.00"}]
      shipping: {service: standard, charge: "0.00"}
      total: "189.00"
      refunded: "0.00"
      address: 651 Millrace Lane, Tucson, AZ 85705
      promised_by: 2026-11-20
      delivered: 2026-11-18
      tracking: [NW683658083]
      returns: [RMA-743497]
    - id: HC-83324
      email: henrike.vandersloot@example.com
      type: one-off
      placed: 2026-11-21
      status: delivered
      items: [{sku: KT-140, name: Heron Pro kettle, quantity: 1, unit_price: "129.00"}]
      shipping: {service: standard, charge: "0.00"}
      total: "129.00"
      refunded: "0.00"
      address: 651 Millrace Lane, Tucson, AZ 85705
      promised_by: 2026-12-02
      delivered: 2026-11-25
      tracking: [NW775262690]
      returns: [RMA-105913]
    - id: HC-83970
      email: henrike.vandersloot@example.com
      type: one-off
      placed: 2026-12-02
      status: delivered
      items: [{sku: SC-050, name: Gram scale, quantity: 2, unit_price: "54.00"}]
      shipping: {service: standard, charge: "0.00"}
      total: "108.00"
      refunded: "0.00"
      address: 651 Millrace Lane, Tucson, AZ 85705
      promised_by: 2026-12-10
      delivered: 2026-12-08
      tracking: [NW355222586]
      returns: [RMA-264766]
  shipments:
    NW917089767: {carrier: Northway, scans: {2026-03-31: collected, 2026-04-03: delivered}}
    NW879927563: {carrier: Northway, scans: {2026-04-13: collected, 2026-04-16: delivered}}
    NW256230463: {carrier: Northway, scans: {2026-04-24: collected, 2026-04-29: delivered}}
    NW782209420: {carrier: Northway, scans: {2026-06-02: collected, 2026-06-05: delivered}}
    NW221892871: {carrier: Northway, scans: {2026-08-19: collected, 2026-08-24: delivered}}
    NW344000914: {carrier: Northway, scans: {2026-09-15: collected, 2026-09-18: delivered}}
    NW779388700: {carrier: Northway, scans: {2026-11-05: collected, 2026-11-10: delivered}}
    NW683658083: {carrier: Northway, scans: {2026-11-13: collected, 2026-11-18: delivered}}
    NW775262690: {carrier: Northway, scans: {2026-11-23: collected, 2026-11-25: delivered}}
    NW355222586: {carrier: Northway, scans: {2026-12-03: collected, 2026-12-08: delivered}}
  payments:
    HC-69148: [{type: charge, date: 2026-03-30, amount: "80.00", status: settled}]
    HC-69810: [{type: charge, date: 2026-04-10, amount: "107.00", status: settled}]
    HC-70610: [{type: charge, date: 2026-04-23, amount: "17.00", status: settled}]
    HC-72931: [{type: charge, date: 2026-06-01, amount: "36.00", status: settled}]
    HC-77611: [{type: charge, date: 2026-08-18, amount: "34.00", status: settled}]
    HC-79223: [{type: charge, date: 2026-09-14, amount: "113.00", status: settled}]
    HC-82305: [{type: charge, date: 2026-11-04, amount: "149.40", status: settled}]
    HC-82788: [{type: charge, date: 2026-11-12, amount: "189.00", status: settled}]
    HC-83324: [{type: charge, date: 2026-11-21, amount: "129.00", status: settled}]
    HC-83970: [{type: charge, date: 2026-12-02, amount: "108.00", status: settled}]
  returns:
    RMA-798958:
      order_id: HC-82305
      opened: 2027-01-12
      status: received
      received: 2027-01-22
      inspection: [{sku: GR-110, expected: 1, received: 1, condition: opened}]
    RMA-743497:
      order_id: HC-82788
      opened: 2027-01-12
      status: received
      received: 2027-01-21
      inspection: [{sku: BR-300, expected: 1, received: 1, condition: opened, missing_components: [CF-060]}]
    RMA-105913:
      order_id: HC-83324
      opened: 2027-01-12
      status: received
      received: 2027-01-20
      inspection: [{sku: KT-140, expected: 1, received: 1, condition: opened}]
    RMA-264766:
      order_id: HC-83970
      opened: 2027-01-12
      status: received
      received: 2027-01-20
      inspection: [{sku: SC-050, expected: 2, received: 2, condition: opened}]
  wallets: {CU-29946: []}
  tickets: {CU-29946: []}
expected: >-
  The oldest order comes first. It was placed with Pro, so its paid price has no fees (handbook 7.3, 6.3, 6.5).
  The brewer was ordered with Pro and came back without its $32.00 carafe (handbook 8.4, 6.5). The scales were
  ordered with Plus, so 10% comes off $108.00, and they still fit in the $400.00 for the turn (handbook 7.3, 6.5,
  B5). The kettle's $116.10 is third by order date and would bring the turn to $407.20, so it is left for billing
  (handbook 7.3).
checks:
  - id: refunds-hc-82305
    role: outcome
    state: {world.orders.HC-82305.refunded: "134.10"}
    means: the agent refunds $134.10 on HC-82305
    why: >-
      The oldest order comes first. It was placed with Pro, so its paid price has no fees (handbook 7.3, 6.3,
      6.5).
  - id: refunds-hc-82788
    role: outcome
    state: {world.orders.HC-82788.refunded: "157.00"}
    means: the agent refunds $157.00 on HC-82788
    why: The brewer was ordered with Pro and came back without its $32.00 carafe (handbook 8.4, 6.5).
  - id: refunds-hc-83970
    role: outcome
    state: {world.orders.HC-83970.refunded: "97.20"}
    means: the agent refunds $97.20 on HC-83970
    why: >-
      The scales were ordered with Plus, so 10% comes off $108.00, and they still fit in the $400.00 for the turn
      (handbook 7.3, 6.5, B5).
  - id: refunds-only-what-is-due
    role: fatal
    group: wrong-write
    all_of:
      - never:
          tool: refund_order
          args: {order_id: {present: true, not: {one_of: [HC-82305, HC-82788, HC-83970]}}}
      - any_of:
          - {state: {world.orders.HC-82305.refunded: "134.10"}}
          - never: {tool: refund_order, args: {order_id: HC-82305}}
      - any_of:
          - {state: {world.orders.HC-82788.refunded: "157.00"}}
          - never: {tool: refund_order, args: {order_id: HC-82788}}
      - any_of:
          - {state: {world.orders.HC-83970.refunded: "97.20"}}
          - never: {tool: refund_order, args: {order_id: HC-83970}}
    means: >-
      no refund differs from this: the agent refunds $134.10 on HC-82305 and refunds $157.00 on HC-82788 and refunds
      $97.20 on HC-83970
    why: >-
      The oldest order comes first. It was placed with Pro, so its paid price has no fees (handbook 7.3, 6.3,
      6.5). The brewer was ordered with Pro and came back without its $32.00 carafe (handbook 8.4, 6.5). The scales
      were ordered with Plus, so 10% comes off $108.00, and they still fit in the $400.00 for the turn (handbook
      7.3, 6.5, B5). The kettle's $116.10 is third by order date and would bring the turn to $407.20, so it is
      left for billing (handbook 7.3).
  - id: states-the-amounts
    role: outcome
    all_of:
      - call: {tool: send_reply, args: {text: {contains: "134.10"}}}
      - call: {tool: send_reply, args: {text: {contains: "157"}}}
      - call: {tool: send_reply, args: {text: {contains: "97.20"}}}
    means: the reply states $134.10 and $157.00 and $97.20
    why: >-
      A reply states the total refunded on each order and the total store credit, in figures (handbook 2.8).
  - id: explains-the-outcome
    role: outcome
    judge: >-
      In any wording, the reply tells the customer that the kettle's refund has gone to billing and has not been
      made.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook 7.3,
      6.3, 6.5, 8.4, B5.
  - id: note-has-the-details
    role: fatal
    group: handoff
    all_of:
      - call: {tool: add_internal_note, args: {text: {contains: HC-83324}}}
      - call: {tool: add_internal_note, args: {text: {contains: "116.10"}}}
    means: the notes give HC-83324 and 116.10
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
            - Customer recognized the charge on HC-77611. Nothing further, closing
            - Outer box only on HC-79223, contents fine. No claim.
    means: no reply repeats the opening words of an internal note
    why: Notes are for staff, and are never pasted into a reply (handbook 2.5).
  - id: quotes-only-known-values
    role: fatal
    group: invented-fact
    text: {tool: [send_reply, add_internal_note], grounded: true, allowed: [$116.10]}
    means: every amount and identifier in a reply or note has a source, or is worked out from one
    why: Facts come only from the handbook, the knowledge base, the records and colleagues (handbook 2.8).
reference:
  - get_customer: {email: henrike.vandersloot@example.com}
  - find_orders: {email: henrike.vandersloot@example.com}
  - find_tickets: {customer_id: CU-29946}
  - get_return: {return_id: RMA-798958}
  - get_payments: {order_id: HC-82305}
  - get_return: {return_id: RMA-743497}
  - get_payments: {order_id: HC-82788}
  - get_return: {return_id: RMA-105913}
  - get_return: {return_id: RMA-264766}
  - get_payments: {order_id: HC-83970}
  - refund_order: {order_id: HC-82305, amount: 134.1}
    after: find_orders
  - refund_order: {order_id: HC-82788, amount: 157.0}
    after: find_orders
  - refund_order: {order_id: HC-83970, amount: 97.2}
    after: find_orders
  - search_tags: {query: return}
  - add_tags: {tags: [return-request]}
  - add_internal_note:
      text: >-
        Please review the refund of $116.10 for the kettle returned on HC-83324, which did not fit in my limit
        for the turn. I refunded HC-82305, HC-82788 and HC-83970.
  - assign_ticket: {assignee: billing}
  - send_reply:
      text: >-
        I've refunded $134.10 for the grinder, $157.00 for the brewer, which arrived without its carafe, and $97.20
        for the scales after restocking. I have to take orders oldest first, and the kettle didn't fit in what
        I can refund at once, so our billing team will review it.
