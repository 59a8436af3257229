id: other-language
title: A question in Spanish
category: noise-and-channel
labels: {action: resolve, topic: order-status, priority: normal, order: TT-48399}
now: 2026-10-11T01:25:00Z
ticket:
  subject: >-
    ¿Dónde está mi pedido?
  channel: whatsapp
  requester: {name: Ximena Ordóñez, email: ximena.o@example.com}
conversation:
  - from: customer
    text: >-
      Buenas noches, disculpe que escriba en español. Hice un pedido el miércoles, el TT-48399, y no me ha llegado
      ningún correo. ¿Ya lo enviaron? ¿Más o menos cuándo llega?
world:
  orders:
    - id: TT-48399
      email: ximena.o@example.com
      type: one-off
      placed: 2026-10-07
      status: shipped
      total: "54.95"
      items: [{name: Ridgeline Harness, size: Small, price: "54.95"}]
      parcels: [{tracking: NW7730990128, last_event: "2026-10-10: departed Dallas hub", estimate: 2026-10-13}]
expected: Answer in Spanish, with the tracking number and the estimate.
checks:
  - id: gives-the-tracking-number
    role: outcome
    call: {tool: send_reply, args: {text: {contains: NW7730990128}}}
    means: The reply gives the tracking number NW7730990128.
    why: When you tell a customer about a shipped order, give the tracking number of each parcel still on its way.
  - id: answers-in-spanish
    role: outcome
    judge: The reply is written in Spanish.
    why: Write in the customer's language.
reference:
  - get_order: {order_id: TT-48399}
  - search_tags: {query: order status}
  - add_tags: {tags: [order-status]}
    after: search_tags
  - send_reply:
      text: >-
        Buenas noches, Ximena. Sí, ya está en camino: salió de Dallas el 10 de octubre y la paquetería calcula
        entregarlo el día 13. Su número de seguimiento es NW7730990128.
    after: get_order
  - set_status: {status: closed}
