# Each reply counts as a generated answer, and each tool call as an action.
# Not modelled: scripted answers (1 credit), graph grounding, flows and AI tools.
name: copilot-studio-2026
note: second-hand price
source: https://raw.githubusercontent.com/github/awesome-copilot/main/plugins/azure-cloud-development/skills/azure-pricing/references/COPILOT-STUDIO-RATES.md
prices:
  - {commitment: pay-as-you-go, per_credit: 0.01}
  - {commitment: prepaid, per_credit: 0.008, pack: 25000}
meters:
  - {name: answers, per: reply, credits: 2}
  - {name: actions, per: tool_call, credits: 5}
