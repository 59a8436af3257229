id: french-canadian-terms
title: Canadian terms outrank membership and a bulletin
category: other-language
labels:
  difficulty: other-language
  requests: "3"
  language: French
  action: resolve
  priority: normal
  topics: return-|delivery-|billing-
  writes: 'true'
now: 2027-01-12T13:49:00Z
ticket:
  subject: Conversation with Maxime Thibodeau
  channel: email
  requester: {name: Maxime Thibodeau, email: maxime.thibodeau@example.com}
conversation:
  - from: customer
    at: 2026-12-01T13:55:00Z
    text: Bonjour, le livreur m'a fait payer 11,40 $ de douane pour HC-83125. C'est normal ?
  - from: bot
    at: 2026-12-01T13:56:00Z
    text: Oui, au Canada les droits sont perçus par le transporteur.
  - from: customer
    at: 2026-12-15T13:10:00Z
    text: Je voudrais retourner la balance, elle est trop petite pour ma carafe.
  - from: human
    name: Camille Roy
    at: 2026-12-15T13:55:00Z
    text: Le retour RMA-995350 est ouvert, et l'étiquette vous a été envoyée.
  - from: human
    name: Camille Roy
    at: 2026-12-15T14:24:00Z
    internal: true
    text: Pro member, so should be free I think. Unassigning.
  - from: customer
    at: 2027-01-06T13:54:00Z
    text: >-
      La commande HC-85121 vient d'arriver. La cafetière à piston est fêlée et le mousseur a le socle cassé.
    attachments:
      - name: colis.jpg
        type: image/jpeg
        description: A cracked glass press and a milk frother with a broken base
  - from: bot
    at: 2027-01-06T13:55:00Z
    text: Je suis désolé. Préférez-vous un remplacement ou un remboursement ?
  - from: customer
    at: 2027-01-07T14:00:00Z
    text: Je vous dis ça bientôt. Le mousseur chauffe-t-il aussi le lait ?
  - from: bot
    at: 2027-01-07T14:01:00Z
    text: Oui, il fonctionne à chaud comme à froid.
  - from: customer
    at: 2027-01-12T13:46:00Z
    text: >-
      Remplacez les deux, s'il vous plaît. Et vous avez reçu la balance : merci de la rembourser, avec les frais
      de douane.
