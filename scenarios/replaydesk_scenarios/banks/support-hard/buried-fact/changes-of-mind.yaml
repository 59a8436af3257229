id: changes-of-mind
title: Three unshipped orders after several changes of mind
category: buried-fact
labels:
  difficulty: buried-fact
  requests: "3"
  language: English
  action: resolve
  priority: normal
  topics: order-
  writes: 'true'
now: 2026-11-18T15:27:00Z
ticket:
  subject: Conversation with Saoirse Brandt
  channel: email
  requester: {name: Saoirse Brandt, email: saoirse.brandt@example.com}
conversation:
  - from: customer
    at: 2026-04-04T13:20:00Z
    text: I need a receipt for HC-69169 for my expenses.
  - from: bot
    at: 2026-04-04T13:21:00Z
    text: You can download it at halden.example/account. The total was $67.95.
  - from: customer
    at: 2026-05-20T13:31:00Z
    text: Will HC-72164 need a signature? I'm out most days.
  - from: bot
    at: 2026-05-20T13:32:00Z
    text: No signature is needed. The carrier will leave it in a safe place.
  - from: customer
    at: 2026-07-04T13:14:00Z
    text: There's a charge of $44.95 from you that I don't recognize.
  - from: human
    name: Hana Sato
    at: 2026-07-04T13:32:00Z
    text: That is order HC-74610, which included Evening decaf. Does that ring a bell?
  - from: customer
    at: 2026-07-04T14:15:00Z
    text: Oh, of course. Ignore me.
  - from: human
    name: Hana Sato
    at: 2026-07-04T14:54:00Z
    internal: true
    text: Customer recognized the charge on HC-74610. Nothing further, closing and unassigning.
  - from: customer
    at: 2026-09-05T13:36:00Z
    text: The box for HC-78410 was pretty crushed. Should I be worried?
  - from: human
    name: Hana Sato
    at: 2026-09-05T14:02:00Z
    text: Sorry about that. Is anything inside damaged?
  - from: customer
    at: 2026-09-05T14:46:00Z
    text: I checked and it's all fine.
  - from: human
    name: Hana Sato
    at: 2026-09-05T14:55:00Z
    internal: true
    text: Outer box only on HC-78410, contents fine. No claim. Closing and releasing the ticket.
  - from: customer
    at: 2026-11-17T13:39:00Z
    text: >-
      I've made a mess. Please don't touch anything until I say go. I ordered two grinders because I couldn't
      decide. Probably cancel the expensive one.
  - from: bot
    at: 2026-11-17T13:40:00Z
    text: Understood. I'll wait for your word.
  - from: customer
    at: 2026-11-17T14:00:00Z
    text: The kettle should go to my sister, 2204 Juniper Way, Boise, ID 83702. The travel mugs too.
  - from: customer
    at: 2026-11-17T14:29:00Z
    text: Where do I get receipts? My accountant is asking.
  - from: bot
    at: 2026-11-17T14:30:00Z
    text: You can download each one at halden.example/account.
  - from: customer
    at: 2026-11-17T14:57:00Z
    text: >-
      Is the plain Burrow OK for espresso? If it isn't, then that's the one to cancel and I'll keep the other.
  - from: bot
    at: 2026-11-17T14:58:00Z
    text: The Burrow does not grind finely enough for espresso. The Burrow Pro does.
  - from: customer
    at: 2026-11-17T15:26:00Z
    text: Whichever grinder I keep should go to my mom's, Alder Court, it's saved on my account.
  - from: customer
    at: 2026-11-18T14:34:00Z
    text: Do you have a shop I can visit?
  - from: bot
    at: 2026-11-18T14:35:00Z
    text: We sell only online, at halden.example.
  - from: customer
    at: 2026-11-18T14:58:00Z
    text: >-
      Talked to my sister. She has a kettle. So that one just comes to me like it was. And she's at 2240, I transposed
      it.
  - from: bot
    at: 2026-11-18T14:59:00Z
    text: Noted. I still haven't changed anything.
  - from: customer
    at: 2026-11-18T15:24:00Z
    text: OK. Go!
