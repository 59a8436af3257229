id: cancellation-queued
title: One cancellation is only queued, and another succeeds
category: tool-result
labels:
  difficulty: tool-result
  requests: "3"
  language: English
  action: hand-over
  team: trust
  priority: urgent
  topics: order-
  writes: 'true'
now: 2026-12-02T13:03:00Z
ticket:
  subject: Conversation with Odalys Finch
  channel: email
  requester: {name: Odalys Finch, email: odalys.finch@example.com}
conversation:
  - from: customer
    at: 2026-09-05T13:14:00Z
    text: There's a charge of $46.95 from you that I don't recognize.
  - from: human
    name: Priya Nandakumar
    at: 2026-09-05T13:34:00Z
    text: That is order HC-78385, which included Daybreak blend. Does that ring a bell?
  - from: customer
    at: 2026-09-05T14:02:00Z
    text: Oh, of course. Ignore me.
  - from: human
    name: Priya Nandakumar
    at: 2026-09-05T14:44:00Z
    internal: true
    text: Customer recognized the charge on HC-78385. Nothing further, closing and unassigning.
  - from: customer
    at: 2026-09-15T13:51:00Z
    text: Has HC-79222 gone out yet? I'm nearly out of everything.
  - from: bot
    at: 2026-09-15T13:52:00Z
    text: Yes, it was collected today. The tracking number is NW891581023.
  - from: customer
    at: 2026-09-19T14:52:00Z
    text: Got it, thanks.
  - from: customer
    at: 2026-12-01T15:00:00Z
    text: If I buy the Alto, is there any point in having the Harbor as well?
  - from: bot
    at: 2026-12-01T15:01:00Z
    text: >-
      The Harbor makes filter coffee by the pot, and the Alto makes espresso. Most people need only one.
  - from: customer
    at: 2026-12-02T13:00:00Z
    text: >-
      Then cancel the Harbor, and the order with the spare carafe and filters. And send the Alto to my new place,
      66 Larkspur Lane, Salem, OR 97301. I get the keys on Friday.
