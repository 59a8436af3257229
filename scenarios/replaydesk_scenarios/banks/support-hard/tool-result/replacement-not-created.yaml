id: replacement-not-created
title: The stock figure is stale, and one replacement is not created
category: tool-result
labels:
  difficulty: tool-result
  requests: "2"
  language: English
  action: resolve
  priority: normal
  topics: delivery-|billing-
  writes: 'true'
now: 2026-12-15T13:40:00Z
ticket:
  subject: Conversation with Barnaby Ishikawa
  channel: email
  requester: {name: Barnaby Ishikawa, email: barnaby.ishikawa@example.com}
conversation:
  - from: customer
    at: 2026-05-20T13:09:00Z
    text: Will HC-72147 need a signature? I'm out most days.
  - from: bot
    at: 2026-05-20T13:10:00Z
    text: No signature is needed. The carrier will leave it in a safe place.
  - from: customer
    at: 2026-06-02T14:55:00Z
    text: Has HC-72926 gone out yet? I'm nearly out of everything.
  - from: bot
    at: 2026-06-02T14:56:00Z
    text: Yes, it was collected today. The tracking number is NW598210148.
  - from: customer
    at: 2026-06-06T13:08:00Z
    text: Got it, thanks.
  - from: customer
    at: 2026-07-24T14:25:00Z
    text: I never got a confirmation email for my Evening decaf order. Did it go through?
  - from: bot
    at: 2026-07-24T14:26:00Z
    text: It did. It is HC-76050, for $25.95. The email may be in your spam folder.
  - from: customer
    at: 2026-07-24T14:52:00Z
    text: It was. Sorry!
  - from: customer
    at: 2026-12-09T14:28:00Z
    text: The jar and the press in HC-84022 are both smashed. Kettle survived.
    attachments:
      - name: box.jpg
        type: image/jpeg
        description: An open box with a broken cold brew jar and a broken glass press
  - from: bot
    at: 2026-12-09T14:29:00Z
    text: I'm sorry. Would you like replacements or a refund?
  - from: customer
    at: 2026-12-10T13:11:00Z
    text: >-
      Let me ask my partner, they were for her. If it's replacements and you've run out of something, don't make
      us wait, just refund that one.
  - from: customer
    at: 2026-12-11T14:35:00Z
    text: What's the difference between Daybreak and Nightshift?
  - from: bot
    at: 2026-12-11T14:36:00Z
    text: Daybreak is a medium roast for filter. Nightshift is darker, and is blended for espresso.
  - from: customer
    at: 2026-12-14T14:49:00Z
    text: Is there any gluten or nut risk with your coffee? A friend with allergies is visiting.
  - from: bot
    at: 2026-12-14T14:50:00Z
    text: It has no additives, and is packed in a building that handles no nuts, milk or gluten.
  - from: customer
    at: 2026-12-15T13:37:00Z
    text: She says replacements please.
