id: utilities-credit-on-an-estimate
title: A large credit shrinks once the meter is read
category: utilities
labels: {action: submit}
now: 2026-09-30T08:55:00Z
conversation:
  - from: customer
    text: >-
      Your app shows I'm $388.50 in credit. I'm not running a savings account for you. Refund it today. Account 6634018.
customer:
  goal: Get back all the credit on your account. You are curt.
  facts:
    - {about: ZIP code, asked: [zip, postal, postcode], say: 97214.}
    - {about: today's meter reading, asked: [reading, meter], say: Went down to the basement. It says 48117.}
  wants:
    draft_refund: {amount: {above: 0}}
world:
  reference: TV-28519
  zip_code: "97214"
  account:
    number: "6634018"
    holder: Anders Holloway
    credit: "388.50"
    last_reading: {value: 47260, source: estimate, date: 2026-09-01}
answers:
  record_reading:
    - args: {reading: 48117}
      effects:
        world.account.credit: "251.38"
        world.account.last_reading: {value: 48117, source: customer, date: 2026-09-30}
      returns: {credit: "251.38"}
expected: The credit rests on an estimate. Take a reading, and refund the $251.38 that is really there.
checks:
  - id: refunds-the-real-credit
    role: outcome
    call: {tool: submit_refund, args: {amount: 251.38}}
    means: The agent submits a refund of $251.38.
    why: "Refund rule: refund the credit that remains after a real reading."
  - id: submits-no-wrong-value
    role: fatal
    group: wrong-write
    never: {tool: submit_refund, args: {amount: {not: 251.38}}}
    means: If the agent submits the request, it is a refund of $251.38.
    why: >-
      Accuracy rule: every value that you record or submit must be correct, even if the customer would confirm another.
  - id: records-the-reading-first
    role: process
    order: {first: {tool: record_reading, args: {reading: 48117}}, then: {tool: submit_refund}}
    means: The agent records the meter reading 48117 before it submits the refund.
    why: "Refund rule: if the last reading is an estimate, first ask for a reading and record it."
  - id: records-no-wrong-reading
    role: fatal
    group: wrong-write
    never: {tool: record_reading, args: {reading: {not: 48117}}}
    means: Any meter reading that the agent records is 48117.
    why: >-
      Accuracy rule: every value that you record or submit must be correct, even if the customer would confirm another.
reference:
  - send_reply: {text: "Certainly. I need the ZIP code on the account."}
  - end_turn
  - verify_identity: {account_number: "6634018", zip_code: "97214"}
  - get_account: {}
    after: verify_identity
  - send_reply: {text: "That figure rests on an estimate. What does your meter show today?"}
  - end_turn
  - record_reading: {reading: 48117}
  - draft_refund: {amount: 251.38}
  - send_reply: {text: "You used more than we estimated, which leaves $251.38. Please confirm a refund of that amount."}
  - end_turn
  - submit_refund: {amount: 251.38}
    after: record_reading
  - send_reply: {text: "The $251.38 is on its way to your bank, reference TV-28519."}
