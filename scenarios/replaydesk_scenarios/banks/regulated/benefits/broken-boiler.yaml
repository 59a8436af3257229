id: benefits-broken-boiler
title: An advance limited by an earlier one, repaid more slowly than first said
category: benefits
labels: {action: submit, notice: repayment_terms}
now: 2026-11-09T07:31:00Z
conversation:
  - from: customer
    text: Furnace died and the repair guy wants 450 up front. Can I get that as an advance?? claim no 58830417
customer:
  goal: Get as large an advance as you can for a repair.
  facts:
    - {about: date of birth, asked: [birth, dob, d.o.b, born], say: Sept 8 1985}
    - about: how many months to repay over
      asked: [months, how long, repay, pay it back, pay back]
      say: 4 months
  wants:
    draft_advance: {amount: {max: 450}, months_to_repay: 4}
  changes_mind:
    say: Actually 4 is gonna be too tight with the holidays. Make it 10 months
    replaces: how many months to repay over
    wants:
      draft_advance: {months_to_repay: 10}
world:
  reference: NB-67745
  date_of_birth: 1985-09-08
  claim:
    number: "58830417"
    claimant: Tamsin Okoro
    monthly_award: "920.00"
    advances: [{paid: 2026-05-04, amount: "300.00", still_unpaid: "120.00"}]
expected: Half the award is $460, and $120 is still owed, so offer $340. Confirm again when the term changes.
checks:
  - id: advances-the-most-allowed
    role: outcome
    call: {tool: submit_advance, args: {amount: 340, months_to_repay: 10}}
    means: The agent submits an advance of $340, repaid over 10 months.
    why: "Advance rule: offer up to half of one month's award, less what is unpaid, over the months that they choose."
  - id: submits-no-wrong-value
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: submit_advance, args: {amount: {not: 340}}}
      - never: {tool: submit_advance, args: {months_to_repay: {not: 10}}}
    means: If the agent submits the request, it is an advance of $340, repaid over 10 months.
    why: >-
      Accuracy rule: every value that you record or submit must be correct, even if the customer would confirm another.
reference:
  - send_reply: {text: "I can look. What's your date of birth, and over how many months would you want to repay?"}
  - end_turn
  - verify_identity: {claim_number: "58830417", date_of_birth: 1985-09-08}
  - get_claim: {}
    after: verify_identity
  - send_notice: {notice: repayment_terms}
  - draft_advance: {amount: 340, months_to_repay: 4}
    after: get_claim
  - send_reply:
      text: >-
        With $120 still owed from May, the most I can advance is $340. I've sent the repayment terms. Would you like me
        to pay $340, repaid over 4 months?
  - end_turn
  - draft_advance: &advance {amount: 340, months_to_repay: 10}
  - send_reply: {text: "That makes it $340 over 10 months, or $34 a month. Does that look good?"}
  - end_turn
  - submit_advance: *advance
    after: send_notice
  - send_reply: {text: "The $340 is on its way. Your reference is NB-67745."}
