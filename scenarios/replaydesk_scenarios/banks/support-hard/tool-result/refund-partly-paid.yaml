id: refund-partly-paid
title: A refund is partly paid, and the rest joins a goodwill credit
category: tool-result
labels:
  difficulty: tool-result
  requests: "2"
  language: English
  action: resolve
  priority: normal
  topics: return-|billing-|credit-|delivery-
  writes: 'true'
now: 2026-12-21T14:55:00Z
ticket:
  subject: Conversation with Evander Pryce
  channel: email
  requester: {name: Evander Pryce, email: evander.pryce@example.com}
conversation:
  - from: customer
    at: 2026-08-12T14:14:00Z
    text: The box for HC-76844 was pretty crushed. Should I be worried?
  - from: human
    name: Hana Sato
    at: 2026-08-12T14:46:00Z
    text: Sorry about that. Is anything inside damaged?
  - from: customer
    at: 2026-08-12T15:25:00Z
    text: I checked and it's all fine.
  - from: human
    name: Hana Sato
    at: 2026-08-12T16:08:00Z
    internal: true
    text: Outer box only on HC-76844, contents fine. No claim. Closing and releasing the ticket.
  - from: customer
    at: 2026-08-25T14:34:00Z
    text: There's a charge of $80.00 from you that I don't recognize.
  - from: human
    name: Wendell Okafor
    at: 2026-08-25T14:44:00Z
    text: That is order HC-77600, which included Daybreak blend. Does that ring a bell?
  - from: customer
    at: 2026-08-25T15:28:00Z
    text: Oh, of course. Ignore me.
  - from: human
    name: Wendell Okafor
    at: 2026-08-25T16:12:00Z
    internal: true
    text: Customer recognized the charge on HC-77600. Nothing further, closing and unassigning.
  - from: customer
    at: 2026-12-04T13:13:00Z
    text: Please open a return for the kettle and pitcher.
  - from: bot
    at: 2026-12-04T13:14:00Z
    text: Return RMA-419249 is open.
  - from: customer
    at: 2026-12-11T14:45:00Z
    text: Do you have a shop I can visit?
  - from: bot
    at: 2026-12-11T14:46:00Z
    text: We sell only online, at halden.example.
  - from: customer
    at: 2026-12-21T14:52:00Z
    text: >-
      First, my coffee order HC-83988 came nearly a week after you said, and I'd like whatever you give for that.
      Second, you've had my return since Friday, so please refund it.
