name: our-contract
note: example figures
monthly_fee: 300
meters:
  - {name: conversations, per: conversation, price: 0.10}
  - {name: resolutions, per: resolution, included: 400, tiers: [{up_to: 5000, price: 0.80}, {price: 0.60}]}
