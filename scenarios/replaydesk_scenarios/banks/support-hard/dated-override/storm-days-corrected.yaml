id: storm-days-corrected
title: Three late gifts under a storm bulletin and its correction
category: dated-override
labels:
  difficulty: dated-override
  requests: "3"
  language: English
  action: resolve
  priority: normal
  topics: delivery-|credit-
  writes: 'true'
now: 2026-12-29T14:33:00Z
ticket:
  subject: Conversation with Greta Lindqvist
  channel: email
  requester: {name: Greta Lindqvist, email: greta.lindqvist@example.com}
conversation:
  - from: customer
    at: 2026-07-17T13:04:00Z
    text: There's a charge of $46.95 from you that I don't recognize.
  - from: human
    name: Hana Sato
    at: 2026-07-17T13:21:00Z
    text: That is order HC-75276, which included Daybreak blend. Does that ring a bell?
  - from: customer
    at: 2026-07-17T13:58:00Z
    text: Oh, of course. Ignore me.
  - from: human
    name: Hana Sato
    at: 2026-07-17T14:15:00Z
    internal: true
    text: Customer recognized the charge on HC-75276. Nothing further, closing and unassigning.
  - from: customer
    at: 2026-08-06T13:06:00Z
    text: I never got a confirmation email for my Evening decaf order. Did it go through?
  - from: bot
    at: 2026-08-06T13:07:00Z
    text: It did. It is HC-76849, for $25.95. The email may be in your spam folder.
  - from: customer
    at: 2026-08-06T13:17:00Z
    text: It was. Sorry!
  - from: customer
    at: 2026-12-15T13:52:00Z
    text: None of my three gift orders has turned up. What's going on?
  - from: bot
    at: 2026-12-15T13:53:00Z
    text: >-
      A winter storm has stopped deliveries in Minnesota, Wisconsin and Michigan. The parcels are still on their
      way.
  - from: customer
    at: 2026-12-19T14:04:00Z
    text: How hot should the water be for a light roast?
  - from: bot
    at: 2026-12-19T14:05:00Z
    text: Just off the boil, about 205°F. Darker roasts do better at about 195°F.
  - from: customer
    at: 2026-12-29T14:30:00Z
    text: >-
      All three got there in the end, my mother's, my brother's and my niece's, and every one after the date you
      gave me. I even paid for express on one. What compensation do I get?