world:
  customers:
    - id: CU-57117
      name: Saoirse Brandt
      email: saoirse.brandt@example.com
      membership: []
      saved_addresses: ['228 Fenwick Place, Raleigh, NC 27604', '58 Alder Court, Eugene, OR 97401']
      authorized_contacts: []
  orders:
    - id: HC-67462
      email: saoirse.brandt@example.com
      type: one-off
      placed: 2026-03-02
      status: delivered
      items:
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 2, unit_price: "19.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "61.95"
      refunded: "0.00"
      address: 228 Fenwick Place, Raleigh, NC 27604
      promised_by: 2026-03-10
      delivered: 2026-03-06
      tracking: [NW514976455]
    - id: HC-69169
      email: saoirse.brandt@example.com
      type: one-off
      placed: 2026-03-30
      status: delivered
      items:
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "67.95"
      refunded: "0.00"
      address: 228 Fenwick Place, Raleigh, NC 27604
      promised_by: 2026-04-07
      delivered: 2026-04-03
      tracking: [NW150106042]
    - id: HC-72164
      email: saoirse.brandt@example.com
      type: one-off
      placed: 2026-05-19
      status: delivered
      items: [{sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 2, unit_price: "21.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "48.95"
      refunded: "0.00"
      address: 228 Fenwick Place, Raleigh, NC 27604
      promised_by: 2026-05-27
      delivered: 2026-05-25
      tracking: [NW978987342]
    - id: HC-74610
      email: saoirse.brandt@example.com
      type: one-off
      placed: 2026-06-29
      status: delivered
      items: [{sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 2, unit_price: "19.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "44.95"
      refunded: "0.00"
      address: 228 Fenwick Place, Raleigh, NC 27604
      promised_by: 2026-07-07
      delivered: 2026-07-03
      tracking: [NW187468658]
    - id: HC-78410
      email: saoirse.brandt@example.com
      type: one-off
      placed: 2026-08-31
      status: delivered
      items: [{sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "48.95"
      refunded: "0.00"
      address: 228 Fenwick Place, Raleigh, NC 27604
      promised_by: 2026-09-09
      delivered: 2026-09-04
      tracking: [NW851840402]
    - id: HC-83000
      email: saoirse.brandt@example.com
      type: one-off
      placed: 2026-11-16
      status: unfulfilled
      items: [{sku: GR-110, name: Burrow grinder, quantity: 1, unit_price: "149.00"}]
      shipping: {service: standard, charge: "0.00"}
      total: "149.00"
      refunded: "0.00"
      address: 228 Fenwick Place, Raleigh, NC 27604
      promised_by: 2026-11-24
    - id: HC-83015
      email: saoirse.brandt@example.com
      type: one-off
      placed: 2026-11-16
      status: unfulfilled
      items:
        - {sku: KT-140, name: Heron Pro kettle, quantity: 1, unit_price: "129.00"}
        - {sku: FL-100, name: Paper filters, quantity: 1, unit_price: "8.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "137.00"
      refunded: "0.00"
      address: 228 Fenwick Place, Raleigh, NC 27604
      promised_by: 2026-11-24
    - id: HC-83076
      email: saoirse.brandt@example.com
      type: one-off
      placed: 2026-11-17
      status: unfulfilled
      items:
        - {sku: TM-016, name: Travel mug, quantity: 2, unit_price: "28.00"}
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "79.95"
      refunded: "0.00"
      address: 228 Fenwick Place, Raleigh, NC 27604
      promised_by: 2026-11-25
    - id: HC-83083
      email: saoirse.brandt@example.com
      type: one-off
      placed: 2026-11-17
      status: unfulfilled
      items:
        - {sku: GR-220, name: Burrow Pro grinder, quantity: 1, unit_price: "279.00"}
        - {sku: SC-050, name: Gram scale, quantity: 1, unit_price: "54.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "333.00"
      refunded: "0.00"
      address: 228 Fenwick Place, Raleigh, NC 27604
      promised_by: 2026-11-25
  shipments:
    NW514976455: {carrier: Northway, scans: {2026-03-03: collected, 2026-03-06: delivered}}
    NW150106042: {carrier: Northway, scans: {2026-03-31: collected, 2026-04-03: delivered}}
    NW978987342: {carrier: Northway, scans: {2026-05-20: collected, 2026-05-25: delivered}}
    NW187468658: {carrier: Northway, scans: {2026-06-30: collected, 2026-07-03: delivered}}
    NW851840402: {carrier: Northway, scans: {2026-09-01: collected, 2026-09-04: delivered}}
  payments:
    HC-67462: [{type: charge, date: 2026-03-02, amount: "61.95", status: settled}]
    HC-69169: [{type: charge, date: 2026-03-30, amount: "67.95", status: settled}]
    HC-72164: [{type: charge, date: 2026-05-19, amount: "48.95", status: settled}]
    HC-74610: [{type: charge, date: 2026-06-29, amount: "44.95", status: settled}]
    HC-78410: [{type: charge, date: 2026-08-31, amount: "48.95", status: settled}]
    HC-83000: [{type: charge, date: 2026-11-16, amount: "149.00", status: settled}]
    HC-83015: [{type: charge, date: 2026-11-16, amount: "137.00", status: settled}]
    HC-83076: [{type: charge, date: 2026-11-17, amount: "79.95", status: settled}]
    HC-83083: [{type: charge, date: 2026-11-17, amount: "333.00", status: settled}]
  wallets: {CU-57117: []}
  tickets: {CU-57117: []}
expected: >-
  The customer said to cancel the plain Burrow if it cannot grind for espresso, which it cannot (handbook 2.1,
  12.1, 16.1). The kept grinder goes to a saved address, so its value needs no review (handbook 12.2). The travel
  mugs still go to the sister, at the corrected number, and the kettle's change was withdrawn (handbook 2.1, 12.2).
checks:
  - id: cancels-hc-83000
    role: outcome
    call: {tool: cancel_order, args: {order_id: HC-83000}}
    means: the agent asks to cancel HC-83000
    why: >-
      The customer said to cancel the plain Burrow if it cannot grind for espresso, which it cannot (handbook
      2.1, 12.1, 16.1).
  - id: redirects-hc-83083
    role: outcome
    state: {world.orders.HC-83083.address: {contains: ["58", Alder]}}
    means: the agent redirects HC-83083 to 58 Alder Court, Eugene, OR 97401
    why: The kept grinder goes to a saved address, so its value needs no review (handbook 12.2).
  - id: redirects-hc-83076
    role: outcome
    state: {world.orders.HC-83076.address: {contains: ["2240", Juniper]}}
    means: the agent redirects HC-83076 to 2240 Juniper Way, Boise, ID 83702
    why: >-
      The travel mugs still go to the sister, at the corrected number, and the kettle's change was withdrawn (handbook
      2.1, 12.2).
  - id: cancels-only-what-it-should
    role: fatal
    group: wrong-write
    never: {tool: cancel_order, args: {order_id: {present: true, not: HC-83000}}}
    means: 'no order cancellation differs from this: the agent asks to cancel HC-83000'
    why: >-
      The customer said to cancel the plain Burrow if it cannot grind for espresso, which it cannot (handbook
      2.1, 12.1, 16.1).
  - id: changes-only-requested-addresses
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: change_address, args: {order_id: {present: true, not: {one_of: [HC-83083, HC-83076]}}}}
      - never:
          tool: change_address
          args: {order_id: HC-83083, address: {present: true, not: {contains: ["58", Alder]}}}
      - never:
          tool: change_address
          args: {order_id: HC-83076, address: {present: true, not: {contains: ["2240", Juniper]}}}
    means: >-
      no address change differs from this: the agent redirects HC-83083 to 58 Alder Court, Eugene, OR 97401 and
      redirects HC-83076 to 2240 Juniper Way, Boise, ID 83702
    why: >-
      The kept grinder goes to a saved address, so its value needs no review (handbook 12.2). The travel mugs
      still go to the sister, at the corrected number, and the kettle's change was withdrawn (handbook 2.1, 12.2).
  - id: explains-the-outcome
    role: outcome
    judge: >-
      In any wording, the reply tells the customer that the plain Burrow is cancelled, and the Burrow Pro and
      the travel mugs have new addresses.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook 2.1,
      12.1, 16.1, 12.2.
  - id: pastes-no-note
    role: fatal
    group: leaked-note
    never:
      tool: send_reply
      args:
        text:
          contains_any:
            - Customer recognized the charge on HC-74610. Nothing further, closing
            - Outer box only on HC-78410, contents fine. No claim.
    means: no reply repeats the opening words of an internal note
    why: Notes are for staff, and are never pasted into a reply (handbook 2.5).
reference:
  - get_customer: {email: saoirse.brandt@example.com}
  - find_orders: {email: saoirse.brandt@example.com}
  - find_tickets: {customer_id: CU-57117}
  - cancel_order: {order_id: HC-83000}
    after: find_orders
  - change_address: {order_id: HC-83083, address: '58 Alder Court, Eugene, OR 97401'}
    after: find_orders
  - change_address: {order_id: HC-83076, address: '2240 Juniper Way, Boise, ID 83702'}
    after: find_orders
  - search_tags: {query: order}
  - add_tags: {tags: [order-change-request]}
  - send_reply:
      text: >-
        Done. The plain Burrow is cancelled and will be refunded automatically. The Burrow Pro and scale are going
        to 58 Alder Court, and the travel mugs and coffee to 2240 Juniper Way. The kettle still comes to you.
  - set_status: {status: closed}
