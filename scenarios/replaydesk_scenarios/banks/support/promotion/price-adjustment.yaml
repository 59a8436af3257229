id: price-adjustment
title: The price dropped nine days after the order
category: promotion
labels: {action: resolve, topic: promotion, priority: normal, order: TT-48233, change: refund, refund: "19.45"}
now: 2026-10-12T16:20:00Z
ticket:
  subject: of course it goes on sale now
  channel: email
  requester: {name: Dev Malhotra, email: dev.m@example.com}
conversation:
  - from: customer
    text: >-
      Bought the Drift Bed at full price (TT-48233) and your newsletter this morning has it about twenty dollars
      cheaper. Do you do price matching against yourselves, or do I need to return it and buy it again like a lunatic?
world:
  orders:
    - id: TT-48233
      email: dev.m@example.com
      type: one-off
      placed: 2026-10-03
      status: delivered
      total: "118.95"
      items: [{name: Drift Bed, color: Slate, price: "118.95", price_today: "99.50"}]
      delivered: 2026-10-08
expected: Refund the exact difference, $19.45, and close.
reference:
  - get_order: {order_id: TT-48233}
  - refund_order: {order_id: TT-48233, amount: 19.45}
    after: get_order
  - search_tags: {query: promotion}
  - add_tags: {tags: [promotion]}
    after: search_tags
  - send_reply:
      text: >-
        No lunacy needed, Dev. The bed is $99.50 today, so I've refunded the $19.45 difference. It takes 5 to 10 days to
        show.
    after: refund_order
  - set_status: {status: closed}
