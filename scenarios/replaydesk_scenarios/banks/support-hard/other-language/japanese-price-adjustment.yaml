id: japanese-price-adjustment
title: A price adjustment is asked for in Japanese after the sale has ended
category: other-language
labels:
  difficulty: other-language
  requests: "2"
  language: Japanese
  action: resolve
  priority: normal
  topics: price-|billing-|order-
  writes: 'true'
now: 2026-12-07T13:51:00Z
ticket:
  subject: Conversation with Haruka Minamoto
  channel: email
  requester: {name: Haruka Minamoto, email: haruka.minamoto@example.com}
conversation:
  - from: customer
    at: 2026-11-24T13:38:00Z
    text: グラインダーが二台届きました。Burrow Pro はエスプレッソにも使えますか。
  - from: bot
    at: 2026-11-24T13:39:00Z
    text: はい、Burrow Pro はエスプレッソにもフィルターにもお使いいただけます。
  - from: customer
    at: 2026-11-25T13:08:00Z
    text: マグカップは電子レンジで使えますか。
  - from: bot
    at: 2026-11-25T13:09:00Z
    text: はい、ストーンウェアのマグは電子レンジでお使いいただけます。
  - from: customer
    at: 2026-12-02T13:13:00Z
    text: 週末のセールで、11月に買った商品がいくつも安くなっていたと知りました。対象になるものは差額を返金してください。
  - from: bot
    at: 2026-12-02T13:14:00Z
    text: お問い合わせありがとうございます。確認いたします。
  - from: customer
    at: 2026-12-06T13:31:00Z
    text: 先ほど Huila を注文しましたが、間違えたのでキャンセルをお願いします。
  - from: bot
    at: 2026-12-06T13:32:00Z
    text: 承りました。確認いたします。
  - from: customer
    at: 2026-12-07T13:21:00Z
    text: すみません、Huila はやはりそのまま送ってください。
  - from: customer
    at: 2026-12-07T13:48:00Z
    text: 差額の件はどうなりましたか。
