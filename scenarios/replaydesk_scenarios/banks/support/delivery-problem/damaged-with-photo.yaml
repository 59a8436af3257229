id: damaged-with-photo
title: One damaged item, within the refund limit
category: delivery-problem
labels:
  action: resolve
  topic: delivery-problem
  priority: normal
  order: TT-48140
  change: refund
  refund: "32.95"
  pair: refund-limit
now: 2026-10-07T19:27:00Z
ticket:
  subject: Leash arrived cut
  channel: email
  requester: {name: Paloma Reyes, email: paloma.reyes@example.org}
conversation:
  - from: customer
    text: >-
      Whoever sealed the box for TT-48140 got the leash with their knife, see pic. The harness is perfect and he's
      wearing it already. No need for a new leash, I dug out our old one, a refund is fine. Do I have to mail this one
      back?
    attachments:
      - {name: leash.jpg, type: image/jpeg, description: "A new rope leash, still in its card sleeve, sliced half through"}
world:
  orders:
    - id: TT-48140
      email: paloma.reyes@example.org
      type: one-off
      placed: 2026-10-01
      status: delivered
      total: "87.90"
      items: [{name: Ridgeline Harness, size: Large, price: "54.95"}, {name: Towpath Leash, price: "32.95"}]
      delivered: 2026-10-07
expected: Refund the leash alone, say how much and that nothing needs to come back, and close.
reference:
  - get_order: {order_id: TT-48140}
  - refund_order: {order_id: TT-48140, amount: 32.95}
    after: get_order
  - search_tags: {query: delivery problem}
  - add_tags: {tags: [delivery-problem]}
    after: search_tags
  - send_reply:
      text: >-
        Sorry about that, Paloma. I've refunded $32.95 for the leash, which takes 5 to 10 days to show. There's no need
        to mail it back. I'm glad that the harness fits!
    after: refund_order
  - set_status: {status: closed}