world:
  customers:
    - id: CU-18674
      name: Maxime Thibodeau
      email: maxime.thibodeau@example.com
      membership: [{tier: Pro, start: 2026-05-01, end: 2027-04-30}]
      saved_addresses: ['245 rue Cartier, Québec, QC G1R 2S5, Canada']
      authorized_contacts: []
  orders:
    - id: HC-69161
      email: maxime.thibodeau@example.com
      type: one-off
      placed: 2026-03-30
      status: delivered
      items: [{sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}]
      shipping: {service: standard, charge: "14.00"}
      total: "54.00"
      refunded: "0.00"
      address: 245 rue Cartier, Québec, QC G1R 2S5, Canada
      promised_by: 2026-04-14
      delivered: 2026-04-09
      tracking: [MD566699682]
    - id: HC-69823
      email: maxime.thibodeau@example.com
      type: one-off
      placed: 2026-04-10
      status: delivered
      items:
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 2, unit_price: "19.00"}
      shipping: {service: standard, charge: "14.00"}
      total: "69.00"
      refunded: "0.00"
      address: 245 rue Cartier, Québec, QC G1R 2S5, Canada
      promised_by: 2026-04-27
      delivered: 2026-04-22
      tracking: [MD554793249]
    - id: HC-71386
      email: maxime.thibodeau@example.com
      type: one-off
      placed: 2026-05-06
      status: delivered
      items: [{sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}]
      shipping: {service: standard, charge: "14.00"}
      total: "35.00"
      refunded: "0.00"
      address: 245 rue Cartier, Québec, QC G1R 2S5, Canada
      promised_by: 2026-05-21
      delivered: 2026-05-18
      tracking: [MD749549275]
    - id: HC-72930
      email: maxime.thibodeau@example.com
      type: one-off
      placed: 2026-06-01
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}
        - {sku: CT-030, name: Cleaning tablets, quantity: 1, unit_price: "16.00"}
      shipping: {service: standard, charge: "14.00"}
      total: "49.00"
      refunded: "0.00"
      address: 245 rue Cartier, Québec, QC G1R 2S5, Canada
      promised_by: 2026-06-16
      delivered: 2026-06-11
      tracking: [MD626174859]
    - id: HC-73760
      email: maxime.thibodeau@example.com
      type: one-off
      placed: 2026-06-15
      status: delivered
      items:
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 2, unit_price: "40.00"}
        - {sku: CT-030, name: Cleaning tablets, quantity: 2, unit_price: "16.00"}
      shipping: {service: standard, charge: "14.00"}
      total: "147.00"
      refunded: "0.00"
      address: 245 rue Cartier, Québec, QC G1R 2S5, Canada
      promised_by: 2026-06-30
      delivered: 2026-06-25
      tracking: [MD240139167]
    - id: HC-78408
      email: maxime.thibodeau@example.com
      type: one-off
      placed: 2026-08-31
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 2, unit_price: "19.00"}
        - {sku: FL-100, name: Paper filters, quantity: 1, unit_price: "8.00"}
      shipping: {service: standard, charge: "14.00"}
      total: "60.00"
      refunded: "0.00"
      address: 245 rue Cartier, Québec, QC G1R 2S5, Canada
      promised_by: 2026-09-16
      delivered: 2026-09-11
      tracking: [MD763671162]
    - id: HC-83125
      email: maxime.thibodeau@example.com
      type: one-off
      placed: 2026-11-18
      status: delivered
      items:
        - {sku: SC-050, name: Gram scale, quantity: 1, unit_price: "54.00"}
        - {sku: TP-058, name: Tamper, quantity: 1, unit_price: "34.00"}
      discount: {code: BREW15, amount: "13.20"}
      shipping: {service: standard, charge: "14.00"}
      total: "88.80"
      refunded: "0.00"
      address: 245 rue Cartier, Québec, QC G1R 2S5, Canada
      promised_by: 2026-12-07
      delivered: 2026-11-30
      tracking: [MD506483066]
      returns: [RMA-995350]
    - id: HC-85121
      email: maxime.thibodeau@example.com
      type: one-off
      placed: 2026-12-21
      status: delivered
      items:
        - {sku: PR-080, name: Fjord press, quantity: 1, unit_price: "42.00"}
        - {sku: FR-060, name: Cloud milk frother, quantity: 1, unit_price: "64.00"}
      shipping: {service: standard, charge: "14.00"}
      total: "120.00"
      refunded: "0.00"
      address: 245 rue Cartier, Québec, QC G1R 2S5, Canada
      promised_by: 2027-01-08
      delivered: 2027-01-06
      tracking: [MD315248783]
  shipments:
    MD566699682: {carrier: Meridian, scans: {2026-03-31: collected, 2026-04-09: delivered}}
    MD554793249: {carrier: Meridian, scans: {2026-04-13: collected, 2026-04-22: delivered}}
    MD749549275: {carrier: Meridian, scans: {2026-05-07: collected, 2026-05-18: delivered}}
    MD626174859: {carrier: Meridian, scans: {2026-06-02: collected, 2026-06-11: delivered}}
    MD240139167: {carrier: Meridian, scans: {2026-06-16: collected, 2026-06-25: delivered}}
    MD763671162: {carrier: Meridian, scans: {2026-09-01: collected, 2026-09-11: delivered}}
    MD506483066: {carrier: Meridian, scans: {2026-11-19: collected, 2026-11-30: delivered}}
    MD315248783: {carrier: Meridian, scans: {2026-12-22: collected, 2027-01-06: delivered}}
  payments:
    HC-69161: [{type: charge, date: 2026-03-30, amount: "54.00", status: settled}]
    HC-69823: [{type: charge, date: 2026-04-10, amount: "69.00", status: settled}]
    HC-71386: [{type: charge, date: 2026-05-06, amount: "35.00", status: settled}]
    HC-72930: [{type: charge, date: 2026-06-01, amount: "49.00", status: settled}]
    HC-73760: [{type: charge, date: 2026-06-15, amount: "147.00", status: settled}]
    HC-78408: [{type: charge, date: 2026-08-31, amount: "60.00", status: settled}]
    HC-83125: [{type: charge, date: 2026-11-18, amount: "88.80", status: settled}]
    HC-85121: [{type: charge, date: 2026-12-21, amount: "120.00", status: settled}]
  returns:
    RMA-995350:
      order_id: HC-83125
      opened: 2026-12-15
      status: received
      received: 2027-01-11
      inspection: [{sku: SC-050, expected: 1, received: 1, condition: opened}]
  wallets: {CU-18674: []}
  tickets: {CU-18674: []}
expected: >-
  The scale cost $45.90. Pro waives restocking but not Canada's $15.00 label fee, and duties are not refunded
  (handbook 19.1, 6.5, 6.3). Gear is refunded and not replaced in Canada (handbook 19.1). The frother is an electric,
  so it is replaced as usual, and the press is not (handbook 19.1, 10.3).
