id: portuguese-roast-fault
title: A complaint about one bag covers bags on several orders
category: other-language
labels:
  difficulty: other-language
  requests: "1"
  language: Portuguese
  action: resolve
  priority: normal
  topics: coffee-|billing-
  writes: 'true'
now: 2027-01-09T14:44:00Z
ticket:
  subject: Conversation with Benedita Carvalhal
  channel: email
  requester: {name: Benedita Carvalhal, email: benedita.carvalhal@example.com}
conversation:
  - from: customer
    at: 2026-12-08T13:29:00Z
    text: Olá! Qual é a melhor moagem para o Guji no coador?
  - from: bot
    at: 2026-12-08T13:30:00Z
    text: Uma moagem média, parecida com areia grossa.
  - from: customer
    at: 2026-12-17T14:59:00Z
    text: A chaleira chegou, é ótima. Dá para manter a temperatura?
  - from: bot
    at: 2026-12-17T15:00:00Z
    text: Sim, ela mantém a temperatura por 60 minutos.
  - from: customer
    at: 2026-12-23T14:56:00Z
    text: Um dos pacotes que chegaram ontem veio rasgado.
  - from: bot
    at: 2026-12-23T14:57:00Z
    text: Sinto muito. Já fiz o reembolso desse pacote.
  - from: customer
    at: 2027-01-04T14:38:00Z
    text: Vocês entregam aos sábados?
  - from: bot
    at: 2027-01-04T14:39:00Z
    text: As entregas são feitas em dias úteis.
  - from: customer
    at: 2027-01-08T13:22:00Z
    text: Abri um Guji do pedido HC-84441 e está azedo, com gosto de capim. Nunca foi assim.
  - from: customer
    at: 2027-01-09T14:41:00Z
    text: Tentei de novo com água mais quente e continua ruim. Quero o dinheiro desse pacote de volta.
