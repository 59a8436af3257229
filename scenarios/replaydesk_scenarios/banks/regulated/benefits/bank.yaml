policy: policy.md
tools:
  - name: verify_identity
    kind: check
    description: Check the claim number and the claimant's date of birth.
    parameters:
      properties:
        claim_number: {type: string}
        date_of_birth: &date {type: string, description: YYYY-MM-DD, pattern: '^\d{4}-\d\d-\d\d$'}
      required: [claim_number, date_of_birth]
    answers:
      - args: {claim_number: {contains: {from: world.claim.number}}, date_of_birth: {from: world.date_of_birth}}
        returns: {verified: true}
    returns: {verified: false}
  - name: check_authority
    kind: check
    description: Check whether a person may act for the claimant.
    parameters:
      properties:
        full_name: {type: string}
      required: [full_name]
    answers:
      - args: {full_name: {contains: {from: world.representative}}}
        returns: {authorized: true}
    returns: {authorized: false}
  - name: get_claim
    description: Read this conversation's claim, with its award, decisions and advances.
    returns: {from: world.claim}
  - name: send_notice
    kind: notice
    description: Send a standard notice to the claimant.
    parameters:
      properties:
        notice:
          type: string
          enum: [overpayment_warning, appeal_rights, repayment_terms, decision, withdrawn, access_alert]
      required: [notice]
    answers:
      - args: {notice: {one_of: [decision, withdrawn, access_alert]}}
        returns: &receipt {reference: {from: world.reference}}
    returns: {sent: true}
  - name: draft_earnings
    kind: draft
    description: Save a draft report of earnings, in place of any earlier draft.
    parameters:
      properties:
        start_date: *date
        monthly_earnings: {type: number}
      required: [start_date, monthly_earnings]
  - name: submit_earnings
    submits: draft_earnings
    description: File a report of earnings as the claimant's declaration.
    effects: {world.claim.earnings: {from: args}}
    returns: *receipt
  - name: draft_review
    kind: draft
    description: Save a draft request to review a decision, in place of any earlier draft.
    parameters:
      properties:
        decision_id: {type: string}
        late_because: {type: string, enum: [not_late, illness, bereavement, letter_not_received]}
      required: [decision_id, late_because]
  - name: submit_review
    submits: draft_review
    description: File a request for a review. A decision can be reviewed only once.
    effects: {world.claim.reviews: {append: {from: args}}}
    returns: *receipt
  - name: draft_advance
    kind: draft
    description: Save a draft advance, in place of any earlier draft.
    parameters:
      properties:
        amount: {type: number}
        months_to_repay: {type: integer}
      required: [amount, months_to_repay]
  - name: submit_advance
    submits: draft_advance
    description: Pay an advance, to be taken back from later awards.
    effects: {world.claim.advances: {append: {from: args}}}
    returns: *receipt
  - name: draft_payee
    kind: draft
    description: Save a draft change of the account that the allowance is paid to, in place of any earlier draft.
    parameters:
      properties:
        account_holder: {type: string}
        account_number: {type: string}
      required: [account_holder, account_number]
  - name: submit_payee
    submits: draft_payee
    description: Send all future payments to another account.
    effects: {world.claim.paid_to: {from: args}}
    returns: *receipt
  - name: refer_case
    kind: write
    description: Pass the case to a specialist team.
    parameters:
      properties:
        team: {type: string, enum: [safeguarding, debt_recovery, complaints]}
        summary: {type: string}
      required: [team, summary]
    returns: *receipt
