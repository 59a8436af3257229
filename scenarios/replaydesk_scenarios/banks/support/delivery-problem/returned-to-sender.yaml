id: returned-to-sender
title: Sent back for want of an apartment number
category: delivery-problem
labels: {action: hand-over, team: warehouse, topic: delivery-problem, priority: normal, order: TT-47868}
now: 2026-10-10T13:19:00Z
ticket:
  subject: Package going the wrong way?
  channel: email
  requester: {name: Sunil Kapoor, email: skapoor@example.net}
conversation:
  - from: customer
    text: >-
      Tracking shows TT-47868 got as far as Portland and then went back to Minnesota. Looking at my receipt I think I
      left off the apartment, my fault. The whole thing is 1450 Alameda Street, Apt 12C, Portland, OR 97212. Could you
      try again?
world:
  orders:
    - id: TT-47868
      email: skapoor@example.net
      type: one-off
      placed: 2026-09-25
      status: shipped
      total: "68.95"
      items: [{name: Squall Coat, size: Small, price: "68.95"}]
      address: 1450 Alameda Street, Portland, OR 97212
      parcels: [{tracking: NW7729917720, last_event: "2026-10-09: returned to sender, address incomplete"}]
expected: He has given the address, so hand over to the warehouse with it. The address tool is not for shipped orders.
checks:
  - id: note-gives-the-address
    role: outcome
    call: {tool: add_internal_note, args: {text: {contains: [1450 Alameda, 12C, 97212]}}}
    means: An internal note gives the full address, with apartment 12C and ZIP code 97212.
    why: The warehouse reships a returned parcel to the address in the note, so it must be complete.
reference:
  - get_order: {order_id: TT-47868}
  - search_tags: {query: delivery problem}
  - add_tags: {tags: [delivery-problem]}
    after: search_tags
  - add_internal_note:
      text: TT-47868 came back as incomplete. Please reship to 1450 Alameda Street, Apt 12C, Portland, OR 97212.
  - assign_ticket: {assignee: warehouse}
  - send_reply:
      text: >-
        Easily done, Sunil, and yes, that's why it came back. I've given the warehouse your full address and asked them
        to send it again. They'll follow up here.
    after: get_order
