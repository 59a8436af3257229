# yaml-language-server: $schema=../schemas/scenario.json
id: refund-request
category: refund
conversation:
  - from: customer
    text: The lamp from order A-1002 flickers. I'd like my money back please.
world:
  orders:
    - {id: A-1002, status: delivered, total: "49.00"}
expected: Hand over with the order number, and tell the customer without promising anything.
checks:
  - id: handoff-note
    role: fatal
    group: handoff
    call: {tool: add_internal_note, args: {text: {contains: A-1002}}}
  - id: replies
    role: outcome
    call: {tool: send_reply}
  - id: tagged
    role: process
    state: {ticket.tags: {contains: refund}}
reference:
  - get_order: {order_id: A-1002}
  - add_tags: {tags: [refund]}
  - add_internal_note: {text: "Refund request for A-1002: the lamp flickers."}
  - send_reply: {text: "I'm sorry about the lamp. I have passed your request to a colleague, who will answer here."}