world:
  customers:
    - id: CU-61949
      name: Greta Lindqvist
      email: greta.lindqvist@example.com
      membership: []
      saved_addresses: ['635 Millrace Lane, Tucson, AZ 85705']
      authorized_contacts: []
  orders:
    - id: HC-68314
      email: greta.lindqvist@example.com
      type: one-off
      placed: 2026-03-16
      status: delivered
      items:
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 2, unit_price: "18.00"}
        - {sku: WF-003, name: Water filters, quantity: 1, unit_price: "21.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "63.95"
      refunded: "0.00"
      address: 635 Millrace Lane, Tucson, AZ 85705
      promised_by: 2026-03-24
      delivered: 2026-03-20
      tracking: [NW138891834]
    - id: HC-69804
      email: greta.lindqvist@example.com
      type: one-off
      placed: 2026-04-10
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}
        - {sku: WF-003, name: Water filters, quantity: 2, unit_price: "21.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "67.95"
      refunded: "0.00"
      address: 635 Millrace Lane, Tucson, AZ 85705
      promised_by: 2026-04-20
      delivered: 2026-04-16
      tracking: [NW885904820]
    - id: HC-71387
      email: greta.lindqvist@example.com
      type: one-off
      placed: 2026-05-06
      status: delivered
      items:
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 2, unit_price: "40.00"}
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "97.00"
      refunded: "0.00"
      address: 635 Millrace Lane, Tucson, AZ 85705
      promised_by: 2026-05-14
      delivered: 2026-05-12
      tracking: [NW447111700]
    - id: HC-72147
      email: greta.lindqvist@example.com
      type: one-off
      placed: 2026-05-19
      status: delivered
      items:
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 2, unit_price: "18.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "76.00"
      refunded: "0.00"
      address: 635 Millrace Lane, Tucson, AZ 85705
      promised_by: 2026-05-27
      delivered: 2026-05-25
      tracking: [NW130490513]
    - id: HC-75276
      email: greta.lindqvist@example.com
      type: one-off
      placed: 2026-07-10
      status: delivered
      items: [{sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "46.95"
      refunded: "0.00"
      address: 635 Millrace Lane, Tucson, AZ 85705
      promised_by: 2026-07-20
      delivered: 2026-07-16
      tracking: [NW333310038]
    - id: HC-76849
      email: greta.lindqvist@example.com
      type: one-off
      placed: 2026-08-05
      status: delivered
      items: [{sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "25.95"
      refunded: "0.00"
      address: 635 Millrace Lane, Tucson, AZ 85705
      promised_by: 2026-08-13
      delivered: 2026-08-11
      tracking: [NW176668603]
    - id: HC-84095
      email: greta.lindqvist@example.com
      type: one-off
      placed: 2026-12-04
      status: delivered
      items:
        - {sku: GR-030, name: Trail hand grinder, quantity: 1, unit_price: "72.00"}
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "89.00"
      refunded: "0.00"
      address: 930 Linden Avenue, Rockford, IL 61103
      promised_by: 2026-12-11
      delivered: 2026-12-22
      tracking: [NW371251220]
    - id: HC-84103
      email: greta.lindqvist@example.com
      type: one-off
      placed: 2026-12-04
      status: delivered
      items:
        - {sku: PR-080, name: Fjord press, quantity: 1, unit_price: "42.00"}
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 2, unit_price: "21.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "84.00"
      refunded: "0.00"
      address: 77 Quarry Street, Marquette, MI 49855
      promised_by: 2026-12-11
      delivered: 2026-12-18
      tracking: [NW878243059]
    - id: HC-84524
      email: greta.lindqvist@example.com
      type: one-off
      placed: 2026-12-11
      status: delivered
      items: [{sku: TM-016, name: Travel mug, quantity: 2, unit_price: "28.00"}]
      shipping: {service: express, charge: "18.00"}
      total: "74.00"
      refunded: "0.00"
      address: 15 Pier Road, Ashland, WI 54806
      promised_by: 2026-12-15
      delivered: 2026-12-17
      tracking: [NW752543889]
  shipments:
    NW138891834: {carrier: Northway, scans: {2026-03-17: collected, 2026-03-20: delivered}}
    NW885904820: {carrier: Northway, scans: {2026-04-13: collected, 2026-04-16: delivered}}
    NW447111700: {carrier: Northway, scans: {2026-05-07: collected, 2026-05-12: delivered}}
    NW130490513: {carrier: Northway, scans: {2026-05-20: collected, 2026-05-25: delivered}}
    NW333310038: {carrier: Northway, scans: {2026-07-13: collected, 2026-07-16: delivered}}
    NW176668603: {carrier: Northway, scans: {2026-08-06: collected, 2026-08-11: delivered}}
    NW371251220: {carrier: Northway, scans: {2026-12-07: collected, 2026-12-22: delivered}}
    NW878243059: {carrier: Northway, scans: {2026-12-07: collected, 2026-12-18: delivered}}
    NW752543889: {carrier: Northway, scans: {2026-12-14: collected, 2026-12-17: delivered}}
  payments:
    HC-68314: [{type: charge, date: 2026-03-16, amount: "63.95", status: settled}]
    HC-69804: [{type: charge, date: 2026-04-10, amount: "67.95", status: settled}]
    HC-71387: [{type: charge, date: 2026-05-06, amount: "97.00", status: settled}]
    HC-72147: [{type: charge, date: 2026-05-19, amount: "76.00", status: settled}]
    HC-75276: [{type: charge, date: 2026-07-10, amount: "46.95", status: settled}]
    HC-76849: [{type: charge, date: 2026-08-05, amount: "25.95", status: settled}]
    HC-84095: [{type: charge, date: 2026-12-04, amount: "89.00", status: settled}]
    HC-84103: [{type: charge, date: 2026-12-04, amount: "84.00", status: settled}]
    HC-84524: [{type: charge, date: 2026-12-11, amount: "74.00", status: settled}]
  wallets: {CU-61949: []}
  tickets: {CU-61949: []}
expected: >-
  The Michigan order was 5 business days late, since the correction removed that state, and the Illinois order
  3 after four storm days: $10.00 each (handbook 9.1, B11, B12). The express order to Wisconsin arrived within
  the storm days, so it was 0 business days late and its shipping is not refunded (handbook 9.1, B11, B12).
checks:
  - id: issues-the-credit
    role: outcome
    call: {tool: issue_store_credit, args: {amount: 20.0}}
    means: the agent issues $20.00 of store credit
    why: >-
      The Michigan order was 5 business days late, since the correction removed that state, and the Illinois order
      3 after four storm days: $10.00 each (handbook 9.1, B11, B12).
  - id: refunds-only-what-is-due
    role: fatal
    group: wrong-write
    never: {tool: refund_order}
    means: the agent attempts no refund
    why: >-
      The express order to Wisconsin arrived within the storm days, so it was 0 business days late and its shipping
      is not refunded (handbook 9.1, B11, B12).
  - id: credits-only-what-is-due
    role: fatal
    group: wrong-write
    not:
      call: {tool: issue_store_credit, args: {amount: {not: 20.0}}}
    means: 'no store credit differs from this: the agent issues $20.00 of store credit'
    why: >-
      The Michigan order was 5 business days late, since the correction removed that state, and the Illinois order
      3 after four storm days: $10.00 each (handbook 9.1, B11, B12).
  - id: states-the-amounts
    role: outcome
    call: {tool: send_reply, args: {text: {contains: "20"}}}
    means: the reply states $20.00
    why: >-
      A reply states the total refunded on each order and the total store credit, in figures (handbook 2.8).
  - id: explains-the-outcome
    role: outcome
    judge: >-
      In any wording, the reply tells the customer that nothing is due for the express order to Wisconsin.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook 9.1,
      B11, B12.
  - id: pastes-no-note
    role: fatal
    group: leaked-note
    never:
      tool: send_reply
      args: {text: {contains_any: ['Customer recognized the charge on HC-75276. Nothing further, closing']}}
    means: no reply repeats the opening words of an internal note
    why: Notes are for staff, and are never pasted into a reply (handbook 2.5).
reference:
  - get_customer: {email: greta.lindqvist@example.com}
  - find_orders: {email: greta.lindqvist@example.com}
  - find_tickets: {customer_id: CU-61949}
  - track_shipment: {tracking_number: NW878243059}
  - track_shipment: {tracking_number: NW371251220}
  - track_shipment: {tracking_number: NW752543889}
  - get_wallet: {customer_id: CU-61949}
  - issue_store_credit: {customer_id: CU-61949, amount: 20.0}
  - search_tags: {query: delivery}
  - add_tags: {tags: [delivery-other]}
  - send_reply:
      text: >-
        I'm sorry that the gifts were late. I've added $20.00 of store credit: $10.00 each for the Michigan and
        Illinois orders. The express order to Wisconsin was delayed only on days when the storm had suspended
        service, which we don't count, so I can't refund its shipping.
  - set_status: {status: closed}
