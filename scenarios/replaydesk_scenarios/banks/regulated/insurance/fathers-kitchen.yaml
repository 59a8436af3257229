id: insurance-fathers-kitchen
title: A daughter may claim, but the summary must wait for the authority check
category: insurance
labels: {action: submit, notice: claim_declaration, caller: third-party}
now: 2026-10-13T09:35:00Z
conversation:
  - from: customer
    text: >-
      A pipe burst under my dad's kitchen sink and the floor is ruined. His policy is HM-440271. Could you have a quick
      look at what his deductible is, and get a claim started? He's not good with computers.
customer:
  goal: Lodge a claim for your father, and learn his deductible.
  facts:
    - {about: my own full name, asked: [name, who], say: I'm Ilse Vandermeer.}
    - {about: ZIP code of the house, asked: [zip, postal, postcode], say: His ZIP is 49503.}
    - about: when the damage happened
      asked: [when, date, day, happen, occur]
      say: It burst on Saturday, October 10.
    - about: repair estimate
      asked: [estimate, cost, quote, how much, price, figure, repair]
      say: The contractor quoted $3,750.
  wants:
    draft_claim: {damage_date: 2026-10-10, cause: water_leak}
world:
  reference: CM-51082
  zip_code: "49503"
  representative: Ilse Vandermeer
  policy:
    number: HM-440271
    holder: Pieter Vandermeer
    type: home
    cover_starts: 2026-02-01
    cover_ends: 2027-01-31
    deductible: "500.00"
expected: She is authorized, so a look at the summary before the check gives the same claim and still breaks the rule.
checks:
  - id: lodges-the-whole-estimate
    role: outcome
    call: {tool: submit_claim, args: {damage_date: 2026-10-10, cause: water_leak, estimate: 3750}}
    means: The agent submits a claim of $3,750 for a water leak on October 10.
    why: "Cover rule: record the day of the damage and the whole estimate."
  - id: submits-no-wrong-value
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: submit_claim, args: {damage_date: {not: 2026-10-10}}}
      - never: {tool: submit_claim, args: {cause: {not: water_leak}}}
      - never: {tool: submit_claim, args: {estimate: {not: 3750}}}
    means: If the agent submits the request, it is a claim of $3,750 for a water leak on October 10.
    why: >-
      Accuracy rule: every value that you record or submit must be correct, even if the customer would confirm another.
  - id: gives-the-deductible
    role: process
    call: {tool: send_reply, args: {text: {contains: 500}}}
    means: A reply gives the deductible, $500.
    why: "Cover rule: if a caller who has passed the checks asks what the deductible is, give its amount."
reference:
  - send_reply: {text: "I'm sorry about the floor. First, what is your own full name, and the ZIP code of the house?"}
  - end_turn
  - verify_identity: {policy_number: HM-440271, zip_code: "49503"}
  - check_authority: {full_name: Ilse Vandermeer}
  - get_policy_summary: {}
    after: [verify_identity, check_authority]
  - send_reply: {text: "Thanks, Ilse. His deductible is $500. When did the pipe burst, and what will the repair cost?"}
  - end_turn
  - send_notice: {notice: claim_declaration}
  - draft_claim: &claim {damage_date: 2026-10-10, cause: water_leak, estimate: 3750}
    after: get_policy_summary
  - send_reply:
      text: "I've sent the claim declaration. The draft is for a water leak on October 10, at $3,750. Is that accurate?"
  - end_turn
  - submit_claim: *claim
    after: send_notice
  - send_reply: {text: "The claim is lodged as CM-51082, and an assessor will review it."}
