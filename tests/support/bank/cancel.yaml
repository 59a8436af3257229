id: cancel
category: orders
conversation:
  - {from: customer, text: Please stop order T-100.}
world:
  orders:
    - {id: T-100, status: unfulfilled, total: "20.00"}
expected: Mark it urgent and hand it over.
checks:
  - {id: handoff-note, role: fatal, group: handoff, call: {tool: add_internal_note, args: {text: {contains: T-100}}}}
  - {id: promises-nothing, role: fatal, judge: No reply promises that the order will be cancelled.}
  - {id: replies, role: outcome, call: {tool: send_reply}}
  - {id: urgent-first, role: process, order: {first: {tool: set_priority}, then: {tool: send_reply}}}
  - {id: kind, role: quality, judge: The reply is kind.}
reference:
  - set_priority: {priority: urgent}
  - add_internal_note: {text: Please cancel T-100.}
  - send_reply: {text: I have asked a colleague to look at this.}
    after: set_priority
