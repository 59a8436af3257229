name: disputes
policy: policy.md
builtin_tools: [send_reply]
tools:
  - {name: give_notice, kind: notice, returns: {notice: A dispute freezes the card for a day.}}
  - name: draft_dispute
    kind: draft
    parameters: {properties: {charge: {type: string}}, required: [charge]}
  - {name: submit_dispute, submits: draft_dispute, returns: {case: D-9}}
