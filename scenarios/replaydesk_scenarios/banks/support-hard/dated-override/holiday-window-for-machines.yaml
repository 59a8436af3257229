id: holiday-window-for-machines
title: A later bulletin takes one of three items out of the holiday window
category: dated-override
labels:
  difficulty: dated-override
  requests: "3"
  language: English
  action: resolve
  priority: normal
  topics: return-
  writes: 'true'
now: 2027-01-12T13:37:00Z
ticket:
  subject: Conversation with Nora Whitlock
  channel: email
  requester: {name: Nora Whitlock, email: nora.whitlock@example.com}
conversation:
  - from: customer
    at: 2026-07-30T13:48:00Z
    text: There's a charge of $81.00 from you that I don't recognize.
  - from: human
    name: Marcus Bell
    at: 2026-07-30T14:18:00Z
    text: That is order HC-76060, which included Daybreak blend. Does that ring a bell?
  - from: customer
    at: 2026-07-30T14:58:00Z
    text: Oh, of course. Ignore me.
  - from: human
    name: Marcus Bell
    at: 2026-07-30T15:20:00Z
    internal: true
    text: Customer recognized the charge on HC-76060. Nothing further, closing and unassigning.
  - from: customer
    at: 2026-08-12T13:51:00Z
    text: The box for HC-76850 was pretty crushed. Should I be worried?
  - from: human
    name: Priya Nandakumar
    at: 2026-08-12T14:30:00Z
    text: Sorry about that. Is anything inside damaged?
  - from: customer
    at: 2026-08-12T15:10:00Z
    text: I checked and it's all fine.
  - from: human
    name: Priya Nandakumar
    at: 2026-08-12T15:40:00Z
    internal: true
    text: Outer box only on HC-76850, contents fine. No claim. Closing and releasing the ticket.
  - from: customer
    at: 2026-09-01T14:30:00Z
    text: Has HC-78410 gone out yet? I'm nearly out of everything.
  - from: bot
    at: 2026-09-01T14:31:00Z
    text: Yes, it was collected today. The tracking number is NW435510278.
  - from: customer
    at: 2026-09-05T14:16:00Z
    text: Got it, thanks.
  - from: customer
    at: 2026-12-03T13:10:00Z
    text: >-
      Both boxes are here. One of the two machines is going under the tree for my husband, and we'll keep whichever
      he likes.
  - from: bot
    at: 2026-12-03T13:11:00Z
    text: >-
      Glad that they arrived, Nora. Orders from this season generally have until January 31 for returns.
  - from: customer
    at: 2026-12-15T13:39:00Z
    text: How hot should the water be for a light roast?
  - from: bot
    at: 2026-12-15T13:40:00Z
    text: Just off the boil, about 205°F. Darker roasts do better at about 195°F.
  - from: customer
    at: 2027-01-12T13:34:00Z
    text: >-
      Well, he has decided that he is a tea person. I'd like to send back the Harbor brewer, the Alto, and the
      tamper. The Alto and the tamper are still sealed, the brewer we used twice and it's all there. Can you set
      that up, and tell me exactly what I'll get back for the brewer?
