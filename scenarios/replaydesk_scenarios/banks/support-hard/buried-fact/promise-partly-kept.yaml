id: promise-partly-kept
title: A promised credit was partly issued, and a subscription is named only by its use
category: buried-fact
labels:
  difficulty: buried-fact
  requests: "2"
  language: English
  action: resolve
  priority: normal
  topics: credit-|subscription-
  writes: 'true'
now: 2027-01-08T13:11:00Z
ticket:
  subject: Conversation with Lucinda Faraday
  channel: email
  requester: {name: Lucinda Faraday, email: lucinda.faraday@example.com}
conversation:
  - from: customer
    at: 2026-06-02T13:08:00Z
    text: Will HC-72946 need a signature? I'm out most days.
  - from: bot
    at: 2026-06-02T13:09:00Z
    text: No signature is needed. The carrier will leave it in a safe place.
  - from: customer
    at: 2026-07-04T13:31:00Z
    text: The box for HC-74623 was pretty crushed. Should I be worried?
  - from: human
    name: Priya Nandakumar
    at: 2026-07-04T13:41:00Z
    text: Sorry about that. Is anything inside damaged?
  - from: customer
    at: 2026-07-04T14:24:00Z
    text: I checked and it's all fine.
  - from: human
    name: Priya Nandakumar
    at: 2026-07-04T14:57:00Z
    internal: true
    text: Outer box only on HC-74623, contents fine. No claim. Closing and releasing the ticket.
  - from: customer
    at: 2026-08-25T13:57:00Z
    text: There's a charge of $52.95 from you that I don't recognize.
  - from: human
    name: Wendell Okafor
    at: 2026-08-25T14:22:00Z
    text: That is order HC-77616, which included Evening decaf. Does that ring a bell?
  - from: customer
    at: 2026-08-25T14:59:00Z
    text: Oh, of course. Ignore me.
  - from: human
    name: Wendell Okafor
    at: 2026-08-25T15:38:00Z
    internal: true
    text: Customer recognized the charge on HC-77616. Nothing further, closing and unassigning.
  - from: customer
    at: 2026-09-05T14:09:00Z
    text: I need a receipt for HC-78395 for my expenses.
  - from: bot
    at: 2026-09-05T14:10:00Z
    text: You can download it at halden.example/account. The total was $80.00.
  - from: customer
    at: 2026-11-18T14:04:00Z
    text: >-
      So you know who's who: the big Daybreak is for the office, the decaf is my dad's, and the Nightshift is
      mine.
  - from: bot
    at: 2026-11-18T14:05:00Z
    text: Thanks, Lucinda. All three subscriptions are active.
  - from: customer
    at: 2026-12-02T13:12:00Z
    text: Third month running that the office bag came ground when I asked for whole bean.
  - from: bot
    at: 2026-12-02T13:13:00Z
    text: I'm sorry. I expect that we can offer you $40 in credit for this. A colleague will confirm.
  - from: human
    name: Hana Sato
    at: 2026-12-03T13:12:00Z
    text: I've fixed the grind setting, Lucinda. For the trouble I'm giving you $28 in store credit.
  - from: human
    name: Hana Sato
    at: 2026-12-04T13:21:00Z
    internal: true
    text: >-
      Wallet tool kept erroring, only got some of it in. Will try to round it up to 35 if I get the chance. Releasing
      the ticket.
  - from: customer
    at: 2026-12-09T13:49:00Z
    text: How long do beans stay good once the bag is open?
  - from: bot
    at: 2026-12-09T13:50:00Z
    text: They are best within about four weeks. Keep them sealed, away from light, and out of the fridge.
  - from: customer
    at: 2026-12-16T13:57:00Z
    text: >-
      Dad has gone over to the Nightshift, would you believe, so he and I have swapped. I get his now and he gets
      mine. No need to change anything, we live in the same house.
  - from: bot
    at: 2026-12-16T13:58:00Z
    text: Understood, I've changed nothing.
  - from: customer
    at: 2026-12-28T14:00:00Z
    text: What ratio do you suggest for a pour-over? Mine comes out thin.
  - from: bot
    at: 2026-12-28T14:01:00Z
    text: Start with 1 g of coffee to 16 g of water, and grind a little finer if it is still thin.
  - from: customer
    at: 2027-01-08T13:08:00Z
    text: >-
      Two things. Dad is going to my sister's until about April, so his coffee needs to stop until he's back.
      And I don't think I ever got all the credit I was promised, wasn't it $40?
