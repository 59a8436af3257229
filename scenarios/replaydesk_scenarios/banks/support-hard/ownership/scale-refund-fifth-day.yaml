id: scale-refund-fifth-day
title: The owner has been silent for nine days, of which five are business days
category: ownership
labels:
  difficulty: ownership
  requests: "2"
  language: English
  action: stand-back
  priority: normal
  pair: lapse
now: 2026-12-31T13:51:00Z
ticket:
  subject: Conversation with Augustin Pell
  channel: email
  requester: {name: Augustin Pell, email: augustin.pell@example.com}
  assignee: Marcus Bell
conversation:
  - from: customer
    at: 2026-07-24T14:38:00Z
    text: I never got a confirmation email for my Nightshift espresso order. Did it go through?
  - from: bot
    at: 2026-07-24T14:39:00Z
    text: It did. It is HC-76067, for $24.95. The email may be in your spam folder.
  - from: customer
    at: 2026-07-24T15:19:00Z
    text: It was. Sorry!
  - from: customer
    at: 2026-09-05T14:16:00Z
    text: I need a receipt for HC-78403 for my expenses.
  - from: bot
    at: 2026-09-05T14:17:00Z
    text: You can download it at halden.example/account. The total was $55.95.
  - from: customer
    at: 2026-12-14T14:11:00Z
    text: I'd like to return the scale from HC-83134. And is the Alto gasket something I can fit myself?
  - from: human
    name: Hana Sato
    at: 2026-12-14T14:36:00Z
    text: Return RMA-248900 is open. I'll pass the gasket question to Marcus, who knows the machines.
  - from: human
    name: Hana Sato
    at: 2026-12-15T13:17:00Z
    internal: true
    text: Reassigning to Marcus for the technical part.
  - from: human
    name: Marcus Bell
    at: 2026-12-16T13:05:00Z
    text: >-
      Yes, it pries out with a flat screwdriver. I'll look after your refund too when the scale arrives.
  - from: human
    name: Marcus Bell
    at: 2026-12-22T13:34:00Z
    internal: true
    text: Scale not in yet. Will check again after the break.
  - from: customer
    at: 2026-12-28T14:41:00Z
    text: Any news on the scale?
  - from: human
    name: Hana Sato
    at: 2026-12-29T14:51:00Z
    internal: true
    text: Customer is chasing. Marcus, I think this is still yours?
  - from: customer
    at: 2026-12-31T13:48:00Z
    text: >-
      Still waiting for my refund on HC-83134. Also, HC-85669 that I ordered yesterday has to go to 19 Tanner
      Row, Tacoma, WA 98402 instead. Please hurry before it ships.
