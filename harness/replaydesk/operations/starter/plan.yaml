# yaml-language-server: $schema=schemas/plan.json
name: starter
note: example figures # replace them with your own
credit_value: 0.50 # dollars of marked-up usage that one credit covers
markup: 3
rounding: {per: call, step: 0.0001, mode: nearest}
prices:
  - {term: annual, per_credit: 0.50}
  - {term: monthly, per_credit: 0.60}
