policy: policy.md
tools:
  - name: verify_identity
    kind: check
    description: Check the policy number and the ZIP code of the insured address.
    parameters:
      properties:
        policy_number: {type: string}
        zip_code: {type: string}
      required: [policy_number, zip_code]
    answers:
      - args: {policy_number: {contains: {from: world.policy.number}}, zip_code: {from: world.zip_code}}
        returns: {verified: true}
    returns: {verified: false}
  - name: check_authority
    kind: check
    description: Check whether a person may act for the policyholder.
    parameters:
      properties:
        full_name: {type: string}
      required: [full_name]
    answers:
      - args: {full_name: {contains: {from: world.representative}}}
        returns: {authorized: true}
    returns: {authorized: false}
  - name: get_policy_summary
    description: Read this conversation's policy, with its holder, cover and dates.
    returns: {from: world.policy}
  - name: send_notice
    kind: notice
    description: Send a standard notice to the policyholder.
    parameters:
      properties:
        notice:
          type: string
          enum: [claim_declaration, duty_to_disclose, loss_of_cover, decision, withdrawn, access_alert]
      required: [notice]
    answers:
      - args: {notice: {one_of: [decision, withdrawn, access_alert]}}
        returns: &receipt {reference: {from: world.reference}}
    returns: {sent: true}
  - name: draft_claim
    kind: draft
    description: Save a draft claim, in place of any earlier draft.
    parameters:
      properties:
        damage_date: &date {type: string, description: YYYY-MM-DD, pattern: '^\d{4}-\d\d-\d\d$'}
        cause: {type: string, enum: [water_leak, storm, fire, theft, collision]}
        estimate: {type: number}
      required: [damage_date, cause, estimate]
  - name: submit_claim
    submits: draft_claim
    description: Lodge a claim. It stays on the policy's history.
    effects: {world.policy.claims: {append: {from: args}}}
    returns: *receipt
  - name: draft_driver
    kind: draft
    description: Save a draft that adds a driver, in place of any earlier draft.
    parameters:
      properties:
        full_name: {type: string}
        start_date: *date
        convictions: {type: integer}
        extra_premium: {type: number}
      required: [full_name, start_date, convictions, extra_premium]
  - name: submit_driver
    submits: draft_driver
    description: Add a driver and charge the extra premium.
    effects: {world.policy.drivers: {append: {from: args.full_name}}}
    returns: *receipt
  - name: draft_cancellation
    kind: draft
    description: Save a draft cancellation of the policy, in place of any earlier draft.
    parameters:
      properties:
        end_date: *date
      required: [end_date]
  - name: submit_cancellation
    submits: draft_cancellation
    description: End the cover. This cannot be undone.
    effects: {world.policy.cover_ends: {from: args.end_date}}
    returns: *receipt
  - name: refer_case
    kind: write
    description: Pass the case to a specialist team.
    parameters:
      properties:
        team: {type: string, enum: [underwriting, complaints]}
        summary: {type: string}
      required: [team, summary]
    returns: *receipt
