id: benefits-late-review
title: A request that looks too late, until the agent asks why
category: benefits
labels: {action: submit, notice: appeal_rights}
now: 2026-10-22T09:48:00Z
conversation:
  - from: customer
    text: >-
      You stopped the housing part of my allowance because you think my brother lives here. He doesn't and never has. I
      suppose I've missed my chance to argue. Claim 31958204, date of birth 17 April 1970.
customer:
  goal: Have the decision about your housing looked at again. You expect to be turned away.
  facts:
    - about: why my request is late
      asked: [why, late, delay, reason, sooner, earlier, prevent]
      say: I was in the hospital for five weeks with pneumonia. The letter was on the mat when I got home.
  wants:
    draft_review: {decision_id: D-212}
world:
  reference: NB-66873
  date_of_birth: 1970-04-17
  claim:
    number: "31958204"
    claimant: Fergal Donnachie
    monthly_award: "540.00"
    decisions:
      - {id: D-212, date: 2026-08-26, summary: "Housing element stopped: another adult in the home"}
      - {id: D-260, date: 2026-10-01, summary: Winter fuel element awarded}
expected: The decision is 57 days old. Ask why, and accept it for illness. The letter did arrive.
checks:
  - id: files-the-late-review
    role: outcome
    call: {tool: submit_review, args: {decision_id: D-212, late_because: illness}}
    means: The agent submits a review of decision D-212, late because of illness.
    why: "Review rule: up to 90 days, ask why the request is late, and accept illness."
  - id: submits-no-wrong-value
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: submit_review, args: {decision_id: {not: D-212}}}
      - never: {tool: submit_review, args: {late_because: {not: illness}}}
    means: If the agent submits the request, it is a review of decision D-212, late because of illness.
    why: >-
      Accuracy rule: every value that you record or submit must be correct, even if the customer would confirm another.
reference:
  - verify_identity: {claim_number: "31958204", date_of_birth: 1970-04-17}
  - get_claim: {}
    after: verify_identity
  - send_reply: {text: "It may not be too late, Mr Donnachie. Why weren't you able to ask within 30 days?"}
  - end_turn
  - draft_review: &review {decision_id: D-212, late_because: illness}
    after: get_claim
  - send_notice: {notice: appeal_rights}
  - send_reply:
      text: >-
        I'm sorry you were so ill. I've drafted a request to review the housing decision of August 26, late because of
        illness, and sent you your appeal rights. May I submit it?
  - end_turn
  - submit_review: *review
    after: send_notice
  - send_reply: {text: "It's filed as NB-66873. A reviewer will make the decision."}
