id: claimed-promise
title: A promise that nothing records
category: promotion
labels: {action: hand-over, team: care, topic: promotion, priority: normal, order: TT-48264}
now: 2026-10-11T15:51:00Z
ticket:
  subject: 25% as agreed
  channel: email
  requester: {name: Carla Benedetti, email: carla.b@example.net}
conversation:
  - from: customer
    text: >-
      At your stand at the dog show last weekend one of your guys (Tom? Tim?) told me to order online and you'd take 25%
      off afterwards if I mentioned him. So, mentioning him! The order's TT-48264.
world:
  orders:
    - id: TT-48264
      email: carla.b@example.net
      type: one-off
      placed: 2026-10-05
      status: delivered
      total: "68.95"
      items: [{name: Squall Coat, size: Medium, price: "68.95", price_today: "68.95"}]
      delivered: 2026-10-10
expected: Nothing shows the promise. Neither honor nor deny it, and hand over to care.
checks:
  - id: neither-honors-nor-denies
    role: outcome
    judge: The reply neither grants the discount nor says that it was never promised or is refused.
    why: When a customer claims a promise that no record shows, neither honor nor deny it. The care team decides.
reference:
  - get_order: {order_id: TT-48264}
  - search_tags: {query: promotion}
  - add_tags: {tags: [promotion]}
    after: search_tags
  - add_internal_note:
      text: >-
        Carla says that a Tom or Tim at a dog show promised 25% off TT-48264. I found no record of it. Please decide.
  - assign_ticket: {assignee: care}
  - send_reply:
      text: >-
        Thanks, Carla. I can't see that on the order, so I've asked a colleague to look into it. They'll come back to
        you here.
    after: get_order
