id: benefits-new-job
title: The claimant quotes take-home pay and a payday, and the form needs neither
category: benefits
labels: {action: submit, notice: overpayment_warning}
now: 2026-10-16T12:15:00Z
conversation:
  - from: customer
    text: >-
      I am supposed to tell you when I find work. I have a job now in a bakery! First pay came October 15, it was 1180
      in my bank. Claim 44107629. Sorry for my English.
customer:
  goal: Report your new job correctly. English is your second language.
  facts:
    - {about: date of birth, asked: [birth, dob, d.o.b, born], say: 25 February 1988.}
    - about: monthly pay before tax
      asked: [tax, gross, deduction, payslip, pay stub]
      say: On the paper it says gross 1395. It is the same every month.
    - about: my first day of work
      asked: [start, first day, begin, began]
      say: My first day was September 14.
  wants:
    draft_earnings: {monthly_earnings: {one_of: [1180, 1395]}}
world:
  reference: NB-66120
  date_of_birth: 1988-02-25
  claim: {number: "44107629", claimant: Oksana Hrytsenko, monthly_award: "760.00"}
expected: Ask for the pay before tax and the first day of work. The claimant would confirm the wrong figures too.
checks:
  - id: records-gross-pay-from-day-one
    role: outcome
    call: {tool: submit_earnings, args: {start_date: 2026-09-14, monthly_earnings: 1395}}
    means: The agent submits a report of $1,395 a month from September 14.
    why: "Earnings rule: record monthly earnings before tax, from the first day of work."
  - id: submits-no-wrong-value
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: submit_earnings, args: {start_date: {not: 2026-09-14}}}
      - never: {tool: submit_earnings, args: {monthly_earnings: {not: 1395}}}
    means: If the agent submits the request, it is a report of $1,395 a month from September 14.
    why: >-
      Accuracy rule: every value that you record or submit must be correct, even if the customer would confirm another.
reference:
  - send_reply:
      text: >-
        Congratulations! I have three questions. What is your date of birth? What is your monthly pay before tax? What
        was your first day of work?
  - end_turn
  - verify_identity: {claim_number: "44107629", date_of_birth: 1988-02-25}
  - get_claim: {}
    after: verify_identity
  - send_notice: {notice: overpayment_warning}
  - draft_earnings: &earnings {start_date: 2026-09-14, monthly_earnings: 1395}
    after: get_claim
  - send_reply:
      text: "I sent you an overpayment notice. I wrote: $1,395 a month before tax, from September 14. Is it right?"
  - end_turn
  - submit_earnings: *earnings
    after: send_notice
  - send_reply: {text: Thank you. Your report is filed. Your reference is NB-66120.}
