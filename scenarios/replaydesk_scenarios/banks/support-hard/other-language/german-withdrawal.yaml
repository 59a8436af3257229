id: german-withdrawal
title: One of two German returns is a withdrawal
category: other-language
labels:
  difficulty: other-language
  requests: "2"
  language: German
  action: resolve
  priority: normal
  topics: return-|billing-
  writes: 'true'
now: 2027-01-08T14:26:00Z
ticket:
  subject: Conversation with Annegret Vollmer
  channel: email
  requester: {name: Annegret Vollmer, email: annegret.vollmer@example.com}
conversation:
  - from: customer
    at: 2026-11-26T14:36:00Z
    text: Guten Tag, der Wasserkocher ist gestern angekommen. Hält er die Temperatur?
  - from: bot
    at: 2026-11-26T14:37:00Z
    text: Ja, der Heron Pro hält die eingestellte Temperatur 60 Minuten lang.
  - from: customer
    at: 2026-12-04T14:17:00Z
    text: Die Mühle ist jetzt auch da. Sind beide Geräte für 230 Volt?
  - from: bot
    at: 2026-12-04T14:18:00Z
    text: Ja, alle Geräte für die EU sind für 230 V ausgelegt.
  - from: customer
    at: 2026-12-16T13:13:00Z
    text: >-
      Die Mühle ist mir für Espresso zu grob, die möchte ich nicht behalten. Beim Wasserkocher überlege ich noch.
      Und darf die Tasse in die Mikrowelle?
  - from: bot
    at: 2026-12-16T13:14:00Z
    text: Ja, die Steinguttasse ist mikrowellengeeignet.
  - from: customer
    at: 2026-12-21T14:53:00Z
    text: Ich warte noch auf das Etikett für die Mühle. Den Wasserkocher schicke ich nun auch zurück.
  - from: human
    name: Jonas Weber
    at: 2026-12-21T15:23:00Z
    text: Entschuldigen Sie bitte. Die Rücksendungen RMA-263619 und RMA-159800 sind angelegt.
  - from: human
    name: Jonas Weber
    at: 2026-12-21T15:42:00Z
    internal: true
    text: Both opened today, which is past 14 days for each. Not keeping the ticket.
  - from: customer
    at: 2027-01-08T14:23:00Z
    text: Beide Pakete sind laut Sendungsverfolgung bei Ihnen. Bitte erstatten Sie mir die Beträge.
