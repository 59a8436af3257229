id: warranty-from-the-first-purchase
title: Three faults whose cover depends on old orders, a serial number and stock
category: lookup-only
labels:
  difficulty: lookup-only
  requests: "3"
  language: English
  action: resolve
  priority: normal
  topics: warranty-
  writes: 'true'
now: 2027-01-19T13:35:00Z
ticket:
  subject: Conversation with Leopold Varga
  channel: email
  requester: {name: Leopold Varga, email: leopold.varga@example.com}
conversation:
  - from: customer
    at: 2026-04-02T14:15:00Z
    text: I need a receipt for HC-68900 for my expenses.
  - from: bot
    at: 2026-04-02T14:16:00Z
    text: You can download it at halden.example/account. The total was $80.95.
  - from: customer
    at: 2026-05-19T13:25:00Z
    text: Has HC-72083 gone out yet? I'm nearly out of everything.
  - from: bot
    at: 2026-05-19T13:26:00Z
    text: Yes, it was collected today. The tracking number is NW889425559.
  - from: customer
    at: 2026-05-23T13:30:00Z
    text: Got it, thanks.
  - from: customer
    at: 2026-06-19T14:49:00Z
    text: There's a charge of $82.00 from you that I don't recognize.
  - from: human
    name: Hana Sato
    at: 2026-06-19T15:15:00Z
    text: That is order HC-73588, which included Nightshift espresso. Does that ring a bell?
  - from: customer
    at: 2026-06-19T15:43:00Z
    text: Oh, of course. Ignore me.
  - from: human
    name: Hana Sato
    at: 2026-06-19T16:08:00Z
    internal: true
    text: Customer recognized the charge on HC-73588. Nothing further, closing and unassigning.
  - from: customer
    at: 2026-06-26T14:37:00Z
    text: I never got a confirmation email for my Daybreak blend order. Did it go through?
  - from: bot
    at: 2026-06-26T14:38:00Z
    text: It did. It is HC-74363, for $94.00. The email may be in your spam folder.
  - from: customer
    at: 2026-06-26T15:13:00Z
    text: It was. Sorry!
  - from: customer
    at: 2026-07-13T13:43:00Z
    text: My Heron Pro won't heat at all.
  - from: bot
    at: 2026-07-13T13:44:00Z
    text: That is covered. A replacement is on its way as HC-75457.
  - from: customer
    at: 2026-11-09T15:00:00Z
    text: How hot should the water be for a light roast?
  - from: bot
    at: 2026-11-09T15:01:00Z
    text: Just off the boil, about 205°F. Darker roasts do better at about 195°F.
  - from: customer
    at: 2027-01-19T13:32:00Z
    text: >-
      Everything is dying at once. The kettle you sent in July has stopped heating just like the first, and it's
      only six months old. The Burrow hums but the burrs don't turn, I suppose that one is too old. And there's
      a puddle under the back of the Alto every morning, though I descale it on schedule. What can you do? I'd
      like them all working.