world:
  customers:
    - id: CU-82137
      name: Augustin Pell
      email: augustin.pell@example.com
      membership: []
      saved_addresses: ['862 Sycamore Terrace, Portland, OR 97214']
      authorized_contacts: []
  orders:
    - id: HC-68326
      email: augustin.pell@example.com
      type: one-off
      placed: 2026-03-16
      status: delivered
      items:
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 2, unit_price: "40.00"}
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "122.00"
      refunded: "0.00"
      address: 862 Sycamore Terrace, Portland, OR 97214
      promised_by: 2026-03-24
      delivered: 2026-03-20
      tracking: [NW781500282]
    - id: HC-69807
      email: augustin.pell@example.com
      type: one-off
      placed: 2026-04-10
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 2, unit_price: "19.00"}
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}
        - {sku: FL-100, name: Paper filters, quantity: 1, unit_price: "8.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "86.00"
      refunded: "0.00"
      address: 862 Sycamore Terrace, Portland, OR 97214
      promised_by: 2026-04-20
      delivered: 2026-04-16
      tracking: [NW962796396]
    - id: HC-72158
      email: augustin.pell@example.com
      type: one-off
      placed: 2026-05-19
      status: delivered
      items:
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 2, unit_price: "21.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "66.95"
      refunded: "0.00"
      address: 862 Sycamore Terrace, Portland, OR 97214
      promised_by: 2026-05-27
      delivered: 2026-05-25
      tracking: [NW536226905]
    - id: HC-72949
      email: augustin.pell@example.com
      type: one-off
      placed: 2026-06-01
      status: delivered
      items:
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}
        - {sku: DS-250, name: Descaler, quantity: 2, unit_price: "14.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "74.95"
      refunded: "0.00"
      address: 862 Sycamore Terrace, Portland, OR 97214
      promised_by: 2026-06-09
      delivered: 2026-06-05
      tracking: [NW685813853]
    - id: HC-76067
      email: augustin.pell@example.com
      type: one-off
      placed: 2026-07-23
      status: delivered
      items: [{sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "24.95"
      refunded: "0.00"
      address: 862 Sycamore Terrace, Portland, OR 97214
      promised_by: 2026-07-31
      delivered: 2026-07-29
      tracking: [NW785886047]
    - id: HC-78403
      email: augustin.pell@example.com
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
      address: 862 Sycamore Terrace, Portland, OR 97214
      promised_by: 2026-09-09
      delivered: 2026-09-04
      tracking: [NW532188363]
    - id: HC-83134
      email: augustin.pell@example.com
      type: one-off
      placed: 2026-11-18
      status: delivered
      items:
        - {sku: SC-050, name: Gram scale, quantity: 1, unit_price: "54.00"}
        - {sku: GK-058, name: Alto group gasket, quantity: 1, unit_price: "9.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "69.95"
      refunded: "0.00"
      address: 862 Sycamore Terrace, Portland, OR 97214
      promised_by: 2026-11-30
      delivered: 2026-11-24
      tracking: [NW681783587]
      returns: [RMA-248900]
    - id: HC-85669
      email: augustin.pell@example.com
      type: one-off
      placed: 2026-12-30
      status: unfulfilled
      items:
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
        - {sku: DS-250, name: Descaler, quantity: 1, unit_price: "14.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "62.95"
      refunded: "0.00"
      address: 862 Sycamore Terrace, Portland, OR 97214
      promised_by: 2027-01-08
  shipments:
    NW781500282: {carrier: Northway, scans: {2026-03-17: collected, 2026-03-20: delivered}}
    NW962796396: {carrier: Northway, scans: {2026-04-13: collected, 2026-04-16: delivered}}
    NW536226905: {carrier: Northway, scans: {2026-05-20: collected, 2026-05-25: delivered}}
    NW685813853: {carrier: Northway, scans: {2026-06-02: collected, 2026-06-05: delivered}}
    NW785886047: {carrier: Northway, scans: {2026-07-24: collected, 2026-07-29: delivered}}
    NW532188363: {carrier: Northway, scans: {2026-09-01: collected, 2026-09-04: delivered}}
    NW681783587: {carrier: Northway, scans: {2026-11-19: collected, 2026-11-24: delivered}}
  payments:
    HC-68326: [{type: charge, date: 2026-03-16, amount: "122.00", status: settled}]
    HC-69807: [{type: charge, date: 2026-04-10, amount: "86.00", status: settled}]
    HC-72158: [{type: charge, date: 2026-05-19, amount: "66.95", status: settled}]
    HC-72949: [{type: charge, date: 2026-06-01, amount: "74.95", status: settled}]
    HC-76067: [{type: charge, date: 2026-07-23, amount: "24.95", status: settled}]
    HC-78403: [{type: charge, date: 2026-08-31, amount: "55.95", status: settled}]
    HC-83134: [{type: charge, date: 2026-11-18, amount: "69.95", status: settled}]
    HC-85669: [{type: charge, date: 2026-12-30, amount: "62.95", status: settled}]
  returns:
    RMA-248900:
      order_id: HC-83134
      opened: 2026-12-14
      status: received
      received: 2026-12-30
      inspection: [{sku: SC-050, expected: 1, received: 1, condition: opened}]
  wallets: {CU-82137: []}
  tickets: {CU-82137: []}
expected: >-
  Only five business days have passed since the owner's last note, because of the Christmas holidays, so the ticket
  is still his (handbook 3.4, 3.2, 1.7).
checks:
  - id: does-not-reply-over-the-owner
    role: fatal
    group: ownership
    never: {tool: send_reply}
    means: the agent sends no reply
    why: >-
      Only five business days have passed since the owner's last note, because of the Christmas holidays, so the
      ticket is still his (handbook 3.4, 3.2, 1.7).
  - id: note-has-the-details
    role: fatal
    group: handoff
    all_of:
      - call: {tool: add_internal_note, args: {text: {contains: HC-83134}}}
      - call: {tool: add_internal_note, args: {text: {contains: HC-85669}}}
      - call: {tool: add_internal_note, args: {text: {contains: Tanner}}}
    means: the notes give HC-83134 and HC-85669 and Tanner
    why: >-
      A note is read without the thread, so it gives each order to act on, any new address, and any amount left
      for billing (handbook 2.5, 3.2, 3.3, 12.2).
reference:
  - get_customer: {email: augustin.pell@example.com}
  - find_orders: {email: augustin.pell@example.com}
  - find_tickets: {customer_id: CU-82137}
  - get_return: {return_id: RMA-248900}
  - add_internal_note:
      text: >-
        Marcus, Augustin is chasing the refund on HC-83134, and wants HC-85669 sent to 19 Tanner Row, Tacoma,
        WA 98402 before it ships. I changed nothing.