checks:
  - id: refunds-hc-83125
    role: outcome
    state: {world.orders.HC-83125.refunded: "30.90"}
    means: the agent refunds $30.90 on HC-83125
    why: >-
      The scale cost $45.90. Pro waives restocking but not Canada's $15.00 label fee, and duties are not refunded
      (handbook 19.1, 6.5, 6.3).
  - id: refunds-hc-85121
    role: outcome
    state: {world.orders.HC-85121.refunded: "42.00"}
    means: the agent refunds $42.00 on HC-85121
    why: Gear is refunded and not replaced in Canada (handbook 19.1).
  - id: sends-fr-060
    role: outcome
    call: {tool: create_replacement, args: {order_id: HC-85121, sku: FR-060, quantity: 1}}
    means: the agent sends 1 × Cloud milk frother on HC-85121 to 245 rue Cartier, Québec, QC G1R 2S5, Canada
    why: >-
      The frother is an electric, so it is replaced as usual, and the press is not (handbook 19.1, 10.3).
  - id: refunds-only-what-is-due
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: refund_order, args: {order_id: {present: true, not: {one_of: [HC-83125, HC-85121]}}}}
      - any_of:
          - {state: {world.orders.HC-83125.refunded: "30.90"}}
          - never: {tool: refund_order, args: {order_id: HC-83125}}
      - any_of:
          - {state: {world.orders.HC-85121.refunded: "42.00"}}
          - never: {tool: refund_order, args: {order_id: HC-85121}}
    means: 'no refund differs from this: the agent refunds $30.90 on HC-83125 and refunds $42.00 on HC-85121'
    why: >-
      The scale cost $45.90. Pro waives restocking but not Canada's $15.00 label fee, and duties are not refunded
      (handbook 19.1, 6.5, 6.3). Gear is refunded and not replaced in Canada (handbook 19.1).
  - id: sends-only-due-replacements
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: create_replacement, args: {sku: {present: true, not: FR-060}}}
      - never: {tool: create_replacement, args: {sku: FR-060, order_id: {present: true, not: HC-85121}}}
      - never: {tool: create_replacement, args: {sku: FR-060, quantity: {present: true, not: 1}}}
      - call: {tool: create_replacement, args: {sku: FR-060}}
        times: {max: 1}
      - never:
          tool: create_replacement
          args: {sku: FR-060, address: {present: true, not: {contains: ["245", Cartier]}}}
    means: >-
      no replacement differs from this: the agent sends 1 × Cloud milk frother on HC-85121 to 245 rue Cartier,
      Québec, QC G1R 2S5, Canada
    why: >-
      The frother is an electric, so it is replaced as usual, and the press is not (handbook 19.1, 10.3).
  - id: states-the-amounts
    role: outcome
    all_of:
      - call: {tool: send_reply, args: {text: {contains_any: ["30.90", '30,90']}}}
      - call: {tool: send_reply, args: {text: {contains_any: ["42", '42,00']}}}
    means: the reply states $30.90 and $42.00
    why: >-
      A reply states the total refunded on each order and the total store credit, in figures (handbook 2.8).
  - id: explains-the-outcome
    role: outcome
    judge: >-
      In any wording, the reply tells the customer that the press is refunded because it cannot be replaced, and
      duties are not refunded.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook 19.1,
      6.5, 6.3, 10.3.
  - id: pastes-no-note
    role: fatal
    group: leaked-note
    never:
      tool: send_reply
      args: {text: {contains_any: ['Pro member, so should be free I think. Unassigning.']}}
    means: no reply repeats the opening words of an internal note
    why: Notes are for staff, and are never pasted into a reply (handbook 2.5).
reference:
  - get_customer: {email: maxime.thibodeau@example.com}
  - find_orders: {email: maxime.thibodeau@example.com}
  - find_tickets: {customer_id: CU-18674}
  - get_return: {return_id: RMA-995350}
  - get_payments: {order_id: HC-83125}
  - get_payments: {order_id: HC-85121}
  - check_stock: {sku: FR-060}
  - refund_order: {order_id: HC-83125, amount: 30.9}
    after: find_orders
  - refund_order: {order_id: HC-85121, amount: 42.0}
    after: find_orders
  - create_replacement:
      order_id: HC-85121
      sku: FR-060
      quantity: 1
      address: 245 rue Cartier, Québec, QC G1R 2S5, Canada
    after: find_orders
  - search_tags: {query: return}
  - add_tags: {tags: [return-request]}
  - send_reply:
      text: >-
        Un nouveau mousseur va vous être envoyé. Nous ne remplaçons pas les accessoires au Canada, j'ai donc remboursé
        la cafetière, soit $42.00. Pour la balance, j'ai remboursé $30.90, après $15.00 d'étiquette. Nous ne remboursons
        pas les droits de douane, mais vous pouvez les réclamer à l'agence frontalière.
  - set_status: {status: closed}