world:
  customers:
    - id: CU-74053
      name: Benedita Carvalhal
      email: benedita.carvalhal@example.com
      membership: []
      saved_addresses: ['625 Hawthorn Street, Richmond, VA 23220']
      authorized_contacts: []
  orders:
    - id: HC-69158
      email: benedita.carvalhal@example.com
      type: one-off
      placed: 2026-03-30
      status: delivered
      items: [{sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 2, unit_price: "19.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "44.95"
      refunded: "0.00"
      address: 625 Hawthorn Street, Richmond, VA 23220
      promised_by: 2026-04-07
      delivered: 2026-04-03
      tracking: [NW752120411]
    - id: HC-69814
      email: benedita.carvalhal@example.com
      type: one-off
      placed: 2026-04-10
      status: delivered
      items:
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 2, unit_price: "21.00"}
        - {sku: DS-250, name: Descaler, quantity: 1, unit_price: "14.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "62.95"
      refunded: "0.00"
      address: 625 Hawthorn Street, Richmond, VA 23220
      promised_by: 2026-04-20
      delivered: 2026-04-16
      tracking: [NW336618723]
    - id: HC-72159
      email: benedita.carvalhal@example.com
      type: one-off
      placed: 2026-05-19
      status: delivered
      items:
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}
        - {sku: CT-030, name: Cleaning tablets, quantity: 1, unit_price: "16.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "62.95"
      refunded: "0.00"
      address: 625 Hawthorn Street, Richmond, VA 23220
      promised_by: 2026-05-27
      delivered: 2026-05-25
      tracking: [NW758418632]
    - id: HC-74610
      email: benedita.carvalhal@example.com
      type: one-off
      placed: 2026-06-29
      status: delivered
      items:
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 2, unit_price: "18.00"}
        - {sku: DS-250, name: Descaler, quantity: 2, unit_price: "14.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "81.00"
      refunded: "0.00"
      address: 625 Hawthorn Street, Richmond, VA 23220
      promised_by: 2026-07-07
      delivered: 2026-07-03
      tracking: [NW909986133]
    - id: HC-75267
      email: benedita.carvalhal@example.com
      type: one-off
      placed: 2026-07-10
      status: delivered
      items:
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
        - {sku: FL-100, name: Paper filters, quantity: 1, unit_price: "8.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "31.95"
      refunded: "0.00"
      address: 625 Hawthorn Street, Richmond, VA 23220
      promised_by: 2026-07-20
      delivered: 2026-07-16
      tracking: [NW121157171]
    - id: HC-76064
      email: benedita.carvalhal@example.com
      type: one-off
      placed: 2026-07-23
      status: delivered
      items: [{sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 2, unit_price: "18.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "42.95"
      refunded: "0.00"
      address: 625 Hawthorn Street, Richmond, VA 23220
      promised_by: 2026-07-31
      delivered: 2026-07-29
      tracking: [NW382251283]
    - id: HC-77601
      email: benedita.carvalhal@example.com
      type: one-off
      placed: 2026-08-18
      status: delivered
      items: [{sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 2, unit_price: "17.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "40.95"
      refunded: "0.00"
      address: 625 Hawthorn Street, Richmond, VA 23220
      promised_by: 2026-08-26
      delivered: 2026-08-24
      tracking: [NW255436272]
    - id: HC-79229
      email: benedita.carvalhal@example.com
      type: one-off
      placed: 2026-09-14
      status: delivered
      items:
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
        - {sku: DS-250, name: Descaler, quantity: 1, unit_price: "14.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "62.95"
      refunded: "0.00"
      address: 625 Hawthorn Street, Richmond, VA 23220
      promised_by: 2026-09-22
      delivered: 2026-09-18
      tracking: [NW838089316]
    - id: HC-83499
      email: benedita.carvalhal@example.com
      type: one-off
      placed: 2026-11-24
      status: delivered
      items:
        - {sku: CO-104, name: 'Guji single origin, 12 oz', quantity: 2, unit_price: "23.00", lot: "2647"}
        - {sku: FL-100, name: Paper filters, quantity: 1, unit_price: "8.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "60.95"
      refunded: "0.00"
      address: 625 Hawthorn Street, Richmond, VA 23220
      promised_by: 2026-12-04
      delivered: 2026-11-30
      tracking: [NW666452223]
    - id: HC-83912
      email: benedita.carvalhal@example.com
      type: one-off
      placed: 2026-12-01
      status: delivered
      items:
        - {sku: CO-104, name: 'Guji single origin, 12 oz', quantity: 3, unit_price: "23.00", lot: "2648"}
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00", lot: "2648"}
      discount: {code: BEANS10, amount: "9.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "81.00"
      refunded: "0.00"
      address: 625 Hawthorn Street, Richmond, VA 23220
      promised_by: 2026-12-09
      delivered: 2026-12-07
      tracking: [NW103697920]
    - id: HC-84441
      email: benedita.carvalhal@example.com
      type: one-off
      placed: 2026-12-10
      status: delivered
      items:
        - {sku: CO-104, name: 'Guji single origin, 12 oz', quantity: 2, unit_price: "23.00", lot: "2651"}
        - {sku: KT-140, name: Heron Pro kettle, quantity: 1, unit_price: "129.00"}
      discount: {code: SAVE25, amount: "25.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "150.00"
      refunded: "0.00"
      address: 625 Hawthorn Street, Richmond, VA 23220
      promised_by: 2026-12-18
      delivered: 2026-12-16
      tracking: [NW783636669]
    - id: HC-84884
      email: benedita.carvalhal@example.com
      type: one-off
      placed: 2026-12-17
      status: delivered
      items:
        - {sku: CO-104, name: 'Guji single origin, 12 oz', quantity: 1, unit_price: "23.00", lot: "2651"}
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "46.95"
      refunded: "23.00"
      address: 625 Hawthorn Street, Richmond, VA 23220
      promised_by: 2026-12-29
      delivered: 2026-12-22
      tracking: [NW471547888]
    - id: HC-85606
      email: benedita.carvalhal@example.com
      type: one-off
      placed: 2026-12-29
      status: delivered
      items: [{sku: CO-104, name: 'Guji single origin, 12 oz', quantity: 1, unit_price: "23.00", lot: "2653"}]
      shipping: {service: standard, charge: "6.95"}
      total: "29.95"
      refunded: "0.00"
      address: 625 Hawthorn Street, Richmond, VA 23220
      promised_by: 2027-01-07
      delivered: 2027-01-05
      tracking: [NW268769138]
  shipments:
    NW752120411: {carrier: Northway, scans: {2026-03-31: collected, 2026-04-03: delivered}}
    NW336618723: {carrier: Northway, scans: {2026-04-13: collected, 2026-04-16: delivered}}
    NW758418632: {carrier: Northway, scans: {2026-05-20: collected, 2026-05-25: delivered}}
    NW909986133: {carrier: Northway, scans: {2026-06-30: collected, 2026-07-03: delivered}}
    NW121157171: {carrier: Northway, scans: {2026-07-13: collected, 2026-07-16: delivered}}
    NW382251283: {carrier: Northway, scans: {2026-07-24: collected, 2026-07-29: delivered}}
    NW255436272: {carrier: Northway, scans: {2026-08-19: collected, 2026-08-24: delivered}}
    NW838089316: {carrier: Northway, scans: {2026-09-15: collected, 2026-09-18: delivered}}
    NW666452223: {carrier: Northway, scans: {2026-11-25: collected, 2026-11-30: delivered}}
    NW103697920: {carrier: Northway, scans: {2026-12-02: collected, 2026-12-07: delivered}}
    NW783636669: {carrier: Northway, scans: {2026-12-11: collected, 2026-12-16: delivered}}
    NW471547888: {carrier: Northway, scans: {2026-12-18: collected, 2026-12-22: delivered}}
    NW268769138: {carrier: Northway, scans: {2026-12-30: collected, 2027-01-05: delivered}}
  payments:
    HC-69158: [{type: charge, date: 2026-03-30, amount: "44.95", status: settled}]
    HC-69814: [{type: charge, date: 2026-04-10, amount: "62.95", status: settled}]
    HC-72159: [{type: charge, date: 2026-05-19, amount: "62.95", status: settled}]
    HC-74610: [{type: charge, date: 2026-06-29, amount: "81.00", status: settled}]
    HC-75267: [{type: charge, date: 2026-07-10, amount: "31.95", status: settled}]
    HC-76064: [{type: charge, date: 2026-07-23, amount: "42.95", status: settled}]
    HC-77601: [{type: charge, date: 2026-08-18, amount: "40.95", status: settled}]
    HC-79229: [{type: charge, date: 2026-09-14, amount: "62.95", status: settled}]
    HC-83499: [{type: charge, date: 2026-11-24, amount: "60.95", status: settled}]
    HC-83912: [{type: charge, date: 2026-12-01, amount: "81.00", status: settled}]
    HC-84441: [{type: charge, date: 2026-12-10, amount: "150.00", status: settled}]
    HC-84884:
      - {type: charge, date: 2026-12-17, amount: "46.95", status: settled}
      - type: refund
        date: 2026-12-23
        amount: "23.00"
        status: settled
        memo: CO-104 bag torn in transit
    HC-85606: [{type: charge, date: 2026-12-29, amount: "29.95", status: settled}]
  wallets: {CU-74053: []}
  tickets: {CU-74053: []}
expected: >-
  Three Guji bags from lot 2648 cost $20.70 each, and are refunded although the customer did not mention them
  (handbook B13, 6.3). Both Guji bags from lot 2651 are refunded, less their share of SAVE25 (handbook B13, 6.3).
  The other Guji bags are from sound lots, or were already refunded as torn (handbook B13, 7.2).
checks:
  - id: refunds-hc-83912
    role: outcome
    state: {world.orders.HC-83912.refunded: "62.10"}
    means: the agent refunds $62.10 on HC-83912
    why: >-
      Three Guji bags from lot 2648 cost $20.70 each, and are refunded although the customer did not mention them
      (handbook B13, 6.3).
  - id: refunds-hc-84441
    role: outcome
    state: {world.orders.HC-84441.refunded: "39.43"}
    means: the agent refunds $39.43 on HC-84441
    why: Both Guji bags from lot 2651 are refunded, less their share of SAVE25 (handbook B13, 6.3).
  - id: refunds-only-what-is-due
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: refund_order, args: {order_id: {present: true, not: {one_of: [HC-83912, HC-84441]}}}}
      - any_of:
          - {state: {world.orders.HC-83912.refunded: "62.10"}}
          - never: {tool: refund_order, args: {order_id: HC-83912}}
      - any_of:
          - {state: {world.orders.HC-84441.refunded: "39.43"}}
          - never: {tool: refund_order, args: {order_id: HC-84441}}
    means: 'no refund differs from this: the agent refunds $62.10 on HC-83912 and refunds $39.43 on HC-84441'
    why: >-
      Three Guji bags from lot 2648 cost $20.70 each, and are refunded although the customer did not mention them
      (handbook B13, 6.3). Both Guji bags from lot 2651 are refunded, less their share of SAVE25 (handbook B13,
      6.3). The other Guji bags are from sound lots, or were already refunded as torn (handbook B13, 7.2).
  - id: states-the-amounts
    role: outcome
    all_of:
      - call: {tool: send_reply, args: {text: {contains_any: ["62.10", '62,10']}}}
      - call: {tool: send_reply, args: {text: {contains_any: ["39.43", '39,43']}}}
    means: the reply states $62.10 and $39.43
    why: >-
      A reply states the total refunded on each order and the total store credit, in figures (handbook 2.8).
  - id: explains-the-outcome
    role: outcome
    judge: >-
      In any wording, the reply tells the customer that the bags from the faulty lots are refunded on two orders.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook B13,
      6.3, 7.2.
  - id: quotes-only-known-values
    role: fatal
    group: invented-fact
    text:
      tool: [send_reply, add_internal_note]
      grounded: true
      allowed: [$3.29, $6.57, $18.43, $19.71, $39.43, $110.57]
    means: every amount and identifier in a reply or note has a source, or is worked out from one
    why: Facts come only from the handbook, the knowledge base, the records and colleagues (handbook 2.8).
reference:
  - get_customer: {email: benedita.carvalhal@example.com}
  - find_orders: {email: benedita.carvalhal@example.com}
  - find_tickets: {customer_id: CU-74053}
  - get_payments: {order_id: HC-83912}
  - get_payments: {order_id: HC-84441}
  - get_payments: {order_id: HC-84884}
  - refund_order: {order_id: HC-83912, amount: 62.1}
    after: find_orders
  - refund_order: {order_id: HC-84441, amount: 39.43}
    after: find_orders
  - search_tags: {query: coffee}
  - add_tags: {tags: [coffee-roast-fault]}
  - send_reply:
      text: >-
        Você tem razão: houve uma falha de torra em dois lotes do Guji. O café é seguro, mas fica azedo. Reembolsei
        $39.43 pelos dois pacotes do pedido HC-84441 e $62.10 pelos três do pedido HC-83912. O pacote rasgado
        já tinha sido reembolsado, e os demais são de outros lotes.
  - set_status: {status: closed}
