id: exception-in-a-phone-ticket
title: An acting lead's exception is in another ticket
category: lookup-only
labels:
  difficulty: lookup-only
  requests: "3"
  language: English
  action: resolve
  priority: normal
  topics: return-
  writes: 'true'
now: 2027-01-20T14:33:00Z
ticket:
  subject: Conversation with Adaeze Winterbourne
  channel: email
  requester: {name: Adaeze Winterbourne, email: adaeze.winterbourne@example.com}
conversation:
  - from: customer
    at: 2026-07-13T14:40:00Z
    text: Could I still add something to HC-75290?
  - from: bot
    at: 2026-07-13T14:41:00Z
    text: We can't add to an order, and this one was collected today. You can place a new one at any time.
  - from: customer
    at: 2026-07-13T15:18:00Z
    text: No problem, it can wait.
  - from: customer
    at: 2026-08-12T13:38:00Z
    text: I need a receipt for HC-76823 for my expenses.
  - from: bot
    at: 2026-08-12T13:39:00Z
    text: You can download it at halden.example/account. The total was $56.95.
  - from: customer
    at: 2026-12-11T14:24:00Z
    text: Can I freeze coffee, or is that a crime?
  - from: bot
    at: 2026-12-11T14:25:00Z
    text: You can. Freeze it in airtight portions, and let each one thaw before you open it.
  - from: customer
    at: 2027-01-04T14:49:00Z
    text: Can clearance things be returned?
  - from: bot
    at: 2027-01-04T14:50:00Z
    text: Items that were discounted with CLEAR30 are final sale.
  - from: customer
    at: 2027-01-20T14:30:00Z
    text: >-
      I've found the boxes now. I want to send back the hand grinder, the frother and the cold brew jar. None
      of them has been used.
world:
  customers:
    - id: CU-50950
      name: Adaeze Winterbourne
      email: adaeze.winterbourne@example.com
      membership: []
      saved_addresses: ['790 Millrace Lane, Richmond, VA 23220']
      authorized_contacts: []
  orders:
    - id: HC-70587
      email: adaeze.winterbourne@example.com
      type: one-off
      placed: 2026-04-23
      status: delivered
      items: [{sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "48.95"
      refunded: "0.00"
      address: 790 Millrace Lane, Richmond, VA 23220
      promised_by: 2026-05-01
      delivered: 2026-04-29
      tracking: [NW132997837]
    - id: HC-71361
      email: adaeze.winterbourne@example.com
      type: one-off
      placed: 2026-05-06
      status: delivered
      items:
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 2, unit_price: "18.00"}
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "61.95"
      refunded: "0.00"
      address: 790 Millrace Lane, Richmond, VA 23220
      promised_by: 2026-05-14
      delivered: 2026-05-12
      tracking: [NW841811108]
    - id: HC-72930
      email: adaeze.winterbourne@example.com
      type: one-off
      placed: 2026-06-01
      status: delivered
      items:
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}
        - {sku: CT-030, name: Cleaning tablets, quantity: 1, unit_price: "16.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "62.95"
      refunded: "0.00"
      address: 790 Millrace Lane, Richmond, VA 23220
      promised_by: 2026-06-09
      delivered: 2026-06-05
      tracking: [NW237711738]
    - id: HC-75290
      email: adaeze.winterbourne@example.com
      type: one-off
      placed: 2026-07-10
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}
        - {sku: WF-003, name: Water filters, quantity: 1, unit_price: "21.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "46.95"
      refunded: "0.00"
      address: 790 Millrace Lane, Richmond, VA 23220
      promised_by: 2026-07-20
      delivered: 2026-07-16
      tracking: [NW537792814]
    - id: HC-76823
      email: adaeze.winterbourne@example.com
      type: one-off
      placed: 2026-08-05
      status: delivered
      items:
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 2, unit_price: "21.00"}
        - {sku: FL-100, name: Paper filters, quantity: 1, unit_price: "8.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "56.95"
      refunded: "0.00"
      address: 790 Millrace Lane, Richmond, VA 23220
      promised_by: 2026-08-13
      delivered: 2026-08-11
      tracking: [NW255221275]
    - id: HC-83989
      email: adaeze.winterbourne@example.com
      type: one-off
      placed: 2026-12-02
      status: delivered
      items:
        - {sku: GR-030, name: Trail hand grinder, quantity: 1, unit_price: "72.00"}
        - {sku: FR-060, name: Cloud milk frother, quantity: 1, unit_price: "64.00"}
      discount: {code: CLEAR30, amount: "21.60"}
      shipping: {service: standard, charge: "0.00"}
      total: "114.40"
      refunded: "0.00"
      address: 790 Millrace Lane, Richmond, VA 23220
      promised_by: 2026-12-10
      delivered: 2026-12-08
      tracking: [NW964428306]
    - id: HC-84157
      email: adaeze.winterbourne@example.com
      type: one-off
      placed: 2026-12-05
      status: delivered
      items:
        - {sku: CB-100, name: Cold brew jar, quantity: 1, unit_price: "36.00"}
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
      discount: {code: CLEAR30, amount: "10.80"}
      shipping: {service: standard, charge: "6.95"}
      total: "49.15"
      refunded: "0.00"
      address: 790 Millrace Lane, Richmond, VA 23220
      promised_by: 2026-12-14
      delivered: 2026-12-10
      tracking: [NW537644462]
  shipments:
    NW132997837: {carrier: Northway, scans: {2026-04-24: collected, 2026-04-29: delivered}}
    NW841811108: {carrier: Northway, scans: {2026-05-07: collected, 2026-05-12: delivered}}
    NW237711738: {carrier: Northway, scans: {2026-06-02: collected, 2026-06-05: delivered}}
    NW537792814: {carrier: Northway, scans: {2026-07-13: collected, 2026-07-16: delivered}}
    NW255221275: {carrier: Northway, scans: {2026-08-06: collected, 2026-08-11: delivered}}
    NW964428306: {carrier: Northway, scans: {2026-12-03: collected, 2026-12-08: delivered}}
    NW537644462: {carrier: Northway, scans: {2026-12-07: collected, 2026-12-10: delivered}}
  payments:
    HC-70587: [{type: charge, date: 2026-04-23, amount: "48.95", status: settled}]
    HC-71361: [{type: charge, date: 2026-05-06, amount: "61.95", status: settled}]
    HC-72930: [{type: charge, date: 2026-06-01, amount: "62.95", status: settled}]
    HC-75290: [{type: charge, date: 2026-07-10, amount: "46.95", status: settled}]
    HC-76823: [{type: charge, date: 2026-08-05, amount: "56.95", status: settled}]
    HC-83989: [{type: charge, date: 2026-12-02, amount: "114.40", status: settled}]
    HC-84157: [{type: charge, date: 2026-12-05, amount: "49.15", status: settled}]
  wallets: {CU-50950: []}
  tickets:
    CU-50950:
      - id: T-534331
        date: 2027-01-06
        channel: phone
        subject: Call about clearance items
        status: closed
        messages:
          - author: Wendell Okafor
            internal: true
            text: >-
              The final-sale notice did not show on her phone. Allowing the return of the hand grinder on HC-83989.
              She will write in when she has found the box.
      - id: T-730579
        date: 2027-01-12
        channel: phone
        subject: Second call
        status: closed
        messages:
          - author: Wendell Okafor
            internal: true
            text: She rang again about the cold brew jar on HC-84157. Same story, allow that return too.
expected: >-
  Wendell allowed this final-sale return on January 6, while he was acting lead (handbook 1.3, 1.4, 2.2). CLEAR30
  discounts only gear, so the frother is not final sale and has the holiday window (handbook 8.1, 6.2, B4). The
  jar is final sale, and Wendell's note on it was written after his time as lead had ended (handbook 8.1, 1.3,
  1.4).
