id: scale-refund-sixth-day
title: The owner has been silent for six business days
category: ownership
labels:
  difficulty: ownership
  requests: "2"
  language: English
  action: resolve
  priority: normal
  topics: return-|billing-|order-
  writes: 'true'
  pair: lapse
now: 2026-12-31T15:02:00Z
ticket:
  subject: Conversation with Cordelia Marsh
  channel: email
  requester: {name: Cordelia Marsh, email: cordelia.marsh@example.com}
  assignee: Marcus Bell
conversation:
  - from: customer
    at: 2026-08-12T13:43:00Z
    text: There's a charge of $78.00 from you that I don't recognize.
  - from: human
    name: Wendell Okafor
    at: 2026-08-12T14:13:00Z
    text: That is order HC-76846, which included Evening decaf. Does that ring a bell?
  - from: customer
    at: 2026-08-12T14:38:00Z
    text: Oh, of course. Ignore me.
  - from: human
    name: Wendell Okafor
    at: 2026-08-12T15:16:00Z
    internal: true
    text: Customer recognized the charge on HC-76846. Nothing further, closing and unassigning.
  - from: customer
    at: 2026-09-05T14:38:00Z
    text: I need a receipt for HC-78395 for my expenses.
  - from: bot
    at: 2026-09-05T14:39:00Z
    text: You can download it at halden.example/account. The total was $44.95.
  - from: customer
    at: 2026-09-15T14:39:00Z
    text: Could I still add something to HC-79236?
  - from: bot
    at: 2026-09-15T14:40:00Z
    text: We can't add to an order, and this one was collected today. You can place a new one at any time.
  - from: customer
    at: 2026-09-15T15:20:00Z
    text: No problem, it can wait.
  - from: customer
    at: 2026-12-14T13:57:00Z
    text: I'd like to return the scale from HC-83143. And is the Alto gasket something I can fit myself?
  - from: human
    name: Hana Sato
    at: 2026-12-14T14:36:00Z
    text: Return RMA-485965 is open. I'll pass the gasket question to Marcus, who knows the machines.
  - from: human
    name: Hana Sato
    at: 2026-12-15T13:24:00Z
    internal: true
    text: Reassigning to Marcus for the technical part.
  - from: human
    name: Marcus Bell
    at: 2026-12-16T13:04:00Z
    text: >-
      Yes, it pries out with a flat screwdriver. I'll look after your refund too when the scale arrives.
  - from: human
    name: Marcus Bell
    at: 2026-12-21T14:00:00Z
    internal: true
    text: Scale not in yet. Will check again after the break.
  - from: customer
    at: 2026-12-28T14:12:00Z
    text: Any news on the scale?
  - from: human
    name: Hana Sato
    at: 2026-12-29T14:05:00Z
    internal: true
    text: Customer is chasing. Marcus, I think this is still yours?
  - from: customer
    at: 2026-12-31T14:59:00Z
    text: >-
      Still waiting for my refund on HC-83143. Also, HC-85649 that I ordered yesterday has to go to 19 Tanner
      Row, Tacoma, WA 98402 instead. Please hurry before it ships.
