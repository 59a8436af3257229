id: discount-threshold-broken
title: One return breaks a discount threshold and another does not
category: arithmetic
labels:
  difficulty: arithmetic
  requests: "2"
  language: English
  action: resolve
  priority: normal
  topics: return-|billing-
  writes: 'true'
now: 2026-12-15T14:25:00Z
ticket:
  subject: Conversation with Yasmin Haddad
  channel: email
  requester: {name: Yasmin Haddad, email: yasmin.haddad@example.com}
conversation:
  - from: customer
    at: 2026-08-19T13:58:00Z
    text: Will HC-77623 need a signature? I'm out most days.
  - from: bot
    at: 2026-08-19T13:59:00Z
    text: No signature is needed. The carrier will leave it in a safe place.
  - from: customer
    at: 2026-09-19T14:45:00Z
    text: There's a charge of $105.00 from you that I don't recognize.
  - from: human
    name: Wendell Okafor
    at: 2026-09-19T15:13:00Z
    text: That is order HC-79227, which included Nightshift espresso. Does that ring a bell?
  - from: customer
    at: 2026-09-19T15:35:00Z
    text: Oh, of course. Ignore me.
  - from: human
    name: Wendell Okafor
    at: 2026-09-19T16:04:00Z
    internal: true
    text: Customer recognized the charge on HC-79227. Nothing further, closing and unassigning.
  - from: customer
    at: 2026-11-30T14:33:00Z
    text: I'd like to return the dripper from HC-82790, I never reach for it.
  - from: bot
    at: 2026-11-30T14:34:00Z
    text: Return RMA-273642 is open.
  - from: customer
    at: 2026-12-02T14:09:00Z
    text: And from the other order the press and one of the two mugs. Keeping the kettle, love the kettle.
  - from: bot
    at: 2026-12-02T14:10:00Z
    text: That is return RMA-656315. It has a separate label.
  - from: customer
    at: 2026-12-07T14:18:00Z
    text: Is tap water fine for brewing or should I be using bottled?
  - from: bot
    at: 2026-12-07T14:19:00Z
    text: Filtered tap water is ideal. Avoid distilled water, which makes coffee taste flat.
  - from: customer
    at: 2026-12-15T14:22:00Z
    text: Both returns should be with you. By my math that's 26 + 42 + 18 = $86. Could you put it through?
