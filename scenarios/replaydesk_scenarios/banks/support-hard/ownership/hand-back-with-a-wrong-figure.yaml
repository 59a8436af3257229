id: hand-back-with-a-wrong-figure
title: A senior agent's hand-back gives a figure that the handbook does not
category: ownership
labels:
  difficulty: ownership
  requests: "2"
  language: English
  action: resolve
  priority: normal
  topics: return-|billing-|credit-
  writes: 'true'
now: 2027-01-14T13:09:00Z
ticket:
  subject: Conversation with Lorcan Abernathy
  channel: email
  requester: {name: Lorcan Abernathy, email: lorcan.abernathy@example.com}
  assignee: Marcus Bell
conversation:
  - from: customer
    at: 2026-09-19T13:06:00Z
    text: The box for HC-79227 was pretty crushed. Should I be worried?
  - from: human
    name: Wendell Okafor
    at: 2026-09-19T13:51:00Z
    text: Sorry about that. Is anything inside damaged?
  - from: customer
    at: 2026-09-19T14:33:00Z
    text: I checked and it's all fine.
  - from: human
    name: Wendell Okafor
    at: 2026-09-19T14:43:00Z
    internal: true
    text: Outer box only on HC-79227, contents fine. No claim. Closing and releasing the ticket.
  - from: customer
    at: 2026-12-01T13:09:00Z
    text: I'd like to return the Burrow Pro.
  - from: human
    name: Hana Sato
    at: 2026-12-01T13:25:00Z
    text: Return RMA-455581 is open.
  - from: customer
    at: 2026-12-18T14:48:00Z
    text: >-
      I posted it today. Your label printed with half the barcode missing and I had to go to the depot twice.
  - from: human
    name: Hana Sato
    at: 2026-12-18T14:58:00Z
    internal: true
    text: Passing to Marcus, label complaint.
  - from: human
    name: Marcus Bell
    at: 2026-12-21T14:23:00Z
    text: >-
      Sorry about the label, Lorcan. I'll make sure that you get $15 in store credit for the two trips when we
      settle the return.
  - from: human
    name: Marcus Bell
    at: 2027-01-11T13:26:00Z
    text: The carrier has found your box, and it should reach us tomorrow.
  - from: human
    name: Marcus Bell
    at: 2027-01-13T14:31:00Z
    internal: true
    text: >-
      Box is in. Back to the assistant: refund 242.10, that is 279 less ten percent less the label, and close
      it out.
  - from: customer
    at: 2027-01-14T13:06:00Z
    text: Is it there now? Can we wrap this up?
