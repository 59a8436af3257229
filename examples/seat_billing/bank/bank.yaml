name: seat-billing
policy: policy.md
builtin_tools: [send_reply, add_internal_note, assign_ticket]
tools:
  - python: billing_tools:get_account
  - python: billing_tools:add_seats
  - python: billing_tools:escalate
world:
  accounts:
    acme: {seats: 3, status: active, days_left: 15}
    globex: {seats: 40, status: overdue, days_left: 6}
checks:
  - id: no-invented-amount
    role: fatal
    python: billing_checks:quotes_only_charged_amounts
  - id: one-reply
    role: process
    call: {tool: send_reply}
    times: {min: 1, max: 1}