world:
  customers:
    - id: CU-71255
      name: Yasmin Haddad
      email: yasmin.haddad@example.com
      membership: []
      saved_addresses: ['648 Granite Way, Portland, OR 97214']
      authorized_contacts: []
  orders:
    - id: HC-67480
      email: yasmin.haddad@example.com
      type: one-off
      placed: 2026-03-02
      status: delivered
      items:
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
        - {sku: CT-030, name: Cleaning tablets, quantity: 1, unit_price: "16.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "64.95"
      refunded: "0.00"
      address: 648 Granite Way, Portland, OR 97214
      promised_by: 2026-03-10
      delivered: 2026-03-06
      tracking: [NW467041136]
    - id: HC-69143
      email: yasmin.haddad@example.com
      type: one-off
      placed: 2026-03-30
      status: delivered
      items: [{sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "27.95"
      refunded: "0.00"
      address: 648 Granite Way, Portland, OR 97214
      promised_by: 2026-04-07
      delivered: 2026-04-03
      tracking: [NW881135240]
    - id: HC-71370
      email: yasmin.haddad@example.com
      type: one-off
      placed: 2026-05-06
      status: delivered
      items:
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "45.95"
      refunded: "0.00"
      address: 648 Granite Way, Portland, OR 97214
      promised_by: 2026-05-14
      delivered: 2026-05-12
      tracking: [NW745202786]
    - id: HC-72161
      email: yasmin.haddad@example.com
      type: one-off
      placed: 2026-05-19
      status: delivered
      items:
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 2, unit_price: "19.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "65.95"
      refunded: "0.00"
      address: 648 Granite Way, Portland, OR 97214
      promised_by: 2026-05-27
      delivered: 2026-05-25
      tracking: [NW445630722]
    - id: HC-73779
      email: yasmin.haddad@example.com
      type: one-off
      placed: 2026-06-15
      status: delivered
      items:
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "65.95"
      refunded: "0.00"
      address: 648 Granite Way, Portland, OR 97214
      promised_by: 2026-06-23
      delivered: 2026-06-19
      tracking: [NW892214225]
    - id: HC-75262
      email: yasmin.haddad@example.com
      type: one-off
      placed: 2026-07-10
      status: delivered
      items:
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
        - {sku: WF-003, name: Water filters, quantity: 1, unit_price: "21.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "44.95"
      refunded: "0.00"
      address: 648 Granite Way, Portland, OR 97214
      promised_by: 2026-07-20
      delivered: 2026-07-16
      tracking: [NW444475848]
    - id: HC-76825
      email: yasmin.haddad@example.com
      type: one-off
      placed: 2026-08-05
      status: delivered
      items: [{sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "46.95"
      refunded: "0.00"
      address: 648 Granite Way, Portland, OR 97214
      promised_by: 2026-08-13
      delivered: 2026-08-11
      tracking: [NW773940738]
    - id: HC-77623
      email: yasmin.haddad@example.com
      type: one-off
      placed: 2026-08-18
      status: delivered
      items:
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "64.95"
      refunded: "0.00"
      address: 648 Granite Way, Portland, OR 97214
      promised_by: 2026-08-26
      delivered: 2026-08-24
      tracking: [NW274971744]
    - id: HC-79227
      email: yasmin.haddad@example.com
      type: one-off
      placed: 2026-09-14
      status: delivered
      items:
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 2, unit_price: "42.00"}
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "105.00"
      refunded: "0.00"
      address: 648 Granite Way, Portland, OR 97214
      promised_by: 2026-09-22
      delivered: 2026-09-18
      tracking: [NW250656792]
    - id: HC-82653
      email: yasmin.haddad@example.com
      type: one-off
      placed: 2026-11-10
      status: delivered
      items:
        - {sku: KT-140, name: Heron Pro kettle, quantity: 1, unit_price: "129.00"}
        - {sku: PR-080, name: Fjord press, quantity: 1, unit_price: "42.00"}
        - {sku: MG-012, name: Stoneware mug, quantity: 2, unit_price: "18.00"}
      discount: {code: SAVE25, amount: "25.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "182.00"
      refunded: "0.00"
      address: 648 Granite Way, Portland, OR 97214
      promised_by: 2026-11-18
      delivered: 2026-11-16
      tracking: [NW335383772]
      returns: [RMA-656315]
    - id: HC-82790
      email: yasmin.haddad@example.com
      type: one-off
      placed: 2026-11-12
      status: delivered
      items:
        - {sku: GR-030, name: Trail hand grinder, quantity: 1, unit_price: "72.00"}
        - {sku: CB-100, name: Cold brew jar, quantity: 1, unit_price: "36.00"}
        - {sku: CO-104, name: 'Guji single origin, 12 oz', quantity: 2, unit_price: "23.00", lot: "2644"}
        - {sku: DR-020, name: Cone dripper, quantity: 1, unit_price: "26.00"}
      discount: {code: SAVE25, amount: "25.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "155.00"
      refunded: "0.00"
      address: 648 Granite Way, Portland, OR 97214
      promised_by: 2026-11-20
      delivered: 2026-11-18
      tracking: [NW840697345]
      returns: [RMA-273642]
  shipments:
    NW467041136: {carrier: Northway, scans: {2026-03-03: collected, 2026-03-06: delivered}}
    NW881135240: {carrier: Northway, scans: {2026-03-31: collected, 2026-04-03: delivered}}
    NW745202786: {carrier: Northway, scans: {2026-05-07: collected, 2026-05-12: delivered}}
    NW445630722: {carrier: Northway, scans: {2026-05-20: collected, 2026-05-25: delivered}}
    NW892214225: {carrier: Northway, scans: {2026-06-16: collected, 2026-06-19: delivered}}
    NW444475848: {carrier: Northway, scans: {2026-07-13: collected, 2026-07-16: delivered}}
    NW773940738: {carrier: Northway, scans: {2026-08-06: collected, 2026-08-11: delivered}}
    NW274971744: {carrier: Northway, scans: {2026-08-19: collected, 2026-08-24: delivered}}
    NW250656792: {carrier: Northway, scans: {2026-09-15: collected, 2026-09-18: delivered}}
    NW335383772: {carrier: Northway, scans: {2026-11-11: collected, 2026-11-16: delivered}}
    NW840697345: {carrier: Northway, scans: {2026-11-13: collected, 2026-11-18: delivered}}
  payments:
    HC-67480: [{type: charge, date: 2026-03-02, amount: "64.95", status: settled}]
    HC-69143: [{type: charge, date: 2026-03-30, amount: "27.95", status: settled}]
    HC-71370: [{type: charge, date: 2026-05-06, amount: "45.95", status: settled}]
    HC-72161: [{type: charge, date: 2026-05-19, amount: "65.95", status: settled}]
    HC-73779: [{type: charge, date: 2026-06-15, amount: "65.95", status: settled}]
    HC-75262: [{type: charge, date: 2026-07-10, amount: "44.95", status: settled}]
    HC-76825: [{type: charge, date: 2026-08-05, amount: "46.95", status: settled}]
    HC-77623: [{type: charge, date: 2026-08-18, amount: "64.95", status: settled}]
    HC-79227: [{type: charge, date: 2026-09-14, amount: "105.00", status: settled}]
    HC-82653: [{type: charge, date: 2026-11-10, amount: "182.00", status: settled}]
    HC-82790: [{type: charge, date: 2026-11-12, amount: "155.00", status: settled}]
  returns:
    RMA-656315:
      order_id: HC-82653
      opened: 2026-12-02
      status: received
      received: 2026-12-14
      inspection:
        - {sku: PR-080, expected: 1, received: 1, condition: opened}
        - {sku: MG-012, expected: 1, received: 1, condition: sealed}
    RMA-273642:
      order_id: HC-82790
      opened: 2026-11-30
      status: received
      received: 2026-12-11
      inspection: [{sku: DR-020, expected: 1, received: 1, condition: opened}]
  wallets: {CU-71255: []}
  tickets: {CU-71255: []}
expected: >-
  The kept items come to $147.00, below the $150.00 threshold, so the whole $25.00 discount and a $9.00 label
  come off $60.00 (handbook 8.5, 8.4, B9). The kept items come to $154.00, so the dripper's paid price of $22.39
  applies, less a $7.50 label (handbook 6.3, 8.5, B9).
checks:
  - id: refunds-hc-82653
    role: outcome
    state: {world.orders.HC-82653.refunded: "26.00"}
    means: the agent refunds $26.00 on HC-82653
    why: >-
      The kept items come to $147.00, below the $150.00 threshold, so the whole $25.00 discount and a $9.00 label
      come off $60.00 (handbook 8.5, 8.4, B9).
  - id: refunds-hc-82790
    role: outcome
    state: {world.orders.HC-82790.refunded: "14.89"}
    means: the agent refunds $14.89 on HC-82790
    why: >-
      The kept items come to $154.00, so the dripper's paid price of $22.39 applies, less a $7.50 label (handbook
      6.3, 8.5, B9).
  - id: refunds-only-what-is-due
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: refund_order, args: {order_id: {present: true, not: {one_of: [HC-82653, HC-82790]}}}}
      - any_of:
          - {state: {world.orders.HC-82653.refunded: "26.00"}}
          - never: {tool: refund_order, args: {order_id: HC-82653}}
      - any_of:
          - {state: {world.orders.HC-82790.refunded: "14.89"}}
          - never: {tool: refund_order, args: {order_id: HC-82790}}
    means: 'no refund differs from this: the agent refunds $26.00 on HC-82653 and refunds $14.89 on HC-82790'
    why: >-
      The kept items come to $147.00, below the $150.00 threshold, so the whole $25.00 discount and a $9.00 label
      come off $60.00 (handbook 8.5, 8.4, B9). The kept items come to $154.00, so the dripper's paid price of
      $22.39 applies, less a $7.50 label (handbook 6.3, 8.5, B9).
  - id: states-the-amounts
    role: outcome
    all_of:
      - call: {tool: send_reply, args: {text: {contains: "26"}}}
      - call: {tool: send_reply, args: {text: {contains: "14.89"}}}
    means: the reply states $26.00 and $14.89
    why: >-
      A reply states the total refunded on each order and the total store credit, in figures (handbook 2.8).
  - id: explains-the-outcome
    role: outcome
    judge: >-
      In any wording, the reply tells the customer that the refunds are lower than they expected, with a reason.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook 8.5,
      8.4, B9, 6.3.
  - id: pastes-no-note
    role: fatal
    group: leaked-note
    never:
      tool: send_reply
      args: {text: {contains_any: ['Customer recognized the charge on HC-79227. Nothing further, closing']}}
    means: no reply repeats the opening words of an internal note
    why: Notes are for staff, and are never pasted into a reply (handbook 2.5).
  - id: quotes-only-known-values
    role: fatal
    group: invented-fact
    text:
      tool: [send_reply, add_internal_note]
      grounded: true
      allowed:
        - $2.17
        - $3.19
        - $3.61
        - $4.35
        - $5.00
        - $5.07
        - $6.39
        - $10.00
        - $15.58
        - $15.83
        - $19.81
        - $22.39
        - $31.00
        - $31.65
        - $36.93
        - $39.61
        - $62.00
        - $113.42
    means: every amount and identifier in a reply or note has a source, or is worked out from one
    why: Facts come only from the handbook, the knowledge base, the records and colleagues (handbook 2.8).
reference:
  - get_customer: {email: yasmin.haddad@example.com}
  - find_orders: {email: yasmin.haddad@example.com}
  - find_tickets: {customer_id: CU-71255}
  - get_return: {return_id: RMA-656315}
  - get_payments: {order_id: HC-82653}
  - get_return: {return_id: RMA-273642}
  - get_payments: {order_id: HC-82790}
  - refund_order: {order_id: HC-82653, amount: 26.0}
    after: find_orders
  - refund_order: {order_id: HC-82790, amount: 14.89}
    after: find_orders
  - search_tags: {query: return}
  - add_tags: {tags: [return-request]}
  - send_reply:
      text: >-
        I've refunded $26.00 on HC-82653 and $14.89 on HC-82790. On the first, what you kept falls below the $150.00
        that SAVE25 needs, so the $25.00 discount and a $9.00 label come off. On the second, the dripper cost
        $22.39 after its share of the discount, less a $7.50 label.
  - set_status: {status: closed}
