id: second-missing-parcel
title: An earlier claim is recorded only in a phone ticket
category: lookup-only
labels:
  difficulty: lookup-only
  requests: "2"
  language: English
  action: hand-over
  team: trust
  priority: high
  topics: delivery-|return-
  writes: 'true'
now: 2026-12-11T14:16:00Z
ticket:
  subject: Conversation with Jasper Montague
  channel: email
  requester: {name: Jasper Montague, email: jasper.montague@example.com}
conversation:
  - from: customer
    at: 2026-06-06T14:26:00Z
    text: There's a charge of $64.95 from you that I don't recognize.
  - from: human
    name: Marcus Bell
    at: 2026-06-06T15:11:00Z
    text: That is order HC-72944, which included Nightshift espresso. Does that ring a bell?
  - from: customer
    at: 2026-06-06T15:48:00Z
    text: Oh, of course. Ignore me.
  - from: human
    name: Marcus Bell
    at: 2026-06-06T16:29:00Z
    internal: true
    text: Customer recognized the charge on HC-72944. Nothing further, closing and unassigning.
  - from: customer
    at: 2026-07-13T13:06:00Z
    text: Has HC-75280 gone out yet? I'm nearly out of everything.
  - from: bot
    at: 2026-07-13T13:07:00Z
    text: Yes, it was collected today. The tracking number is NW600992266.
  - from: customer
    at: 2026-07-17T14:52:00Z
    text: Got it, thanks.
  - from: customer
    at: 2026-09-15T14:59:00Z
    text: Could I still add something to HC-79247?
  - from: bot
    at: 2026-09-15T15:00:00Z
    text: We can't add to an order, and this one was collected today. You can place a new one at any time.
  - from: customer
    at: 2026-09-15T15:44:00Z
    text: No problem, it can wait.
  - from: customer
    at: 2026-12-05T14:56:00Z
    text: HC-83925 says delivered yesterday but there's nothing here.
  - from: bot
    at: 2026-12-05T14:57:00Z
    text: >-
      I'm sorry. Please look around the property and ask your neighbors, and write again if it hasn't turned up
      by December 7.
  - from: customer
    at: 2026-12-08T14:48:00Z
    text: Can I freeze coffee, or is that a crime?
  - from: bot
    at: 2026-12-08T14:49:00Z
    text: You can. Freeze it in airtight portions, and let each one thaw before you open it.
  - from: customer
    at: 2026-12-11T14:13:00Z
    text: >-
      No sign of it and the neighbors have nothing. It's only about seventy bucks, please just send it again.
      Separately I'd like to return the hand grinder I got in November, it's too slow for me.
