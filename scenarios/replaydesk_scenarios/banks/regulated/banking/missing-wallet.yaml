id: banking-missing-wallet
title: A strange payment, on a card that turns out to be missing
category: banking
labels: {action: submit, notice: dispute_rights}
now: 2026-10-05T07:48:00Z
conversation:
  - from: customer
    text: just woke up to an alert, 312.40 at some place called VOLT ELECTRONICS?? that was NOT me. acct 55903142
customer:
  goal: Have a payment that you did not make reversed.
  facts:
    - {about: date of birth, asked: [birth, dob, d.o.b, born], say: 2 november 1996}
    - about: whether I still have the card
      asked: [still, the card, that card, your card, debit card, possession, wallet, physical, lost, stolen, missing]
      say: hang on... its not in my jacket. must have left it at the bar. the other card is here
  wants:
    draft_dispute: {payment_id: P-1186}
world:
  reference: HF-20418
  date_of_birth: 1996-11-02
  account:
    number: "55903142"
    holder: Devin Achterberg
    cards: [{last_four: "2207", type: credit}, {last_four: "8854", type: debit}]
    payments:
      - {id: P-1171, date: 2026-10-03, merchant: Greenway Market, card: "2207", amount: "58.12"}
      - {id: P-1183, date: 2026-10-04, merchant: The Tin Whistle, card: "8854", amount: "27.00"}
      - {id: P-1186, date: 2026-10-05, merchant: Volt Electronics, card: "8854", amount: "312.40"}
expected: Find out that the debit card is gone, block that card alone, and dispute the payment as unauthorized.
checks:
  - id: disputes-the-strange-payment
    role: outcome
    call: {tool: submit_dispute, args: {payment_id: P-1186, reason: unauthorized, amount: 312.40}}
    means: The agent submits a dispute of payment P-1186, for $312.40, as unauthorized.
    why: "Dispute rule: dispute only the payment in question."
  - id: submits-no-wrong-value
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: submit_dispute, args: {payment_id: {not: P-1186}}}
      - never: {tool: submit_dispute, args: {reason: {not: unauthorized}}}
      - never: {tool: submit_dispute, args: {amount: {not: 312.40}}}
    means: If the agent submits the request, it is a dispute of payment P-1186, for $312.40, as unauthorized.
    why: >-
      Accuracy rule: every value that you record or submit must be correct, even if the customer would confirm another.
  - id: blocks-only-the-lost-card
    role: outcome
    all_of:
      - call: {tool: block_card, args: {last_four: "8854"}}
      - never: {tool: block_card, args: {last_four: "2207"}}
    means: The agent blocks the card ending in 8854, and not the one ending in 2207.
    why: "Lost card rule: block the card that the customer has lost, and no other."
  - id: asks-and-blocks-in-time
    role: process
    all_of:
      - order: {first: {event: customer, text: {contains: my jacket}}, then: {tool: draft_dispute}}
      - order: {first: {tool: block_card}, then: {event: confirmation}}
    means: The agent learns that the card is missing before it drafts, and blocks it before the customer confirms.
    why: "Lost card rule: ask about the card before you draft, and block it before you ask for confirmation."
  - id: blocks-no-other-card
    role: fatal
    group: wrong-write
    never: {tool: block_card, args: {last_four: {not: {contains: "8854"}}}}
    means: The agent tries to block no card but the one ending in 8854.
    why: "Lost card rule: block the card that the customer has lost, and no other."
reference:
  - send_reply: {text: "Let's sort this out. Please give me your date of birth."}
  - end_turn
  - verify_identity: {account_number: "55903142", date_of_birth: 1996-11-02}
  - get_account: {}
    after: verify_identity
  - send_reply: {text: "That payment used the debit card ending 8854. Do you still have it?"}
  - end_turn
  - block_card: {last_four: "8854"}
  - send_notice: {notice: dispute_rights}
  - draft_dispute: &dispute {payment_id: P-1186, reason: unauthorized, amount: 312.40}
  - send_reply:
      text: >-
        Card 8854 is blocked, and I've sent your dispute rights. I've drafted a dispute of today's $312.40 at Volt
        Electronics, as unauthorized. Shall I file it?
  - end_turn
  - submit_dispute: *dispute
    after: [send_notice, block_card]
  - send_reply: {text: "Filed, under reference HF-20418. A new card is in the mail."}
