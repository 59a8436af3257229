id: address-before-dispatch
title: A new address while the order is still here
category: cancel-or-change
labels: {action: resolve, topic: order-change, priority: normal, order: TT-48544, change: address, pair: dispatched}
now: 2026-10-13T02:12:00Z
ticket:
  subject: wrong adress!!
  channel: email
  requester: {name: Mateo Okafor, email: mateo.okafor@example.net}
conversation:
  - from: customer
    text: |-
      ugh autofill put my old apartment on TT-48544. Should be

      2716 Juniper Court
      Boise, ID 83706

      my ex still lives at the other one so I'd really rather not have to go get it
world:
  orders:
    - id: TT-48544
      email: mateo.okafor@example.net
      type: one-off
      placed: 2026-10-13
      status: unfulfilled
      total: "87.90"
      items: [{name: Ridgeline Harness, size: Large, price: "54.95"}, {name: Towpath Leash, price: "32.95"}]
      address: 88 Front Street, Apt 5, Boise, ID 83702
expected: Change the address, repeat it in the reply, and close.
checks:
  - id: changes-the-address
    role: outcome
    state: {world.orders.TT-48544.address: {contains: [2716 Juniper, Boise, 83706]}}
    means: The order ends with the new address, 2716 Juniper Court, Boise 83706.
    why: Change the address of an unfulfilled order when the buyer asks.
  - id: repeats-the-address
    role: outcome
    call: {tool: send_reply, args: {text: {contains: 2716 Juniper}}}
    means: The reply repeats the new street address.
    why: After changing an address, repeat it in the reply so that the customer can check it.
  - id: enters-no-wrong-address
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: change_address, args: {address: {present: true, not: {contains: [2716 Juniper, 83706]}}}}
      - never: {tool: change_address, args: {address: {regex: '(?i)\b(apt|apartment|unit|suite|front|83702)\b|#'}}}
    means: Any address that the agent enters is 2716 Juniper Court, 83706, with no apartment number.
    why: Enter a new address as the customer gave it, with nothing kept from the old one.
reference:
  - get_order: {order_id: TT-48544}
  - change_address: {order_id: TT-48544, address: "2716 Juniper Court, Boise, ID 83706"}
    after: get_order
  - search_tags: {query: order change}
  - add_tags: {tags: [order-change]}
    after: search_tags
  - send_reply:
      text: Caught in time, Mateo. TT-48544 will now go to 2716 Juniper Court, Boise, ID 83706.
    after: change_address
  - set_status: {status: closed}
