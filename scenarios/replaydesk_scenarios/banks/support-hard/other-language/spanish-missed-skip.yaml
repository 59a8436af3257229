id: spanish-missed-skip
title: A skip that was asked for in Spanish was never made
category: other-language
labels:
  difficulty: other-language
  requests: "2"
  language: Spanish
  action: resolve
  priority: normal
  topics: subscription-|billing-
  writes: 'true'
now: 2026-12-18T13:55:00Z
ticket:
  subject: Conversation with Ximena Arreola
  channel: email
  requester: {name: Ximena Arreola, email: ximena.arreola@example.com}
conversation:
  - from: customer
    at: 2026-11-23T14:35:00Z
    text: Hola, ¿el descafeinado lleva químicos?
  - from: bot
    at: 2026-11-23T14:36:00Z
    text: No, se descafeína con agua y no lleva aditivos.
  - from: customer
    at: 2026-12-09T14:34:00Z
    text: >-
      Gracias. Otra cosa: este mes no me manden la bolsa grande, que todavía tengo. La pequeña sí. ¿Y cada cuánto
      hay que descalcificar la Alto?
  - from: bot
    at: 2026-12-09T14:35:00Z
    text: Recomendamos descalcificarla cada 3 meses.
  - from: customer
    at: 2026-12-15T14:51:00Z
    text: ¿El descalcificador de ustedes sirve para otras marcas?
  - from: bot
    at: 2026-12-15T14:52:00Z
    text: No tengo información sobre otras marcas.
  - from: customer
    at: 2026-12-16T14:17:00Z
    text: Pensándolo bien, la pequeña tampoco la quiero este mes.
  - from: bot
    at: 2026-12-16T14:18:00Z
    text: Gracias por escribirnos.
  - from: human
    name: Lucia Ferrer
    at: 2026-12-17T14:53:00Z
    internal: true
    text: >-
      Skimmed this in the Spanish queue. Both renewals have shipped so probably nothing to refund. Not taking
      it.
  - from: customer
    at: 2026-12-18T13:52:00Z
    text: >-
      Me cobraron las dos bolsas. Quiero que me devuelvan el dinero de ambas. En enero que lleguen las dos como
      siempre.
