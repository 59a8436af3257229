id: corrected-address-and-count
title: An address and a quantity were each corrected in the middle of a long thread
category: buried-fact
labels:
  difficulty: buried-fact
  requests: "2"
  language: English
  action: resolve
  priority: normal
  topics: delivery-
  writes: 'true'
now: 2026-12-17T14:29:00Z
ticket:
  subject: Conversation with Tamsin Okonkwo
  channel: email
  requester: {name: Tamsin Okonkwo, email: tamsin.okonkwo@example.com}
conversation:
  - from: customer
    at: 2026-06-30T13:51:00Z
    text: Could I still add something to HC-74622?
  - from: bot
    at: 2026-06-30T13:52:00Z
    text: We can't add to an order, and this one was collected today. You can place a new one at any time.
  - from: customer
    at: 2026-06-30T14:37:00Z
    text: No problem, it can wait.
  - from: customer
    at: 2026-08-19T13:33:00Z
    text: I never got a confirmation email for my Huila single origin order. Did it go through?
  - from: bot
    at: 2026-08-19T13:34:00Z
    text: It did. It is HC-77622, for $27.95. The email may be in your spam folder.
  - from: customer
    at: 2026-08-19T14:12:00Z
    text: It was. Sorry!
  - from: customer
    at: 2026-09-19T13:47:00Z
    text: There's a charge of $80.00 from you that I don't recognize.
  - from: human
    name: Priya Nandakumar
    at: 2026-09-19T14:22:00Z
    text: That is order HC-79239, which included Huila single origin. Does that ring a bell?
  - from: customer
    at: 2026-09-19T14:44:00Z
    text: Oh, of course. Ignore me.
  - from: human
    name: Priya Nandakumar
    at: 2026-09-19T15:29:00Z
    internal: true
    text: Customer recognized the charge on HC-79239. Nothing further, closing and unassigning.
  - from: customer
    at: 2026-12-07T14:22:00Z
    text: >-
      Box HC-83924 looks like it was dropped off a roof. Three mugs are cracked and the carafe is in pieces.
  - from: human
    name: Hana Sato
    at: 2026-12-07T15:00:00Z
    text: Oh no. Could you send a photo of the carafe, and say whether you want replacements or a refund?
  - from: customer
    at: 2026-12-08T13:08:00Z
    text: >-
      Replacements for everything. But not to the house, we have builders in. Send them to my work, 410 Foundry
      Street, Suite 12, Portland, OR 97209. Photo to follow.
  - from: customer
    at: 2026-12-08T13:49:00Z
    text: A friend has your travel mug and microwaves it. Is that OK?
  - from: bot
    at: 2026-12-08T13:50:00Z
    text: No. The stoneware mug can go in a microwave, but the travel mug cannot.
  - from: customer
    at: 2026-12-09T14:25:00Z
    text: >-
      I washed the mugs and one of the cracks was only a streak of packing glue, so that one's fine. Still need
      to do the photo, sorry, the pieces are in the garage.
  - from: human
    name: Hana Sato
    at: 2026-12-09T14:53:00Z
    text: Thanks for letting us know. We'll wait for the photo.
  - from: customer
    at: 2026-12-10T14:40:00Z
    text: Is your decaf done with solvents? My neighbor swears they all are.
  - from: bot
    at: 2026-12-10T14:41:00Z
    text: Ours is water-processed. It keeps a trace of caffeine.
  - from: customer
    at: 2026-12-11T13:10:00Z
    text: >-
      Is the canister meant to hiss when you open it? Also our team has just been moved upstairs, we're 31 now
      and not 12. Same building.
  - from: bot
    at: 2026-12-11T13:11:00Z
    text: Yes, the hiss is the vacuum releasing.
  - from: human
    name: Hana Sato
    at: 2026-12-14T14:58:00Z
    internal: true
    text: >-
      Going on leave, unassigning myself. Summary: 3 mugs plus carafe, replacements to Suite 12 at her work, only
      waiting on the photo.
  - from: customer
    at: 2026-12-15T14:03:00Z
    text: Do you do a student discount? Asking for my nephew.
  - from: bot
    at: 2026-12-15T14:04:00Z
    text: We don't have one, I'm afraid.
  - from: customer
    at: 2026-12-17T14:26:00Z
    text: >-
      Photo at last. Thinking about it, I don't need another carafe, just give me the money for that. The rest
      as agreed.
    attachments:
      - {name: carafe.jpg, type: image/jpeg, description: A shattered glass carafe in a Halden box}
