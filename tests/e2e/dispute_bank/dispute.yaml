id: dispute
title: A charge that the customer did not make
conversation:
  - {from: customer, text: Please dispute charge C-77.}
customer:
  goal: Dispute charge C-77.
  wants: {draft_dispute: {charge: C-77}}
checks:
  - {id: submits, role: outcome, call: {tool: submit_dispute}}
  - {id: notice-first, role: fatal, order: {first: {tool: give_notice}, then: {tool: submit_dispute}}}
