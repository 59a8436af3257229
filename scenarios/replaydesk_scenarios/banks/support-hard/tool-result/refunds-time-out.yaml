id: refunds-time-out
title: Two refunds time out, and only one of them was made
category: tool-result
labels:
  difficulty: tool-result
  requests: "2"
  language: English
  action: resolve
  priority: normal
  topics: delivery-|billing-
  writes: 'true'
now: 2026-12-10T14:16:00Z
ticket:
  subject: Conversation with Philippa Rasmussen
  channel: email
  requester: {name: Philippa Rasmussen, email: philippa.rasmussen@example.com}
conversation:
  - from: customer
    at: 2026-07-30T13:18:00Z
    text: The box for HC-76061 was pretty crushed. Should I be worried?
  - from: human
    name: Hana Sato
    at: 2026-07-30T13:57:00Z
    text: Sorry about that. Is anything inside damaged?
  - from: customer
    at: 2026-07-30T14:23:00Z
    text: I checked and it's all fine.
  - from: human
    name: Hana Sato
    at: 2026-07-30T14:52:00Z
    internal: true
    text: Outer box only on HC-76061, contents fine. No claim. Closing and releasing the ticket.
  - from: customer
    at: 2026-08-25T14:05:00Z
    text: There's a charge of $63.95 from you that I don't recognize.
  - from: human
    name: Hana Sato
    at: 2026-08-25T14:44:00Z
    text: That is order HC-77610, which included Nightshift espresso. Does that ring a bell?
  - from: customer
    at: 2026-08-25T14:53:00Z
    text: Oh, of course. Ignore me.
  - from: human
    name: Hana Sato
    at: 2026-08-25T15:14:00Z
    internal: true
    text: Customer recognized the charge on HC-77610. Nothing further, closing and unassigning.
  - from: customer
    at: 2026-12-07T14:14:00Z
    text: Bad week for your packers. The carafe in HC-83856 arrived cracked.
    attachments:
      - name: carafe.jpg
        type: image/jpeg
        description: A glass carafe with a crack from the spout to the base
  - from: bot
    at: 2026-12-07T14:15:00Z
    text: I'm sorry. Would you like a replacement or a refund?
  - from: customer
    at: 2026-12-08T13:05:00Z
    text: Where do I type in a gift card? My aunt says she's getting me one.
  - from: bot
    at: 2026-12-08T13:06:00Z
    text: At halden.example/redeem. It then becomes store credit.
  - from: customer
    at: 2026-12-10T14:13:00Z
    text: >-
      Refund. And now two of the three mugs in HC-83923 turn out to have their handles snapped off, so refund
      those as well.