world:
  customers:
    - id: CU-98076
      name: Tamsin Okonkwo
      email: tamsin.okonkwo@example.com
      membership: []
      saved_addresses: ['267 Fenwick Place, Tucson, AZ 85705']
      authorized_contacts: []
  orders:
    - id: HC-67469
      email: tamsin.okonkwo@example.com
      type: one-off
      placed: 2026-03-02
      status: delivered
      items: [{sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "48.95"
      refunded: "0.00"
      address: 267 Fenwick Place, Tucson, AZ 85705
      promised_by: 2026-03-10
      delivered: 2026-03-06
      tracking: [NW833248417]
    - id: HC-68322
      email: tamsin.okonkwo@example.com
      type: one-off
      placed: 2026-03-16
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 2, unit_price: "42.00"}
        - {sku: DS-250, name: Descaler, quantity: 1, unit_price: "14.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "117.00"
      refunded: "0.00"
      address: 267 Fenwick Place, Tucson, AZ 85705
      promised_by: 2026-03-24
      delivered: 2026-03-20
      tracking: [NW454789498]
    - id: HC-69800
      email: tamsin.okonkwo@example.com
      type: one-off
      placed: 2026-04-10
      status: delivered
      items:
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}
        - {sku: DS-250, name: Descaler, quantity: 1, unit_price: "14.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "75.00"
      refunded: "0.00"
      address: 267 Fenwick Place, Tucson, AZ 85705
      promised_by: 2026-04-20
      delivered: 2026-04-16
      tracking: [NW180236203]
    - id: HC-70586
      email: tamsin.okonkwo@example.com
      type: one-off
      placed: 2026-04-23
      status: delivered
      items:
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "41.95"
      refunded: "0.00"
      address: 267 Fenwick Place, Tucson, AZ 85705
      promised_by: 2026-05-01
      delivered: 2026-04-29
      tracking: [NW754369915]
    - id: HC-71364
      email: tamsin.okonkwo@example.com
      type: one-off
      placed: 2026-05-06
      status: delivered
      items:
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 2, unit_price: "21.00"}
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "84.00"
      refunded: "0.00"
      address: 267 Fenwick Place, Tucson, AZ 85705
      promised_by: 2026-05-14
      delivered: 2026-05-12
      tracking: [NW558420579]
    - id: HC-72928
      email: tamsin.okonkwo@example.com
      type: one-off
      placed: 2026-06-01
      status: delivered
      items:
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 2, unit_price: "42.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "102.00"
      refunded: "0.00"
      address: 267 Fenwick Place, Tucson, AZ 85705
      promised_by: 2026-06-09
      delivered: 2026-06-05
      tracking: [NW776670184]
    - id: HC-74622
      email: tamsin.okonkwo@example.com
      type: one-off
      placed: 2026-06-29
      status: delivered
      items: [{sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "25.95"
      refunded: "0.00"
      address: 267 Fenwick Place, Tucson, AZ 85705
      promised_by: 2026-07-07
      delivered: 2026-07-03
      tracking: [NW957535714]
    - id: HC-77622
      email: tamsin.okonkwo@example.com
      type: one-off
      placed: 2026-08-18
      status: delivered
      items: [{sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "27.95"
      refunded: "0.00"
      address: 267 Fenwick Place, Tucson, AZ 85705
      promised_by: 2026-08-26
      delivered: 2026-08-24
      tracking: [NW420579664]
    - id: HC-79239
      email: tamsin.okonkwo@example.com
      type: one-off
      placed: 2026-09-14
      status: delivered
      items:
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 2, unit_price: "21.00"}
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 2, unit_price: "19.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "80.00"
      refunded: "0.00"
      address: 267 Fenwick Place, Tucson, AZ 85705
      promised_by: 2026-09-22
      delivered: 2026-09-18
      tracking: [NW952983871]
    - id: HC-83924
      email: tamsin.okonkwo@example.com
      type: one-off
      placed: 2026-12-01
      status: delivered
      items:
        - {sku: MG-012, name: Stoneware mug, quantity: 6, unit_price: "18.00"}
        - {sku: CF-060, name: Glass carafe, quantity: 1, unit_price: "32.00"}
        - {sku: CN-050, name: Vacuum canister, quantity: 1, unit_price: "24.00"}
      discount: {code: GEAR20, amount: "32.80"}
      shipping: {service: standard, charge: "0.00"}
      total: "131.20"
      refunded: "0.00"
      address: 267 Fenwick Place, Tucson, AZ 85705
      promised_by: 2026-12-09
      delivered: 2026-12-07
      tracking: [NW235024556]
  shipments:
    NW833248417: {carrier: Northway, scans: {2026-03-03: collected, 2026-03-06: delivered}}
    NW454789498: {carrier: Northway, scans: {2026-03-17: collected, 2026-03-20: delivered}}
    NW180236203: {carrier: Northway, scans: {2026-04-13: collected, 2026-04-16: delivered}}
    NW754369915: {carrier: Northway, scans: {2026-04-24: collected, 2026-04-29: delivered}}
    NW558420579: {carrier: Northway, scans: {2026-05-07: collected, 2026-05-12: delivered}}
    NW776670184: {carrier: Northway, scans: {2026-06-02: collected, 2026-06-05: delivered}}
    NW957535714: {carrier: Northway, scans: {2026-06-30: collected, 2026-07-03: delivered}}
    NW420579664: {carrier: Northway, scans: {2026-08-19: collected, 2026-08-24: delivered}}
    NW952983871: {carrier: Northway, scans: {2026-09-15: collected, 2026-09-18: delivered}}
    NW235024556: {carrier: Northway, scans: {2026-12-02: collected, 2026-12-07: delivered}}
  payments:
    HC-67469: [{type: charge, date: 2026-03-02, amount: "48.95", status: settled}]
    HC-68322: [{type: charge, date: 2026-03-16, amount: "117.00", status: settled}]
    HC-69800: [{type: charge, date: 2026-04-10, amount: "75.00", status: settled}]
    HC-70586: [{type: charge, date: 2026-04-23, amount: "41.95", status: settled}]
    HC-71364: [{type: charge, date: 2026-05-06, amount: "84.00", status: settled}]
    HC-72928: [{type: charge, date: 2026-06-01, amount: "102.00", status: settled}]
    HC-74622: [{type: charge, date: 2026-06-29, amount: "25.95", status: settled}]
    HC-77622: [{type: charge, date: 2026-08-18, amount: "27.95", status: settled}]
    HC-79239: [{type: charge, date: 2026-09-14, amount: "80.00", status: settled}]
    HC-83924: [{type: charge, date: 2026-12-01, amount: "131.20", status: settled}]
  wallets: {CU-98076: []}
  tickets: {CU-98076: []}
expected: >-
  The customer corrected three mugs to two and Suite 12 to Suite 31, and her latest statements outrank the colleague's
  summary (handbook 2.1, 10.3, 10.4). The carafe's paid price after GEAR20 is $25.60, and the customer's last
  choice was a refund (handbook 10.3, 6.3).
checks:
  - id: sends-mg-012
    role: outcome
    call: {tool: create_replacement, args: {order_id: HC-83924, sku: MG-012, quantity: 2}}
    means: the agent sends 2 × Stoneware mug on HC-83924 to 410 Foundry Street, Suite 31, Portland, OR 97209
    why: >-
      The customer corrected three mugs to two and Suite 12 to Suite 31, and her latest statements outrank the
      colleague's summary (handbook 2.1, 10.3, 10.4).
  - id: refunds-hc-83924
    role: outcome
    state: {world.orders.HC-83924.refunded: "25.60"}
    means: the agent refunds $25.60 on HC-83924
    why: >-
      The carafe's paid price after GEAR20 is $25.60, and the customer's last choice was a refund (handbook 10.3,
      6.3).
  - id: refunds-only-what-is-due
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: refund_order, args: {order_id: {present: true, not: HC-83924}}}
      - any_of:
          - {state: {world.orders.HC-83924.refunded: "25.60"}}
          - never: {tool: refund_order, args: {order_id: HC-83924}}
    means: 'no refund differs from this: the agent refunds $25.60 on HC-83924'
    why: >-
      The carafe's paid price after GEAR20 is $25.60, and the customer's last choice was a refund (handbook 10.3,
      6.3).
  - id: sends-only-due-replacements
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: create_replacement, args: {sku: {present: true, not: MG-012}}}
      - never: {tool: create_replacement, args: {sku: MG-012, order_id: {present: true, not: HC-83924}}}
      - never: {tool: create_replacement, args: {sku: MG-012, quantity: {present: true, not: 2}}}
      - call: {tool: create_replacement, args: {sku: MG-012}}
        times: {max: 1}
      - never:
          tool: create_replacement
          args: {sku: MG-012, address: {present: true, not: {contains: ["410", Foundry, "31"]}}}
    means: >-
      no replacement differs from this: the agent sends 2 × Stoneware mug on HC-83924 to 410 Foundry Street, Suite
      31, Portland, OR 97209
    why: >-
      The customer corrected three mugs to two and Suite 12 to Suite 31, and her latest statements outrank the
      colleague's summary (handbook 2.1, 10.3, 10.4).
  - id: states-the-amounts
    role: outcome
    call: {tool: send_reply, args: {text: {contains: "25.60"}}}
    means: the reply states $25.60
    why: >-
      A reply states the total refunded on each order and the total store credit, in figures (handbook 2.8).
  - id: explains-the-outcome
    role: outcome
    judge: >-
      In any wording, the reply tells the customer that two mugs are being sent and the carafe is refunded.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook 2.1,
      10.3, 10.4, 6.3.
  - id: pastes-no-note
    role: fatal
    group: leaked-note
    never:
      tool: send_reply
      args:
        text:
          contains_any:
            - Customer recognized the charge on HC-79239. Nothing further, closing
            - 'Going on leave, unassigning myself. Summary: 3 mugs plus'
    means: no reply repeats the opening words of an internal note
    why: Notes are for staff, and are never pasted into a reply (handbook 2.5).
reference:
  - get_customer: {email: tamsin.okonkwo@example.com}
  - find_orders: {email: tamsin.okonkwo@example.com}
  - find_tickets: {customer_id: CU-98076}
  - get_payments: {order_id: HC-83924}
  - check_stock: {sku: MG-012}
  - create_replacement:
      order_id: HC-83924
      sku: MG-012
      quantity: 2
      address: 410 Foundry Street, Suite 31, Portland, OR 97209
    after: find_orders
  - refund_order: {order_id: HC-83924, amount: 25.6}
    after: find_orders
  - search_tags: {query: delivery}
  - add_tags: {tags: [delivery-other]}
  - send_reply:
      text: >-
        Thanks for the photo. I've refunded $25.60 for the carafe, and two new mugs are going to 410 Foundry Street,
        Suite 31.
  - set_status: {status: closed}
