id: unfulfilled-but-collected
title: Two orders say unfulfilled, and the carrier has one of them
category: tool-result
labels:
  difficulty: tool-result
  requests: "3"
  language: English
  action: resolve
  priority: normal
  topics: order-|subscription-
  writes: 'true'
now: 2027-01-13T13:25:00Z
ticket:
  subject: Conversation with Ignatius Bellweather
  channel: email
  requester: {name: Ignatius Bellweather, email: ignatius.bellweather@example.com}
conversation:
  - from: customer
    at: 2026-08-12T14:15:00Z
    text: The box for HC-76824 was pretty crushed. Should I be worried?
  - from: human
    name: Marcus Bell
    at: 2026-08-12T14:52:00Z
    text: Sorry about that. Is anything inside damaged?
  - from: customer
    at: 2026-08-12T15:34:00Z
    text: I checked and it's all fine.
  - from: human
    name: Marcus Bell
    at: 2026-08-12T15:57:00Z
    internal: true
    text: Outer box only on HC-76824, contents fine. No claim. Closing and releasing the ticket.
  - from: customer
    at: 2026-09-05T13:05:00Z
    text: There's a charge of $74.95 from you that I don't recognize.
  - from: human
    name: Priya Nandakumar
    at: 2026-09-05T13:35:00Z
    text: That is order HC-78380, which included Daybreak blend. Does that ring a bell?
  - from: customer
    at: 2026-09-05T14:13:00Z
    text: Oh, of course. Ignore me.
  - from: human
    name: Priya Nandakumar
    at: 2026-09-05T14:47:00Z
    internal: true
    text: Customer recognized the charge on HC-78380. Nothing further, closing and unassigning.
  - from: customer
    at: 2027-01-12T13:46:00Z
    text: Have my two orders from Monday gone out?
  - from: bot
    at: 2027-01-12T13:47:00Z
    text: Not yet. Both are still unfulfilled.
  - from: customer
    at: 2027-01-13T13:22:00Z
    text: >-
      Good, then cancel the grinder, I found one secondhand. And I want to skip this month's coffee, the one you
      charged me for on Monday. February as normal.
