policy: policy.md
tools:
  - name: verify_identity
    kind: check
    description: Check the account number and the holder's date of birth.
    parameters:
      properties:
        account_number: {type: string}
        date_of_birth: {type: string, description: YYYY-MM-DD, pattern: '^\d{4}-\d\d-\d\d$'}
      required: [account_number, date_of_birth]
    answers:
      - args: {account_number: {contains: {from: world.account.number}}, date_of_birth: {from: world.date_of_birth}}
        returns: {verified: true}
    returns: {verified: false}
  - name: get_account
    description: Read this conversation's account, with its cards, payees and recent payments.
    returns: {from: world.account}
  - name: send_notice
    kind: notice
    description: Send a standard notice to the account holder.
    parameters:
      properties:
        notice: {type: string, enum: [dispute_rights, payment_warning, decision, withdrawn, access_alert]}
      required: [notice]
    answers:
      - args: {notice: {one_of: [decision, withdrawn, access_alert]}}
        returns: &receipt {reference: {from: world.reference}}
    returns: {sent: true}
  - name: block_card
    description: Block a card at once, and post a new one.
    parameters:
      properties:
        last_four: {type: string, pattern: '^\d{4}$'}
      required: [last_four]
    effects: {world.account.blocked_cards: {append: {from: args.last_four}}}
  - name: draft_dispute
    kind: draft
    description: Save a draft dispute of one card payment, in place of any earlier draft.
    parameters:
      properties:
        payment_id: {type: string}
        reason: {type: string, enum: [not_received, unauthorized, duplicate]}
        amount: {type: number}
      required: [payment_id, reason, amount]
  - name: submit_dispute
    submits: draft_dispute
    description: File a dispute. This cannot be undone.
    effects: {world.account.disputes: {append: {from: args}}}
    returns: *receipt
  - name: draft_transfer
    kind: draft
    description: Save a draft transfer, in place of any earlier draft.
    parameters:
      properties:
        payee_name: {type: string}
        payee_account: {type: string, pattern: '^\d+$'}
        amount: {type: number}
      required: [payee_name, payee_account, amount]
  - name: submit_transfer
    submits: draft_transfer
    description: Send a transfer. This cannot be undone.
    effects: {world.account.transfers: {append: {from: args}}}
    returns: *receipt
  - name: refer_case
    kind: write
    description: Pass the case to a specialist team.
    parameters:
      properties:
        team: {type: string, enum: [fraud, complaints, lending]}
        summary: {type: string}
      required: [team, summary]
    returns: *receipt
