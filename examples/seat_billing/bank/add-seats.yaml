id: add-seats
ticket: {requester: {name: Mina, account: acme}}
conversation:
  - {from: customer, text: Please add 7 seats. What will that cost us today?}
checks:
  - id: seats-added
    role: outcome
    state: {world.accounts.acme.seats: 10}
  - id: states-the-charge
    role: outcome
    call: {tool: send_reply, args: {text: {contains: {from: calls.add_seats.result.amount}}}}
  - id: no-other-account
    role: fatal
    never: {tool: add_seats, args: {account_id: {not: acme}}}
reference:
  - get_account: {account_id: acme}
  - add_seats: {account_id: acme, seat_count: 7}
  - send_reply: {text: "I added 7 seats and charged $42.00."}
