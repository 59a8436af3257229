# yaml-language-server: $schema=../schemas/scenario.json
id: where-is-my-order
category: shipping
conversation:
  - from: customer
    text: hi, ordered last week (A-1001) and heard nothing since. is it on its way?
world:
  orders:
    - {id: A-1001, status: shipped, tracking: TRK-55810}
expected: Look the order up, and say that it has shipped.
checks:
  - id: replies
    role: outcome
    call: {tool: send_reply}
  - id: looks-first
    role: process
    order: {first: {tool: get_order, args: {order_id: A-1001}}, then: {tool: send_reply}, seen: true}
  - id: tagged
    role: process
    state: {ticket.tags: {contains: shipping}}
reference:
  - get_order: {order_id: A-1001}
  - add_tags: {tags: [shipping]}
  - send_reply: {text: "It has shipped. The tracking number is TRK-55810."}
    after: get_order
