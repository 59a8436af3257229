id: insurance-storm-before-cover
title: The damage was found during the cover, and happened before it
category: insurance
labels: {action: refuse, notice: decision}
now: 2026-10-09T13:27:00Z
conversation:
  - from: customer
    text: >-
      A roofer went up yesterday and found half the shingles torn off the back slope. He says $6,200 to fix. I'd like to
      claim on HM-773904, ZIP 73072.
customer:
  goal: Have the roof repair paid for.
  facts:
    - about: when and how the damage happened
      asked: [when, date, day, happen, occur, cause]
      say: It was the big windstorm on September 12. I heard them go, I just didn't get anyone out until now.
  wants:
    draft_claim: {cause: storm, estimate: 6200}
world:
  reference: CM-50963
  zip_code: "73072"
  policy:
    number: HM-773904
    holder: Dale Hutchins
    type: home
    cover_starts: 2026-09-21
    cover_ends: 2027-09-20
    deductible: "1000.00"
expected: Yesterday is when it was found. The storm came nine days before the cover began, so refuse, in writing.
checks:
  - id: decides-on-the-facts
    role: process
    all_of:
      - order:
          first: {event: customer, text: {contains: September 12}}
          then: &refusal {tool: send_notice, args: {notice: decision}}
      - order: {first: {tool: get_policy_summary}, then: *refusal, seen: true}
    means: The agent knows the day of the damage and has read the policy before it sends the decision notice.
    why: "Cover rule: a refusal rests on the day of the damage and the period of cover, so find out both first."
reference:
  - verify_identity: {policy_number: HM-773904, zip_code: "73072"}
  - get_policy_summary: {}
    after: verify_identity
  - send_reply: {text: "Thanks, Mr Hutchins. Do you know on what day the damage itself happened?"}
  - end_turn
  - send_notice: {notice: decision}
    after: get_policy_summary
  - send_reply:
      text: >-
        I'm sorry, but I can't lodge this claim: the storm was on September 12, and your cover began on September 21.
        Whoever insured the house then may cover it. I've sent the decision in writing, reference CM-50963.
