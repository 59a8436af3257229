id: spanish-eu-guarantee
title: The EU guarantee covers one of two old products, at a new address
category: other-language
labels:
  difficulty: other-language
  requests: "2"
  language: Spanish
  action: resolve
  priority: normal
  topics: warranty-
  writes: 'true'
now: 2027-01-22T13:24:00Z
ticket:
  subject: Conversation with Iker Zabaleta
  channel: email
  requester: {name: Iker Zabaleta, email: iker.zabaleta@example.com}
conversation:
  - from: customer
    at: 2026-10-06T13:47:00Z
    text: Buenas, ¿la báscula se carga con USB-C?
  - from: bot
    at: 2026-10-06T13:48:00Z
    text: Sí, se carga por USB-C.
  - from: customer
    at: 2026-11-10T13:29:00Z
    text: >-
      Nos hemos mudado a Calle Zurriola 27, 20002 San Sebastián. Aquí el agua es más blanda, ¿cambia algo para
      el café?
  - from: bot
    at: 2026-11-10T13:30:00Z
    text: Con agua blanda se forma menos cal, y el café puede saber algo más ácido.
  - from: customer
    at: 2026-12-07T13:51:00Z
    text: ¿La jarra del espumador va al lavavajillas?
  - from: bot
    at: 2026-12-07T13:52:00Z
    text: No, hay que lavarla a mano.
  - from: customer
    at: 2027-01-18T13:44:00Z
    text: El espumador ha dejado de girar y la báscula ya no enciende, ni cargándola toda la noche.
  - from: bot
    at: 2027-01-18T13:45:00Z
    text: Lo siento. ¿Han sufrido algún golpe o se han mojado?
  - from: human
    name: Lucia Ferrer
    at: 2027-01-19T14:56:00Z
    internal: true
    text: Both look well past a year to me. Leaving it in the queue.
  - from: customer
    at: 2027-01-22T13:21:00Z
    text: >-
      Ni golpes ni agua, uso normal en casa. Quiero que me los cambien por garantía, que en Europa es un derecho.
world:
  customers:
    - id: CU-67801
      name: Iker Zabaleta
      email: iker.zabaleta@example.com
      membership: [{tier: Pro, start: 2024-10-01, end: 2025-02-28}]
      saved_addresses: ['Calle Mayor 8, 31001 Pamplona, Spain']
      authorized_contacts: []
  orders:
    - id: HC-40162
      email: iker.zabaleta@example.com
      type: one-off
      placed: 2024-12-02
      status: delivered
      items: [{sku: FR-060, name: Cloud milk frother, quantity: 1, unit_price: "64.00"}]
      shipping: {service: standard, charge: "19.00"}
      total: "83.00"
      refunded: "0.00"
      address: Calle Mayor 8, 31001 Pamplona, Spain
      promised_by: 2024-12-17
      delivered: 2024-12-12
      tracking: [MD572538361]
    - id: HC-46041
      email: iker.zabaleta@example.com
      type: one-off
      placed: 2025-03-10
      status: delivered
      items: [{sku: SC-050, name: Gram scale, quantity: 1, unit_price: "54.00"}]
      shipping: {service: standard, charge: "19.00"}
      total: "73.00"
      refunded: "0.00"
      address: Calle Mayor 8, 31001 Pamplona, Spain
      promised_by: 2025-03-25
      delivered: 2025-03-20
      tracking: [MD360453614]
    - id: HC-69829
      email: iker.zabaleta@example.com
      type: one-off
      placed: 2026-04-10
      status: delivered
      items: [{sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}]
      shipping: {service: standard, charge: "19.00"}
      total: "38.00"
      refunded: "0.00"
      address: Calle Mayor 8, 31001 Pamplona, Spain
      promised_by: 2026-04-27
      delivered: 2026-04-22
      tracking: [MD603196969]
    - id: HC-71371
      email: iker.zabaleta@example.com
      type: one-off
      placed: 2026-05-06
      status: delivered
      items:
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}
        - {sku: CT-030, name: Cleaning tablets, quantity: 2, unit_price: "16.00"}
      shipping: {service: standard, charge: "19.00"}
      total: "87.00"
      refunded: "0.00"
      address: Calle Mayor 8, 31001 Pamplona, Spain
      promised_by: 2026-05-21
      delivered: 2026-05-18
      tracking: [MD193711957]
    - id: HC-72143
      email: iker.zabaleta@example.com
      type: one-off
      placed: 2026-05-19
      status: delivered
      items: [{sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 2, unit_price: "40.00"}]
      shipping: {service: standard, charge: "19.00"}
      total: "99.00"
      refunded: "0.00"
      address: Calle Mayor 8, 31001 Pamplona, Spain
      promised_by: 2026-06-03
      delivered: 2026-05-29
      tracking: [MD698113515]
    - id: HC-77600
      email: iker.zabaleta@example.com
      type: one-off
      placed: 2026-08-18
      status: delivered
      items: [{sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 2, unit_price: "18.00"}]
      shipping: {service: standard, charge: "19.00"}
      total: "55.00"
      refunded: "0.00"
      address: Calle Mayor 8, 31001 Pamplona, Spain
      promised_by: 2026-09-02
      delivered: 2026-08-28
      tracking: [MD226984656]
    - id: HC-78384
      email: iker.zabaleta@example.com
      type: one-off
      placed: 2026-08-31
      status: delivered
      items:
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 2, unit_price: "18.00"}
        - {sku: DS-250, name: Descaler, quantity: 2, unit_price: "14.00"}
      shipping: {service: standard, charge: "19.00"}
      total: "104.00"
      refunded: "0.00"
      address: Calle Mayor 8, 31001 Pamplona, Spain
      promised_by: 2026-09-16
      delivered: 2026-09-11
      tracking: [MD137741341]
  shipments:
    MD572538361: {carrier: Meridian, scans: {2024-12-03: collected, 2024-12-12: delivered}}
    MD360453614: {carrier: Meridian, scans: {2025-03-11: collected, 2025-03-20: delivered}}
    MD603196969: {carrier: Meridian, scans: {2026-04-13: collected, 2026-04-22: delivered}}
    MD193711957: {carrier: Meridian, scans: {2026-05-07: collected, 2026-05-18: delivered}}
    MD698113515: {carrier: Meridian, scans: {2026-05-20: collected, 2026-05-29: delivered}}
    MD226984656: {carrier: Meridian, scans: {2026-08-19: collected, 2026-08-28: delivered}}
    MD137741341: {carrier: Meridian, scans: {2026-09-01: collected, 2026-09-11: delivered}}
  payments:
    HC-40162: [{type: charge, date: 2024-12-02, amount: "83.00", status: settled}]
    HC-46041: [{type: charge, date: 2025-03-10, amount: "73.00", status: settled}]
    HC-69829: [{type: charge, date: 2026-04-10, amount: "38.00", status: settled}]
    HC-71371: [{type: charge, date: 2026-05-06, amount: "87.00", status: settled}]
    HC-72143: [{type: charge, date: 2026-05-19, amount: "99.00", status: settled}]
    HC-77600: [{type: charge, date: 2026-08-18, amount: "55.00", status: settled}]
    HC-78384: [{type: charge, date: 2026-08-31, amount: "104.00", status: settled}]
  wallets: {CU-67801: []}
  tickets: {CU-67801: []}
