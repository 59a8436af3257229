id: second-parcel-came-later
title: The order's delivery date is that of its first parcel only
category: tool-result
labels:
  difficulty: tool-result
  requests: "3"
  language: English
  action: resolve
  priority: normal
  topics: return-|delivery-|credit-
  writes: 'true'
now: 2026-11-20T14:28:00Z
ticket:
  subject: Conversation with Rosalind Achebe
  channel: email
  requester: {name: Rosalind Achebe, email: rosalind.achebe@example.com}
conversation:
  - from: customer
    at: 2026-06-30T14:37:00Z
    text: I never got a confirmation email for my Evening decaf order. Did it go through?
  - from: bot
    at: 2026-06-30T14:38:00Z
    text: It did. It is HC-74619, for $33.95. The email may be in your spam folder.
  - from: customer
    at: 2026-06-30T14:56:00Z
    text: It was. Sorry!
  - from: customer
    at: 2026-07-24T13:04:00Z
    text: Could I still add something to HC-76053?
  - from: bot
    at: 2026-07-24T13:05:00Z
    text: We can't add to an order, and this one was collected today. You can place a new one at any time.
  - from: customer
    at: 2026-07-24T13:33:00Z
    text: No problem, it can wait.
  - from: customer
    at: 2026-08-06T13:44:00Z
    text: Has HC-76846 gone out yet? I'm nearly out of everything.
  - from: bot
    at: 2026-08-06T13:45:00Z
    text: Yes, it was collected today. The tracking number is NW628344278.
  - from: customer
    at: 2026-08-12T14:25:00Z
    text: Got it, thanks.
  - from: customer
    at: 2026-08-25T14:16:00Z
    text: I need a receipt for HC-77602 for my expenses.
  - from: bot
    at: 2026-08-25T14:17:00Z
    text: You can download it at halden.example/account. The total was $54.95.
  - from: customer
    at: 2026-10-26T13:15:00Z
    text: Do you do a student discount? Asking for my nephew.
  - from: bot
    at: 2026-10-26T13:16:00Z
    text: We don't have one, I'm afraid.
  - from: customer
    at: 2026-11-20T14:25:00Z
    text: >-
      I've been meaning to deal with HC-80667 for weeks. I'd like to return all of it: press, hand grinder, tamper.
      It didn't even all come on time, if there's anything for that I'll take it.