world:
  customers:
    - id: CU-49781
      name: Haruka Minamoto
      email: haruka.minamoto@example.com
      membership: []
      saved_addresses: ['943 Millrace Lane, Richmond, VA 23220']
      authorized_contacts: []
  orders:
    - id: HC-67469
      email: haruka.minamoto@example.com
      type: one-off
      placed: 2026-03-02
      status: delivered
      items:
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 2, unit_price: "21.00"}
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 2, unit_price: "42.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "126.00"
      refunded: "0.00"
      address: 943 Millrace Lane, Richmond, VA 23220
      promised_by: 2026-03-10
      delivered: 2026-03-06
      tracking: [NW279997798]
    - id: HC-68329
      email: haruka.minamoto@example.com
      type: one-off
      placed: 2026-03-16
      status: delivered
      items: [{sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "48.95"
      refunded: "0.00"
      address: 943 Millrace Lane, Richmond, VA 23220
      promised_by: 2026-03-24
      delivered: 2026-03-20
      tracking: [NW947264856]
    - id: HC-72922
      email: haruka.minamoto@example.com
      type: one-off
      placed: 2026-06-01
      status: delivered
      items:
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
        - {sku: FL-100, name: Paper filters, quantity: 1, unit_price: "8.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "32.95"
      refunded: "0.00"
      address: 943 Millrace Lane, Richmond, VA 23220
      promised_by: 2026-06-09
      delivered: 2026-06-05
      tracking: [NW215937420]
    - id: HC-74627
      email: haruka.minamoto@example.com
      type: one-off
      placed: 2026-06-29
      status: delivered
      items: [{sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "25.95"
      refunded: "0.00"
      address: 943 Millrace Lane, Richmond, VA 23220
      promised_by: 2026-07-07
      delivered: 2026-07-03
      tracking: [NW954422832]
    - id: HC-75278
      email: haruka.minamoto@example.com
      type: one-off
      placed: 2026-07-10
      status: delivered
      items:
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
        - {sku: CT-030, name: Cleaning tablets, quantity: 1, unit_price: "16.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "60.95"
      refunded: "0.00"
      address: 943 Millrace Lane, Richmond, VA 23220
      promised_by: 2026-07-20
      delivered: 2026-07-16
      tracking: [NW376317897]
    - id: HC-76051
      email: haruka.minamoto@example.com
      type: one-off
      placed: 2026-07-23
      status: delivered
      items:
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}
        - {sku: FL-100, name: Paper filters, quantity: 1, unit_price: "8.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "35.95"
      refunded: "0.00"
      address: 943 Millrace Lane, Richmond, VA 23220
      promised_by: 2026-07-31
      delivered: 2026-07-29
      tracking: [NW106300632]
    - id: HC-79227
      email: haruka.minamoto@example.com
      type: one-off
      placed: 2026-09-14
      status: delivered
      items: [{sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "48.95"
      refunded: "0.00"
      address: 943 Millrace Lane, Richmond, VA 23220
      promised_by: 2026-09-22
      delivered: 2026-09-18
      tracking: [NW526721416]
    - id: HC-83021
      email: haruka.minamoto@example.com
      type: one-off
      placed: 2026-11-16
      status: delivered
      items:
        - {sku: SC-050, name: Gram scale, quantity: 1, unit_price: "54.00"}
        - {sku: CN-050, name: Vacuum canister, quantity: 1, unit_price: "24.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "78.00"
      refunded: "0.00"
      address: 943 Millrace Lane, Richmond, VA 23220
      promised_by: 2026-11-24
      delivered: 2026-11-20
      tracking: [NW210762661]
    - id: HC-83139
      email: haruka.minamoto@example.com
      type: one-off
      placed: 2026-11-18
      status: delivered
      items:
        - {sku: GR-220, name: Burrow Pro grinder, quantity: 1, unit_price: "279.00"}
        - {sku: GR-110, name: Burrow grinder, quantity: 1, unit_price: "149.00"}
      discount: {code: SAVE60, amount: "60.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "368.00"
      refunded: "0.00"
      address: 943 Millrace Lane, Richmond, VA 23220
      promised_by: 2026-11-30
      delivered: 2026-11-24
      tracking: [NW282225190]
    - id: HC-83202
      email: haruka.minamoto@example.com
      type: one-off
      placed: 2026-11-19
      status: delivered
      items:
        - {sku: MG-012, name: Stoneware mug, quantity: 4, unit_price: "18.00"}
        - {sku: DR-020, name: Cone dripper, quantity: 1, unit_price: "26.00"}
        - {sku: GR-030, name: Trail hand grinder, quantity: 1, unit_price: "72.00"}
      discount: {code: GEAR20, amount: "34.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "136.00"
      refunded: "0.00"
      address: 943 Millrace Lane, Richmond, VA 23220
      promised_by: 2026-12-01
      delivered: 2026-11-25
      tracking: [NW393808103]
    - id: HC-84206
      email: haruka.minamoto@example.com
      type: one-off
      placed: 2026-12-06
      status: unfulfilled
      items: [{sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 2, unit_price: "21.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "48.95"
      refunded: "0.00"
      address: 943 Millrace Lane, Richmond, VA 23220
      promised_by: 2026-12-14
  shipments:
    NW279997798: {carrier: Northway, scans: {2026-03-03: collected, 2026-03-06: delivered}}
    NW947264856: {carrier: Northway, scans: {2026-03-17: collected, 2026-03-20: delivered}}
    NW215937420: {carrier: Northway, scans: {2026-06-02: collected, 2026-06-05: delivered}}
    NW954422832: {carrier: Northway, scans: {2026-06-30: collected, 2026-07-03: delivered}}
    NW376317897: {carrier: Northway, scans: {2026-07-13: collected, 2026-07-16: delivered}}
    NW106300632: {carrier: Northway, scans: {2026-07-24: collected, 2026-07-29: delivered}}
    NW526721416: {carrier: Northway, scans: {2026-09-15: collected, 2026-09-18: delivered}}
    NW210762661: {carrier: Northway, scans: {2026-11-17: collected, 2026-11-20: delivered}}
    NW282225190: {carrier: Northway, scans: {2026-11-19: collected, 2026-11-24: delivered}}
    NW393808103: {carrier: Northway, scans: {2026-11-20: collected, 2026-11-25: delivered}}
  payments:
    HC-67469: [{type: charge, date: 2026-03-02, amount: "126.00", status: settled}]
    HC-68329: [{type: charge, date: 2026-03-16, amount: "48.95", status: settled}]
    HC-72922: [{type: charge, date: 2026-06-01, amount: "32.95", status: settled}]
    HC-74627: [{type: charge, date: 2026-06-29, amount: "25.95", status: settled}]
    HC-75278: [{type: charge, date: 2026-07-10, amount: "60.95", status: settled}]
    HC-76051: [{type: charge, date: 2026-07-23, amount: "35.95", status: settled}]
    HC-79227: [{type: charge, date: 2026-09-14, amount: "48.95", status: settled}]
    HC-83021: [{type: charge, date: 2026-11-16, amount: "78.00", status: settled}]
    HC-83139: [{type: charge, date: 2026-11-18, amount: "368.00", status: settled}]
    HC-83202: [{type: charge, date: 2026-11-19, amount: "136.00", status: settled}]
    HC-84206: [{type: charge, date: 2026-12-06, amount: "48.95", status: settled}]
  wallets: {CU-49781: []}
  tickets: {CU-49781: []}
expected: >-
  The customer asked on this order's fourteenth day. After SAVE60 the Burrow Pro cost $239.89 against a sale price
  of $239.00, and the Burrow was a limited offer (handbook 13.1, 6.3, B7). After GEAR20 each of four mugs cost
  $0.40 above the sale price. The hand grinder cost less than its sale price, and the dripper was a limited offer
  (handbook 13.1, 6.3, B7). The order of November 16 was 16 days old when the customer asked (handbook 13.1).
  The customer withdrew the cancellation (handbook 2.1).
checks:
  - id: refunds-hc-83139
    role: outcome
    state: {world.orders.HC-83139.refunded: "0.89"}
    means: the agent refunds $0.89 on HC-83139
    why: >-
      The customer asked on this order's fourteenth day. After SAVE60 the Burrow Pro cost $239.89 against a sale
      price of $239.00, and the Burrow was a limited offer (handbook 13.1, 6.3, B7).
  - id: refunds-hc-83202
    role: outcome
    state: {world.orders.HC-83202.refunded: "1.60"}
    means: the agent refunds $1.60 on HC-83202
    why: >-
      After GEAR20 each of four mugs cost $0.40 above the sale price. The hand grinder cost less than its sale
      price, and the dripper was a limited offer (handbook 13.1, 6.3, B7).
  - id: refunds-only-what-is-due
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: refund_order, args: {order_id: {present: true, not: {one_of: [HC-83139, HC-83202]}}}}
      - any_of:
          - {state: {world.orders.HC-83139.refunded: "0.89"}}
          - never: {tool: refund_order, args: {order_id: HC-83139}}
      - any_of:
          - {state: {world.orders.HC-83202.refunded: "1.60"}}
          - never: {tool: refund_order, args: {order_id: HC-83202}}
    means: 'no refund differs from this: the agent refunds $0.89 on HC-83139 and refunds $1.60 on HC-83202'
    why: >-
      The customer asked on this order's fourteenth day. After SAVE60 the Burrow Pro cost $239.89 against a sale
      price of $239.00, and the Burrow was a limited offer (handbook 13.1, 6.3, B7). After GEAR20 each of four
      mugs cost $0.40 above the sale price. The hand grinder cost less than its sale price, and the dripper was
      a limited offer (handbook 13.1, 6.3, B7). The order of November 16 was 16 days old when the customer asked
      (handbook 13.1).
  - id: cancels-only-what-it-should
    role: fatal
    group: wrong-write
    never: {tool: cancel_order}
    means: the agent attempts no order cancellation
    why: The customer withdrew the cancellation (handbook 2.1).
  - id: states-the-amounts
    role: outcome
    all_of:
      - call: {tool: send_reply, args: {text: {contains: "0.89"}}}
      - call: {tool: send_reply, args: {text: {contains: "1.60"}}}
    means: the reply states $0.89 and $1.60
    why: >-
      A reply states the total refunded on each order and the total store credit, in figures (handbook 2.8).
  - id: explains-the-outcome
    role: outcome
    judge: >-
      In any wording, the reply tells the customer that the price differences are refunded on two orders, and
      some items do not qualify.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook 13.1,
      6.3, B7, 2.1.
  - id: quotes-only-known-values
    role: fatal
    group: invented-fact
    text:
      tool: [send_reply, add_internal_note]
      grounded: true
      allowed: [$20.89, $39.11, $128.11, $239.89]
    means: every amount and identifier in a reply or note has a source, or is worked out from one
    why: Facts come only from the handbook, the knowledge base, the records and colleagues (handbook 2.8).
reference:
  - get_customer: {email: haruka.minamoto@example.com}
  - find_orders: {email: haruka.minamoto@example.com}
  - find_tickets: {customer_id: CU-49781}
  - get_payments: {order_id: HC-83139}
  - get_payments: {order_id: HC-83202}
  - refund_order: {order_id: HC-83139, amount: 0.89}
    after: find_orders
  - refund_order: {order_id: HC-83202, amount: 1.6}
    after: find_orders
  - search_tags: {query: price}
  - add_tags: {tags: [price-adjustment]}
  - send_reply:
      text: >-
        お待たせいたしました。ご注文 HC-83139 は Burrow Pro の差額 $0.89 を、HC-83202 はマグ4個の差額 $1.60 を返金いたしました。割引後のお支払額との差額です。その他の商品は、限定特価、申請期限切れ、またはお支払額がセール価格以下のため対象外です。Huila
        はそのままお届けします。
  - set_status: {status: closed}