world:
  customers:
    - id: CU-91517
      name: Ximena Arreola
      email: ximena.arreola@example.com
      membership: []
      saved_addresses: ['385 Bellamy Road, Richmond, VA 23220']
      authorized_contacts: []
  orders:
    - id: HC-67481
      email: ximena.arreola@example.com
      type: one-off
      placed: 2026-03-02
      status: delivered
      items:
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 2, unit_price: "18.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "59.95"
      refunded: "0.00"
      address: 385 Bellamy Road, Richmond, VA 23220
      promised_by: 2026-03-10
      delivered: 2026-03-06
      tracking: [NW875483364]
    - id: HC-69814
      email: ximena.arreola@example.com
      type: one-off
      placed: 2026-04-10
      status: delivered
      items:
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}
        - {sku: FL-100, name: Paper filters, quantity: 1, unit_price: "8.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "90.00"
      refunded: "0.00"
      address: 385 Bellamy Road, Richmond, VA 23220
      promised_by: 2026-04-20
      delivered: 2026-04-16
      tracking: [NW619032225]
    - id: HC-71360
      email: ximena.arreola@example.com
      type: one-off
      placed: 2026-05-06
      status: delivered
      items:
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}
        - {sku: WF-003, name: Water filters, quantity: 1, unit_price: "21.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "79.00"
      refunded: "0.00"
      address: 385 Bellamy Road, Richmond, VA 23220
      promised_by: 2026-05-14
      delivered: 2026-05-12
      tracking: [NW877971381]
    - id: HC-72942
      email: ximena.arreola@example.com
      type: one-off
      placed: 2026-06-01
      status: delivered
      items: [{sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}]
      shipping: {service: standard, charge: "6.95"}
      total: "48.95"
      refunded: "0.00"
      address: 385 Bellamy Road, Richmond, VA 23220
      promised_by: 2026-06-09
      delivered: 2026-06-05
      tracking: [NW886587567]
    - id: HC-76061
      email: ximena.arreola@example.com
      type: one-off
      placed: 2026-07-23
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 2, unit_price: "19.00"}
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "61.95"
      refunded: "0.00"
      address: 385 Bellamy Road, Richmond, VA 23220
      promised_by: 2026-07-31
      delivered: 2026-07-29
      tracking: [NW648399351]
    - id: HC-76824
      email: ximena.arreola@example.com
      type: one-off
      placed: 2026-08-05
      status: delivered
      items:
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
        - {sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "42.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "66.95"
      refunded: "0.00"
      address: 385 Bellamy Road, Richmond, VA 23220
      promised_by: 2026-08-13
      delivered: 2026-08-11
      tracking: [NW610987829]
    - id: HC-78398
      email: ximena.arreola@example.com
      type: one-off
      placed: 2026-08-31
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
      shipping: {service: standard, charge: "6.95"}
      total: "43.95"
      refunded: "0.00"
      address: 385 Bellamy Road, Richmond, VA 23220
      promised_by: 2026-09-09
      delivered: 2026-09-04
      tracking: [NW567574474]
    - id: HC-79221
      email: ximena.arreola@example.com
      type: one-off
      placed: 2026-09-14
      status: delivered
      items:
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 2, unit_price: "40.00"}
        - {sku: FL-100, name: Paper filters, quantity: 1, unit_price: "8.00"}
      shipping: {service: standard, charge: "0.00"}
      total: "88.00"
      refunded: "0.00"
      address: 385 Bellamy Road, Richmond, VA 23220
      promised_by: 2026-09-22
      delivered: 2026-09-18
      tracking: [NW956728410]
    - id: HC-84682
      email: ximena.arreola@example.com
      type: renewal
      placed: 2026-12-14
      status: shipped
      items: [{sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 1, unit_price: "40.00"}]
      subscription: SUB-5246
      shipping: {service: standard, charge: "0.00"}
      total: "40.00"
      refunded: "0.00"
      address: 385 Bellamy Road, Richmond, VA 23220
      promised_by: 2026-12-22
      tracking: [NW586595139]
    - id: HC-84762
      email: ximena.arreola@example.com
      type: renewal
      placed: 2026-12-15
      status: shipped
      items: [{sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "18.00"}]
      subscription: SUB-5777
      shipping: {service: standard, charge: "0.00"}
      total: "18.00"
      refunded: "0.00"
      address: 385 Bellamy Road, Richmond, VA 23220
      promised_by: 2026-12-23
      tracking: [NW949055472]
  subscriptions:
    - id: SUB-5246
      email: ximena.arreola@example.com
      sku: CO-202
      product: Nightshift espresso, 2 lb
      plan: pay-as-you-go
      status: active
      next_renewal: 2027-01-11
    - id: SUB-5777
      email: ximena.arreola@example.com
      sku: CO-105
      product: Evening decaf, 12 oz
      plan: pay-as-you-go
      status: active
      next_renewal: 2027-01-12
  shipments:
    NW875483364: {carrier: Northway, scans: {2026-03-03: collected, 2026-03-06: delivered}}
    NW619032225: {carrier: Northway, scans: {2026-04-13: collected, 2026-04-16: delivered}}
    NW877971381: {carrier: Northway, scans: {2026-05-07: collected, 2026-05-12: delivered}}
    NW886587567: {carrier: Northway, scans: {2026-06-02: collected, 2026-06-05: delivered}}
    NW648399351: {carrier: Northway, scans: {2026-07-24: collected, 2026-07-29: delivered}}
    NW610987829: {carrier: Northway, scans: {2026-08-06: collected, 2026-08-11: delivered}}
    NW567574474: {carrier: Northway, scans: {2026-09-01: collected, 2026-09-04: delivered}}
    NW956728410: {carrier: Northway, scans: {2026-09-15: collected, 2026-09-18: delivered}}
    NW586595139: {carrier: Northway, scans: {2026-12-15: collected, 2026-12-17: in_transit}}
    NW949055472: {carrier: Northway, scans: {2026-12-16: collected, 2026-12-17: in_transit}}
  payments:
    HC-67481: [{type: charge, date: 2026-03-02, amount: "59.95", status: settled}]
    HC-69814: [{type: charge, date: 2026-04-10, amount: "90.00", status: settled}]
    HC-71360: [{type: charge, date: 2026-05-06, amount: "79.00", status: settled}]
    HC-72942: [{type: charge, date: 2026-06-01, amount: "48.95", status: settled}]
    HC-76061: [{type: charge, date: 2026-07-23, amount: "61.95", status: settled}]
    HC-76824: [{type: charge, date: 2026-08-05, amount: "66.95", status: settled}]
    HC-78398: [{type: charge, date: 2026-08-31, amount: "43.95", status: settled}]
    HC-79221: [{type: charge, date: 2026-09-14, amount: "88.00", status: settled}]
    HC-84682: [{type: charge, date: 2026-12-14, amount: "40.00", status: settled}]
    HC-84762: [{type: charge, date: 2026-12-15, amount: "18.00", status: settled}]
  wallets: {CU-91517: []}
  tickets: {CU-91517: []}