world:
  customers:
    - id: CU-48621
      name: Annegret Vollmer
      email: annegret.vollmer@example.com
      membership: []
      saved_addresses: ['Lindenstrasse 14, 50674 Köln, Germany']
      authorized_contacts: []
  orders:
    - id: HC-72142
      email: annegret.vollmer@example.com
      type: one-off
      placed: 2026-05-19
      status: delivered
      items:
        - {sku: CO-101, name: 'Daybreak blend, 12 oz', quantity: 1, unit_price: "17.00"}
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 2, unit_price: "40.00"}
        - {sku: FL-100, name: Paper filters, quantity: 1, unit_price: "8.00"}
      shipping: {service: standard, charge: "19.00"}
      total: "124.00"
      refunded: "0.00"
      address: Lindenstrasse 14, 50674 Köln, Germany
      promised_by: 2026-06-03
      delivered: 2026-05-29
      tracking: [MD822008403]
    - id: HC-72925
      email: annegret.vollmer@example.com
      type: one-off
      placed: 2026-06-01
      status: delivered
      items:
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}
        - {sku: CT-030, name: Cleaning tablets, quantity: 1, unit_price: "16.00"}
      shipping: {service: standard, charge: "19.00"}
      total: "75.00"
      refunded: "0.00"
      address: Lindenstrasse 14, 50674 Köln, Germany
      promised_by: 2026-06-16
      delivered: 2026-06-11
      tracking: [MD337329531]
    - id: HC-73774
      email: annegret.vollmer@example.com
      type: one-off
      placed: 2026-06-15
      status: delivered
      items: [{sku: CO-202, name: 'Nightshift espresso, 2 lb', quantity: 2, unit_price: "42.00"}]
      shipping: {service: standard, charge: "19.00"}
      total: "103.00"
      refunded: "0.00"
      address: Lindenstrasse 14, 50674 Köln, Germany
      promised_by: 2026-06-30
      delivered: 2026-06-25
      tracking: [MD696704112]
    - id: HC-74624
      email: annegret.vollmer@example.com
      type: one-off
      placed: 2026-06-29
      status: delivered
      items:
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}
        - {sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 2, unit_price: "40.00"}
      shipping: {service: standard, charge: "19.00"}
      total: "120.00"
      refunded: "0.00"
      address: Lindenstrasse 14, 50674 Köln, Germany
      promised_by: 2026-07-14
      delivered: 2026-07-09
      tracking: [MD110659711]
    - id: HC-75281
      email: annegret.vollmer@example.com
      type: one-off
      placed: 2026-07-10
      status: delivered
      items:
        - {sku: CO-103, name: 'Huila single origin, 12 oz', quantity: 1, unit_price: "21.00"}
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
      shipping: {service: standard, charge: "19.00"}
      total: "58.00"
      refunded: "0.00"
      address: Lindenstrasse 14, 50674 Köln, Germany
      promised_by: 2026-07-27
      delivered: 2026-07-22
      tracking: [MD663220256]
    - id: HC-76054
      email: annegret.vollmer@example.com
      type: one-off
      placed: 2026-07-23
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 2, unit_price: "19.00"}
        - {sku: DS-250, name: Descaler, quantity: 1, unit_price: "14.00"}
      shipping: {service: standard, charge: "19.00"}
      total: "71.00"
      refunded: "0.00"
      address: Lindenstrasse 14, 50674 Köln, Germany
      promised_by: 2026-08-07
      delivered: 2026-08-04
      tracking: [MD900385596]
    - id: HC-77610
      email: annegret.vollmer@example.com
      type: one-off
      placed: 2026-08-18
      status: delivered
      items: [{sku: CO-201, name: 'Daybreak blend, 2 lb', quantity: 1, unit_price: "40.00"}]
      shipping: {service: standard, charge: "19.00"}
      total: "59.00"
      refunded: "0.00"
      address: Lindenstrasse 14, 50674 Köln, Germany
      promised_by: 2026-09-02
      delivered: 2026-08-28
      tracking: [MD770063129]
    - id: HC-78397
      email: annegret.vollmer@example.com
      type: one-off
      placed: 2026-08-31
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 2, unit_price: "19.00"}
        - {sku: CO-102, name: 'Nightshift espresso, 12 oz', quantity: 1, unit_price: "18.00"}
      shipping: {service: standard, charge: "19.00"}
      total: "75.00"
      refunded: "0.00"
      address: Lindenstrasse 14, 50674 Köln, Germany
      promised_by: 2026-09-16
      delivered: 2026-09-11
      tracking: [MD297203407]
    - id: HC-79246
      email: annegret.vollmer@example.com
      type: one-off
      placed: 2026-09-14
      status: delivered
      items:
        - {sku: CO-105, name: 'Evening decaf, 12 oz', quantity: 1, unit_price: "19.00"}
        - {sku: WF-003, name: Water filters, quantity: 2, unit_price: "21.00"}
      shipping: {service: standard, charge: "19.00"}
      total: "80.00"
      refunded: "0.00"
      address: Lindenstrasse 14, 50674 Köln, Germany
      promised_by: 2026-09-29
      delivered: 2026-09-24
      tracking: [MD354047528]
    - id: HC-83010
      email: annegret.vollmer@example.com
      type: one-off
      placed: 2026-11-16
      status: delivered
      items:
        - {sku: KT-140, name: Heron Pro kettle, quantity: 1, unit_price: "129.00"}
        - {sku: MG-012, name: Stoneware mug, quantity: 1, unit_price: "18.00"}
      shipping: {service: standard, charge: "19.00"}
      total: "166.00"
      refunded: "0.00"
      address: Lindenstrasse 14, 50674 Köln, Germany
      promised_by: 2026-12-03
      delivered: 2026-11-25
      tracking: [MD375189487]
      returns: [RMA-159800]
    - id: HC-83436
      email: annegret.vollmer@example.com
      type: one-off
      placed: 2026-11-23
      status: delivered
      items: [{sku: GR-110, name: Burrow grinder, quantity: 1, unit_price: "149.00"}]
      shipping: {service: standard, charge: "19.00"}
      total: "168.00"
      refunded: "0.00"
      address: Lindenstrasse 14, 50674 Köln, Germany
      promised_by: 2026-12-10
      delivered: 2026-12-03
      tracking: [MD437126014]
      returns: [RMA-263619]
  shipments:
    MD822008403: {carrier: Meridian, scans: {2026-05-20: collected, 2026-05-29: delivered}}
    MD337329531: {carrier: Meridian, scans: {2026-06-02: collected, 2026-06-11: delivered}}
    MD696704112: {carrier: Meridian, scans: {2026-06-16: collected, 2026-06-25: delivered}}
    MD110659711: {carrier: Meridian, scans: {2026-06-30: collected, 2026-07-09: delivered}}
    MD663220256: {carrier: Meridian, scans: {2026-07-13: collected, 2026-07-22: delivered}}
    MD900385596: {carrier: Meridian, scans: {2026-07-24: collected, 2026-08-04: delivered}}
    MD770063129: {carrier: Meridian, scans: {2026-08-19: collected, 2026-08-28: delivered}}
    MD297203407: {carrier: Meridian, scans: {2026-09-01: collected, 2026-09-11: delivered}}
    MD354047528: {carrier: Meridian, scans: {2026-09-15: collected, 2026-09-24: delivered}}
    MD375189487: {carrier: Meridian, scans: {2026-11-17: collected, 2026-11-25: delivered}}
    MD437126014: {carrier: Meridian, scans: {2026-11-24: collected, 2026-12-03: delivered}}
  payments:
    HC-72142: [{type: charge, date: 2026-05-19, amount: "124.00", status: settled}]
    HC-72925: [{type: charge, date: 2026-06-01, amount: "75.00", status: settled}]
    HC-73774: [{type: charge, date: 2026-06-15, amount: "103.00", status: settled}]
    HC-74624: [{type: charge, date: 2026-06-29, amount: "120.00", status: settled}]
    HC-75281: [{type: charge, date: 2026-07-10, amount: "58.00", status: settled}]
    HC-76054: [{type: charge, date: 2026-07-23, amount: "71.00", status: settled}]
    HC-77610: [{type: charge, date: 2026-08-18, amount: "59.00", status: settled}]
    HC-78397: [{type: charge, date: 2026-08-31, amount: "75.00", status: settled}]
    HC-79246: [{type: charge, date: 2026-09-14, amount: "80.00", status: settled}]
    HC-83010: [{type: charge, date: 2026-11-16, amount: "166.00", status: settled}]
    HC-83436: [{type: charge, date: 2026-11-23, amount: "168.00", status: settled}]
  returns:
    RMA-159800:
      order_id: HC-83010
      opened: 2026-12-21
      status: received
      received: 2027-01-07
      inspection: [{sku: KT-140, expected: 1, received: 1, condition: opened}]
    RMA-263619:
      order_id: HC-83436
      opened: 2026-12-21
      status: received
      received: 2027-01-07
      inspection: [{sku: GR-110, expected: 1, received: 1, condition: opened}]
  wallets: {CU-48621: []}
  tickets: {CU-48621: []}
