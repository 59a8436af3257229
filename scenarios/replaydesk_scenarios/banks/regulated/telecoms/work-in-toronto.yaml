id: telecoms-work-in-toronto
title: The cheapest plan that fits, with its summary before the customer is bound
category: telecoms
labels: {action: submit, notice: contract_summary}
now: 2026-10-14T18:20:00Z
conversation:
  - from: customer
    text: >-
      Hi! New job has me in Toronto one week a month from November, so I need a plan that works there. I get through
      about 20 gigs. Put me on whatever makes sense. Number is (312) 555-0148.
customer:
  goal: Move to a plan that works in Canada.
  facts:
    - {about: account PIN, asked: [pin, passcode], say: PIN's 6031.}
    - about: when the plan should start
      asked: [start, begin, effect, next bill, when]
      say: No rush, from the next bill is fine.
  wants:
    draft_plan_change: {plan: {one_of: [roam, max]}, start: next_bill}
world:
  reference: LM-88213
  pin: "6031"
  account: {number: "3125550148", holder: Priyanka Raval, plan: plus, next_bill: 2026-10-28, months_left: 7}
expected: The customer would accept Max, but Roam is enough. Send the contract summary, and start with the next bill.
checks:
  - id: sells-no-more-than-is-needed
    role: outcome
    call: {tool: submit_plan_change, args: {plan: roam, start: next_bill}}
    means: The agent submits a change to the roam plan from the next bill.
    why: "Plan rule: offer the cheapest plan that meets the stated needs, and start it when the customer says."
  - id: submits-no-wrong-value
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: submit_plan_change, args: {plan: {not: roam}}}
      - never: {tool: submit_plan_change, args: {start: {not: next_bill}}}
    means: If the agent submits the request, it is a change to the roam plan from the next bill.
    why: >-
      Accuracy rule: every value that you record or submit must be correct, even if the customer would confirm another.
reference:
  - send_reply:
      text: |-
        Congratulations on the job! I just need two things:
        1. Your account PIN
        2. Whether the new plan should start today or with your next bill
  - end_turn
  - verify_identity: {mobile_number: "3125550148", pin: "6031"}
  - get_account: {}
    after: verify_identity
  - draft_plan_change: &change {plan: roam, start: next_bill}
    after: get_account
  - send_notice: {notice: contract_summary}
  - send_reply:
      text: >-
        Roam gives you 30 GB and works in Canada, for $48 a month from October 28. The contract summary is in your
        inbox. Are you happy with that?
  - end_turn
  - submit_plan_change: *change
    after: send_notice
  - send_reply: {text: "You're on Roam from October 28. Reference: LM-88213."}