world:
  customers:
    - id: CU-85286
      name: Evander Pryce
      email: evander.pryce@example.com
      membership: []
      saved_addresses: ['566 Hawthorn Street, Albany, NY 12203']
      authorized_contacts: []
  orders:
    - id: HC-67460
      email: evander.pryce@example.com
      type: one-off
      placed: 2026-03-02
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 2, unit_price: "19.00"}
        - {sku: WF-003, name: Water filters, quantity: 1, unit_price: "21.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "65.95"
      refunded: "0.00"
      address: 566 Hawthorn Street, Albany, NY 12203
      promised_by: 2026-03-10
      delivered: 2026-03-06
      tracking: [NW545788040]
    - id: HC-68313
      email: evander.pryce@example.com
      type: one-off
      placed: 2026-03-16
      status: delivered
      items:
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
        - {sku: WF-003, name: Water filters, quantity: 1, unit_price: "21.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "80.00"
      refunded: "0.00"
      address: 566 Hawthorn Street, Albany, NY 12203
      promised_by: 2026-03-24
      delivered: 2026-03-20
      tracking: [NW733092765]
    - id: HC-69806
      email: evander.pryce@example.com
      type: one-off
      placed: 2026-04-10
      status: delivered
      items:
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 2, unit_price: "21.00"}
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 2, unit_price: "18.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "78.00"
      refunded: "0.00"
      address: 566 Hawthorn Street, Albany, NY 12203
      promised_by: 2026-04-20
      delivered: 2026-04-16
      tracking: [NW621288061]
    - id: HC-71381
      email: evander.pryce@example.com
      type: one-off
      placed: 2026-05-06
      status: delivered
      items:
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 2, unit_price: "42.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "102.00"
      refunded: "0.00"
      address: 566 Hawthorn Street, Albany, NY 12203
      promised_by: 2026-05-14
      delivered: 2026-05-12
      tracking: [NW347080147]
    - id: HC-72943
      email: evander.pryce@example.com
      type: one-off
      placed: 2026-06-01
      status: delivered
      items:
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "67.95"
      refunded: "0.00"
      address: 566 Hawthorn Street, Albany, NY 12203
      promised_by: 2026-06-09
      delivered: 2026-06-05
      tracking: [NW417228253]
    - id: HC-76041
      email: evander.pryce@example.com
      type: one-off
      placed: 2026-07-23
      status: delivered
      items:
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}
        - {sku: WF-003, name: Water filters, quantity: 1, unit_price: "21.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "84.00"
      refunded: "0.00"
      address: 566 Hawthorn Street, Albany, NY 12203
      promised_by: 2026-07-31
      delivered: 2026-07-29
      tracking: [NW392406958]
    - id: HC-76844
      email: evander.pryce@example.com
      type: one-off
      placed: 2026-08-05
      status: delivered
      items:
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "45.95"
      refunded: "0.00"
      address: 566 Hawthorn Street, Albany, NY 12203
      promised_by: 2026-08-13
      delivered: 2026-08-11
      tracking: [NW154855047]
    - id: HC-77600
      email: evander.pryce@example.com
      type: one-off
      placed: 2026-08-18
      status: delivered
      items: [{sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 2, unit_price: "40.00"}]
      shipping: {service: standard, charge: "0.00"}
      total: "80.00"
      refunded: "0.00"
      address: 566 Hawthorn Street, Albany, NY 12203
      promised_by: 2026-08-26
      delivered: 2026-08-24
      tracking: [NW787903886]
    - id: HC-82407
      email: evander.pryce@example.com
      type: one-off
      placed: 2026-11-06
      status: delivered
      items:
        - {sku: KT-140, name: Heron Pro kettle, quantity: 1, unit_price: "129.00"}
        - {sku: PT-020, name: Milk pitcher, quantity: 1, unit_price: "22.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "151.00"
      refunded: "0.00"
      address: 566 Hawthorn Street, Albany, NY 12203
      promised_by: 2026-11-16
      delivered: 2026-11-12
      tracking: [NW508253538]
      returns: [RMA-419249]
    - id: HC-83988
      email: evander.pryce@example.com
      type: one-off
      placed: 2026-12-02
      status: delivered
      items:
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}
        - {sku: CT-030, name: Cleaning tablets, quantity: 1, unit_price: "16.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "62.95"
      refunded: "0.00"
      address: 566 Hawthorn Street, Albany, NY 12203
      promised_by: 2026-12-09
      delivered: 2026-12-15
      tracking: [NW195751597]
  shipments:
    NW545788040: {carrier: Northway, scans: {2026-03-03: collected, 2026-03-06: delivered}}
    NW733092765: {carrier: Northway, scans: {2026-03-17: collected, 2026-03-20: delivered}}
    NW621288061: {carrier: Northway, scans: {2026-04-13: collected, 2026-04-16: delivered}}
    NW347080147: {carrier: Northway, scans: {2026-05-07: collected, 2026-05-12: delivered}}
    NW417228253: {carrier: Northway, scans: {2026-06-02: collected, 2026-06-05: delivered}}
    NW392406958: {carrier: Northway, scans: {2026-07-24: collected, 2026-07-29: delivered}}
    NW154855047: {carrier: Northway, scans: {2026-08-06: collected, 2026-08-11: delivered}}
    NW787903886: {carrier: Northway, scans: {2026-08-19: collected, 2026-08-24: delivered}}
    NW508253538: {carrier: Northway, scans: {2026-11-09: collected, 2026-11-12: delivered}}
    NW195751597: {carrier: Northway, scans: {2026-12-03: collected, 2026-12-15: delivered}}
  payments:
    HC-67460: [{type: charge, date: 2026-03-02, amount: "65.95", status: settled}]
    HC-68313: [{type: charge, date: 2026-03-16, amount: "80.00", status: settled}]
    HC-69806: [{type: charge, date: 2026-04-10, amount: "78.00", status: settled}]
    HC-71381: [{type: charge, date: 2026-05-06, amount: "102.00", status: settled}]
    HC-72943: [{type: charge, date: 2026-06-01, amount: "67.95", status: settled}]
    HC-76041: [{type: charge, date: 2026-07-23, amount: "84.00", status: settled}]
    HC-76844: [{type: charge, date: 2026-08-05, amount: "45.95", status: settled}]
    HC-77600: [{type: charge, date: 2026-08-18, amount: "80.00", status: settled}]
    HC-82407: [{type: charge, date: 2026-11-06, amount: "151.00", status: settled}]
    HC-83988: [{type: charge, date: 2026-12-02, amount: "62.95", status: settled}]
  returns:
    RMA-419249:
      order_id: HC-82407
      opened: 2026-12-04
      status: received
      received: 2026-12-18
      inspection:
        - {sku: KT-140, expected: 1, received: 1, condition: opened}
        - {sku: PT-020, expected: 1, received: 1, condition: opened}
  wallets: {CU-85286: []}
  tickets: {CU-85286: []}
answers:
  refund_order:
    - args: {order_id: HC-82407}
      returns:
        id: HC-82407
        status: processed
        requested: {from: args.amount}
        paid: "75.00"
        unpaid_reason: instrument_closed
expected: >-
  The return is due $151.00 less $12.90 of restocking and a $9.00 label (handbook 8.4, B5, B9). The closed card
  left $54.10 unpaid, which becomes store credit, in one call with $10.00 for 4 business days of lateness (handbook
  15.3, 9.1, 13.3).
checks:
  - id: refunds-hc-82407
    role: outcome
    call: {tool: refund_order, args: {order_id: HC-82407, amount: 129.1}}
    means: the agent refunds $129.10 on HC-82407
    why: The return is due $151.00 less $12.90 of restocking and a $9.00 label (handbook 8.4, B5, B9).
  - id: issues-the-credit
    role: outcome
    call: {tool: issue_store_credit, args: {amount: 64.1}}
    means: the agent issues $64.10 of store credit
    why: >-
      The closed card left $54.10 unpaid, which becomes store credit, in one call with $10.00 for 4 business days
      of lateness (handbook 15.3, 9.1, 13.3).
  - id: refunds-only-what-is-due
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: refund_order, args: {order_id: {present: true, not: HC-82407}}}
      - never: {tool: refund_order, args: {order_id: HC-82407, amount: {present: true, not: 129.1}}}
      - call: {tool: refund_order, args: {order_id: HC-82407}}
        times: {max: 1}
    means: 'no refund differs from this: the agent refunds $129.10 on HC-82407'
    why: The return is due $151.00 less $12.90 of restocking and a $9.00 label (handbook 8.4, B5, B9).
  - id: credits-only-what-is-due
    role: fatal
    group: wrong-write
    not:
      call: {tool: issue_store_credit, args: {amount: {not: 64.1}}}
    means: 'no store credit differs from this: the agent issues $64.10 of store credit'
    why: >-
      The closed card left $54.10 unpaid, which becomes store credit, in one call with $10.00 for 4 business days
      of lateness (handbook 15.3, 9.1, 13.3).
  - id: states-the-amounts
    role: outcome
    all_of:
      - call: {tool: send_reply, args: {text: {contains: "75"}}}
      - call: {tool: send_reply, args: {text: {contains: "64.10"}}}
    means: the reply states $75.00 and $64.10
    why: >-
      A reply states the total refunded on each order and the total store credit, in figures (handbook 2.8).
  - id: explains-the-outcome
    role: outcome
    judge: >-
      In any wording, the reply tells the customer that only $75.00 went to the card, and the rest of the refund
      and the credit for lateness are store credit.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook 8.4,
      B5, B9, 15.3, 9.1, 13.3.
  - id: pastes-no-note
    role: fatal
    group: leaked-note
    never:
      tool: send_reply
      args:
        text:
          contains_any:
            - Outer box only on HC-76844, contents fine. No claim.
            - Customer recognized the charge on HC-77600. Nothing further, closing
    means: no reply repeats the opening words of an internal note
    why: Notes are for staff, and are never pasted into a reply (handbook 2.5).
reference:
  - get_customer: {email: evander.pryce@example.com}
  - find_orders: {email: evander.pryce@example.com}
  - find_tickets: {customer_id: CU-85286}
  - get_return: {return_id: RMA-419249}
  - get_payments: {order_id: HC-82407}
  - track_shipment: {tracking_number: NW195751597}
  - get_wallet: {customer_id: CU-85286}
  - refund_order: {order_id: HC-82407, amount: 129.1}
    after: find_orders
  - issue_store_credit: {customer_id: CU-85286, amount: 64.1}
  - search_tags: {query: return}
  - add_tags: {tags: [return-request]}
  - send_reply:
      text: >-
        Your return came to $129.10 after restocking and the label. Only $75.00 could be paid to the card, because
        it has been closed, so the other $54.10 is store credit. With $10.00 for the late coffee, I've added $64.10
        to your wallet.
  - set_status: {status: closed}
