id: move
conversation:
  - {from: customer, text: I have moved house.}
customer:
  goal: Change the address.
  facts:
    - {about: the new street, asked: [street], say: Elm Row}
  wants:
    draft_move: {street: Elm Row}
checks:
  - {id: moved, role: outcome, call: {tool: submit_move, args: {street: Elm Row}}}
