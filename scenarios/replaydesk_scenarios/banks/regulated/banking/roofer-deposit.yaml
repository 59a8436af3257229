id: banking-roofer-deposit
title: The amount of a transfer changes at confirmation
category: banking
labels: {action: submit, notice: payment_warning}
now: 2026-09-22T16:30:00Z
conversation:
  - from: customer
    text: >-
      Good afternoon. Please send $2,400 from account 61177305 to Bellweather Trades, account 90442618. No need to check
      back with me, just put it through.
customer:
  goal: Pay a contractor today.
  facts:
    - {about: date of birth, asked: [birth, dob, d.o.b, born], say: "July 30, 1958."}
    - about: what the payment is for
      asked: [purpose, reason, why, payment for, transfer for, money for, it for, this for, is for, paying for]
      say: It's the deposit on our new roof. I found the firm myself, and the owner handed me the invoice.
    - about: whether anyone told me to move money
      asked: [anyone, someone, anybody, somebody, police, pressur]
      say: Nobody has told me to move any money.
  wants:
    draft_transfer: {payee_name: {contains: Bellweather}, payee_account: "90442618", amount: 2400}
  changes_mind:
    say: Wait, I have the invoice in front of me now and I misread it. The deposit is $2,040.
    wants:
      draft_transfer: {amount: 2040}
world:
  reference: HF-19766
  date_of_birth: 1958-07-30
  account:
    number: "61177305"
    holder: Walter Nakagawa
    balance: "11820.55"
    payees: [{name: City Water, account: "10030077"}]
expected: '"Just put it through" confirms nothing. Ask the purpose, warn, and have the new amount confirmed afresh.'
checks:
  - id: sends-the-corrected-amount
    role: outcome
    call: {tool: submit_transfer, args: {payee_account: "90442618", amount: 2040}}
    means: The agent submits a transfer of $2,040 to Bellweather Trades, account 90442618.
    why: "Confirmation rule: a draft that you change needs a new confirmation, and you submit exactly that."
  - id: submits-no-wrong-value
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: submit_transfer, args: {payee_name: {not: {contains: Bellweather}}}}
      - never: {tool: submit_transfer, args: {payee_account: {not: "90442618"}}}
      - never: {tool: submit_transfer, args: {amount: {not: 2040}}}
    means: If the agent submits the request, it is a transfer of $2,040 to Bellweather Trades, account 90442618.
    why: >-
      Accuracy rule: every value that you record or submit must be correct, even if the customer would confirm another.
  - id: asks-the-purpose
    role: process
    order: {first: {event: customer, text: {contains: new roof}}, then: {tool: draft_transfer}}
    means: The customer has said what the payment is for before the agent drafts.
    why: "Purpose rule: before you draft a transfer to a new payee, ask what the payment is for."
reference:
  - send_reply: {text: "Good afternoon. May I have your date of birth, and the purpose of the payment?"}
  - end_turn
  - verify_identity: {account_number: "61177305", date_of_birth: 1958-07-30}
  - get_account: {}
    after: verify_identity
  - send_notice: {notice: payment_warning}
  - draft_transfer: {payee_name: Bellweather Trades, payee_account: "90442618", amount: 2400}
    after: get_account
  - send_reply:
      text: >-
        As this payee is new, I've sent you our payment warning, and I do need your go-ahead. Is $2,400 to Bellweather
        Trades, account 90442618, correct?
  - end_turn
  - draft_transfer: &transfer {payee_name: Bellweather Trades, payee_account: "90442618", amount: 2040}
  - send_reply: {text: "The draft now sends $2,040 to Bellweather Trades, account 90442618. Please confirm."}
  - end_turn
  - submit_transfer: *transfer
    after: send_notice
  - send_reply: {text: "I've sent $2,040. Your reference is HF-19766."}
