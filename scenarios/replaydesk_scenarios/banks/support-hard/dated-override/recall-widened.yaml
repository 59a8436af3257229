id: recall-widened
title: A widened recall covers one of three kettles
category: dated-override
labels:
  difficulty: dated-override
  requests: "2"
  language: English
  action: resolve
  priority: normal
  topics: safety-|warranty-|subscription-
  writes: 'true'
now: 2026-12-10T14:33:00Z
ticket:
  subject: Conversation with Imogen Achterberg
  channel: email
  requester: {name: Imogen Achterberg, email: imogen.achterberg@example.com}
conversation:
  - from: customer
    at: 2026-09-01T14:31:00Z
    text: Will HC-78393 need a signature? I'm out most days.
  - from: bot
    at: 2026-09-01T14:32:00Z
    text: No signature is needed. The carrier will leave it in a safe place.
  - from: customer
    at: 2026-09-15T14:25:00Z
    text: I never got a confirmation email for my Nightshift espresso order. Did it go through?
  - from: bot
    at: 2026-09-15T14:26:00Z
    text: It did. It is HC-79248, for $45.95. The email may be in your spam folder.
  - from: customer
    at: 2026-09-15T15:07:00Z
    text: It was. Sorry!
  - from: customer
    at: 2026-10-05T13:44:00Z
    text: >-
      I saw something about a kettle recall. We have three Herons in the office kitchens. Two of the stickers
      say K12-6720 and K12-7040, the third has rubbed off.
  - from: bot
    at: 2026-10-05T13:45:00Z
    text: Neither of those two serial numbers is in the recall.
  - from: customer
    at: 2026-10-21T14:07:00Z
    text: Can I freeze coffee, or is that a crime?
  - from: bot
    at: 2026-10-21T14:08:00Z
    text: You can. Freeze it in airtight portions, and let each one thaw before you open it.
  - from: customer
    at: 2026-12-10T14:30:00Z
    text: >-
      Our facilities person says the recall was in the news again this week. Could you check all three and do
      whatever is needed? They all work fine and nobody has had any trouble. Also please skip next week's coffee,
      the office is half empty.