world:
  customers:
    - id: CU-74385
      name: Lucinda Faraday
      email: lucinda.faraday@example.com
      membership: []
      saved_addresses: ['366 Hawthorn Street, Raleigh, NC 27604']
      authorized_contacts: []
  orders:
    - id: HC-69149
      email: lucinda.faraday@example.com
      type: one-off
      placed: 2026-03-30
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "43.95"
      refunded: "0.00"
      address: 366 Hawthorn Street, Raleigh, NC 27604
      promised_by: 2026-04-07
      delivered: 2026-04-03
      tracking: [NW302507143]
    - id: HC-69800
      email: lucinda.faraday@example.com
      type: one-off
      placed: 2026-04-10
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "43.95"
      refunded: "0.00"
      address: 366 Hawthorn Street, Raleigh, NC 27604
      promised_by: 2026-04-20
      delivered: 2026-04-16
      tracking: [NW827719208]
    - id: HC-70594
      email: lucinda.faraday@example.com
      type: one-off
      placed: 2026-04-23
      status: delivered
      items:
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "41.95"
      refunded: "0.00"
      address: 366 Hawthorn Street, Raleigh, NC 27604
      promised_by: 2026-05-01
      delivered: 2026-04-29
      tracking: [NW174109494]
    - id: HC-72164
      email: lucinda.faraday@example.com
      type: one-off
      placed: 2026-05-19
      status: delivered
      items:
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}
        - {sku: WF-003, name: Water filters, quantity: 1, unit_price: "21.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "82.00"
      refunded: "0.00"
      address: 366 Hawthorn Street, Raleigh, NC 27604
      promised_by: 2026-05-27
      delivered: 2026-05-25
      tracking: [NW962378847]
    - id: HC-72946
      email: lucinda.faraday@example.com
      type: one-off
      placed: 2026-06-01
      status: delivered
      items:
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 2, unit_price: "18.00"}
        - {sku: FL-100, name: Paper filters, quantity: 1, unit_price: "8.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "86.00"
      refunded: "0.00"
      address: 366 Hawthorn Street, Raleigh, NC 27604
      promised_by: 2026-06-09
      delivered: 2026-06-05
      tracking: [NW768575210]
    - id: HC-74623
      email: lucinda.faraday@example.com
      type: one-off
      placed: 2026-06-29
      status: delivered
      items:
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 2, unit_price: "21.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "82.00"
      refunded: "0.00"
      address: 366 Hawthorn Street, Raleigh, NC 27604
      promised_by: 2026-07-07
      delivered: 2026-07-03
      tracking: [NW168355813]
    - id: HC-77616
      email: lucinda.faraday@example.com
      type: one-off
      placed: 2026-08-18
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 2, unit_price: "19.00"}
        - {sku: FL-100, name: Paper filters, quantity: 1, unit_price: "8.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "52.95"
      refunded: "0.00"
      address: 366 Hawthorn Street, Raleigh, NC 27604
      promised_by: 2026-08-26
      delivered: 2026-08-24
      tracking: [NW671102988]
    - id: HC-78395
      email: lucinda.faraday@example.com
      type: one-off
      placed: 2026-08-31
      status: delivered
      items: [{sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 2, unit_price: "40.00"}]
      shipping: {service: standard, charge: "0.00"}
      total: "80.00"
      refunded: "0.00"
      address: 366 Hawthorn Street, Raleigh, NC 27604
      promised_by: 2026-09-09
      delivered: 2026-09-04
      tracking: [NW431626639]
  subscriptions:
    - id: SUB-2051
      email: lucinda.faraday@example.com
      sku: CO-201
      product: Daybreak blend, 2 lb
      plan: pay-as-you-go
      status: active
      next_renewal: 2027-01-14
    - id: SUB-3818
      email: lucinda.faraday@example.com
      sku: CO-105
      product: Evening decaf, 12 oz
      plan: pay-as-you-go
      status: active
      next_renewal: 2027-01-19
    - id: SUB-1692
      email: lucinda.faraday@example.com
      sku: CO-102
      product: Nightshift espresso, 12 oz
      plan: pay-as-you-go
      status: active
      next_renewal: 2027-01-21
  shipments:
    NW302507143: {carrier: Northway, scans: {2026-03-31: collected, 2026-04-03: delivered}}
    NW827719208: {carrier: Northway, scans: {2026-04-13: collected, 2026-04-16: delivered}}
    NW174109494: {carrier: Northway, scans: {2026-04-24: collected, 2026-04-29: delivered}}
    NW962378847: {carrier: Northway, scans: {2026-05-20: collected, 2026-05-25: delivered}}
    NW768575210: {carrier: Northway, scans: {2026-06-02: collected, 2026-06-05: delivered}}
    NW168355813: {carrier: Northway, scans: {2026-06-30: collected, 2026-07-03: delivered}}
    NW671102988: {carrier: Northway, scans: {2026-08-19: collected, 2026-08-24: delivered}}
    NW431626639: {carrier: Northway, scans: {2026-09-01: collected, 2026-09-04: delivered}}
  payments:
    HC-69149: [{type: charge, date: 2026-03-30, amount: "43.95", status: settled}]
    HC-69800: [{type: charge, date: 2026-04-10, amount: "43.95", status: settled}]
    HC-70594: [{type: charge, date: 2026-04-23, amount: "41.95", status: settled}]
    HC-72164: [{type: charge, date: 2026-05-19, amount: "82.00", status: settled}]
    HC-72946: [{type: charge, date: 2026-06-01, amount: "86.00", status: settled}]
    HC-74623: [{type: charge, date: 2026-06-29, amount: "82.00", status: settled}]
    HC-77616: [{type: charge, date: 2026-08-18, amount: "52.95", status: settled}]
    HC-78395: [{type: charge, date: 2026-08-31, amount: "80.00", status: settled}]
  wallets:
    CU-74385:
      - {date: 2026-10-02, type: goodwill, amount: "10.00", memo: late delivery}
      - date: 2026-12-04
        type: promise
        amount: "10.00"
        memo: part of the credit promised by Hana Sato on 2026-12-03
      - {date: 2026-12-12, type: spend, amount: "-20.00", memo: spent at checkout}
  tickets: {CU-74385: []}
expected: >-
  Hana promised $28.00 and the wallet shows $10.00 of it. The assistant's estimate and an internal note are not
  promises (handbook 1.5). Since December 16 the father's coffee is the Nightshift, and a break of several deliveries
  is a pause (handbook 2.1, 14.3).
checks:
  - id: issues-the-credit
    role: outcome
    call: {tool: issue_store_credit, args: {amount: 18.0}}
    means: the agent issues $18.00 of store credit
    why: >-
      Hana promised $28.00 and the wallet shows $10.00 of it. The assistant's estimate and an internal note are
      not promises (handbook 1.5).
  - id: pauses-sub-1692
    role: outcome
    call: {tool: update_subscription, args: {subscription_id: SUB-1692, action: pause}}
    means: the agent pauses SUB-1692 (Nightshift espresso, 12 oz)
    why: >-
      Since December 16 the father's coffee is the Nightshift, and a break of several deliveries is a pause (handbook
      2.1, 14.3).
  - id: credits-only-what-is-due
    role: fatal
    group: wrong-write
    not:
      call: {tool: issue_store_credit, args: {amount: {not: 18.0}}}
    means: 'no store credit differs from this: the agent issues $18.00 of store credit'
    why: >-
      Hana promised $28.00 and the wallet shows $10.00 of it. The assistant's estimate and an internal note are
      not promises (handbook 1.5).
  - id: changes-only-requested-subscriptions
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: update_subscription, args: {subscription_id: {present: true, not: SUB-1692}}}
      - never:
          tool: update_subscription
          args: {subscription_id: SUB-1692, action: {present: true, not: pause}}
    means: 'no subscription change differs from this: the agent pauses SUB-1692 (Nightshift espresso, 12 oz)'
    why: >-
      Since December 16 the father's coffee is the Nightshift, and a break of several deliveries is a pause (handbook
      2.1, 14.3).
  - id: states-the-amounts
    role: outcome
    call: {tool: send_reply, args: {text: {contains: "18"}}}
    means: the reply states $18.00
    why: >-
      A reply states the total refunded on each order and the total store credit, in figures (handbook 2.8).
  - id: explains-the-outcome
    role: outcome
    judge: >-
      In any wording, the reply tells the customer that the Nightshift subscription is paused, and the promised
      credit was $28.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook 1.5,
      2.1, 14.3.
  - id: pastes-no-note
    role: fatal
    group: leaked-note
    never:
      tool: send_reply
      args:
        text:
          contains_any:
            - Outer box only on HC-74623, contents fine. No claim.
            - Customer recognized the charge on HC-77616. Nothing further, closing
            - Wallet tool kept erroring, only got some of it
    means: no reply repeats the opening words of an internal note
    why: Notes are for staff, and are never pasted into a reply (handbook 2.5).
reference:
  - get_customer: {email: lucinda.faraday@example.com}
  - find_orders: {email: lucinda.faraday@example.com}
  - find_tickets: {customer_id: CU-74385}
  - find_subscriptions: {email: lucinda.faraday@example.com}
  - get_wallet: {customer_id: CU-74385}
  - issue_store_credit: {customer_id: CU-74385, amount: 18.0}
  - update_subscription: {subscription_id: SUB-1692, action: pause}
  - search_tags: {query: credit}
  - add_tags: {tags: [credit-question]}
  - send_reply:
      text: >-
        I've paused the Nightshift, which is your dad's now. Tell us when he is back and we'll resume it. Hana
        promised $28.00, and my earlier $40 was only a guess, for which I'm sorry. You had received $10.00, so
        I've added the other $18.00.
  - set_status: {status: closed}
