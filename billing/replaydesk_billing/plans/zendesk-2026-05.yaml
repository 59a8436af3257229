# The rules from 2026-05-18. Zendesk bills only the resolutions that its own model verifies, so this is an upper bound.
# Not modelled: seats and their allowance. The price is the committed one; pay-as-you-go is reported as $2.00.
name: zendesk-2026-05
note: second-hand price; before Zendesk's verification
source: https://support.zendesk.com/hc/en-us/articles/8357756668186-About-automated-resolutions-for-advanced-AI-agents
meters:
  - {name: resolutions, per: resolution, price: 1.50, window_hours: 72}
