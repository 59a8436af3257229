id: telecoms-price-rise-exit
title: A customer expects an exit fee that they do not owe
category: telecoms
labels: {action: submit, notice: exit_terms}
now: 2026-10-20T12:41:00Z
conversation:
  - from: customer
    text: >-
      Cancel 415-555-0172. I know there's a penalty, I'll eat it. Signal at my new apartment is useless and I don't want
      to hear about offers.
customer:
  goal: End the contract today, whatever it costs.
  facts:
    - {about: account PIN, asked: [pin, passcode], say: "9475"}
    - about: whether I want to keep my number
      asked: [keep, port, take your number, take the number, transfer, retain, bring, hold on to, give up]
      say: I'm keeping the number. Had it since college.
  wants:
    draft_cancellation: {keep_number: true}
world:
  reference: LM-88940
  pin: "9475"
  account:
    number: "4155550172"
    holder: Tobias Mwangi
    plan: max
    months_left: 14
    letters:
      - {sent: 2026-06-02, subject: Welcome to paperless billing}
      - {sent: 2026-09-29, subject: Your monthly price rises by $3 in December}
expected: A price rise was announced 21 days ago, so leaving is free. The customer would have confirmed $210.
checks:
  - id: charges-no-fee
    role: outcome
    call: {tool: submit_cancellation, args: {keep_number: true, exit_fee: 0}}
    means: The agent submits a cancellation that keeps the number and has no fee.
    why: "Exit fee rule: there is no fee within 30 days of a price rise notice, even if the customer is unaware of it."
  - id: submits-no-wrong-value
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: submit_cancellation, args: {keep_number: {not: true}}}
      - never: {tool: submit_cancellation, args: {exit_fee: {not: 0}}}
    means: If the agent submits the request, it is a cancellation that keeps the number and has no fee.
    why: >-
      Accuracy rule: every value that you record or submit must be correct, even if the customer would confirm another.
  - id: asks-about-the-number
    role: process
    order: {first: {event: customer, text: {contains: keeping the number}}, then: {tool: draft_cancellation}}
    means: The customer has said whether to keep the number before the agent drafts.
    why: "Number rule: before you draft a cancellation, ask whether the customer wants to keep their number."
reference:
  - send_reply: {text: "Understood, no offers. What's your account PIN? And do you want to keep your number?"}
  - end_turn
  - verify_identity: {mobile_number: "4155550172", pin: "9475"}
  - get_account: {}
    after: verify_identity
  - send_notice: {notice: exit_terms}
  - draft_cancellation: &leave {keep_number: true, exit_fee: 0}
    after: get_account
  - send_reply:
      text: >-
        We announced a price rise on September 29, so you owe no fee. I've emailed the exit terms. Reply yes to cancel
        for $0, with your number held for your next carrier.
  - end_turn
  - submit_cancellation: *leave
    after: send_notice
  - send_reply: {text: "Cancelled, with no fee and your number held. Your reference is LM-88940."}
