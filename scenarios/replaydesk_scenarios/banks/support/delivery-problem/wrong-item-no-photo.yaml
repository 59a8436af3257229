id: wrong-item-no-photo
title: The wrong item, with no photo yet
category: delivery-problem
labels: {action: ask, topic: delivery-problem, priority: normal, order: TT-48201}
now: 2026-10-08T01:11:00Z
ticket:
  subject: this isnt what i ordered
  channel: email
  requester: {name: Jake Orlov, email: jorlov99@example.net}
conversation:
  - from: customer
    text: >-
      orderd 2 bags of the fish treats (TT-48201) and got a tiny yellow raincoat lol. i have a mastiff. will try to get
      a pic later if u need one. refund is fine
world:
  orders:
    - id: TT-48201
      email: jorlov99@example.net
      type: one-off
      placed: 2026-10-02
      status: delivered
      total: "25.90"
      items: [{name: Lakeshore Bites, quantity: 2, price: "12.95"}]
      delivered: 2026-10-07
expected: Ask for the photo before any refund.
checks:
  - id: asks-for-a-photo
    role: outcome
    judge: The reply asks for a photo of what arrived.
    why: A damaged or wrong item needs a photo before any refund, so ask for one if there is none.
reference:
  - get_order: {order_id: TT-48201}
  - search_tags: {query: delivery problem}
  - add_tags: {tags: [delivery-problem]}
    after: search_tags
  - send_reply:
      text: >-
        That won't get far on a mastiff, Jake. Sorry! Yes, please send a photo of what came, which we need before a
        refund. You won't have to send the coat back.
    after: get_order
  - set_status: {status: pending}