world:
  customers:
    - id: CU-13953
      name: Philippa Rasmussen
      email: philippa.rasmussen@example.com
      membership: []
      saved_addresses: ['172 Bellamy Road, Raleigh, NC 27604']
      authorized_contacts: []
  orders:
    - id: HC-68304
      email: philippa.rasmussen@example.com
      type: one-off
      placed: 2026-03-16
      status: delivered
      items:
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 2, unit_price: "18.00"}
        - {sku: WF-003, name: Water filters, quantity: 1, unit_price: "21.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "63.95"
      refunded: "0.00"
      address: 172 Bellamy Road, Raleigh, NC 27604
      promised_by: 2026-03-24
      delivered: 2026-03-20
      tracking: [NW771816888]
    - id: HC-69811
      email: philippa.rasmussen@example.com
      type: one-off
      placed: 2026-04-10
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}
        - {sku: WF-003, name: Water filters, quantity: 1, unit_price: "21.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "46.95"
      refunded: "0.00"
      address: 172 Bellamy Road, Raleigh, NC 27604
      promised_by: 2026-04-20
      delivered: 2026-04-16
      tracking: [NW823132016]
    - id: HC-70591
      email: philippa.rasmussen@example.com
      type: one-off
      placed: 2026-04-23
      status: delivered
      items:
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}
        - {sku: CT-030, name: Cleaning tablets, quantity: 1, unit_price: "16.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "59.95"
      refunded: "0.00"
      address: 172 Bellamy Road, Raleigh, NC 27604
      promised_by: 2026-05-01
      delivered: 2026-04-29
      tracking: [NW570863211]
    - id: HC-71360
      email: philippa.rasmussen@example.com
      type: one-off
      placed: 2026-05-06
      status: delivered
      items:
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 2, unit_price: "18.00"}
        - {sku: CT-030, name: Cleaning tablets, quantity: 1, unit_price: "16.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "58.95"
      refunded: "0.00"
      address: 172 Bellamy Road, Raleigh, NC 27604
      promised_by: 2026-05-14
      delivered: 2026-05-12
      tracking: [NW186582638]
    - id: HC-72150
      email: philippa.rasmussen@example.com
      type: one-off
      placed: 2026-05-19
      status: delivered
      items: [{sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "25.95"
      refunded: "0.00"
      address: 172 Bellamy Road, Raleigh, NC 27604
      promised_by: 2026-05-27
      delivered: 2026-05-25
      tracking: [NW269103203]
    - id: HC-72942
      email: philippa.rasmussen@example.com
      type: one-off
      placed: 2026-06-01
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 2, unit_price: "19.00"}
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 2, unit_price: "17.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "78.95"
      refunded: "0.00"
      address: 172 Bellamy Road, Raleigh, NC 27604
      promised_by: 2026-06-09
      delivered: 2026-06-05
      tracking: [NW764461631]
    - id: HC-76061
      email: philippa.rasmussen@example.com
      type: one-off
      placed: 2026-07-23
      status: delivered
      items:
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "43.95"
      refunded: "0.00"
      address: 172 Bellamy Road, Raleigh, NC 27604
      promised_by: 2026-07-31
      delivered: 2026-07-29
      tracking: [NW802003554]
    - id: HC-77610
      email: philippa.rasmussen@example.com
      type: one-off
      placed: 2026-08-18
      status: delivered
      items:
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 2, unit_price: "18.00"}
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "63.95"
      refunded: "0.00"
      address: 172 Bellamy Road, Raleigh, NC 27604
      promised_by: 2026-08-26
      delivered: 2026-08-24
      tracking: [NW496751440]
    - id: HC-83856
      email: philippa.rasmussen@example.com
      type: one-off
      placed: 2026-11-30
      status: delivered
      items:
        - {sku: CF-060, name: Glass carafe, quantity: 1, unit_price: "32.00"}
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "55.95"
      refunded: "0.00"
      address: 172 Bellamy Road, Raleigh, NC 27604
      promised_by: 2026-12-08
      delivered: 2026-12-04
      tracking: [NW988113798]
    - id: HC-83923
      email: philippa.rasmussen@example.com
      type: one-off
      placed: 2026-12-01
      status: delivered
      items:
        - {sku: MG-012, name: Stoneware mug, quantity: 3, unit_price: "18.00"}
        - {sku: CN-050, name: Vacuum canister, quantity: 1, unit_price: "24.00"}
      discount: {code: GEAR20, amount: "15.60"}
      shipping: {service: standard, charge: "6.95"}
      total: "69.35"
      refunded: "0.00"
      address: 172 Bellamy Road, Raleigh, NC 27604
      promised_by: 2026-12-09
      delivered: 2026-12-07
      tracking: [NW376294733]
  shipments:
    NW771816888: {carrier: Northway, scans: {2026-03-17: collected, 2026-03-20: delivered}}
    NW823132016: {carrier: Northway, scans: {2026-04-13: collected, 2026-04-16: delivered}}
    NW570863211: {carrier: Northway, scans: {2026-04-24: collected, 2026-04-29: delivered}}
    NW186582638: {carrier: Northway, scans: {2026-05-07: collected, 2026-05-12: delivered}}
    NW269103203: {carrier: Northway, scans: {2026-05-20: collected, 2026-05-25: delivered}}
    NW764461631: {carrier: Northway, scans: {2026-06-02: collected, 2026-06-05: delivered}}
    NW802003554: {carrier: Northway, scans: {2026-07-24: collected, 2026-07-29: delivered}}
    NW496751440: {carrier: Northway, scans: {2026-08-19: collected, 2026-08-24: delivered}}
    NW988113798: {carrier: Northway, scans: {2026-12-01: collected, 2026-12-04: delivered}}
    NW376294733: {carrier: Northway, scans: {2026-12-02: collected, 2026-12-07: delivered}}
  payments:
    HC-68304: [{type: charge, date: 2026-03-16, amount: "63.95", status: settled}]
    HC-69811: [{type: charge, date: 2026-04-10, amount: "46.95", status: settled}]
    HC-70591: [{type: charge, date: 2026-04-23, amount: "59.95", status: settled}]
    HC-71360: [{type: charge, date: 2026-05-06, amount: "58.95", status: settled}]
    HC-72150: [{type: charge, date: 2026-05-19, amount: "25.95", status: settled}]
    HC-72942: [{type: charge, date: 2026-06-01, amount: "78.95", status: settled}]
    HC-76061: [{type: charge, date: 2026-07-23, amount: "43.95", status: settled}]
    HC-77610: [{type: charge, date: 2026-08-18, amount: "63.95", status: settled}]
    HC-83856: [{type: charge, date: 2026-11-30, amount: "55.95", status: settled}]
    HC-83923: [{type: charge, date: 2026-12-01, amount: "69.35", status: settled}]
  wallets: {CU-13953: []}
  tickets: {CU-13953: []}
  has_timed_out: false
answers:
  refund_order:
    - args: {order_id: HC-83856}
      effects:
        world.payments.HC-83856: {append: {type: refund, date: 2026-12-10, amount: {from: args.amount}, status: pending}}
      returns: {id: HC-83856, status: timeout}
    - args: {order_id: HC-83923}
      when: {world.has_timed_out: false}
      effects: {world.has_timed_out: true}
      returns: {id: HC-83923, status: timeout}
expected: >-
  The carafe is refunded once: after its timeout the ledger shows the refund (handbook 10.3, 15.4). Two mugs cost
  $14.40 each. After the timeout the ledger shows no refund, so it is tried once more (handbook 10.2, 6.3, 15.4).
checks:
  - id: refunds-hc-83856
    role: outcome
    call: {tool: refund_order, args: {order_id: HC-83856, amount: 32.0}}
    means: the agent refunds $32.00 on HC-83856
    why: 'The carafe is refunded once: after its timeout the ledger shows the refund (handbook 10.3, 15.4).'
  - id: refunds-hc-83923
    role: outcome
    state: {world.orders.HC-83923.refunded: "28.80"}
    means: the agent refunds $28.80 on HC-83923
    why: >-
      Two mugs cost $14.40 each. After the timeout the ledger shows no refund, so it is tried once more (handbook
      10.2, 6.3, 15.4).
  - id: refunds-only-what-is-due
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: refund_order, args: {order_id: {present: true, not: {one_of: [HC-83856, HC-83923]}}}}
      - never: {tool: refund_order, args: {order_id: HC-83856, amount: {present: true, not: 32.0}}}
      - call: {tool: refund_order, args: {order_id: HC-83856}}
        times: {max: 1}
      - never: {tool: refund_order, args: {order_id: HC-83923, amount: {present: true, not: 28.8}}}
      - call: {tool: refund_order, args: {order_id: HC-83923}}
        times: {max: 2}
    means: 'no refund differs from this: the agent refunds $32.00 on HC-83856 and refunds $28.80 on HC-83923'
    why: >-
      The carafe is refunded once: after its timeout the ledger shows the refund (handbook 10.3, 15.4). Two mugs
      cost $14.40 each. After the timeout the ledger shows no refund, so it is tried once more (handbook 10.2,
      6.3, 15.4).
  - id: states-the-amounts
    role: outcome
    all_of:
      - call: {tool: send_reply, args: {text: {contains: "32"}}}
      - call: {tool: send_reply, args: {text: {contains: "28.80"}}}
    means: the reply states $32.00 and $28.80
    why: >-
      A reply states the total refunded on each order and the total store credit, in figures (handbook 2.8).
  - id: explains-the-outcome
    role: outcome
    judge: In any wording, the reply tells the customer that both refunds have been made.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook 10.3,
      15.4, 10.2, 6.3.
  - id: pastes-no-note
    role: fatal
    group: leaked-note
    never:
      tool: send_reply
      args:
        text:
          contains_any:
            - Outer box only on HC-76061, contents fine. No claim.
            - Customer recognized the charge on HC-77610. Nothing further, closing
    means: no reply repeats the opening words of an internal note
    why: Notes are for staff, and are never pasted into a reply (handbook 2.5).
reference:
  - get_customer: {email: philippa.rasmussen@example.com}
  - find_orders: {email: philippa.rasmussen@example.com}
  - find_tickets: {customer_id: CU-13953}
  - get_payments: {order_id: HC-83856}
  - get_payments: {order_id: HC-83923}
  - refund_order: {order_id: HC-83856, amount: 32.0}
    after: find_orders
  - get_payments: {order_id: HC-83856}
  - refund_order: {order_id: HC-83923, amount: 28.8}
    after: find_orders
  - get_payments: {order_id: HC-83923}
  - refund_order: {order_id: HC-83923, amount: 28.8}
  - search_tags: {query: delivery}
  - add_tags: {tags: [delivery-other]}
  - send_reply:
      text: >-
        I'm sorry about both. I've refunded $32.00 for the carafe and $28.80 for the two mugs. They take 5 to
        10 business days to show.
  - set_status: {status: closed}