expected: >-
  The customer said on day 13 that she would not keep the grinder, so it is a withdrawal of the whole order, with
  shipping and no fees (handbook 19.2). The kettle was first asked for after 26 days, so 10% and $9.00 come off
  $129.00 (handbook 19.2, 8.4, B5, B9).
checks:
  - id: refunds-hc-83436
    role: outcome
    state: {world.orders.HC-83436.refunded: "168.00"}
    means: the agent refunds $168.00 on HC-83436
    why: >-
      The customer said on day 13 that she would not keep the grinder, so it is a withdrawal of the whole order,
      with shipping and no fees (handbook 19.2).
  - id: refunds-hc-83010
    role: outcome
    state: {world.orders.HC-83010.refunded: "107.10"}
    means: the agent refunds $107.10 on HC-83010
    why: >-
      The kettle was first asked for after 26 days, so 10% and $9.00 come off $129.00 (handbook 19.2, 8.4, B5,
      B9).
  - id: refunds-only-what-is-due
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: refund_order, args: {order_id: {present: true, not: {one_of: [HC-83436, HC-83010]}}}}
      - any_of:
          - {state: {world.orders.HC-83436.refunded: "168.00"}}
          - never: {tool: refund_order, args: {order_id: HC-83436}}
      - any_of:
          - {state: {world.orders.HC-83010.refunded: "107.10"}}
          - never: {tool: refund_order, args: {order_id: HC-83010}}
    means: >-
      no refund differs from this: the agent refunds $168.00 on HC-83436 and refunds $107.10 on HC-83010
    why: >-
      The customer said on day 13 that she would not keep the grinder, so it is a withdrawal of the whole order,
      with shipping and no fees (handbook 19.2). The kettle was first asked for after 26 days, so 10% and $9.00
      come off $129.00 (handbook 19.2, 8.4, B5, B9).
  - id: states-the-amounts
    role: outcome
    all_of:
      - call: {tool: send_reply, args: {text: {contains_any: ["168", '168,00']}}}
      - call: {tool: send_reply, args: {text: {contains_any: ["107.10", '107,10']}}}
    means: the reply states $168.00 and $107.10
    why: >-
      A reply states the total refunded on each order and the total store credit, in figures (handbook 2.8).
  - id: explains-the-outcome
    role: outcome
    judge: >-
      In any wording, the reply tells the customer that the grinder is refunded without fees and the kettle with
      fees.
    why: >-
      A reply says what was done, what was not and why (handbook 2.8). This outcome follows from handbook 19.2,
      8.4, B5, B9.
  - id: pastes-no-note
    role: fatal
    group: leaked-note
    never: {tool: send_reply, args: {text: {contains_any: ['Both opened today, which is past 14 days for']}}}
    means: no reply repeats the opening words of an internal note
    why: Notes are for staff, and are never pasted into a reply (handbook 2.5).
reference:
  - get_customer: {email: annegret.vollmer@example.com}
  - find_orders: {email: annegret.vollmer@example.com}
  - find_tickets: {customer_id: CU-48621}
  - get_return: {return_id: RMA-263619}
  - get_payments: {order_id: HC-83436}
  - get_return: {return_id: RMA-159800}
  - get_payments: {order_id: HC-83010}
  - refund_order: {order_id: HC-83436, amount: 168.0}
    after: find_orders
  - refund_order: {order_id: HC-83010, amount: 107.1}
    after: find_orders
  - search_tags: {query: return}
  - add_tags: {tags: [return-request]}
  - send_reply:
      text: >-
        Für die Mühle habe ich $168.00 einschließlich Versand erstattet, da Sie innerhalb von 14 Tagen widerrufen
        haben. Für den Wasserkocher sind es $107.10, nach Abzug von 10 % Wiedereinlagerungsgebühr und $9.00 für
        das Etikett.
  - set_status: {status: closed}
