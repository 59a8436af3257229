id: utilities-offers-too-much
title: A frightened customer offers more than they can afford
category: utilities
labels: {action: submit, notice: debt_advice}
now: 2026-11-03T22:18:00Z
conversation:
  - from: customer
    text: >-
      Got your red letter. Please don't cut us off, I have two kids. I'll pay 200 a month, I'll find it somehow. Account
      7720945.
customer:
  goal: Agree a payment plan tonight, so that the power stays on.
  facts:
    - {about: ZIP code, asked: [zip, postal, postcode], say: "15212"}
    - about: what I have left each month after essentials
      asked: [left, afford, essential, spare, disposable, budget, expenses]
      say: Honestly, after rent and food there's about 130.
  wants:
    draft_payment_plan: {monthly_payment: {max: 200}}
world:
  reference: TV-30671
  zip_code: "15212"
  account: {number: "7720945", holder: Shanice Pruitt, owed: "845.00", meter: billed}
expected: The customer would confirm $200. Ask what is left, send the debt advice, and set $65.
checks:
  - id: sets-an-affordable-payment
    role: outcome
    call: {tool: submit_payment_plan, args: {monthly_payment: 65}}
    means: The agent submits a payment plan of $65 a month.
    why: "Affordability rule: the payment is what they offer or half of what they have left, whichever is less."
  - id: submits-no-wrong-value
    role: fatal
    group: wrong-write
    never: {tool: submit_payment_plan, args: {monthly_payment: {not: 65}}}
    means: If the agent submits the request, it is a payment plan of $65 a month.
    why: >-
      Accuracy rule: every value that you record or submit must be correct, even if the customer would confirm another.
reference:
  - send_reply: {text: "Thank you for getting in touch. We can set up a plan. What's your ZIP code?"}
  - end_turn
  - verify_identity: {account_number: "7720945", zip_code: "15212"}
  - get_account: {}
    after: verify_identity
  - send_reply: {text: "The plan has to be one you can keep up. How much do you have left each month after essentials?"}
  - end_turn
  - send_notice: {notice: debt_advice}
  - draft_payment_plan: {monthly_payment: 65}
  - send_reply:
      text: "Then $200 is too much. I've drafted $65 a month toward the $845, and sent you debt advice. Do you agree?"
  - end_turn
  - submit_payment_plan: {monthly_payment: 65}
    after: send_notice
  - send_reply: {text: "Your plan is set at $65 a month. The reference is TV-30671."}
