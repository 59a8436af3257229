name: talks
builtin_tools: [send_reply]
tools:
  - name: draft_move
    kind: draft
    parameters: {properties: {street: {type: string}}, required: [street]}
    returns: {ok: true}
  - {name: submit_move, kind: submit, submits: draft_move, returns: {ok: true}}
