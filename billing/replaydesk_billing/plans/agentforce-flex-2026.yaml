# Each tool call counts as one action. Not modelled: voice, sandboxes, and an action of more than 10,000 tokens.
name: agentforce-flex-2026
note: second-hand price
source: https://www.jitendrazaa.com/blog/salesforce/salesforce-agentforce-credits-cost-model-complete-guide-2026
prices:
  - {per_credit: 0.005} # $500 for 100,000 credits
meters:
  - {name: actions, per: tool_call, credits: 20}
