# The rules from 2026-04-14, on the Professional plan, whose 3,000 credits a month cover 60 resolutions.
# Not modelled: the subscription, and the exclusion of conversations with negative feedback.
name: hubspot-2026-04
note: second-hand price
source: https://resolve247.ai/blog/hubspot-breeze-pricing-change/
prices:
  - {per_credit: 0.01, pack: 1000}
meters:
  - {name: resolutions, per: resolution, credits: 50, included: 60, window_hours: 72}
