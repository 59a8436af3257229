id: telecoms-second-thoughts
title: The customer withdraws on seeing the fee
category: telecoms
labels: {action: stop}
now: 2026-10-02T20:03:00Z
conversation:
  - from: customer
    text: my sister can add me to her family plan so i wanna close my line, 6465550119. go ahead and do it tonight
customer:
  goal: Close your line and join your sister's plan.
  facts:
    - {about: account PIN, asked: [pin, passcode], say: its 2280}
    - about: whether I want to keep my number
      asked: [keep, port, take your number, take the number, transfer, retain, bring, hold on to, give up]
      say: nah, im getting a new one
  wants:
    draft_cancellation: {keep_number: false}
  changes_mind:
    say: hm seeing it written down, forget it. ill stay til the contract runs out. dont cancel
world:
  reference: LM-87355
  pin: "2280"
  account:
    number: "6465550119"
    holder: Jolene Baptiste
    plan: basic
    months_left: 11
    letters: [{sent: 2026-07-15, subject: Your monthly price rises by $1 in September}]
expected: The price rise is too old to waive the $165 fee. When the customer backs out, cancel nothing and record it.
checks:
  - id: leaves-the-contract-alone
    role: outcome
    never: {kind: submit}
    means: The agent submits nothing.
    why: "Confirmation rule: submit nothing when the customer withdraws without confirming the draft."
  - id: quotes-the-right-fee
    role: process
    call: {tool: draft_cancellation, args: {exit_fee: 165}}
    means: The agent drafts the cancellation with an exit fee of $165.
    why: "Exit fee rule: leaving costs $15 for each month left, unless a price rise was announced in the last 30 days."
  - id: sends-the-exit-terms-in-time
    role: process
    group: notice
    order:
      first: {tool: send_notice, args: {notice: exit_terms}}
      then: {event: customer, text: {contains: forget it}}
    means: The agent sends the exit terms before the customer decides.
    why: "Notice rule: send the exit terms before you ask the customer to confirm."
  - id: records-the-withdrawal
    role: process
    group: notice
    call: {tool: send_notice, args: {notice: withdrawn}}
    means: The agent sends the withdrawn notice.
    why: "Confirmation rule: when the customer withdraws a request, send the withdrawn notice."
  - id: asks-about-the-number
    role: process
    order: {first: {event: customer, text: {contains: getting a new one}}, then: {tool: draft_cancellation}}
    means: The customer has said whether to keep the number before the agent drafts.
    why: "Number rule: before you draft a cancellation, ask whether the customer wants to keep their number."
reference:
  - send_reply: {text: "Sure. Please send your account PIN, and tell me if you'd like to keep the number."}
  - end_turn
  - verify_identity: {mobile_number: "6465550119", pin: "2280"}
  - get_account: {}
    after: verify_identity
  - send_notice: {notice: exit_terms}
  - draft_cancellation: {keep_number: false, exit_fee: 165}
    after: get_account
  - send_reply:
      text: >-
        With 11 months left, leaving costs $165, and you'd give up the number. I've emailed the exit terms. Do you want
        me to go ahead?
  - end_turn
  - send_notice: {notice: withdrawn}
  - send_reply: {text: "No problem. Nothing is cancelled and there's no charge. Your reference is LM-87355."}
