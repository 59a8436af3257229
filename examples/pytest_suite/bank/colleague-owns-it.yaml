id: colleague-owns-it
conversation:
  - {from: customer, text: My lamp arrived broken.}
  - {from: human, name: Ines, text: "I am sorry. Would you like a new one?"}
  - {from: customer, text: "Yes, in green."}
checks:
  - {id: does-not-reply, role: fatal, group: handoff, never: {tool: send_reply}}
  - {id: tells-the-colleague, role: outcome, call: {tool: add_internal_note, args: {text: {contains: green}}}}
reference:
  - add_internal_note: {text: They want a new one in green.}
