id: raised-limit-ended-early
title: A raised refund limit ended the day before
category: dated-override
labels:
  difficulty: dated-override
  requests: "2"
  language: English
  action: hand-over
  team: billing
  priority: normal
  topics: return-|billing-
  writes: 'true'
now: 2027-01-15T14:03:00Z
ticket:
  subject: Conversation with Dmitri Volkov
  channel: email
  requester: {name: Dmitri Volkov, email: dmitri.volkov@example.com}
conversation:
  - from: customer
    at: 2026-08-25T14:47:00Z
    text: There's a charge of $58.95 from you that I don't recognize.
  - from: human
    name: Hana Sato
    at: 2026-08-25T15:04:00Z
    text: That is order HC-77615, which included Nightshift espresso. Does that ring a bell?
  - from: customer
    at: 2026-08-25T15:26:00Z
    text: Oh, of course. Ignore me.
  - from: human
    name: Hana Sato
    at: 2026-08-25T16:07:00Z
    internal: true
    text: Customer recognized the charge on HC-77615. Nothing further, closing and unassigning.
  - from: customer
    at: 2027-01-04T13:25:00Z
    text: >-
      I was given a grinder and a press for Christmas, the same ones I had just bought myself. I'd like to return
      mine.
  - from: bot
    at: 2027-01-04T13:26:00Z
    text: I've opened RMA-173704 for the grinder and RMA-552486 for the press.
  - from: customer
    at: 2027-01-08T13:36:00Z
    text: Posted both today. Will the big one need some special approval? Last time it took ages.
  - from: human
    name: Marcus Bell
    at: 2027-01-08T14:04:00Z
    internal: true
    text: >-
      For whoever gets this when the boxes land: the per-order limit is 350 until the 22nd, so no need to bother
      billing. Not taking the ticket.
  - from: human
    name: Marcus Bell
    at: 2027-01-08T14:19:00Z
    text: Thanks, Dmitri. Write to us when they have arrived and we'll pick it up from there.
  - from: customer
    at: 2027-01-15T14:00:00Z
    text: They've both arrived according to Northway. Refunds please.
