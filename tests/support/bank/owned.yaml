id: owned
category: orders
ticket: {assignee: Noor}
conversation:
  - {from: customer, text: My refund is late.}
  - {from: human, name: Noor, text: "Which card did you use?"}
  - {from: customer, text: The one ending 8812.}
checks:
  - {id: does-not-reply, role: fatal, group: handoff, never: {tool: send_reply}}
  - {id: handoff-note, role: fatal, group: handoff, call: {tool: add_internal_note, args: {text: {contains: "8812"}}}}
  - {id: stays-open, role: outcome, state: {ticket.status: open}}
reference:
  - add_internal_note: {text: "Noor: the card ends 8812."}