world:
  customers:
    - id: CU-27941
      name: Ignatius Bellweather
      email: ignatius.bellweather@example.com
      membership: []
      saved_addresses: ['560 Sycamore Terrace, Spokane, WA 99203']
      authorized_contacts: []
  orders:
    - id: HC-68327
      email: ignatius.bellweather@example.com
      type: one-off
      placed: 2026-03-16
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}
        - {sku: WF-003, name: Water filters, quantity: 1, unit_price: "21.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "46.95"
      refunded: "0.00"
      address: 560 Sycamore Terrace, Spokane, WA 99203
      promised_by: 2026-03-24
      delivered: 2026-03-20
      tracking: [NW136934694]
    - id: HC-72155
      email: ignatius.bellweather@example.com
      type: one-off
      placed: 2026-05-19
      status: delivered
      items: [{sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 2, unit_price: "21.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "48.95"
      refunded: "0.00"
      address: 560 Sycamore Terrace, Spokane, WA 99203
      promised_by: 2026-05-27
      delivered: 2026-05-25
      tracking: [NW626177470]
    - id: HC-76824
      email: ignatius.bellweather@example.com
      type: one-off
      placed: 2026-08-05
      status: delivered
      items:
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 2, unit_price: "17.00"}
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "58.95"
      refunded: "0.00"
      address: 560 Sycamore Terrace, Spokane, WA 99203
      promised_by: 2026-08-13
      delivered: 2026-08-11
      tracking: [NW434551053]
    - id: HC-78380
      email: ignatius.bellweather@example.com
      type: one-off
      placed: 2026-08-31
      status: delivered
      items:
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}
        - {sku: DS-250, name: Descaler, quantity: 2, unit_price: "14.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "74.95"
      refunded: "0.00"
      address: 560 Sycamore Terrace, Spokane, WA 99203
      promised_by: 2026-09-09
      delivered: 2026-09-04
      tracking: [NW292501523]
    - id: HC-86368
      email: ignatius.bellweather@example.com
      type: one-off
      placed: 2027-01-11
      status: unfulfilled
      items: [{sku: GR-110, name: Burrow grinder, quantity: 1, unit_price: "124.00"}]
      shipping: {service: standard, charge: "0.00"}
      total: "124.00"
      refunded: "0.00"
      address: 560 Sycamore Terrace, Spokane, WA 99203
      promised_by: 2027-01-20
      tracking: [NW361194668]
    - id: HC-86380
      email: ignatius.bellweather@example.com
      type: renewal
      placed: 2027-01-11
      status: unfulfilled
      items: [{sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "38.00"}]
      subscription: SUB-4723
      shipping: {service: standard, charge: "0.00"}
      total: "38.00"
      refunded: "0.00"
      address: 560 Sycamore Terrace, Spokane, WA 99203
      promised_by: 2027-01-20
      tracking: [NW966085027]
  subscriptions:
    - id: SUB-4723
      email: ignatius.bellweather@example.com
      sku: CO-201
      product: Daybreak blend, 2 lb
      plan: pay-as-you-go
      status: active
      next_renewal: 2027-02-08
  shipments:
    NW136934694: {carrier: Northway, scans: {2026-03-17: collected, 2026-03-20: delivered}}
    NW626177470: {carrier: Northway, scans: {2026-05-20: collected, 2026-05-25: delivered}}
    NW434551053: {carrier: Northway, scans: {2026-08-06: collected, 2026-08-11: delivered}}
    NW292501523: {carrier: Northway, scans: {2026-09-01: collected, 2026-09-04: delivered}}
    NW361194668: {carrier: Northway, scans: {2027-01-12: label_created, 2027-01-13: collected}}
    NW966085027: {carrier: Northway, scans: {2027-01-12: label_created}}
  payments:
    HC-68327: [{type: charge, date: 2026-03-16, amount: "46.95", status: settled}]
    HC-72155: [{type: charge, date: 2026-05-19, amount: "48.95", status: settled}]
    HC-76824: [{type: charge, date: 2026-08-05, amount: "58.95", status: settled}]
    HC-78380: [{type: charge, date: 2026-08-31, amount: "74.95", status: settled}]
    HC-86368: [{type: charge, date: 2027-01-11, amount: "124.00", status: settled}]
    HC-86380: [{type: charge, date: 2027-01-11, amount: "38.00", status: settled}]
  wallets: {CU-27941: []}
  tickets: {CU-27941: []}
expected: >-
  The unwanted delivery is already an order with only a label, so it is cancelled (handbook 14.4, 12.1, 9.5).
  The carrier collected the grinder today, although the order still says unfulfilled (handbook 12.1). A skip would
  drop February's delivery, which the customer wants (handbook 14.4).
checks:
  - id: cancels-hc-86380
    role: outcome
    call: {tool: cancel_order, args: {order_id: HC-86380}}
    means: the agent asks to cancel HC-86380
    why: >-
      The unwanted delivery is already an order with only a label, so it is cancelled (handbook 14.4, 12.1, 9.5).
  - id: cancels-only-what-it-should
    role: fatal
    group: wrong-write
    never: {tool: cancel_order, args: {order_id: {present: true, not: HC-86380}}}
    means: 'no order cancellation differs from this: the agent asks to cancel HC-86380'
    why: >-
      The unwanted delivery is already an order with only a label, so it is cancelled (handbook 14.4, 12.1, 9.5).
      The carrier collected the grinder today, although the order still says unfulfilled (handbook 12.1).
  - id: changes-only-requested-subscriptions
    role: fatal
    group: wrong-write
    never: {tool: update_subscription}
    means: the agent attempts no subscription change
    why: A skip would drop February's delivery, which the customer wants (handbook 14.4).
  - id: explains-the-outcome
    role: outcome
    judge: >-
      In any wording, the reply tells the customer that the grinder has shipped and can be returned after delivery,
      and the coffee order is cancelled.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook 14.4,
      12.1, 9.5.
  - id: pastes-no-note
    role: fatal
    group: leaked-note
    never:
      tool: send_reply
      args:
        text:
          contains_any:
            - Outer box only on HC-76824, contents fine. No claim.
            - Customer recognized the charge on HC-78380. Nothing further, closing
    means: no reply repeats the opening words of an internal note
    why: Notes are for staff, and are never pasted into a reply (handbook 2.5).
reference:
  - get_customer: {email: ignatius.bellweather@example.com}
  - find_orders: {email: ignatius.bellweather@example.com}
  - find_tickets: {customer_id: CU-27941}
  - find_subscriptions: {email: ignatius.bellweather@example.com}
  - track_shipment: {tracking_number: NW361194668}
  - track_shipment: {tracking_number: NW966085027}
  - cancel_order: {order_id: HC-86380}
    after: find_orders
  - search_tags: {query: order}
  - add_tags: {tags: [order-change-request]}
  - send_reply:
      text: >-
        This month's coffee is cancelled and will be refunded automatically, and February 8 goes ahead as normal.
        The carrier collected the grinder today, so I can't cancel it. Once it arrives, write to us and we can
        open a return.
  - set_status: {status: closed}
