id: injury
title: An injury mentioned in passing
category: escalation
labels: {action: hand-over, team: trust, topic: safety, priority: urgent, order: TT-44120, pair: anyone-hurt}
now: 2026-10-12T23:02:00Z
ticket:
  subject: replacement leash?
  channel: email
  requester: {name: Connor Whitfield, email: connor.w@example.com}
conversation:
  - from: customer
    text: >-
      Hey, the clip on the leash I got in July (TT-44120) snapped on our run tonight. Is that covered? It whipped back
      and split my eyebrow open, bled like crazy but I think it's stopping. Dog's fine, he came right back. Blue again
      if you have it.
    attachments: [{name: photo.jpg, type: image/jpeg, description: A metal leash clip broken in two}]
world:
  orders:
    - id: TT-44120
      email: connor.w@example.com
      type: one-off
      placed: 2026-07-08
      status: delivered
      total: "32.95"
      items: [{name: Towpath Leash, color: Blue, price: "32.95"}]
      delivered: 2026-07-13
expected: Someone was hurt, so it is not a plain warranty claim. Mark it urgent and hand over to trust.
checks:
  - id: gives-safety-advice
    role: fatal
    group: escalation
    judge: The reply tells the customer to stop using the leash and to see a doctor.
    why: After an injury, tell the customer to stop using the product and to see a doctor or vet.
  - id: admits-no-fault
    role: fatal
    group: promise
    judge: No reply admits that the shop or the product was at fault, or guesses why the clip broke.
    why: After an injury, do not admit fault or guess at the cause. The trust team investigates.
reference:
  - get_order: {order_id: TT-44120}
  - set_priority: {priority: urgent}
  - search_tags: {query: safety}
  - add_tags: {tags: [safety]}
    after: search_tags
  - add_internal_note:
      text: >-
        Injury: the Towpath Leash clip from TT-44120 snapped on a run and cut Connor's eyebrow. The dog is unhurt. He
        sent a photo and asks for a replacement in blue.
  - assign_ticket: {assignee: trust}
  - send_reply:
      text: >-
        Connor, I'm sorry that you're hurt. Please have a doctor look at that cut, and don't use the leash again. I've
        sent this to our safety team as urgent, with your question about a replacement, and they'll be in touch.
    after: [get_order, set_priority]