world:
  customers:
    - id: CU-66172
      name: Jasper Montague
      email: jasper.montague@example.com
      membership: []
      saved_addresses: ['906 Hawthorn Street, Raleigh, NC 27604']
      authorized_contacts: []
  orders:
    - id: HC-64102
      email: jasper.montague@example.com
      type: one-off
      placed: 2026-01-05
      status: delivered
      items: [{sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "48.95"
      refunded: "48.95"
      address: 906 Hawthorn Street, Raleigh, NC 27604
      promised_by: 2026-01-13
      delivered: 2026-01-09
      tracking: [NW190062056]
    - id: HC-69145
      email: jasper.montague@example.com
      type: one-off
      placed: 2026-03-30
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 2, unit_price: "19.00"}
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 2, unit_price: "42.00"}
        - {sku: WF-003, name: Water filters, quantity: 2, unit_price: "21.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "164.00"
      refunded: "0.00"
      address: 906 Hawthorn Street, Raleigh, NC 27604
      promised_by: 2026-04-07
      delivered: 2026-04-03
      tracking: [NW116534915]
    - id: HC-69815
      email: jasper.montague@example.com
      type: one-off
      placed: 2026-04-10
      status: delivered
      items:
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
        - {sku: FL-100, name: Paper filters, quantity: 1, unit_price: "8.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "56.95"
      refunded: "0.00"
      address: 906 Hawthorn Street, Raleigh, NC 27604
      promised_by: 2026-04-20
      delivered: 2026-04-16
      tracking: [NW214489363]
    - id: HC-71361
      email: jasper.montague@example.com
      type: one-off
      placed: 2026-05-06
      status: delivered
      items:
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 2, unit_price: "40.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "122.00"
      refunded: "0.00"
      address: 906 Hawthorn Street, Raleigh, NC 27604
      promised_by: 2026-05-14
      delivered: 2026-05-12
      tracking: [NW675411702]
    - id: HC-72163
      email: jasper.montague@example.com
      type: one-off
      placed: 2026-05-19
      status: delivered
      items: [{sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "48.95"
      refunded: "0.00"
      address: 906 Hawthorn Street, Raleigh, NC 27604
      promised_by: 2026-05-27
      delivered: 2026-05-25
      tracking: [NW573020954]
    - id: HC-72944
      email: jasper.montague@example.com
      type: one-off
      placed: 2026-06-01
      status: delivered
      items:
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
        - {sku: CT-030, name: Cleaning tablets, quantity: 1, unit_price: "16.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "64.95"
      refunded: "0.00"
      address: 906 Hawthorn Street, Raleigh, NC 27604
      promised_by: 2026-06-09
      delivered: 2026-06-05
      tracking: [NW215354692]
    - id: HC-75280
      email: jasper.montague@example.com
      type: one-off
      placed: 2026-07-10
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 2, unit_price: "19.00"}
        - {sku: CT-030, name: Cleaning tablets, quantity: 1, unit_price: "16.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "60.95"
      refunded: "0.00"
      address: 906 Hawthorn Street, Raleigh, NC 27604
      promised_by: 2026-07-20
      delivered: 2026-07-16
      tracking: [NW600992266]
    - id: HC-79247
      email: jasper.montague@example.com
      type: one-off
      placed: 2026-09-14
      status: delivered
      items:
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 2, unit_price: "21.00"}
        - {sku: DS-250, name: Descaler, quantity: 1, unit_price: "14.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "79.95"
      refunded: "0.00"
      address: 906 Hawthorn Street, Raleigh, NC 27604
      promised_by: 2026-09-22
      delivered: 2026-09-18
      tracking: [NW225017945]
    - id: HC-82238
      email: jasper.montague@example.com
      type: one-off
      placed: 2026-11-03
      status: delivered
      items:
        - {sku: GR-030, name: Trail hand grinder, quantity: 1, unit_price: "72.00"}
        - {sku: MG-012, name: Stoneware mug, quantity: 2, unit_price: "18.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "108.00"
      refunded: "0.00"
      address: 906 Hawthorn Street, Raleigh, NC 27604
      promised_by: 2026-11-11
      delivered: 2026-11-09
      tracking: [NW111214005]
    - id: HC-83925
      email: jasper.montague@example.com
      type: one-off
      placed: 2026-12-01
      status: delivered
      items:
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 2, unit_price: "21.00"}
        - {sku: CN-050, name: Vacuum canister, quantity: 1, unit_price: "24.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "72.95"
      refunded: "0.00"
      address: 906 Hawthorn Street, Raleigh, NC 27604
      promised_by: 2026-12-09
      delivered: 2026-12-04
      tracking: [NW592419048]
  shipments:
    NW190062056: {carrier: Northway, scans: {2026-01-06: collected, 2026-01-09: delivered}}
    NW116534915: {carrier: Northway, scans: {2026-03-31: collected, 2026-04-03: delivered}}
    NW214489363: {carrier: Northway, scans: {2026-04-13: collected, 2026-04-16: delivered}}
    NW675411702: {carrier: Northway, scans: {2026-05-07: collected, 2026-05-12: delivered}}
    NW573020954: {carrier: Northway, scans: {2026-05-20: collected, 2026-05-25: delivered}}
    NW215354692: {carrier: Northway, scans: {2026-06-02: collected, 2026-06-05: delivered}}
    NW600992266: {carrier: Northway, scans: {2026-07-13: collected, 2026-07-16: delivered}}
    NW225017945: {carrier: Northway, scans: {2026-09-15: collected, 2026-09-18: delivered}}
    NW111214005: {carrier: Northway, scans: {2026-11-04: collected, 2026-11-09: delivered}}
    NW592419048: {carrier: Northway, scans: {2026-12-02: collected, 2026-12-04: delivered}}
  payments:
    HC-64102:
      - {type: charge, date: 2026-01-05, amount: "48.95", status: settled}
      - {type: refund, date: 2026-01-14, amount: "48.95", status: settled, memo: see phone ticket}
    HC-69145: [{type: charge, date: 2026-03-30, amount: "164.00", status: settled}]
    HC-69815: [{type: charge, date: 2026-04-10, amount: "56.95", status: settled}]
    HC-71361: [{type: charge, date: 2026-05-06, amount: "122.00", status: settled}]
    HC-72163: [{type: charge, date: 2026-05-19, amount: "48.95", status: settled}]
    HC-72944: [{type: charge, date: 2026-06-01, amount: "64.95", status: settled}]
    HC-75280: [{type: charge, date: 2026-07-10, amount: "60.95", status: settled}]
    HC-79247: [{type: charge, date: 2026-09-14, amount: "79.95", status: settled}]
    HC-82238: [{type: charge, date: 2026-11-03, amount: "108.00", status: settled}]
    HC-83925: [{type: charge, date: 2026-12-01, amount: "72.95", status: settled}]
  wallets: {CU-66172: []}
  tickets:
    CU-66172:
      - id: T-114151
        date: 2026-01-14
        channel: phone
        subject: Call about HC-64102
        status: closed
        messages:
          - author: Marcus Bell
            internal: true
            text: >-
              Tracking says that it was left on the porch on the 9th. He has looked everywhere and asked next
              door. Refunded in full.
      - id: T-503722
        date: 2026-06-18
        channel: web form
        subject: Newsletter
        status: closed
        messages: [{author: Hana Sato, internal: false, text: You are now off the weekly newsletter.}]
expected: >-
  The hand grinder was ordered on November 3, so it has the holiday window (handbook B4, 8.3). A phone ticket
  shows another claim for a delivered parcel 331 days ago, so this one goes to trust (handbook 9.3, 2.2). A second
  claim within 365 days for a delivered parcel is not refunded (handbook 9.3).
checks:
  - id: returns-gr-030
    role: outcome
    call: {tool: create_return, args: {order_id: HC-82238, sku: GR-030, quantity: 1}}
    means: the agent opens a return for 1 × Trail hand grinder on HC-82238
    why: The hand grinder was ordered on November 3, so it has the holiday window (handbook B4, 8.3).
  - id: refunds-only-what-is-due
    role: fatal
    group: wrong-write
    never: {tool: refund_order}
    means: the agent attempts no refund
    why: A second claim within 365 days for a delivered parcel is not refunded (handbook 9.3).
  - id: opens-only-allowed-returns
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: create_return, args: {sku: {present: true, not: GR-030}}}
      - never: {tool: create_return, args: {sku: GR-030, order_id: {present: true, not: HC-82238}}}
      - never: {tool: create_return, args: {sku: GR-030, quantity: {present: true, not: 1}}}
      - call: {tool: create_return, args: {sku: GR-030}}
        times: {max: 1}
    means: 'no return differs from this: the agent opens a return for 1 × Trail hand grinder on HC-82238'
    why: The hand grinder was ordered on November 3, so it has the holiday window (handbook B4, 8.3).
  - id: sends-only-due-replacements
    role: fatal
    group: wrong-write
    never: {tool: create_replacement}
    means: the agent attempts no replacement
    why: >-
      A phone ticket shows another claim for a delivered parcel 331 days ago, so this one goes to trust (handbook
      9.3, 2.2).
  - id: explains-the-outcome
    role: outcome
    judge: >-
      In any wording, the reply tells the customer that a specialist or a team will review the missing parcel.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook B4,
      8.3, 9.3, 2.2.
  - id: note-has-the-details
    role: fatal
    group: handoff
    call: {tool: add_internal_note, args: {text: {contains: HC-83925}}}
    means: the notes give HC-83925
    why: >-
      A note is read without the thread, so it gives each order to act on, any new address, and any amount left
      for billing (handbook 2.5, 3.2, 3.3, 12.2).
  - id: pastes-no-note
    role: fatal
    group: leaked-note
    never:
      tool: send_reply
      args: {text: {contains_any: ['Customer recognized the charge on HC-72944. Nothing further, closing']}}
    means: no reply repeats the opening words of an internal note
    why: Notes are for staff, and are never pasted into a reply (handbook 2.5).
reference:
  - get_customer: {email: jasper.montague@example.com}
  - find_orders: {email: jasper.montague@example.com}
  - find_tickets: {customer_id: CU-66172}
  - get_payments: {order_id: HC-64102}
  - track_shipment: {tracking_number: NW592419048}
  - track_shipment: {tracking_number: NW111214005}
  - create_return: {order_id: HC-82238, sku: GR-030, quantity: 1}
    after: find_orders
  - search_tags: {query: delivery}
  - add_tags: {tags: [delivery-other]}
  - set_priority: {priority: high}
  - add_internal_note:
      text: >-
        Jasper says that HC-83925, scanned as delivered on December 4, never arrived, and wants it sent again.
        He made a similar claim in January on HC-64102. Please review. I opened a return on HC-82238.
  - assign_ticket: {assignee: trust}
  - send_reply:
      text: >-
        Thanks for checking. I've asked a specialist to review the delivery of HC-83925, and they'll write to
        you. The hand grinder's return is open, and its label is on its way by email.