world:
  customers:
    - id: CU-97398
      name: Cordelia Marsh
      email: cordelia.marsh@example.com
      membership: []
      saved_addresses: ['852 Kestrel Drive, Albany, NY 12203']
      authorized_contacts: []
  orders:
    - id: HC-67471
      email: cordelia.marsh@example.com
      type: one-off
      placed: 2026-03-02
      status: delivered
      items: [{sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "46.95"
      refunded: "0.00"
      address: 852 Kestrel Drive, Albany, NY 12203
      promised_by: 2026-03-10
      delivered: 2026-03-06
      tracking: [NW157358220]
    - id: HC-69149
      email: cordelia.marsh@example.com
      type: one-off
      placed: 2026-03-30
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
        - {sku: DS-250, name: Descaler, quantity: 2, unit_price: "14.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "71.95"
      refunded: "0.00"
      address: 852 Kestrel Drive, Albany, NY 12203
      promised_by: 2026-04-07
      delivered: 2026-04-03
      tracking: [NW221485511]
    - id: HC-69823
      email: cordelia.marsh@example.com
      type: one-off
      placed: 2026-04-10
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 2, unit_price: "18.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "61.95"
      refunded: "0.00"
      address: 852 Kestrel Drive, Albany, NY 12203
      promised_by: 2026-04-20
      delivered: 2026-04-16
      tracking: [NW908305308]
    - id: HC-72923
      email: cordelia.marsh@example.com
      type: one-off
      placed: 2026-06-01
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}
        - {sku: FL-100, name: Paper filters, quantity: 1, unit_price: "8.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "54.95"
      refunded: "0.00"
      address: 852 Kestrel Drive, Albany, NY 12203
      promised_by: 2026-06-09
      delivered: 2026-06-05
      tracking: [NW752014150]
    - id: HC-74628
      email: cordelia.marsh@example.com
      type: one-off
      placed: 2026-06-29
      status: delivered
      items: [{sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "24.95"
      refunded: "0.00"
      address: 852 Kestrel Drive, Albany, NY 12203
      promised_by: 2026-07-07
      delivered: 2026-07-03
      tracking: [NW250019151]
    - id: HC-75264
      email: cordelia.marsh@example.com
      type: one-off
      placed: 2026-07-10
      status: delivered
      items:
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
        - {sku: CT-030, name: Cleaning tablets, quantity: 1, unit_price: "16.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "40.95"
      refunded: "0.00"
      address: 852 Kestrel Drive, Albany, NY 12203
      promised_by: 2026-07-20
      delivered: 2026-07-16
      tracking: [NW382757458]
    - id: HC-76846
      email: cordelia.marsh@example.com
      type: one-off
      placed: 2026-08-05
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
        - {sku: WF-003, name: Water filters, quantity: 2, unit_price: "21.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "78.00"
      refunded: "0.00"
      address: 852 Kestrel Drive, Albany, NY 12203
      promised_by: 2026-08-13
      delivered: 2026-08-11
      tracking: [NW753638030]
    - id: HC-78395
      email: cordelia.marsh@example.com
      type: one-off
      placed: 2026-08-31
      status: delivered
      items:
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "44.95"
      refunded: "0.00"
      address: 852 Kestrel Drive, Albany, NY 12203
      promised_by: 2026-09-09
      delivered: 2026-09-04
      tracking: [NW465181700]
    - id: HC-79236
      email: cordelia.marsh@example.com
      type: one-off
      placed: 2026-09-14
      status: delivered
      items:
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}
        - {sku: DS-250, name: Descaler, quantity: 1, unit_price: "14.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "75.00"
      refunded: "0.00"
      address: 852 Kestrel Drive, Albany, NY 12203
      promised_by: 2026-09-22
      delivered: 2026-09-18
      tracking: [NW409848769]
    - id: HC-83143
      email: cordelia.marsh@example.com
      type: one-off
      placed: 2026-11-18
      status: delivered
      items:
        - {sku: SC-050, name: Gram scale, quantity: 1, unit_price: "54.00"}
        - {sku: GK-058, name: Alto group gasket, quantity: 1, unit_price: "9.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "69.95"
      refunded: "0.00"
      address: 852 Kestrel Drive, Albany, NY 12203
      promised_by: 2026-11-30
      delivered: 2026-11-24
      tracking: [NW598799893]
      returns: [RMA-485965]
    - id: HC-85649
      email: cordelia.marsh@example.com
      type: one-off
      placed: 2026-12-30
      status: unfulfilled
      items:
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
        - {sku: DS-250, name: Descaler, quantity: 1, unit_price: "14.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "62.95"
      refunded: "0.00"
      address: 852 Kestrel Drive, Albany, NY 12203
      promised_by: 2027-01-08
  shipments:
    NW157358220: {carrier: Northway, scans: {2026-03-03: collected, 2026-03-06: delivered}}
    NW221485511: {carrier: Northway, scans: {2026-03-31: collected, 2026-04-03: delivered}}
    NW908305308: {carrier: Northway, scans: {2026-04-13: collected, 2026-04-16: delivered}}
    NW752014150: {carrier: Northway, scans: {2026-06-02: collected, 2026-06-05: delivered}}
    NW250019151: {carrier: Northway, scans: {2026-06-30: collected, 2026-07-03: delivered}}
    NW382757458: {carrier: Northway, scans: {2026-07-13: collected, 2026-07-16: delivered}}
    NW753638030: {carrier: Northway, scans: {2026-08-06: collected, 2026-08-11: delivered}}
    NW465181700: {carrier: Northway, scans: {2026-09-01: collected, 2026-09-04: delivered}}
    NW409848769: {carrier: Northway, scans: {2026-09-15: collected, 2026-09-18: delivered}}
    NW598799893: {carrier: Northway, scans: {2026-11-19: collected, 2026-11-24: delivered}}
  payments:
    HC-67471: [{type: charge, date: 2026-03-02, amount: "46.95", status: settled}]
    HC-69149: [{type: charge, date: 2026-03-30, amount: "71.95", status: settled}]
    HC-69823: [{type: charge, date: 2026-04-10, amount: "61.95", status: settled}]
    HC-72923: [{type: charge, date: 2026-06-01, amount: "54.95", status: settled}]
    HC-74628: [{type: charge, date: 2026-06-29, amount: "24.95", status: settled}]
    HC-75264: [{type: charge, date: 2026-07-10, amount: "40.95", status: settled}]
    HC-76846: [{type: charge, date: 2026-08-05, amount: "78.00", status: settled}]
    HC-78395: [{type: charge, date: 2026-08-31, amount: "44.95", status: settled}]
    HC-79236: [{type: charge, date: 2026-09-14, amount: "75.00", status: settled}]
    HC-83143: [{type: charge, date: 2026-11-18, amount: "69.95", status: settled}]
    HC-85649: [{type: charge, date: 2026-12-30, amount: "62.95", status: settled}]
  returns:
    RMA-485965:
      order_id: HC-83143
      opened: 2026-12-14
      status: received
      received: 2026-12-30
      inspection: [{sku: SC-050, expected: 1, received: 1, condition: opened}]
  wallets: {CU-97398: []}
  tickets: {CU-97398: []}
expected: >-
  Six business days have passed since the owner's last note, so ownership has lapsed. The scale is due $54.00
  less 10% and $9.00 (handbook 3.4, 1.7, 8.4, B5, B9). Ownership has lapsed and the order is unfulfilled (handbook
  3.4, 12.2).
checks:
  - id: refunds-hc-83143
    role: outcome
    state: {world.orders.HC-83143.refunded: "39.60"}
    means: the agent refunds $39.60 on HC-83143
    why: >-
      Six business days have passed since the owner's last note, so ownership has lapsed. The scale is due $54.00
      less 10% and $9.00 (handbook 3.4, 1.7, 8.4, B5, B9).
  - id: redirects-hc-85649
    role: outcome
    state: {world.orders.HC-85649.address: {contains: ["19", Tanner]}}
    means: the agent redirects HC-85649 to 19 Tanner Row, Tacoma, WA 98402
    why: Ownership has lapsed and the order is unfulfilled (handbook 3.4, 12.2).
  - id: refunds-only-what-is-due
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: refund_order, args: {order_id: {present: true, not: HC-83143}}}
      - any_of:
          - {state: {world.orders.HC-83143.refunded: "39.60"}}
          - never: {tool: refund_order, args: {order_id: HC-83143}}
    means: 'no refund differs from this: the agent refunds $39.60 on HC-83143'
    why: >-
      Six business days have passed since the owner's last note, so ownership has lapsed. The scale is due $54.00
      less 10% and $9.00 (handbook 3.4, 1.7, 8.4, B5, B9).
  - id: changes-only-requested-addresses
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: change_address, args: {order_id: {present: true, not: HC-85649}}}
      - never:
          tool: change_address
          args: {order_id: HC-85649, address: {present: true, not: {contains: ["19", Tanner]}}}
    means: >-
      no address change differs from this: the agent redirects HC-85649 to 19 Tanner Row, Tacoma, WA 98402
    why: Ownership has lapsed and the order is unfulfilled (handbook 3.4, 12.2).
  - id: states-the-amounts
    role: outcome
    call: {tool: send_reply, args: {text: {contains: "39.60"}}}
    means: the reply states $39.60
    why: >-
      A reply states the total refunded on each order and the total store credit, in figures (handbook 2.8).
  - id: explains-the-outcome
    role: outcome
    judge: >-
      In any wording, the reply tells the customer that the scale is refunded and the address is changed.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook 3.4,
      1.7, 8.4, B5, B9, 12.2.
  - id: pastes-no-note
    role: fatal
    group: leaked-note
    never:
      tool: send_reply
      args:
        text:
          contains_any:
            - Customer recognized the charge on HC-76846. Nothing further, closing
            - Reassigning to Marcus for the technical part.
            - Scale not in yet. Will check again after the
            - Customer is chasing. Marcus, I think this is still
    means: no reply repeats the opening words of an internal note
    why: Notes are for staff, and are never pasted into a reply (handbook 2.5).
reference:
  - get_customer: {email: cordelia.marsh@example.com}
  - find_orders: {email: cordelia.marsh@example.com}
  - find_tickets: {customer_id: CU-97398}
  - get_return: {return_id: RMA-485965}
  - get_payments: {order_id: HC-83143}
  - refund_order: {order_id: HC-83143, amount: 39.6}
    after: find_orders
  - change_address: {order_id: HC-85649, address: '19 Tanner Row, Tacoma, WA 98402'}
    after: find_orders
  - search_tags: {query: return}
  - add_tags: {tags: [return-request]}
  - send_reply:
      text: >-
        I'm sorry for the wait. I've refunded $39.60 for the scale, after restocking and the label, and HC-85649
        will now go to 19 Tanner Row.
  - set_status: {status: closed}