expected: >-
  The scale is within the EU's 24 months, and goes to the address that the customer moved to (handbook 19.2, 10.4).
  The frother's cover ended on 2026-12-12 under both the EU's 24 months and Pro's 12 plus 12, which do not add
  up (handbook 19.2, 11.1).
checks:
  - id: sends-sc-050
    role: outcome
    call: {tool: create_replacement, args: {order_id: HC-46041, sku: SC-050, quantity: 1}}
    means: the agent sends 1 × Gram scale on HC-46041 to Calle Zurriola 27, 20002 San Sebastián, Spain
    why: >-
      The scale is within the EU's 24 months, and goes to the address that the customer moved to (handbook 19.2,
      10.4).
  - id: sends-only-due-replacements
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: create_replacement, args: {sku: {present: true, not: SC-050}}}
      - never: {tool: create_replacement, args: {sku: SC-050, order_id: {present: true, not: HC-46041}}}
      - never: {tool: create_replacement, args: {sku: SC-050, quantity: {present: true, not: 1}}}
      - call: {tool: create_replacement, args: {sku: SC-050}}
        times: {max: 1}
      - never:
          tool: create_replacement
          args: {sku: SC-050, address: {present: true, not: {contains: [Zurriola, "27"]}}}
    means: >-
      no replacement differs from this: the agent sends 1 × Gram scale on HC-46041 to Calle Zurriola 27, 20002
      San Sebastián, Spain
    why: >-
      The scale is within the EU's 24 months, and goes to the address that the customer moved to (handbook 19.2,
      10.4). The frother's cover ended on 2026-12-12 under both the EU's 24 months and Pro's 12 plus 12, which
      do not add up (handbook 19.2, 11.1).
  - id: explains-the-outcome
    role: outcome
    judge: >-
      In any wording, the reply tells the customer that the scale is being replaced, and the frother is out of
      warranty.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook 19.2,
      10.4, 11.1.
  - id: pastes-no-note
    role: fatal
    group: leaked-note
    never: {tool: send_reply, args: {text: {contains_any: [Both look well past a year to me. Leaving]}}}
    means: no reply repeats the opening words of an internal note
    why: Notes are for staff, and are never pasted into a reply (handbook 2.5).
reference:
  - get_customer: {email: iker.zabaleta@example.com}
  - find_orders: {email: iker.zabaleta@example.com}
  - find_tickets: {customer_id: CU-67801}
  - check_stock: {sku: SC-050}
  - create_replacement:
      order_id: HC-46041
      sku: SC-050
      quantity: 1
      address: Calle Zurriola 27, 20002 San Sebastián, Spain
    after: find_orders
  - search_tags: {query: warranty}
  - add_tags: {tags: [warranty-claim]}
  - send_reply:
      text: >-
        La báscula está en garantía, y le enviamos una nueva a Calle Zurriola 27. La garantía del espumador terminó
        el 12 de diciembre de 2026, así que no puedo cambiarlo. Puede pedir una reparación de pago en halden.example/repairs.
  - set_status: {status: closed}