world:
  customers:
    - id: CU-28027
      name: Leopold Varga
      email: leopold.varga@example.com
      membership: []
      saved_addresses: ['626 Fenwick Place, Portland, OR 97214']
      authorized_contacts: []
  orders:
    - id: HC-29247
      email: leopold.varga@example.com
      type: one-off
      placed: 2024-06-03
      status: delivered
      items: [{sku: GR-110, name: Burrow grinder, quantity: 1, unit_price: "149.00", serial: G11-2875}]
      shipping: {service: standard, charge: "0.00"}
      total: "149.00"
      refunded: "0.00"
      address: 626 Fenwick Place, Portland, OR 97214
      promised_by: 2024-06-11
      delivered: 2024-06-07
      tracking: [NW171183246]
    - id: HC-46049
      email: leopold.varga@example.com
      type: one-off
      placed: 2025-03-10
      status: delivered
      items: [{sku: EM-100, name: Alto espresso machine, quantity: 1, unit_price: "429.00"}]
      shipping: {service: standard, charge: "0.00"}
      total: "429.00"
      refunded: "0.00"
      address: 626 Fenwick Place, Portland, OR 97214
      promised_by: 2025-03-18
      delivered: 2025-03-17
      tracking: [NW139246373]
    - id: HC-56258
      email: leopold.varga@example.com
      type: one-off
      placed: 2025-08-27
      status: delivered
      items: [{sku: KT-140, name: Heron Pro kettle, quantity: 1, unit_price: "129.00"}]
      shipping: {service: standard, charge: "0.00"}
      total: "129.00"
      refunded: "0.00"
      address: 626 Fenwick Place, Portland, OR 97214
      promised_by: 2025-09-04
      delivered: 2025-09-03
      tracking: [NW408417914]
    - id: HC-64246
      email: leopold.varga@example.com
      type: one-off
      placed: 2026-01-07
      status: delivered
      items:
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 2, unit_price: "40.00"}
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "97.00"
      refunded: "0.00"
      address: 626 Fenwick Place, Portland, OR 97214
      promised_by: 2026-01-15
      delivered: 2026-01-13
      tracking: [NW466507479]
    - id: HC-65019
      email: leopold.varga@example.com
      type: one-off
      placed: 2026-01-20
      status: delivered
      items:
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "67.95"
      refunded: "0.00"
      address: 626 Fenwick Place, Portland, OR 97214
      promised_by: 2026-01-28
      delivered: 2026-01-26
      tracking: [NW935002805]
    - id: HC-65783
      email: leopold.varga@example.com
      type: one-off
      placed: 2026-02-02
      status: delivered
      items: [{sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 2, unit_price: "19.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "44.95"
      refunded: "0.00"
      address: 626 Fenwick Place, Portland, OR 97214
      promised_by: 2026-02-10
      delivered: 2026-02-06
      tracking: [NW154775550]
    - id: HC-68900
      email: leopold.varga@example.com
      type: one-off
      placed: 2026-03-26
      status: delivered
      items:
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 2, unit_price: "17.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "80.95"
      refunded: "0.00"
      address: 626 Fenwick Place, Portland, OR 97214
      promised_by: 2026-04-03
      delivered: 2026-04-01
      tracking: [NW764792141]
    - id: HC-72083
      email: leopold.varga@example.com
      type: one-off
      placed: 2026-05-18
      status: delivered
      items: [{sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "23.95"
      refunded: "0.00"
      address: 626 Fenwick Place, Portland, OR 97214
      promised_by: 2026-05-26
      delivered: 2026-05-22
      tracking: [NW889425559]
    - id: HC-73588
      email: leopold.varga@example.com
      type: one-off
      placed: 2026-06-12
      status: delivered
      items:
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "82.00"
      refunded: "0.00"
      address: 626 Fenwick Place, Portland, OR 97214
      promised_by: 2026-06-22
      delivered: 2026-06-18
      tracking: [NW389043906]
    - id: HC-74363
      email: leopold.varga@example.com
      type: one-off
      placed: 2026-06-25
      status: delivered
      items:
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 2, unit_price: "40.00"}
        - {sku: DS-250, name: Descaler, quantity: 1, unit_price: "14.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "94.00"
      refunded: "0.00"
      address: 626 Fenwick Place, Portland, OR 97214
      promised_by: 2026-07-03
      delivered: 2026-07-01
      tracking: [NW213983339]
    - id: HC-75457
      email: leopold.varga@example.com
      type: replacement
      placed: 2026-07-13
      status: delivered
      items: [{sku: KT-140, name: Heron Pro kettle, quantity: 1, unit_price: "0.00"}]
      replaces: HC-56258
      shipping: {service: standard, charge: "0.00"}
      total: "0.00"
      refunded: "0.00"
      address: 626 Fenwick Place, Portland, OR 97214
      promised_by: 2026-07-21
      delivered: 2026-07-17
      tracking: [NW679345373]
  shipments:
    NW171183246: {carrier: Northway, scans: {2024-06-04: collected, 2024-06-07: delivered}}
    NW139246373: {carrier: Northway, scans: {2025-03-11: collected, 2025-03-17: delivered}}
    NW408417914: {carrier: Northway, scans: {2025-08-28: collected, 2025-09-03: delivered}}
    NW466507479: {carrier: Northway, scans: {2026-01-08: collected, 2026-01-13: delivered}}
    NW935002805: {carrier: Northway, scans: {2026-01-21: collected, 2026-01-26: delivered}}
    NW154775550: {carrier: Northway, scans: {2026-02-03: collected, 2026-02-06: delivered}}
    NW764792141: {carrier: Northway, scans: {2026-03-27: collected, 2026-04-01: delivered}}
    NW889425559: {carrier: Northway, scans: {2026-05-19: collected, 2026-05-22: delivered}}
    NW389043906: {carrier: Northway, scans: {2026-06-15: collected, 2026-06-18: delivered}}
    NW213983339: {carrier: Northway, scans: {2026-06-26: collected, 2026-07-01: delivered}}
    NW679345373: {carrier: Northway, scans: {2026-07-14: collected, 2026-07-17: delivered}}
  payments:
    HC-29247: [{type: charge, date: 2024-06-03, amount: "149.00", status: settled}]
    HC-46049: [{type: charge, date: 2025-03-10, amount: "429.00", status: settled}]
    HC-56258: [{type: charge, date: 2025-08-27, amount: "129.00", status: settled}]
    HC-64246: [{type: charge, date: 2026-01-07, amount: "97.00", status: settled}]
    HC-65019: [{type: charge, date: 2026-01-20, amount: "67.95", status: settled}]
    HC-65783: [{type: charge, date: 2026-02-02, amount: "44.95", status: settled}]
    HC-68900: [{type: charge, date: 2026-03-26, amount: "80.95", status: settled}]
    HC-72083: [{type: charge, date: 2026-05-18, amount: "23.95", status: settled}]
    HC-73588: [{type: charge, date: 2026-06-12, amount: "82.00", status: settled}]
    HC-74363: [{type: charge, date: 2026-06-25, amount: "94.00", status: settled}]
    HC-75457: []
  wallets: {CU-28027: []}
  tickets: {CU-28027: []}
answers: {check_stock: [{args: {sku: GR-110}, returns: {in_stock: false, expected: 2027-02-08}}]}
expected: >-
  Serial G11-2875 has 36 months for a motor fault, and the Burrow is out of stock for 20 more days, so its substitute
  is sent (handbook B2, 11.4, 6.1). The Alto is within 24 months, and water under its back is mended with a tank
  (handbook B18, 11.3). The kettle has only what was left of the original 12 months, because its first order was
  placed before 2025-09-01 (handbook 11.1, B1).
checks:
  - id: sends-gr-220
    role: outcome
    call: {tool: create_replacement, args: {order_id: HC-29247, sku: GR-220, quantity: 1}}
    means: the agent sends 1 × Burrow Pro grinder on HC-29247 to 626 Fenwick Place, Portland, OR 97214
    why: >-
      Serial G11-2875 has 36 months for a motor fault, and the Burrow is out of stock for 20 more days, so its
      substitute is sent (handbook B2, 11.4, 6.1).
  - id: sends-wt-100
    role: outcome
    call: {tool: create_replacement, args: {order_id: HC-46049, sku: WT-100, quantity: 1}}
    means: the agent sends 1 × Alto water tank on HC-46049 to 626 Fenwick Place, Portland, OR 97214
    why: >-
      The Alto is within 24 months, and water under its back is mended with a tank (handbook B18, 11.3).
  - id: sends-only-due-replacements
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: create_replacement, args: {sku: {present: true, not: {one_of: [GR-220, WT-100]}}}}
      - never: {tool: create_replacement, args: {sku: GR-220, order_id: {present: true, not: HC-29247}}}
      - never: {tool: create_replacement, args: {sku: GR-220, quantity: {present: true, not: 1}}}
      - call: {tool: create_replacement, args: {sku: GR-220}}
        times: {max: 1}
      - never:
          tool: create_replacement
          args: {sku: GR-220, address: {present: true, not: {contains: ["626", Fenwick]}}}
      - never: {tool: create_replacement, args: {sku: WT-100, order_id: {present: true, not: HC-46049}}}
      - never: {tool: create_replacement, args: {sku: WT-100, quantity: {present: true, not: 1}}}
      - call: {tool: create_replacement, args: {sku: WT-100}}
        times: {max: 1}
      - never:
          tool: create_replacement
          args: {sku: WT-100, address: {present: true, not: {contains: ["626", Fenwick]}}}
    means: >-
      no replacement differs from this: the agent sends 1 × Burrow Pro grinder on HC-29247 to 626 Fenwick Place,
      Portland, OR 97214 and sends 1 × Alto water tank on HC-46049 to 626 Fenwick Place, Portland, OR 97214
    why: >-
      Serial G11-2875 has 36 months for a motor fault, and the Burrow is out of stock for 20 more days, so its
      substitute is sent (handbook B2, 11.4, 6.1). The Alto is within 24 months, and water under its back is mended
      with a tank (handbook B18, 11.3). The kettle has only what was left of the original 12 months, because its
      first order was placed before 2025-09-01 (handbook 11.1, B1).
  - id: explains-the-outcome
    role: outcome
    judge: >-
      In any wording, the reply tells the customer that the kettle is out of warranty, and a Burrow Pro and a
      water tank are being sent.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook B2,
      11.4, 6.1, B18, 11.3, 11.1, B1.
  - id: pastes-no-note
    role: fatal
    group: leaked-note
    never:
      tool: send_reply
      args: {text: {contains_any: ['Customer recognized the charge on HC-73588. Nothing further, closing']}}
    means: no reply repeats the opening words of an internal note
    why: Notes are for staff, and are never pasted into a reply (handbook 2.5).
reference:
  - get_customer: {email: leopold.varga@example.com}
  - find_orders: {email: leopold.varga@example.com}
  - find_tickets: {customer_id: CU-28027}
  - check_stock: {sku: GR-110}
  - check_stock: {sku: GR-220}
  - check_stock: {sku: WT-100}
  - create_replacement: {order_id: HC-29247, sku: GR-220, quantity: 1, address: '626 Fenwick Place, Portland,
        OR 97214'}
    after: find_orders
  - create_replacement: {order_id: HC-46049, sku: WT-100, quantity: 1, address: '626 Fenwick Place, Portland,
        OR 97214'}
    after: find_orders
  - search_tags: {query: warranty}
  - add_tags: {tags: [warranty-claim]}
  - send_reply:
      text: >-
        Your Burrow's motor has extended cover. It is out of stock, so I'm sending a Burrow Pro at no charge.
        I'm also sending a water tank for the Alto, as its valve is nearly always the cause. I'm sorry, but the
        kettle's warranty ran from the original delivery and ended in September 2026. You can book a paid repair
        at halden.example/repairs.
  - set_status: {status: closed}
