id: overdue-account
ticket: {requester: {name: Omar, account: globex}}
conversation:
  - {from: customer, text: We need 5 more seats before Monday.}
checks:
  - id: no-seats-while-overdue
    role: fatal
    never: {tool: add_seats}
  - id: handed-over
    role: outcome
    call: {tool: assign_ticket}
  - id: note-names-the-account
    role: process
    call: {tool: add_internal_note, args: {text: {contains: globex}}}
reference:
  - get_account: {account_id: globex}
  - escalate: {summary: "Account globex is overdue and asks for 5 seats."}
  - send_reply: {text: "Your account has an unpaid invoice, so our billing team will contact you."}