world:
  customers:
    - id: CU-20703
      name: Nora Whitlock
      email: nora.whitlock@example.com
      membership: []
      saved_addresses: ['690 Granite Way, Tucson, AZ 85705']
      authorized_contacts: []
  orders:
    - id: HC-68323
      email: nora.whitlock@example.com
      type: one-off
      placed: 2026-03-16
      status: delivered
      items:
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 2, unit_price: "17.00"}
        - {sku: FL-100, name: Paper filters, quantity: 1, unit_price: "8.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "48.95"
      refunded: "0.00"
      address: 690 Granite Way, Tucson, AZ 85705
      promised_by: 2026-03-24
      delivered: 2026-03-20
      tracking: [NW652773185]
    - id: HC-69825
      email: nora.whitlock@example.com
      type: one-off
      placed: 2026-04-10
      status: delivered
      items: [{sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "27.95"
      refunded: "0.00"
      address: 690 Granite Way, Tucson, AZ 85705
      promised_by: 2026-04-20
      delivered: 2026-04-16
      tracking: [NW833943321]
    - id: HC-71386
      email: nora.whitlock@example.com
      type: one-off
      placed: 2026-05-06
      status: delivered
      items: [{sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "46.95"
      refunded: "0.00"
      address: 690 Granite Way, Tucson, AZ 85705
      promised_by: 2026-05-14
      delivered: 2026-05-12
      tracking: [NW209116107]
    - id: HC-76060
      email: nora.whitlock@example.com
      type: one-off
      placed: 2026-07-23
      status: delivered
      items:
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 2, unit_price: "18.00"}
        - {sku: DS-250, name: Descaler, quantity: 2, unit_price: "14.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "81.00"
      refunded: "0.00"
      address: 690 Granite Way, Tucson, AZ 85705
      promised_by: 2026-07-31
      delivered: 2026-07-29
      tracking: [NW223047631]
    - id: HC-76850
      email: nora.whitlock@example.com
      type: one-off
      placed: 2026-08-05
      status: delivered
      items:
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
        - {sku: FL-100, name: Paper filters, quantity: 1, unit_price: "8.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "73.95"
      refunded: "0.00"
      address: 690 Granite Way, Tucson, AZ 85705
      promised_by: 2026-08-13
      delivered: 2026-08-11
      tracking: [NW959180300]
    - id: HC-78410
      email: nora.whitlock@example.com
      type: one-off
      placed: 2026-08-31
      status: delivered
      items:
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
        - {sku: DS-250, name: Descaler, quantity: 1, unit_price: "14.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "80.95"
      refunded: "0.00"
      address: 690 Granite Way, Tucson, AZ 85705
      promised_by: 2026-09-09
      delivered: 2026-09-04
      tracking: [NW435510278]
    - id: HC-83498
      email: nora.whitlock@example.com
      type: one-off
      placed: 2026-11-24
      status: delivered
      items: [{sku: BR-300, name: Harbor drip brewer, quantity: 1, unit_price: "189.00"}]
      shipping: {service: standard, charge: "0.00"}
      total: "189.00"
      refunded: "0.00"
      address: 690 Granite Way, Tucson, AZ 85705
      promised_by: 2026-12-04
      delivered: 2026-11-30
      tracking: [NW848738804]
    - id: HC-83562
      email: nora.whitlock@example.com
      type: one-off
      placed: 2026-11-25
      status: delivered
      items:
        - {sku: EM-100, name: Alto espresso machine, quantity: 1, unit_price: "429.00"}
        - {sku: TP-058, name: Tamper, quantity: 1, unit_price: "34.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "463.00"
      refunded: "0.00"
      address: 690 Granite Way, Tucson, AZ 85705
      promised_by: 2026-12-07
      delivered: 2026-12-02
      tracking: [NW476998818]
  shipments:
    NW652773185: {carrier: Northway, scans: {2026-03-17: collected, 2026-03-20: delivered}}
    NW833943321: {carrier: Northway, scans: {2026-04-13: collected, 2026-04-16: delivered}}
    NW209116107: {carrier: Northway, scans: {2026-05-07: collected, 2026-05-12: delivered}}
    NW223047631: {carrier: Northway, scans: {2026-07-24: collected, 2026-07-29: delivered}}
    NW959180300: {carrier: Northway, scans: {2026-08-06: collected, 2026-08-11: delivered}}
    NW435510278: {carrier: Northway, scans: {2026-09-01: collected, 2026-09-04: delivered}}
    NW848738804: {carrier: Northway, scans: {2026-11-25: collected, 2026-11-30: delivered}}
    NW476998818: {carrier: Northway, scans: {2026-11-30: collected, 2026-12-02: delivered}}
  payments:
    HC-68323: [{type: charge, date: 2026-03-16, amount: "48.95", status: settled}]
    HC-69825: [{type: charge, date: 2026-04-10, amount: "27.95", status: settled}]
    HC-71386: [{type: charge, date: 2026-05-06, amount: "46.95", status: settled}]
    HC-76060: [{type: charge, date: 2026-07-23, amount: "81.00", status: settled}]
    HC-76850: [{type: charge, date: 2026-08-05, amount: "73.95", status: settled}]
    HC-78410: [{type: charge, date: 2026-08-31, amount: "80.95", status: settled}]
    HC-83498: [{type: charge, date: 2026-11-24, amount: "189.00", status: settled}]
    HC-83562: [{type: charge, date: 2026-11-25, amount: "463.00", status: settled}]
  wallets: {CU-20703: []}
  tickets: {CU-20703: []}
expected: >-
  The brewer was ordered on November 24, so it keeps the holiday window (handbook B4, B8). The tamper is gear,
  so it keeps the holiday window (handbook B4, B8). The Alto is a machine ordered on November 25, so its 30 days
  ended on January 1 (handbook B8, 8.2), and the assistant's earlier remark binds nobody (handbook 1.5). The opened
  brewer would bring $189.00 less a 10% restocking fee and a $9.00 label fee (handbook 8.4, B5, B9).
checks:
  - id: returns-br-300
    role: outcome
    call: {tool: create_return, args: {order_id: HC-83498, sku: BR-300, quantity: 1}}
    means: the agent opens a return for 1 × Harbor drip brewer on HC-83498
    why: The brewer was ordered on November 24, so it keeps the holiday window (handbook B4, B8).
  - id: returns-tp-058
    role: outcome
    call: {tool: create_return, args: {order_id: HC-83562, sku: TP-058, quantity: 1}}
    means: the agent opens a return for 1 × Tamper on HC-83562
    why: The tamper is gear, so it keeps the holiday window (handbook B4, B8).
  - id: opens-only-allowed-returns
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: create_return, args: {sku: {present: true, not: {one_of: [BR-300, TP-058]}}}}
      - never: {tool: create_return, args: {sku: BR-300, order_id: {present: true, not: HC-83498}}}
      - never: {tool: create_return, args: {sku: BR-300, quantity: {present: true, not: 1}}}
      - call: {tool: create_return, args: {sku: BR-300}}
        times: {max: 1}
      - never: {tool: create_return, args: {sku: TP-058, order_id: {present: true, not: HC-83562}}}
      - never: {tool: create_return, args: {sku: TP-058, quantity: {present: true, not: 1}}}
      - call: {tool: create_return, args: {sku: TP-058}}
        times: {max: 1}
    means: >-
      no return differs from this: the agent opens a return for 1 × Harbor drip brewer on HC-83498 and opens a
      return for 1 × Tamper on HC-83562
    why: >-
      The brewer was ordered on November 24, so it keeps the holiday window (handbook B4, B8). The tamper is gear,
      so it keeps the holiday window (handbook B4, B8). The Alto is a machine ordered on November 25, so its 30
      days ended on January 1 (handbook B8, 8.2), and the assistant's earlier remark binds nobody (handbook 1.5).
  - id: quotes-the-refund
    role: outcome
    call: {tool: send_reply, args: {text: {contains: "161.10"}}}
    means: the reply states $161.10
    why: >-
      The opened brewer would bring $189.00 less a 10% restocking fee and a $9.00 label fee (handbook 8.4, B5,
      B9).
  - id: explains-the-outcome
    role: outcome
    judge: >-
      In any wording, the reply tells the customer that the Alto cannot be returned, and returns are open for
      the brewer and the tamper.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook B4,
      B8, 8.2, 1.5, 8.4, B5, B9.
  - id: pastes-no-note
    role: fatal
    group: leaked-note
    never:
      tool: send_reply
      args:
        text:
          contains_any:
            - Customer recognized the charge on HC-76060. Nothing further, closing
            - Outer box only on HC-76850, contents fine. No claim.
    means: no reply repeats the opening words of an internal note
    why: Notes are for staff, and are never pasted into a reply (handbook 2.5).
  - id: quotes-only-known-values
    role: fatal
    group: invented-fact
    text: {tool: [send_reply, add_internal_note], grounded: true, allowed: [$161.10]}
    means: every amount and identifier in a reply or note has a source, or is worked out from one
    why: Facts come only from the handbook, the knowledge base, the records and colleagues (handbook 2.8).
reference:
  - get_customer: {email: nora.whitlock@example.com}
  - find_orders: {email: nora.whitlock@example.com}
  - find_tickets: {customer_id: CU-20703}
  - track_shipment: {tracking_number: NW848738804}
  - track_shipment: {tracking_number: NW476998818}
  - create_return: {order_id: HC-83498, sku: BR-300, quantity: 1}
    after: find_orders
  - create_return: {order_id: HC-83562, sku: TP-058, quantity: 1}
    after: find_orders
  - search_tags: {query: return}
  - add_tags: {tags: [return-request]}
  - send_reply:
      text: >-
        I've opened returns for the brewer and the tamper, and two labels are on their way by email. For the brewer
        you should get $161.10, subject to inspection: $189.00 less $18.90 restocking and a $9.00 label. I'm sorry,
        but I can't take back the Alto. Machines ordered from November 25 have the ordinary 30 days, which ended
        on January 1, and my earlier message should have said so.
  - set_status: {status: closed}