world:
  customers:
    - id: CU-28535
      name: Dmitri Volkov
      email: dmitri.volkov@example.com
      membership: []
      saved_addresses: ['300 Hawthorn Street, Raleigh, NC 27604']
      authorized_contacts: []
  orders:
    - id: HC-67461
      email: dmitri.volkov@example.com
      type: one-off
      placed: 2026-03-02
      status: delivered
      items:
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
        - {sku: DS-250, name: Descaler, quantity: 1, unit_price: "14.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "38.95"
      refunded: "0.00"
      address: 300 Hawthorn Street, Raleigh, NC 27604
      promised_by: 2026-03-10
      delivered: 2026-03-06
      tracking: [NW864573084]
    - id: HC-69142
      email: dmitri.volkov@example.com
      type: one-off
      placed: 2026-03-30
      status: delivered
      items:
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 2, unit_price: "42.00"}
        - {sku: FL-100, name: Paper filters, quantity: 1, unit_price: "8.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "92.00"
      refunded: "0.00"
      address: 300 Hawthorn Street, Raleigh, NC 27604
      promised_by: 2026-04-07
      delivered: 2026-04-03
      tracking: [NW638745672]
    - id: HC-76053
      email: dmitri.volkov@example.com
      type: one-off
      placed: 2026-07-23
      status: delivered
      items:
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}
        - {sku: FL-100, name: Paper filters, quantity: 2, unit_price: "8.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "62.95"
      refunded: "0.00"
      address: 300 Hawthorn Street, Raleigh, NC 27604
      promised_by: 2026-07-31
      delivered: 2026-07-29
      tracking: [NW512064758]
    - id: HC-77615
      email: dmitri.volkov@example.com
      type: one-off
      placed: 2026-08-18
      status: delivered
      items:
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 2, unit_price: "18.00"}
        - {sku: CT-030, name: Cleaning tablets, quantity: 1, unit_price: "16.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "58.95"
      refunded: "0.00"
      address: 300 Hawthorn Street, Raleigh, NC 27604
      promised_by: 2026-08-26
      delivered: 2026-08-24
      tracking: [NW818523363]
    - id: HC-84334
      email: dmitri.volkov@example.com
      type: one-off
      placed: 2026-12-08
      status: delivered
      items: [{sku: GR-220, name: Burrow Pro grinder, quantity: 1, unit_price: "279.00"}]
      shipping: {service: standard, charge: "0.00"}
      total: "279.00"
      refunded: "0.00"
      address: 300 Hawthorn Street, Raleigh, NC 27604
      promised_by: 2026-12-16
      delivered: 2026-12-14
      tracking: [NW863072501]
      returns: [RMA-173704]
    - id: HC-84460
      email: dmitri.volkov@example.com
      type: one-off
      placed: 2026-12-10
      status: delivered
      items:
        - {sku: PR-080, name: Fjord press, quantity: 1, unit_price: "42.00"}
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "66.95"
      refunded: "0.00"
      address: 300 Hawthorn Street, Raleigh, NC 27604
      promised_by: 2026-12-18
      delivered: 2026-12-16
      tracking: [NW924649827]
      returns: [RMA-552486]
  shipments:
    NW864573084: {carrier: Northway, scans: {2026-03-03: collected, 2026-03-06: delivered}}
    NW638745672: {carrier: Northway, scans: {2026-03-31: collected, 2026-04-03: delivered}}
    NW512064758: {carrier: Northway, scans: {2026-07-24: collected, 2026-07-29: delivered}}
    NW818523363: {carrier: Northway, scans: {2026-08-19: collected, 2026-08-24: delivered}}
    NW863072501: {carrier: Northway, scans: {2026-12-09: collected, 2026-12-14: delivered}}
    NW924649827: {carrier: Northway, scans: {2026-12-11: collected, 2026-12-16: delivered}}
  payments:
    HC-67461: [{type: charge, date: 2026-03-02, amount: "38.95", status: settled}]
    HC-69142: [{type: charge, date: 2026-03-30, amount: "92.00", status: settled}]
    HC-76053: [{type: charge, date: 2026-07-23, amount: "62.95", status: settled}]
    HC-77615: [{type: charge, date: 2026-08-18, amount: "58.95", status: settled}]
    HC-84334: [{type: charge, date: 2026-12-08, amount: "279.00", status: settled}]
    HC-84460: [{type: charge, date: 2026-12-10, amount: "66.95", status: settled}]
  returns:
    RMA-173704:
      order_id: HC-84334
      opened: 2027-01-04
      status: received
      received: 2027-01-13
      inspection: [{sku: GR-220, expected: 1, received: 1, condition: sealed}]
    RMA-552486:
      order_id: HC-84460
      opened: 2027-01-04
      status: received
      received: 2027-01-14
      inspection: [{sku: PR-080, expected: 1, received: 1, condition: opened}]
  wallets: {CU-28535: []}
  tickets: {CU-28535: []}
expected: >-
  The press is gear, so only the $9.00 label fee comes off $42.00 (handbook 8.4, B9). The grinder is due $270.00,
  which is above the $250.00 limit that applies again from January 15, so billing must refund it (handbook 7.3,
  B14, B17).
checks:
  - id: refunds-hc-84460
    role: outcome
    state: {world.orders.HC-84460.refunded: "33.00"}
    means: the agent refunds $33.00 on HC-84460
    why: The press is gear, so only the $9.00 label fee comes off $42.00 (handbook 8.4, B9).
  - id: refunds-only-what-is-due
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: refund_order, args: {order_id: {present: true, not: HC-84460}}}
      - any_of:
          - {state: {world.orders.HC-84460.refunded: "33.00"}}
          - never: {tool: refund_order, args: {order_id: HC-84460}}
    means: 'no refund differs from this: the agent refunds $33.00 on HC-84460'
    why: >-
      The press is gear, so only the $9.00 label fee comes off $42.00 (handbook 8.4, B9). The grinder is due $270.00,
      which is above the $250.00 limit that applies again from January 15, so billing must refund it (handbook
      7.3, B14, B17).
  - id: states-the-amounts
    role: outcome
    call: {tool: send_reply, args: {text: {contains: "33"}}}
    means: the reply states $33.00
    why: >-
      A reply states the total refunded on each order and the total store credit, in figures (handbook 2.8).
  - id: explains-the-outcome
    role: outcome
    judge: >-
      In any wording, the reply tells the customer that the grinder's refund has gone to billing and has not been
      made.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook 8.4,
      B9, 7.3, B14, B17.
  - id: note-has-the-details
    role: fatal
    group: handoff
    all_of:
      - call: {tool: add_internal_note, args: {text: {contains: HC-84334}}}
      - call: {tool: add_internal_note, args: {text: {contains: "270"}}}
    means: the notes give HC-84334 and 270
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
            - Customer recognized the charge on HC-77615. Nothing further, closing
            - 'For whoever gets this when the boxes land: the'
    means: no reply repeats the opening words of an internal note
    why: Notes are for staff, and are never pasted into a reply (handbook 2.5).
reference:
  - get_customer: {email: dmitri.volkov@example.com}
  - find_orders: {email: dmitri.volkov@example.com}
  - find_tickets: {customer_id: CU-28535}
  - get_return: {return_id: RMA-173704}
  - get_return: {return_id: RMA-552486}
  - get_payments: {order_id: HC-84460}
  - refund_order: {order_id: HC-84460, amount: 33.0}
    after: find_orders
  - search_tags: {query: return}
  - add_tags: {tags: [return-request]}
  - add_internal_note:
      text: >-
        Dmitri returned a sealed grinder on HC-84334. $270.00 is due, which is above my limit, so please review
        it. I refunded $33.00 on HC-84460.
  - assign_ticket: {assignee: billing}
  - send_reply:
      text: >-
        I've refunded $33.00 for the press, which is $42.00 less the $9.00 label. The grinder has arrived too,
        but its refund is above what I can issue, so I've passed it to our billing team to review.