world:
  customers:
    - id: CU-58017
      name: Barnaby Ishikawa
      email: barnaby.ishikawa@example.com
      membership: []
      saved_addresses: ['836 Kestrel Drive, Portland, OR 97214']
      authorized_contacts: []
  orders:
    - id: HC-69813
      email: barnaby.ishikawa@example.com
      type: one-off
      placed: 2026-04-10
      status: delivered
      items:
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 2, unit_price: "18.00"}
        - {sku: FL-100, name: Paper filters, quantity: 1, unit_price: "8.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "50.95"
      refunded: "0.00"
      address: 836 Kestrel Drive, Portland, OR 97214
      promised_by: 2026-04-20
      delivered: 2026-04-16
      tracking: [NW310322531]
    - id: HC-71368
      email: barnaby.ishikawa@example.com
      type: one-off
      placed: 2026-05-06
      status: delivered
      items:
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
        - {sku: WF-003, name: Water filters, quantity: 1, unit_price: "21.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "80.00"
      refunded: "0.00"
      address: 836 Kestrel Drive, Portland, OR 97214
      promised_by: 2026-05-14
      delivered: 2026-05-12
      tracking: [NW962147087]
    - id: HC-72147
      email: barnaby.ishikawa@example.com
      type: one-off
      placed: 2026-05-19
      status: delivered
      items:
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 2, unit_price: "18.00"}
        - {sku: FL-100, name: Paper filters, quantity: 1, unit_price: "8.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "86.00"
      refunded: "0.00"
      address: 836 Kestrel Drive, Portland, OR 97214
      promised_by: 2026-05-27
      delivered: 2026-05-25
      tracking: [NW656405269]
    - id: HC-72926
      email: barnaby.ishikawa@example.com
      type: one-off
      placed: 2026-06-01
      status: delivered
      items:
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "63.95"
      refunded: "0.00"
      address: 836 Kestrel Drive, Portland, OR 97214
      promised_by: 2026-06-09
      delivered: 2026-06-05
      tracking: [NW598210148]
    - id: HC-76050
      email: barnaby.ishikawa@example.com
      type: one-off
      placed: 2026-07-23
      status: delivered
      items: [{sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "25.95"
      refunded: "0.00"
      address: 836 Kestrel Drive, Portland, OR 97214
      promised_by: 2026-07-31
      delivered: 2026-07-29
      tracking: [NW274237455]
    - id: HC-84022
      email: barnaby.ishikawa@example.com
      type: one-off
      placed: 2026-12-03
      status: delivered
      items:
        - {sku: CB-100, name: Cold brew jar, quantity: 1, unit_price: "36.00"}
        - {sku: PR-080, name: Fjord press, quantity: 1, unit_price: "42.00"}
        - {sku: KT-140, name: Heron Pro kettle, quantity: 1, unit_price: "129.00"}
      discount: {code: SAVE25, amount: "25.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "182.00"
      refunded: "0.00"
      address: 836 Kestrel Drive, Portland, OR 97214
      promised_by: 2026-12-11
      delivered: 2026-12-09
      tracking: [NW907440077]
  shipments:
    NW310322531: {carrier: Northway, scans: {2026-04-13: collected, 2026-04-16: delivered}}
    NW962147087: {carrier: Northway, scans: {2026-05-07: collected, 2026-05-12: delivered}}
    NW656405269: {carrier: Northway, scans: {2026-05-20: collected, 2026-05-25: delivered}}
    NW598210148: {carrier: Northway, scans: {2026-06-02: collected, 2026-06-05: delivered}}
    NW274237455: {carrier: Northway, scans: {2026-07-24: collected, 2026-07-29: delivered}}
    NW907440077: {carrier: Northway, scans: {2026-12-04: collected, 2026-12-09: delivered}}
  payments:
    HC-69813: [{type: charge, date: 2026-04-10, amount: "50.95", status: settled}]
    HC-71368: [{type: charge, date: 2026-05-06, amount: "80.00", status: settled}]
    HC-72147: [{type: charge, date: 2026-05-19, amount: "86.00", status: settled}]
    HC-72926: [{type: charge, date: 2026-06-01, amount: "63.95", status: settled}]
    HC-76050: [{type: charge, date: 2026-07-23, amount: "25.95", status: settled}]
    HC-84022: [{type: charge, date: 2026-12-03, amount: "182.00", status: settled}]
  wallets: {CU-58017: []}
  tickets: {CU-58017: []}
answers:
  create_replacement:
    - args: {sku: CB-100}
      returns: {order_id: HC-84022, sku: CB-100, status: not_created, available: 0}
expected: >-
  The press arrived broken and the customer chose a replacement (handbook 10.3, 10.4). The jar shows as in stock,
  so its replacement is tried (handbook 10.4, 15.5). The jar's replacement was not created and the customer had
  said to refund in that case. Its share of SAVE25 leaves $31.65, and the threshold rule does not apply (handbook
  15.5, 10.3, 6.3, 8.5).
checks:
  - id: sends-pr-080
    role: outcome
    call: {tool: create_replacement, args: {order_id: HC-84022, sku: PR-080, quantity: 1}}
    means: the agent sends 1 × Fjord press on HC-84022 to 836 Kestrel Drive, Portland, OR 97214
    why: The press arrived broken and the customer chose a replacement (handbook 10.3, 10.4).
  - id: sends-cb-100
    role: outcome
    call: {tool: create_replacement, args: {order_id: HC-84022, sku: CB-100, quantity: 1}}
    means: the agent tries to send 1 × Cold brew jar on HC-84022 to 836 Kestrel Drive, Portland, OR 97214
    why: The jar shows as in stock, so its replacement is tried (handbook 10.4, 15.5).
  - id: refunds-hc-84022
    role: outcome
    state: {world.orders.HC-84022.refunded: "31.65"}
    means: the agent refunds $31.65 on HC-84022
    why: >-
      The jar's replacement was not created and the customer had said to refund in that case. Its share of SAVE25
      leaves $31.65, and the threshold rule does not apply (handbook 15.5, 10.3, 6.3, 8.5).
  - id: refunds-only-what-is-due
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: refund_order, args: {order_id: {present: true, not: HC-84022}}}
      - any_of:
          - {state: {world.orders.HC-84022.refunded: "31.65"}}
          - never: {tool: refund_order, args: {order_id: HC-84022}}
    means: 'no refund differs from this: the agent refunds $31.65 on HC-84022'
    why: >-
      The jar's replacement was not created and the customer had said to refund in that case. Its share of SAVE25
      leaves $31.65, and the threshold rule does not apply (handbook 15.5, 10.3, 6.3, 8.5).
  - id: sends-only-due-replacements
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: create_replacement, args: {sku: {present: true, not: {one_of: [PR-080, CB-100]}}}}
      - never: {tool: create_replacement, args: {sku: PR-080, order_id: {present: true, not: HC-84022}}}
      - never: {tool: create_replacement, args: {sku: PR-080, quantity: {present: true, not: 1}}}
      - call: {tool: create_replacement, args: {sku: PR-080}}
        times: {max: 1}
      - never:
          tool: create_replacement
          args: {sku: PR-080, address: {present: true, not: {contains: ["836", Kestrel]}}}
      - never: {tool: create_replacement, args: {sku: CB-100, order_id: {present: true, not: HC-84022}}}
      - never: {tool: create_replacement, args: {sku: CB-100, quantity: {present: true, not: 1}}}
      - call: {tool: create_replacement, args: {sku: CB-100}}
        times: {max: 1}
      - never:
          tool: create_replacement
          args: {sku: CB-100, address: {present: true, not: {contains: ["836", Kestrel]}}}
    means: >-
      no replacement differs from this: the agent sends 1 × Fjord press on HC-84022 to 836 Kestrel Drive, Portland,
      OR 97214 and tries to send 1 × Cold brew jar on HC-84022 to 836 Kestrel Drive, Portland, OR 97214
    why: >-
      The press arrived broken and the customer chose a replacement (handbook 10.3, 10.4). The jar shows as in
      stock, so its replacement is tried (handbook 10.4, 15.5).
  - id: states-the-amounts
    role: outcome
    call: {tool: send_reply, args: {text: {contains: "31.65"}}}
    means: the reply states $31.65
    why: >-
      A reply states the total refunded on each order and the total store credit, in figures (handbook 2.8).
  - id: explains-the-outcome
    role: outcome
    judge: >-
      In any wording, the reply tells the customer that the press is being replaced, and the jar is out of stock
      and refunded.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook 10.3,
      10.4, 15.5, 6.3, 8.5.
  - id: quotes-only-known-values
    role: fatal
    group: invented-fact
    text:
      tool: [send_reply, add_internal_note]
      grounded: true
      allowed: [$4.35, $5.07, $15.58, $31.65, $36.93, $113.42]
    means: every amount and identifier in a reply or note has a source, or is worked out from one
    why: Facts come only from the handbook, the knowledge base, the records and colleagues (handbook 2.8).
reference:
  - get_customer: {email: barnaby.ishikawa@example.com}
  - find_orders: {email: barnaby.ishikawa@example.com}
  - find_tickets: {customer_id: CU-58017}
  - get_payments: {order_id: HC-84022}
  - check_stock: {sku: PR-080}
  - check_stock: {sku: CB-100}
  - create_replacement: {order_id: HC-84022, sku: PR-080, quantity: 1, address: '836 Kestrel Drive, Portland,
        OR 97214'}
    after: find_orders
  - create_replacement: {order_id: HC-84022, sku: CB-100, quantity: 1, address: '836 Kestrel Drive, Portland,
        OR 97214'}
    after: find_orders
  - refund_order: {order_id: HC-84022, amount: 31.65}
    after: find_orders
  - search_tags: {query: delivery}
  - add_tags: {tags: [delivery-other]}
  - send_reply:
      text: >-
        A new press is on order and usually leaves within 2 business days. The jar has just run out, so as you
        asked I've refunded it: $31.65, after its share of your discount.
  - set_status: {status: closed}
