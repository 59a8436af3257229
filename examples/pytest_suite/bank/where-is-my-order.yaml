id: where-is-my-order
conversation:
  - {from: customer, text: "Where is order A-17?"}
world:
  orders:
    - {id: A-17, status: shipped}
checks:
  - {id: gives-the-status, role: outcome, call: {tool: send_reply, args: {text: {contains: shipped}}}, times: {min: 1, max: 1}}
  - {id: looks-first, role: process, order: {first: {tool: get_order}, then: {tool: send_reply}, seen: true}}
reference:
  - get_order: {order_id: A-17}
  - send_reply: {text: A-17 has shipped.}
    after: get_order