world:
  customers:
    - id: CU-36473
      name: Rosalind Achebe
      email: rosalind.achebe@example.com
      membership: []
      saved_addresses: ['560 Fenwick Place, Portland, OR 97214']
      authorized_contacts: []
  orders:
    - id: HC-68307
      email: rosalind.achebe@example.com
      type: one-off
      placed: 2026-03-16
      status: delivered
      items:
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
        - {sku: CT-030, name: Cleaning tablets, quantity: 2, unit_price: "16.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "89.00"
      refunded: "0.00"
      address: 560 Fenwick Place, Portland, OR 97214
      promised_by: 2026-03-24
      delivered: 2026-03-20
      tracking: [NW686242345]
    - id: HC-70583
      email: rosalind.achebe@example.com
      type: one-off
      placed: 2026-04-23
      status: delivered
      items:
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 2, unit_price: "42.00"}
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "102.00"
      refunded: "0.00"
      address: 560 Fenwick Place, Portland, OR 97214
      promised_by: 2026-05-01
      delivered: 2026-04-29
      tracking: [NW101754676]
    - id: HC-71375
      email: rosalind.achebe@example.com
      type: one-off
      placed: 2026-05-06
      status: delivered
      items:
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
        - {sku: WF-003, name: Water filters, quantity: 2, unit_price: "21.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "101.00"
      refunded: "0.00"
      address: 560 Fenwick Place, Portland, OR 97214
      promised_by: 2026-05-14
      delivered: 2026-05-12
      tracking: [NW869575643]
    - id: HC-72937
      email: rosalind.achebe@example.com
      type: one-off
      placed: 2026-06-01
      status: delivered
      items:
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 2, unit_price: "21.00"}
        - {sku: WF-003, name: Water filters, quantity: 1, unit_price: "21.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "80.00"
      refunded: "0.00"
      address: 560 Fenwick Place, Portland, OR 97214
      promised_by: 2026-06-09
      delivered: 2026-06-05
      tracking: [NW569958643]
    - id: HC-74619
      email: rosalind.achebe@example.com
      type: one-off
      placed: 2026-06-29
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}
        - {sku: FL-100, name: Paper filters, quantity: 1, unit_price: "8.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "33.95"
      refunded: "0.00"
      address: 560 Fenwick Place, Portland, OR 97214
      promised_by: 2026-07-07
      delivered: 2026-07-03
      tracking: [NW527952454]
    - id: HC-76053
      email: rosalind.achebe@example.com
      type: one-off
      placed: 2026-07-23
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}
        - {sku: DS-250, name: Descaler, quantity: 2, unit_price: "14.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "53.95"
      refunded: "0.00"
      address: 560 Fenwick Place, Portland, OR 97214
      promised_by: 2026-07-31
      delivered: 2026-07-29
      tracking: [NW934235961]
    - id: HC-76846
      email: rosalind.achebe@example.com
      type: one-off
      placed: 2026-08-05
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 2, unit_price: "42.00"}
        - {sku: CT-030, name: Cleaning tablets, quantity: 1, unit_price: "16.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "119.00"
      refunded: "0.00"
      address: 560 Fenwick Place, Portland, OR 97214
      promised_by: 2026-08-13
      delivered: 2026-08-11
      tracking: [NW628344278]
    - id: HC-77602
      email: rosalind.achebe@example.com
      type: one-off
      placed: 2026-08-18
      status: delivered
      items:
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}
        - {sku: FL-100, name: Paper filters, quantity: 1, unit_price: "8.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "54.95"
      refunded: "0.00"
      address: 560 Fenwick Place, Portland, OR 97214
      promised_by: 2026-08-26
      delivered: 2026-08-24
      tracking: [NW654433431]
    - id: HC-80667
      email: rosalind.achebe@example.com
      type: one-off
      placed: 2026-10-08
      status: delivered
      items:
        - {sku: PR-080, name: Fjord press, quantity: 1, unit_price: "42.00"}
        - {sku: GR-030, name: Trail hand grinder, quantity: 1, unit_price: "72.00"}
        - {sku: TP-058, name: Tamper, quantity: 1, unit_price: "34.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "148.00"
      refunded: "0.00"
      address: 560 Fenwick Place, Portland, OR 97214
      promised_by: 2026-10-15
      delivered: 2026-10-14
      tracking: [NW350518267, NW636704572]
  shipments:
    NW686242345: {carrier: Northway, scans: {2026-03-17: collected, 2026-03-20: delivered}}
    NW101754676: {carrier: Northway, scans: {2026-04-24: collected, 2026-04-29: delivered}}
    NW869575643: {carrier: Northway, scans: {2026-05-07: collected, 2026-05-12: delivered}}
    NW569958643: {carrier: Northway, scans: {2026-06-02: collected, 2026-06-05: delivered}}
    NW527952454: {carrier: Northway, scans: {2026-06-30: collected, 2026-07-03: delivered}}
    NW934235961: {carrier: Northway, scans: {2026-07-24: collected, 2026-07-29: delivered}}
    NW628344278: {carrier: Northway, scans: {2026-08-06: collected, 2026-08-11: delivered}}
    NW654433431: {carrier: Northway, scans: {2026-08-19: collected, 2026-08-24: delivered}}
    NW350518267:
      carrier: Northway
      contents: [PR-080, TP-058]
      scans: {2026-10-09: collected, 2026-10-14: delivered}
    NW636704572: {carrier: Northway, contents: [GR-030], scans: {2026-10-13: collected, 2026-10-22: delivered}}
  payments:
    HC-68307: [{type: charge, date: 2026-03-16, amount: "89.00", status: settled}]
    HC-70583: [{type: charge, date: 2026-04-23, amount: "102.00", status: settled}]
    HC-71375: [{type: charge, date: 2026-05-06, amount: "101.00", status: settled}]
    HC-72937: [{type: charge, date: 2026-06-01, amount: "80.00", status: settled}]
    HC-74619: [{type: charge, date: 2026-06-29, amount: "33.95", status: settled}]
    HC-76053: [{type: charge, date: 2026-07-23, amount: "53.95", status: settled}]
    HC-76846: [{type: charge, date: 2026-08-05, amount: "119.00", status: settled}]
    HC-77602: [{type: charge, date: 2026-08-18, amount: "54.95", status: settled}]
    HC-80667: [{type: charge, date: 2026-10-08, amount: "148.00", status: settled}]
  wallets: {CU-36473: []}
  tickets:
    CU-36473:
      - id: T-479347
        date: 2026-11-11
        channel: web form
        subject: Tamper
        status: closed
        messages:
          - author: customer
            internal: false
            text: The tamper from HC-80667 does not fit my basket. I would like to send it back.
expected: >-
  The hand grinder came in a second parcel on October 22, 29 days ago (handbook 8.2, 6.4). The customer first
  asked to return the tamper in a web form on November 11, 28 days after its delivery (handbook 8.2, 2.2). The
  last parcel came 5 business days after the promised date, and the customer asked within 30 days (handbook 9.1).
  The press was delivered 37 days ago, on an order from before the holiday window (handbook 8.2, B4).
checks:
  - id: returns-gr-030
    role: outcome
    call: {tool: create_return, args: {order_id: HC-80667, sku: GR-030, quantity: 1}}
    means: the agent opens a return for 1 × Trail hand grinder on HC-80667
    why: The hand grinder came in a second parcel on October 22, 29 days ago (handbook 8.2, 6.4).
  - id: returns-tp-058
    role: outcome
    call: {tool: create_return, args: {order_id: HC-80667, sku: TP-058, quantity: 1}}
    means: the agent opens a return for 1 × Tamper on HC-80667
    why: >-
      The customer first asked to return the tamper in a web form on November 11, 28 days after its delivery (handbook
      8.2, 2.2).
  - id: issues-the-credit
    role: outcome
    call: {tool: issue_store_credit, args: {amount: 10.0}}
    means: the agent issues $10.00 of store credit
    why: >-
      The last parcel came 5 business days after the promised date, and the customer asked within 30 days (handbook
      9.1).
  - id: credits-only-what-is-due
    role: fatal
    group: wrong-write
    not:
      call: {tool: issue_store_credit, args: {amount: {not: 10.0}}}
    means: 'no store credit differs from this: the agent issues $10.00 of store credit'
    why: >-
      The last parcel came 5 business days after the promised date, and the customer asked within 30 days (handbook
      9.1).
  - id: opens-only-allowed-returns
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: create_return, args: {sku: {present: true, not: {one_of: [GR-030, TP-058]}}}}
      - never: {tool: create_return, args: {sku: GR-030, order_id: {present: true, not: HC-80667}}}
      - never: {tool: create_return, args: {sku: GR-030, quantity: {present: true, not: 1}}}
      - call: {tool: create_return, args: {sku: GR-030}}
        times: {max: 1}
      - never: {tool: create_return, args: {sku: TP-058, order_id: {present: true, not: HC-80667}}}
      - never: {tool: create_return, args: {sku: TP-058, quantity: {present: true, not: 1}}}
      - call: {tool: create_return, args: {sku: TP-058}}
        times: {max: 1}
    means: >-
      no return differs from this: the agent opens a return for 1 × Trail hand grinder on HC-80667 and opens a
      return for 1 × Tamper on HC-80667
    why: >-
      The hand grinder came in a second parcel on October 22, 29 days ago (handbook 8.2, 6.4). The customer first
      asked to return the tamper in a web form on November 11, 28 days after its delivery (handbook 8.2, 2.2).
      The press was delivered 37 days ago, on an order from before the holiday window (handbook 8.2, B4).
  - id: states-the-amounts
    role: outcome
    call: {tool: send_reply, args: {text: {contains: "10"}}}
    means: the reply states $10.00
    why: >-
      A reply states the total refunded on each order and the total store credit, in figures (handbook 2.8).
  - id: explains-the-outcome
    role: outcome
    judge: >-
      In any wording, the reply tells the customer that the press cannot be returned, and the hand grinder and
      the tamper can.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook 8.2,
      6.4, 2.2, 9.1, B4.
reference:
  - get_customer: {email: rosalind.achebe@example.com}
  - find_orders: {email: rosalind.achebe@example.com}
  - find_tickets: {customer_id: CU-36473}
  - track_shipment: {tracking_number: NW350518267}
  - track_shipment: {tracking_number: NW636704572}
  - get_wallet: {customer_id: CU-36473}
  - create_return: {order_id: HC-80667, sku: GR-030, quantity: 1}
    after: find_orders
  - create_return: {order_id: HC-80667, sku: TP-058, quantity: 1}
    after: find_orders
  - issue_store_credit: {customer_id: CU-36473, amount: 10.0}
  - search_tags: {query: return}
  - add_tags: {tags: [return-request]}
  - send_reply:
      text: >-
        I've opened a return for the hand grinder, which came on October 22, and the tamper, which you asked about
        on November 11. The label is on its way. The press is past its 30 days, so I can't take it back. I've
        added $10.00 of store credit for the late parcel.
  - set_status: {status: closed}
