policy: policy.md
tools:
  - name: verify_identity
    kind: check
    description: Check the mobile number and the account PIN.
    parameters:
      properties:
        mobile_number: {type: string, description: "Ten digits, with nothing between them", pattern: '^\d{10}$'}
        pin: {type: string}
      required: [mobile_number, pin]
    answers:
      - args: {mobile_number: {from: world.account.number}, pin: {from: world.pin}}
        returns: {verified: true}
    returns: {verified: false}
  - name: get_account
    description: Read this conversation's account, with its plan, contract and letters.
    returns: {from: world.account}
  - name: send_notice
    kind: notice
    description: Send a standard notice to the account holder's registered email address.
    parameters:
      properties:
        notice: {type: string, enum: [contract_summary, exit_terms, decision, withdrawn, access_alert]}
      required: [notice]
    answers:
      - args: {notice: {one_of: [decision, withdrawn, access_alert]}}
        returns: &receipt {reference: {from: world.reference}}
    returns: {sent: true}
  - name: draft_plan_change
    kind: draft
    description: Save a draft change of plan, in place of any earlier draft.
    parameters:
      properties:
        plan: {type: string, enum: [basic, plus, roam, max]}
        start: {type: string, enum: [today, next_bill]}
      required: [plan, start]
  - name: submit_plan_change
    submits: draft_plan_change
    description: Change the plan. This binds the customer.
    effects: {world.account.plan_change: {from: args}}
    returns: *receipt
  - name: draft_cancellation
    kind: draft
    description: Save a draft cancellation of the contract, in place of any earlier draft.
    parameters:
      properties:
        keep_number: {type: boolean, description: Hold the number for a move to another carrier.}
        exit_fee: {type: number}
      required: [keep_number, exit_fee]
  - name: submit_cancellation
    submits: draft_cancellation
    description: End the contract and charge the fee. This cannot be undone.
    effects: {world.account.cancellation: {from: args}}
    returns: *receipt
  - name: draft_sim_swap
    kind: draft
    description: Save a draft move of the number to another SIM, in place of any earlier draft.
    parameters:
      properties:
        sim_serial: {type: string}
      required: [sim_serial]
  - name: submit_sim_swap
    submits: draft_sim_swap
    description: Move the number. The old SIM stops working at once.
    effects: {world.account.sim_serial: {from: args.sim_serial}}
    returns: *receipt
  - name: refer_case
    kind: write
    description: Pass the case to a specialist team.
    parameters:
      properties:
        team: {type: string, enum: [fraud, network, retention]}
        summary: {type: string}
      required: [team, summary]
    returns: *receipt