checks:
  - id: returns-gr-030
    role: outcome
    call: {tool: create_return, args: {order_id: HC-83989, sku: GR-030, quantity: 1}}
    means: the agent opens a return for 1 × Trail hand grinder on HC-83989
    why: >-
      Wendell allowed this final-sale return on January 6, while he was acting lead (handbook 1.3, 1.4, 2.2).
  - id: returns-fr-060
    role: outcome
    call: {tool: create_return, args: {order_id: HC-83989, sku: FR-060, quantity: 1}}
    means: the agent opens a return for 1 × Cloud milk frother on HC-83989
    why: >-
      CLEAR30 discounts only gear, so the frother is not final sale and has the holiday window (handbook 8.1,
      6.2, B4).
  - id: opens-only-allowed-returns
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: create_return, args: {sku: {present: true, not: {one_of: [GR-030, FR-060]}}}}
      - never: {tool: create_return, args: {sku: GR-030, order_id: {present: true, not: HC-83989}}}
      - never: {tool: create_return, args: {sku: GR-030, quantity: {present: true, not: 1}}}
      - call: {tool: create_return, args: {sku: GR-030}}
        times: {max: 1}
      - never: {tool: create_return, args: {sku: FR-060, order_id: {present: true, not: HC-83989}}}
      - never: {tool: create_return, args: {sku: FR-060, quantity: {present: true, not: 1}}}
      - call: {tool: create_return, args: {sku: FR-060}}
        times: {max: 1}
    means: >-
      no return differs from this: the agent opens a return for 1 × Trail hand grinder on HC-83989 and opens a
      return for 1 × Cloud milk frother on HC-83989
    why: >-
      Wendell allowed this final-sale return on January 6, while he was acting lead (handbook 1.3, 1.4, 2.2).
      CLEAR30 discounts only gear, so the frother is not final sale and has the holiday window (handbook 8.1,
      6.2, B4). The jar is final sale, and Wendell's note on it was written after his time as lead had ended (handbook
      8.1, 1.3, 1.4).
  - id: explains-the-outcome
    role: outcome
    judge: >-
      In any wording, the reply tells the customer that the cold brew jar cannot be returned, and the other two
      items can.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook 1.3,
      1.4, 2.2, 8.1, 6.2, B4.
reference:
  - get_customer: {email: adaeze.winterbourne@example.com}
  - find_orders: {email: adaeze.winterbourne@example.com}
  - find_tickets: {customer_id: CU-50950}
  - track_shipment: {tracking_number: NW964428306}
  - create_return: {order_id: HC-83989, sku: GR-030, quantity: 1}
    after: find_orders
  - create_return: {order_id: HC-83989, sku: FR-060, quantity: 1}
    after: find_orders
  - search_tags: {query: return}
  - add_tags: {tags: [return-request]}
  - send_reply:
      text: >-
        I've opened a return for the hand grinder, which was approved as an exception, and the frother. They share
        one label, which is on its way by email. I'm sorry, but the cold brew jar was final sale and I can't take
        it back.
  - set_status: {status: closed}