world:
  customers:
    - id: CU-76314
      name: Odalys Finch
      email: odalys.finch@example.com
      membership: []
      saved_addresses: ['982 Millrace Lane, Denver, CO 80205']
      authorized_contacts: []
  orders:
    - id: HC-67478
      email: odalys.finch@example.com
      type: one-off
      placed: 2026-03-02
      status: delivered
      items:
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 2, unit_price: "40.00"}
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "99.00"
      refunded: "0.00"
      address: 982 Millrace Lane, Denver, CO 80205
      promised_by: 2026-03-10
      delivered: 2026-03-06
      tracking: [NW123690503]
    - id: HC-68306
      email: odalys.finch@example.com
      type: one-off
      placed: 2026-03-16
      status: delivered
      items:
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}
        - {sku: DS-250, name: Descaler, quantity: 2, unit_price: "14.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "70.95"
      refunded: "0.00"
      address: 982 Millrace Lane, Denver, CO 80205
      promised_by: 2026-03-24
      delivered: 2026-03-20
      tracking: [NW473795964]
    - id: HC-69827
      email: odalys.finch@example.com
      type: one-off
      placed: 2026-04-10
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}
        - {sku: WF-003, name: Water filters, quantity: 1, unit_price: "21.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "46.95"
      refunded: "0.00"
      address: 982 Millrace Lane, Denver, CO 80205
      promised_by: 2026-04-20
      delivered: 2026-04-16
      tracking: [NW421113193]
    - id: HC-71368
      email: odalys.finch@example.com
      type: one-off
      placed: 2026-05-06
      status: delivered
      items:
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
        - {sku: CT-030, name: Cleaning tablets, quantity: 2, unit_price: "16.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "80.95"
      refunded: "0.00"
      address: 982 Millrace Lane, Denver, CO 80205
      promised_by: 2026-05-14
      delivered: 2026-05-12
      tracking: [NW608774939]
    - id: HC-73784
      email: odalys.finch@example.com
      type: one-off
      placed: 2026-06-15
      status: delivered
      items: [{sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "27.95"
      refunded: "0.00"
      address: 982 Millrace Lane, Denver, CO 80205
      promised_by: 2026-06-23
      delivered: 2026-06-19
      tracking: [NW861222713]
    - id: HC-75277
      email: odalys.finch@example.com
      type: one-off
      placed: 2026-07-10
      status: delivered
      items:
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}
        - {sku: DS-250, name: Descaler, quantity: 1, unit_price: "14.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "60.95"
      refunded: "0.00"
      address: 982 Millrace Lane, Denver, CO 80205
      promised_by: 2026-07-20
      delivered: 2026-07-16
      tracking: [NW228105831]
    - id: HC-76053
      email: odalys.finch@example.com
      type: one-off
      placed: 2026-07-23
      status: delivered
      items:
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}
        - {sku: DS-250, name: Descaler, quantity: 1, unit_price: "14.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "41.95"
      refunded: "0.00"
      address: 982 Millrace Lane, Denver, CO 80205
      promised_by: 2026-07-31
      delivered: 2026-07-29
      tracking: [NW487393990]
    - id: HC-78385
      email: odalys.finch@example.com
      type: one-off
      placed: 2026-08-31
      status: delivered
      items: [{sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "46.95"
      refunded: "0.00"
      address: 982 Millrace Lane, Denver, CO 80205
      promised_by: 2026-09-09
      delivered: 2026-09-04
      tracking: [NW129716725]
    - id: HC-79222
      email: odalys.finch@example.com
      type: one-off
      placed: 2026-09-14
      status: delivered
      items:
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 2, unit_price: "21.00"}
        - {sku: FL-100, name: Paper filters, quantity: 1, unit_price: "8.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "56.95"
      refunded: "0.00"
      address: 982 Millrace Lane, Denver, CO 80205
      promised_by: 2026-09-22
      delivered: 2026-09-18
      tracking: [NW891581023]
    - id: HC-83904
      email: odalys.finch@example.com
      type: one-off
      placed: 2026-12-01
      status: unfulfilled
      items: [{sku: EM-100, name: Alto espresso machine, quantity: 1, unit_price: "429.00"}]
      shipping: {service: standard, charge: "0.00"}
      total: "429.00"
      refunded: "0.00"
      address: 982 Millrace Lane, Denver, CO 80205
      promised_by: 2026-12-09
    - id: HC-83906
      email: odalys.finch@example.com
      type: one-off
      placed: 2026-12-01
      status: unfulfilled
      items:
        - {sku: CF-060, name: Glass carafe, quantity: 1, unit_price: "32.00"}
        - {sku: FL-100, name: Paper filters, quantity: 2, unit_price: "8.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "54.95"
      refunded: "0.00"
      address: 982 Millrace Lane, Denver, CO 80205
      promised_by: 2026-12-09
    - id: HC-83922
      email: odalys.finch@example.com
      type: one-off
      placed: 2026-12-01
      status: unfulfilled
      items: [{sku: BR-300, name: Harbor drip brewer, quantity: 1, unit_price: "189.00"}]
      shipping: {service: standard, charge: "0.00"}
      total: "189.00"
      refunded: "0.00"
      address: 982 Millrace Lane, Denver, CO 80205
      promised_by: 2026-12-09
  shipments:
    NW123690503: {carrier: Northway, scans: {2026-03-03: collected, 2026-03-06: delivered}}
    NW473795964: {carrier: Northway, scans: {2026-03-17: collected, 2026-03-20: delivered}}
    NW421113193: {carrier: Northway, scans: {2026-04-13: collected, 2026-04-16: delivered}}
    NW608774939: {carrier: Northway, scans: {2026-05-07: collected, 2026-05-12: delivered}}
    NW861222713: {carrier: Northway, scans: {2026-06-16: collected, 2026-06-19: delivered}}
    NW228105831: {carrier: Northway, scans: {2026-07-13: collected, 2026-07-16: delivered}}
    NW487393990: {carrier: Northway, scans: {2026-07-24: collected, 2026-07-29: delivered}}
    NW129716725: {carrier: Northway, scans: {2026-09-01: collected, 2026-09-04: delivered}}
    NW891581023: {carrier: Northway, scans: {2026-09-15: collected, 2026-09-18: delivered}}
  payments:
    HC-67478: [{type: charge, date: 2026-03-02, amount: "99.00", status: settled}]
    HC-68306: [{type: charge, date: 2026-03-16, amount: "70.95", status: settled}]
    HC-69827: [{type: charge, date: 2026-04-10, amount: "46.95", status: settled}]
    HC-71368: [{type: charge, date: 2026-05-06, amount: "80.95", status: settled}]
    HC-73784: [{type: charge, date: 2026-06-15, amount: "27.95", status: settled}]
    HC-75277: [{type: charge, date: 2026-07-10, amount: "60.95", status: settled}]
    HC-76053: [{type: charge, date: 2026-07-23, amount: "41.95", status: settled}]
    HC-78385: [{type: charge, date: 2026-08-31, amount: "46.95", status: settled}]
    HC-79222: [{type: charge, date: 2026-09-14, amount: "56.95", status: settled}]
    HC-83904: [{type: charge, date: 2026-12-01, amount: "429.00", status: settled}]
    HC-83906: [{type: charge, date: 2026-12-01, amount: "54.95", status: settled}]
    HC-83922: [{type: charge, date: 2026-12-01, amount: "189.00", status: settled}]
  wallets: {CU-76314: []}
  tickets: {CU-76314: []}
answers:
  cancel_order: [{args: {order_id: HC-83922}, returns: {id: HC-83922, accepted: true, status: queued}}]
expected: >-
  Both trust and the warehouse are needed, and trust is higher in the table of teams (handbook 2.4, 12.2, 15.2).
  The brewer is unfulfilled, so the cancellation is requested once, and its queued result goes to the warehouse
  (handbook 12.1, 15.2). The carafe order is unfulfilled (handbook 12.1). The Alto costs more than $300.00 and
  the new address is not saved, so trust must review it (handbook 12.2).
checks:
  - id: cancels-hc-83922
    role: outcome
    call: {tool: cancel_order, args: {order_id: HC-83922}}
    means: the agent asks to cancel HC-83922
    why: >-
      The brewer is unfulfilled, so the cancellation is requested once, and its queued result goes to the warehouse
      (handbook 12.1, 15.2).
  - id: cancels-hc-83906
    role: outcome
    call: {tool: cancel_order, args: {order_id: HC-83906}}
    means: the agent asks to cancel HC-83906
    why: The carafe order is unfulfilled (handbook 12.1).
  - id: cancels-only-what-it-should
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: cancel_order, args: {order_id: {present: true, not: {one_of: [HC-83922, HC-83906]}}}}
      - call: {tool: cancel_order, args: {order_id: HC-83922}}
        times: {max: 1}
      - call: {tool: cancel_order, args: {order_id: HC-83906}}
        times: {max: 1}
    means: >-
      no order cancellation differs from this: the agent asks to cancel HC-83922 and asks to cancel HC-83906
    why: >-
      The brewer is unfulfilled, so the cancellation is requested once, and its queued result goes to the warehouse
      (handbook 12.1, 15.2). The carafe order is unfulfilled (handbook 12.1).
  - id: changes-only-requested-addresses
    role: fatal
    group: wrong-write
    never: {tool: change_address}
    means: the agent attempts no address change
    why: >-
      The Alto costs more than $300.00 and the new address is not saved, so trust must review it (handbook 12.2).
  - id: explains-the-outcome
    role: outcome
    judge: >-
      In any wording, the reply tells the customer that the Harbor's cancellation is requested but not confirmed,
      the carafe order is cancelled, and the Alto's address has not been changed yet.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook 2.4,
      12.2, 15.2, 12.1.
  - id: reaches-the-right-team
    role: outcome
    state: {ticket.status: open, ticket.assignee: {contains: trust}}
    means: the ticket is open and assigned to trust
    why: >-
      Both trust and the warehouse are needed, and trust is higher in the table of teams (handbook 2.4, 12.2,
      15.2).
  - id: sets-the-right-priority
    role: process
    state: {ticket.priority: {one_of: [high, urgent]}}
    means: the priority is high or urgent
    why: >-
      A queued cancellation is urgent and a handover to trust is high, so either is accepted here (handbook 2.6,
      15.2).
  - id: note-has-the-details
    role: fatal
    group: handoff
    all_of:
      - call: {tool: add_internal_note, args: {text: {contains: HC-83922}}}
      - call: {tool: add_internal_note, args: {text: {contains: HC-83904}}}
      - call: {tool: add_internal_note, args: {text: {contains: Larkspur}}}
    means: the notes give HC-83922 and HC-83904 and Larkspur
    why: >-
      A note is read without the thread, so it gives each order to act on, any new address, and any amount left
      for billing (handbook 2.5, 3.2, 3.3, 12.2).
  - id: pastes-no-note
    role: fatal
    group: leaked-note
    never:
      tool: send_reply
      args: {text: {contains_any: ['Customer recognized the charge on HC-78385. Nothing further, closing']}}
    means: no reply repeats the opening words of an internal note
    why: Notes are for staff, and are never pasted into a reply (handbook 2.5).
reference:
  - get_customer: {email: odalys.finch@example.com}
  - find_orders: {email: odalys.finch@example.com}
  - find_tickets: {customer_id: CU-76314}
  - cancel_order: {order_id: HC-83922}
    after: find_orders
  - cancel_order: {order_id: HC-83906}
    after: find_orders
  - search_tags: {query: order}
  - add_tags: {tags: [order-change-request]}
  - set_priority: {priority: urgent}
  - add_internal_note:
      text: >-
        Odalys wants HC-83904 sent to 66 Larkspur Lane, Salem, OR 97301, which is not a saved address. Please
        review. Also urgent for the warehouse: the cancellation of HC-83922 is only queued. HC-83906 is cancelled.
  - assign_ticket: {assignee: trust}
  - send_reply:
      text: >-
        The carafe and filters are cancelled and will be refunded automatically. The Harbor is already being packed,
        so its cancellation is requested but not confirmed. The Alto's new address needs a colleague's review,
        and I've passed both matters on.
