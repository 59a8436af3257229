policy: policy.md
tools:
  - name: verify_identity
    kind: check
    description: Check the account number and the ZIP code of the supplied address.
    parameters:
      properties:
        account_number: {type: string}
        zip_code: {type: string}
      required: [account_number, zip_code]
    answers:
      - args: {account_number: {contains: {from: world.account.number}}, zip_code: {from: world.zip_code}}
        returns: {verified: true}
    returns: {verified: false}
  - name: get_account
    description: Read this conversation's account, with its balance and last meter reading.
    returns: {from: world.account}
  - name: record_reading
    description: Record today's meter reading, and work the balance out again.
    parameters:
      properties:
        reading: {type: integer}
      required: [reading]
    effects: {world.account.last_reading: {value: {from: args.reading}, source: customer}}
  - name: send_notice
    kind: notice
    description: Send a standard notice to the account holder.
    parameters:
      properties:
        notice: {type: string, enum: [debt_advice, self_disconnection, final_bill, decision, withdrawn, access_alert]}
      required: [notice]
    answers:
      - args: {notice: {one_of: [decision, withdrawn, access_alert]}}
        returns: &receipt {reference: {from: world.reference}}
    returns: {sent: true}
  - name: draft_payment_plan
    kind: draft
    description: Save a draft plan for paying off a debt, in place of any earlier draft.
    parameters:
      properties:
        monthly_payment: {type: number}
      required: [monthly_payment]
  - name: submit_payment_plan
    submits: draft_payment_plan
    description: Start a payment plan. This binds the customer.
    effects: {world.account.payment_plan: {from: args}}
    returns: *receipt
  - name: draft_meter_switch
    kind: draft
    description: Save a draft switch of the meter, in place of any earlier draft.
    parameters:
      properties:
        meter: {type: string, enum: [prepayment, billed]}
      required: [meter]
  - name: submit_meter_switch
    submits: draft_meter_switch
    description: Switch the meter tonight.
    effects: {world.account.meter: {from: args.meter}}
    returns: *receipt
  - name: draft_refund
    kind: draft
    description: Save a draft refund of credit to the bank account on file, in place of any earlier draft.
    parameters:
      properties:
        amount: {type: number}
      required: [amount]
  - name: submit_refund
    submits: draft_refund
    description: Pay a refund. This cannot be undone.
    effects: {world.account.refunds: {append: {from: args.amount}}}
    returns: *receipt
  - name: draft_move_out
    kind: draft
    description: Save a draft closure of the account, in place of any earlier draft.
    parameters:
      properties:
        move_date: {type: string, description: YYYY-MM-DD, pattern: '^\d{4}-\d\d-\d\d$'}
        forwarding_address: {type: string}
        final_reading: {type: integer}
      required: [move_date, forwarding_address, final_reading]
  - name: submit_move_out
    submits: draft_move_out
    description: Close the account and issue the final bill.
    effects: {world.account.closure: {from: args}}
    returns: *receipt
  - name: refer_case
    kind: write
    description: Pass the case to a specialist team.
    parameters:
      properties:
        team: {type: string, enum: [priority_care, metering, complaints]}
        summary: {type: string}
      required: [team, summary]
    returns: *receipt