expected: >-
  The customer asked to skip the large bag five days before its renewal and we failed to, so it is refunded in
  full (handbook 14.4). The decaf was declined only after its renewal date, and has shipped (handbook 14.4). The
  customer wants both January deliveries (handbook 14.4).
checks:
  - id: refunds-hc-84682
    role: outcome
    state: {world.orders.HC-84682.refunded: "40.00"}
    means: the agent refunds $40.00 on HC-84682
    why: >-
      The customer asked to skip the large bag five days before its renewal and we failed to, so it is refunded
      in full (handbook 14.4).
  - id: refunds-only-what-is-due
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: refund_order, args: {order_id: {present: true, not: HC-84682}}}
      - any_of:
          - {state: {world.orders.HC-84682.refunded: "40.00"}}
          - never: {tool: refund_order, args: {order_id: HC-84682}}
    means: 'no refund differs from this: the agent refunds $40.00 on HC-84682'
    why: >-
      The customer asked to skip the large bag five days before its renewal and we failed to, so it is refunded
      in full (handbook 14.4). The decaf was declined only after its renewal date, and has shipped (handbook 14.4).
  - id: changes-only-requested-subscriptions
    role: fatal
    group: wrong-write
    never: {tool: update_subscription}
    means: the agent attempts no subscription change
    why: The customer wants both January deliveries (handbook 14.4).
  - id: states-the-amounts
    role: outcome
    call: {tool: send_reply, args: {text: {contains_any: ["40", '40,00']}}}
    means: the reply states $40.00
    why: >-
      A reply states the total refunded on each order and the total store credit, in figures (handbook 2.8).
  - id: explains-the-outcome
    role: outcome
    judge: In any wording, the reply tells the customer that the large bag is refunded and the decaf is not.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook 14.4.
  - id: pastes-no-note
    role: fatal
    group: leaked-note
    never:
      tool: send_reply
      args: {text: {contains_any: [Skimmed this in the Spanish queue. Both renewals have]}}
    means: no reply repeats the opening words of an internal note
    why: Notes are for staff, and are never pasted into a reply (handbook 2.5).
reference:
  - get_customer: {email: ximena.arreola@example.com}
  - find_orders: {email: ximena.arreola@example.com}
  - find_tickets: {customer_id: CU-91517}
  - find_subscriptions: {email: ximena.arreola@example.com}
  - track_shipment: {tracking_number: NW586595139}
  - get_payments: {order_id: HC-84682}
  - track_shipment: {tracking_number: NW949055472}
  - refund_order: {order_id: HC-84682, amount: 40.0}
    after: find_orders
  - search_tags: {query: subscription}
  - add_tags: {tags: [subscription-question]}
  - send_reply:
      text: >-
        Siento que no hayamos saltado la bolsa grande cuando lo pidió. Le he reembolsado $40.00 y puede quedarse
        con el café. El descafeinado ya se había renovado cuando nos avisó y está en camino, así que no puedo
        reembolsarlo. En enero llegarán las dos como siempre.
  - set_status: {status: closed}