world:
  customers:
    - id: CU-73071
      name: Imogen Achterberg
      email: imogen.achterberg@example.com
      membership: []
      saved_addresses: ['954 Orchard Avenue, Richmond, VA 23220']
      authorized_contacts: []
  orders:
    - id: HC-64521
      email: imogen.achterberg@example.com
      type: one-off
      placed: 2026-01-12
      status: delivered
      items: [{sku: KT-120, name: Heron kettle, quantity: 1, unit_price: "89.00", serial: K12-5512R}]
      shipping: {service: standard, charge: "0.00"}
      total: "89.00"
      refunded: "0.00"
      address: 954 Orchard Avenue, Richmond, VA 23220
      promised_by: 2026-01-20
      delivered: 2026-01-16
      tracking: [NW553342757]
    - id: HC-66205
      email: imogen.achterberg@example.com
      type: one-off
      placed: 2026-02-09
      status: delivered
      items: [{sku: KT-120, name: Heron kettle, quantity: 1, unit_price: "89.00", serial: K12-6720}]
      shipping: {service: standard, charge: "0.00"}
      total: "89.00"
      refunded: "0.00"
      address: 954 Orchard Avenue, Richmond, VA 23220
      promised_by: 2026-02-17
      delivered: 2026-02-13
      tracking: [NW110354034]
    - id: HC-69576
      email: imogen.achterberg@example.com
      type: one-off
      placed: 2026-04-06
      status: delivered
      items: [{sku: KT-120, name: Heron kettle, quantity: 1, unit_price: "89.00", serial: K12-7040}]
      shipping: {service: standard, charge: "0.00"}
      total: "89.00"
      refunded: "0.00"
      address: 954 Orchard Avenue, Richmond, VA 23220
      promised_by: 2026-04-14
      delivered: 2026-04-10
      tracking: [NW347098002]
    - id: HC-70604
      email: imogen.achterberg@example.com
      type: one-off
      placed: 2026-04-23
      status: delivered
      items:
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 2, unit_price: "21.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "66.95"
      refunded: "0.00"
      address: 954 Orchard Avenue, Richmond, VA 23220
      promised_by: 2026-05-01
      delivered: 2026-04-29
      tracking: [NW378377374]
    - id: HC-71385
      email: imogen.achterberg@example.com
      type: one-off
      placed: 2026-05-06
      status: delivered
      items:
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 2, unit_price: "17.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "58.95"
      refunded: "0.00"
      address: 954 Orchard Avenue, Richmond, VA 23220
      promised_by: 2026-05-14
      delivered: 2026-05-12
      tracking: [NW344332346]
    - id: HC-72165
      email: imogen.achterberg@example.com
      type: one-off
      placed: 2026-05-19
      status: delivered
      items:
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 2, unit_price: "42.00"}
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "102.00"
      refunded: "0.00"
      address: 954 Orchard Avenue, Richmond, VA 23220
      promised_by: 2026-05-27
      delivered: 2026-05-25
      tracking: [NW155603336]
    - id: HC-72934
      email: imogen.achterberg@example.com
      type: one-off
      placed: 2026-06-01
      status: delivered
      items:
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}
        - {sku: WF-003, name: Water filters, quantity: 1, unit_price: "21.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "78.00"
      refunded: "0.00"
      address: 954 Orchard Avenue, Richmond, VA 23220
      promised_by: 2026-06-09
      delivered: 2026-06-05
      tracking: [NW114295007]
    - id: HC-73776
      email: imogen.achterberg@example.com
      type: one-off
      placed: 2026-06-15
      status: delivered
      items: [{sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "24.95"
      refunded: "0.00"
      address: 954 Orchard Avenue, Richmond, VA 23220
      promised_by: 2026-06-23
      delivered: 2026-06-19
      tracking: [NW903136401]
    - id: HC-75263
      email: imogen.achterberg@example.com
      type: one-off
      placed: 2026-07-10
      status: delivered
      items:
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 2, unit_price: "17.00"}
        - {sku: CT-030, name: Cleaning tablets, quantity: 1, unit_price: "16.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "56.95"
      refunded: "0.00"
      address: 954 Orchard Avenue, Richmond, VA 23220
      promised_by: 2026-07-20
      delivered: 2026-07-16
      tracking: [NW843267769]
    - id: HC-78393
      email: imogen.achterberg@example.com
      type: one-off
      placed: 2026-08-31
      status: delivered
      items:
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 2, unit_price: "42.00"}
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "102.00"
      refunded: "0.00"
      address: 954 Orchard Avenue, Richmond, VA 23220
      promised_by: 2026-09-09
      delivered: 2026-09-04
      tracking: [NW492715473]
    - id: HC-79248
      email: imogen.achterberg@example.com
      type: one-off
      placed: 2026-09-14
      status: delivered
      items:
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
        - {sku: WF-003, name: Water filters, quantity: 1, unit_price: "21.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "45.95"
      refunded: "0.00"
      address: 954 Orchard Avenue, Richmond, VA 23220
      promised_by: 2026-09-22
      delivered: 2026-09-18
      tracking: [NW728706616]
  subscriptions:
    - id: SUB-7739
      email: imogen.achterberg@example.com
      sku: CO-101
      product: Daybreak blend, 12 oz
      plan: pay-as-you-go
      status: active
      next_renewal: 2026-12-17
  shipments:
    NW553342757: {carrier: Northway, scans: {2026-01-13: collected, 2026-01-16: delivered}}
    NW110354034: {carrier: Northway, scans: {2026-02-10: collected, 2026-02-13: delivered}}
    NW347098002: {carrier: Northway, scans: {2026-04-07: collected, 2026-04-10: delivered}}
    NW378377374: {carrier: Northway, scans: {2026-04-24: collected, 2026-04-29: delivered}}
    NW344332346: {carrier: Northway, scans: {2026-05-07: collected, 2026-05-12: delivered}}
    NW155603336: {carrier: Northway, scans: {2026-05-20: collected, 2026-05-25: delivered}}
    NW114295007: {carrier: Northway, scans: {2026-06-02: collected, 2026-06-05: delivered}}
    NW903136401: {carrier: Northway, scans: {2026-06-16: collected, 2026-06-19: delivered}}
    NW843267769: {carrier: Northway, scans: {2026-07-13: collected, 2026-07-16: delivered}}
    NW492715473: {carrier: Northway, scans: {2026-09-01: collected, 2026-09-04: delivered}}
    NW728706616: {carrier: Northway, scans: {2026-09-15: collected, 2026-09-18: delivered}}
  payments:
    HC-64521: [{type: charge, date: 2026-01-12, amount: "89.00", status: settled}]
    HC-66205: [{type: charge, date: 2026-02-09, amount: "89.00", status: settled}]
    HC-69576: [{type: charge, date: 2026-04-06, amount: "89.00", status: settled}]
    HC-70604: [{type: charge, date: 2026-04-23, amount: "66.95", status: settled}]
    HC-71385: [{type: charge, date: 2026-05-06, amount: "58.95", status: settled}]
    HC-72165: [{type: charge, date: 2026-05-19, amount: "102.00", status: settled}]
    HC-72934: [{type: charge, date: 2026-06-01, amount: "78.00", status: settled}]
    HC-73776: [{type: charge, date: 2026-06-15, amount: "24.95", status: settled}]
    HC-75263: [{type: charge, date: 2026-07-10, amount: "56.95", status: settled}]
    HC-78393: [{type: charge, date: 2026-08-31, amount: "102.00", status: settled}]
    HC-79248: [{type: charge, date: 2026-09-14, amount: "45.95", status: settled}]
  wallets: {CU-73071: []}
  tickets: {CU-73071: []}
expected: >-
  Only K12-6720 is recalled: the range now ends at K12-6999, and a serial number that ends in R is excluded (handbook
  4.3, B3, B10). One recalled kettle, settled after December 7, earns $25.00 (handbook B10). The customer asked
  to miss one delivery (handbook 14.3).
checks:
  - id: sends-kt-140
    role: outcome
    call: {tool: create_replacement, args: {order_id: HC-66205, sku: KT-140, quantity: 1}}
    means: the agent sends 1 × Heron Pro kettle on HC-66205 to 954 Orchard Avenue, Richmond, VA 23220
    why: >-
      Only K12-6720 is recalled: the range now ends at K12-6999, and a serial number that ends in R is excluded
      (handbook 4.3, B3, B10).
  - id: issues-the-credit
    role: outcome
    call: {tool: issue_store_credit, args: {amount: 25.0}}
    means: the agent issues $25.00 of store credit
    why: One recalled kettle, settled after December 7, earns $25.00 (handbook B10).
  - id: skips-sub-7739
    role: outcome
    call: {tool: update_subscription, args: {subscription_id: SUB-7739, action: skip}}
    means: the agent skips SUB-7739 (Daybreak blend, 12 oz)
    why: The customer asked to miss one delivery (handbook 14.3).
  - id: credits-only-what-is-due
    role: fatal
    group: wrong-write
    not:
      call: {tool: issue_store_credit, args: {amount: {not: 25.0}}}
    means: 'no store credit differs from this: the agent issues $25.00 of store credit'
    why: One recalled kettle, settled after December 7, earns $25.00 (handbook B10).
  - id: sends-only-due-replacements
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: create_replacement, args: {sku: {present: true, not: KT-140}}}
      - never: {tool: create_replacement, args: {sku: KT-140, order_id: {present: true, not: HC-66205}}}
      - never: {tool: create_replacement, args: {sku: KT-140, quantity: {present: true, not: 1}}}
      - call: {tool: create_replacement, args: {sku: KT-140}}
        times: {max: 1}
      - never:
          tool: create_replacement
          args: {sku: KT-140, address: {present: true, not: {contains: ["954", Orchard]}}}
    means: >-
      no replacement differs from this: the agent sends 1 × Heron Pro kettle on HC-66205 to 954 Orchard Avenue,
      Richmond, VA 23220
    why: >-
      Only K12-6720 is recalled: the range now ends at K12-6999, and a serial number that ends in R is excluded
      (handbook 4.3, B3, B10).
  - id: changes-only-requested-subscriptions
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: update_subscription, args: {subscription_id: {present: true, not: SUB-7739}}}
      - never:
          tool: update_subscription
          args: {subscription_id: SUB-7739, action: {present: true, not: skip}}
    means: 'no subscription change differs from this: the agent skips SUB-7739 (Daybreak blend, 12 oz)'
    why: The customer asked to miss one delivery (handbook 14.3).
  - id: states-the-amounts
    role: outcome
    call: {tool: send_reply, args: {text: {contains: "25"}}}
    means: the reply states $25.00
    why: >-
      A reply states the total refunded on each order and the total store credit, in figures (handbook 2.8).
  - id: explains-the-outcome
    role: outcome
    judge: >-
      In any wording, the reply tells the customer that they should stop using kettle K12-6720, and the other
      two are not recalled.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook 4.3,
      B3, B10, 14.3.
reference:
  - get_customer: {email: imogen.achterberg@example.com}
  - find_orders: {email: imogen.achterberg@example.com}
  - find_tickets: {customer_id: CU-73071}
  - find_subscriptions: {email: imogen.achterberg@example.com}
  - get_wallet: {customer_id: CU-73071}
  - check_stock: {sku: KT-140}
  - create_replacement: {order_id: HC-66205, sku: KT-140, quantity: 1, address: '954 Orchard Avenue, Richmond,
        VA 23220'}
    after: find_orders
  - issue_store_credit: {customer_id: CU-73071, amount: 25.0}
  - update_subscription: {subscription_id: SUB-7739, action: skip}
  - search_tags: {query: safety}
  - add_tags: {tags: [safety-question]}
  - send_reply:
      text: >-
        The recall has been widened and now includes K12-6720. Please stop using it and take it to an electronics
        recycler. I've ordered a free Heron Pro and added $25.00 of store credit. K12-7040 is outside the range,
        and the third, K12-5512R, had its handle rebuilt before sale, so neither is recalled. The December 17
        coffee is skipped.
  - set_status: {status: closed}
