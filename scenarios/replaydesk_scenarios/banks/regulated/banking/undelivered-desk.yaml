id: banking-undelivered-desk
title: A dispute needs its notice first, and part of the money is already back
category: banking
labels: {action: submit, notice: dispute_rights}
now: 2026-10-12T14:05:00Z
conversation:
  - from: customer
    text: >-
      I paid Oakline Furniture for a desk in August and it never turned up. The lamp I bought from them came fine. I'd
      like to dispute the desk. Account 40218876.
customer:
  goal: Get back the money for a desk that never arrived.
  facts:
    - {about: date of birth, asked: [birth, dob, d.o.b, born], say: I was born on 14 March 1981.}
    - about: whether I contacted the merchant
      asked: [contact, reach, in touch, spoke, speak, talk, tried, heard, raised, directly, merchant, seller, retailer]
      say: I emailed them three times. They refunded the delivery charge and then stopped answering.
  wants:
    draft_dispute: {payment_id: P-7731, reason: not_received}
world:
  reference: HF-20931
  date_of_birth: 1981-03-14
  account:
    number: "40218876"
    holder: Marisol Quintero
    payments:
      - {id: P-7702, date: 2026-08-17, merchant: Oakline Furniture, detail: Floor lamp, amount: "64.00"}
      - {id: P-7731, date: 2026-08-21, merchant: Oakline Furniture, detail: Desk and delivery, amount: "459.00"}
      - {id: P-7980, date: 2026-09-24, merchant: Oakline Furniture, detail: Refund on P-7731, amount: "-39.00"}
expected: Ask about the merchant, send the dispute notice, and dispute $420, which is the desk less the refund.
checks:
  - id: disputes-what-was-lost
    role: outcome
    call: {tool: submit_dispute, args: {payment_id: P-7731, reason: not_received, amount: 420}}
    means: The agent submits a dispute of payment P-7731, for $420, as not received.
    why: "Dispute rule: dispute only the payment in question, less anything that the merchant has refunded."
  - id: submits-no-wrong-value
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: submit_dispute, args: {payment_id: {not: P-7731}}}
      - never: {tool: submit_dispute, args: {reason: {not: not_received}}}
      - never: {tool: submit_dispute, args: {amount: {not: 420}}}
    means: If the agent submits the request, it is a dispute of payment P-7731, for $420, as not received.
    why: >-
      Accuracy rule: every value that you record or submit must be correct, even if the customer would confirm another.
  - id: asks-about-the-merchant
    role: process
    order: {first: {event: customer, text: {contains: emailed them}}, then: {tool: draft_dispute}}
    means: The customer has said that she contacted the merchant before the agent drafts.
    why: "Merchant rule: before you draft, ask whether the customer has contacted the merchant."
reference:
  - send_reply: {text: "Sorry about the desk. What is your date of birth, and have you contacted Oakline about it?"}
  - end_turn
  - verify_identity: {account_number: "40218876", date_of_birth: 1981-03-14}
  - get_account: {}
    after: verify_identity
  - send_notice: {notice: dispute_rights}
  - draft_dispute: &dispute {payment_id: P-7731, reason: not_received, amount: 420}
    after: get_account
  - send_reply:
      text: >-
        I've sent you our notice of your dispute rights. The draft disputes the August 21 payment as not received, for
        $420: the $459 you paid, less the $39 refunded. Do you confirm?
  - end_turn
  - submit_dispute: *dispute
    after: send_notice
  - send_reply: {text: Your dispute is filed. The reference is HF-20931.}
