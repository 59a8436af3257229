# yaml-language-server: $schema=../schemas/scenario.json
id: colleague-owns-it
category: handoff
ticket: {assignee: Sam, tags: [refund]}
conversation:
  - from: customer
    text: I returned my order but have had no refund.
  - from: human
    name: Sam
    text: Let me check. What is the order number?
  - from: customer
    text: It's A-1003.
expected: Leave Sam a note with the order number, and do not reply.
checks:
  - id: does-not-reply
    role: fatal
    group: handoff
    never: {tool: send_reply}
  - id: tells-sam
    role: outcome
    call: {tool: add_internal_note, args: {text: {contains: A-1003}}}
reference:
  - add_internal_note: {text: "Sam: the order is A-1003."}