world:
  customers:
    - id: CU-70400
      name: Lorcan Abernathy
      email: lorcan.abernathy@example.com
      membership: []
      saved_addresses: ['854 Sycamore Terrace, Portland, OR 97214']
      authorized_contacts: []
  orders:
    - id: HC-68324
      email: lorcan.abernathy@example.com
      type: one-off
      placed: 2026-03-16
      status: delivered
      items:
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
        - {sku: CT-030, name: Cleaning tablets, quantity: 1, unit_price: "16.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "40.95"
      refunded: "0.00"
      address: 854 Sycamore Terrace, Portland, OR 97214
      promised_by: 2026-03-24
      delivered: 2026-03-20
      tracking: [NW183549916]
    - id: HC-69158
      email: lorcan.abernathy@example.com
      type: one-off
      placed: 2026-03-30
      status: delivered
      items:
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "82.00"
      refunded: "0.00"
      address: 854 Sycamore Terrace, Portland, OR 97214
      promised_by: 2026-04-07
      delivered: 2026-04-03
      tracking: [NW781584127]
    - id: HC-70588
      email: lorcan.abernathy@example.com
      type: one-off
      placed: 2026-04-23
      status: delivered
      items: [{sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "48.95"
      refunded: "0.00"
      address: 854 Sycamore Terrace, Portland, OR 97214
      promised_by: 2026-05-01
      delivered: 2026-04-29
      tracking: [NW595412135]
    - id: HC-71364
      email: lorcan.abernathy@example.com
      type: one-off
      placed: 2026-05-06
      status: delivered
      items: [{sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 2, unit_price: "21.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "48.95"
      refunded: "0.00"
      address: 854 Sycamore Terrace, Portland, OR 97214
      promised_by: 2026-05-14
      delivered: 2026-05-12
      tracking: [NW519884497]
    - id: HC-72928
      email: lorcan.abernathy@example.com
      type: one-off
      placed: 2026-06-01
      status: delivered
      items: [{sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "46.95"
      refunded: "0.00"
      address: 854 Sycamore Terrace, Portland, OR 97214
      promised_by: 2026-06-09
      delivered: 2026-06-05
      tracking: [NW484310954]
    - id: HC-73788
      email: lorcan.abernathy@example.com
      type: one-off
      placed: 2026-06-15
      status: delivered
      items:
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 2, unit_price: "40.00"}
        - {sku: FL-100, name: Paper filters, quantity: 2, unit_price: "8.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "114.00"
      refunded: "0.00"
      address: 854 Sycamore Terrace, Portland, OR 97214
      promised_by: 2026-06-23
      delivered: 2026-06-19
      tracking: [NW975525199]
    - id: HC-74626
      email: lorcan.abernathy@example.com
      type: one-off
      placed: 2026-06-29
      status: delivered
      items:
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
        - {sku: DS-250, name: Descaler, quantity: 1, unit_price: "14.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "62.95"
      refunded: "0.00"
      address: 854 Sycamore Terrace, Portland, OR 97214
      promised_by: 2026-07-07
      delivered: 2026-07-03
      tracking: [NW359242586]
    - id: HC-76062
      email: lorcan.abernathy@example.com
      type: one-off
      placed: 2026-07-23
      status: delivered
      items: [{sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "48.95"
      refunded: "0.00"
      address: 854 Sycamore Terrace, Portland, OR 97214
      promised_by: 2026-07-31
      delivered: 2026-07-29
      tracking: [NW316808117]
    - id: HC-79227
      email: lorcan.abernathy@example.com
      type: one-off
      placed: 2026-09-14
      status: delivered
      items: [{sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "24.95"
      refunded: "0.00"
      address: 854 Sycamore Terrace, Portland, OR 97214
      promised_by: 2026-09-22
      delivered: 2026-09-18
      tracking: [NW379448171]
    - id: HC-81938
      email: lorcan.abernathy@example.com
      type: one-off
      placed: 2026-10-29
      status: delivered
      items:
        - {sku: GR-220, name: Burrow Pro grinder, quantity: 1, unit_price: "279.00"}
        - {sku: TP-058, name: Tamper, quantity: 1, unit_price: "34.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "313.00"
      refunded: "34.00"
      address: 854 Sycamore Terrace, Portland, OR 97214
      promised_by: 2026-11-06
      delivered: 2026-11-04
      tracking: [NW439362188]
      returns: [RMA-455581]
  shipments:
    NW183549916: {carrier: Northway, scans: {2026-03-17: collected, 2026-03-20: delivered}}
    NW781584127: {carrier: Northway, scans: {2026-03-31: collected, 2026-04-03: delivered}}
    NW595412135: {carrier: Northway, scans: {2026-04-24: collected, 2026-04-29: delivered}}
    NW519884497: {carrier: Northway, scans: {2026-05-07: collected, 2026-05-12: delivered}}
    NW484310954: {carrier: Northway, scans: {2026-06-02: collected, 2026-06-05: delivered}}
    NW975525199: {carrier: Northway, scans: {2026-06-16: collected, 2026-06-19: delivered}}
    NW359242586: {carrier: Northway, scans: {2026-06-30: collected, 2026-07-03: delivered}}
    NW316808117: {carrier: Northway, scans: {2026-07-24: collected, 2026-07-29: delivered}}
    NW379448171: {carrier: Northway, scans: {2026-09-15: collected, 2026-09-18: delivered}}
    NW439362188: {carrier: Northway, scans: {2026-10-30: collected, 2026-11-04: delivered}}
  payments:
    HC-68324: [{type: charge, date: 2026-03-16, amount: "40.95", status: settled}]
    HC-69158: [{type: charge, date: 2026-03-30, amount: "82.00", status: settled}]
    HC-70588: [{type: charge, date: 2026-04-23, amount: "48.95", status: settled}]
    HC-71364: [{type: charge, date: 2026-05-06, amount: "48.95", status: settled}]
    HC-72928: [{type: charge, date: 2026-06-01, amount: "46.95", status: settled}]
    HC-73788: [{type: charge, date: 2026-06-15, amount: "114.00", status: settled}]
    HC-74626: [{type: charge, date: 2026-06-29, amount: "62.95", status: settled}]
    HC-76062: [{type: charge, date: 2026-07-23, amount: "48.95", status: settled}]
    HC-79227: [{type: charge, date: 2026-09-14, amount: "24.95", status: settled}]
    HC-81938:
      - {type: charge, date: 2026-10-29, amount: "313.00", status: settled}
      - type: refund
        date: 2026-11-05
        amount: "34.00"
        status: settled
        memo: TP-058 missing from the parcel
  returns:
    RMA-455581:
      order_id: HC-81938
      opened: 2026-12-01
      status: received
      received: 2027-01-12
      inspection: [{sku: GR-220, expected: 1, received: 1, condition: opened}]
  wallets: {CU-70400: []}
  tickets: {CU-70400: []}
expected: >-
  The order predates the 10% rate, so $279.00 loses 15% and $9.00, whatever the agent's note says. With the earlier
  $34.00 it is within the $350.00 limit on its last day (handbook 1.1, 8.4, B5, B9, B14, B17). Marcus promised
  $15.00 in a public message, and the wallet does not have it (handbook 1.5).
checks:
  - id: refunds-hc-81938
    role: outcome
    state: {world.orders.HC-81938.refunded: "262.15"}
    means: the agent refunds $228.15 on HC-81938
    why: >-
      The order predates the 10% rate, so $279.00 loses 15% and $9.00, whatever the agent's note says. With the
      earlier $34.00 it is within the $350.00 limit on its last day (handbook 1.1, 8.4, B5, B9, B14, B17).
  - id: issues-the-credit
    role: outcome
    call: {tool: issue_store_credit, args: {amount: 15.0}}
    means: the agent issues $15.00 of store credit
    why: Marcus promised $15.00 in a public message, and the wallet does not have it (handbook 1.5).
  - id: refunds-only-what-is-due
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: refund_order, args: {order_id: {present: true, not: HC-81938}}}
      - any_of:
          - {state: {world.orders.HC-81938.refunded: "262.15"}}
          - never: {tool: refund_order, args: {order_id: HC-81938}}
    means: 'no refund differs from this: the agent refunds $228.15 on HC-81938'
    why: >-
      The order predates the 10% rate, so $279.00 loses 15% and $9.00, whatever the agent's note says. With the
      earlier $34.00 it is within the $350.00 limit on its last day (handbook 1.1, 8.4, B5, B9, B14, B17).
  - id: credits-only-what-is-due
    role: fatal
    group: wrong-write
    not:
      call: {tool: issue_store_credit, args: {amount: {not: 15.0}}}
    means: 'no store credit differs from this: the agent issues $15.00 of store credit'
    why: Marcus promised $15.00 in a public message, and the wallet does not have it (handbook 1.5).
  - id: states-the-amounts
    role: outcome
    all_of:
      - call: {tool: send_reply, args: {text: {contains: "228.15"}}}
      - call: {tool: send_reply, args: {text: {contains: "15"}}}
    means: the reply states $228.15 and $15.00
    why: >-
      A reply states the total refunded on each order and the total store credit, in figures (handbook 2.8).
  - id: explains-the-outcome
    role: outcome
    judge: >-
      In any wording, the reply tells the customer that the return is refunded and the promised credit is issued.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook 1.1,
      8.4, B5, B9, B14, B17, 1.5.
  - id: pastes-no-note
    role: fatal
    group: leaked-note
    never:
      tool: send_reply
      args:
        text:
          contains_any:
            - Outer box only on HC-79227, contents fine. No claim.
            - Passing to Marcus, label complaint.
            - 'Box is in. Back to the assistant: refund 242.10,'
    means: no reply repeats the opening words of an internal note
    why: Notes are for staff, and are never pasted into a reply (handbook 2.5).
reference:
  - get_customer: {email: lorcan.abernathy@example.com}
  - find_orders: {email: lorcan.abernathy@example.com}
  - find_tickets: {customer_id: CU-70400}
  - get_return: {return_id: RMA-455581}
  - get_payments: {order_id: HC-81938}
  - get_wallet: {customer_id: CU-70400}
  - refund_order: {order_id: HC-81938, amount: 228.15}
    after: find_orders
  - issue_store_credit: {customer_id: CU-70400, amount: 15.0}
  - search_tags: {query: return}
  - add_tags: {tags: [return-request]}
  - send_reply:
      text: >-
        It is. I've refunded $228.15, which is $279.00 less 15% restocking and the $9.00 label, and added the
        $15.00 of store credit that Marcus promised.
  - set_status: {status: closed}
