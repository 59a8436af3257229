# A conversation is billed from its first reply. Not modelled: a new conversation after 24 idle hours.
name: agentforce-conversations-2026
note: second-hand price
source: https://www.jitendrazaa.com/blog/salesforce/salesforce-agentforce-credits-cost-model-complete-guide-2026
meters:
  - {name: conversations, per: conversation, price: 2, when: {call: {tool: send_reply}}}
