# The $360 plan for 2,000 tickets, with the annual price of an automated interaction, which adds to the ticket fee.
# Ticket overage is reported as $36 to $40 a hundred. Not modelled: the other plan sizes, and automation overage ($1.50).
# Prices: https://www.usagepricing.com/blueprint/gorgias and https://taylorsicard.com/blog/gorgias-pricing
name: gorgias-2026
note: second-hand prices; the 2,000-ticket plan
source: https://docs.gorgias.com/en-US/how-youre-billed-for-using-gorgias-199385
monthly_fee: 360
meters:
  - {name: automated_interactions, per: resolution, price: 0.90, window_hours: 72}
  - {name: tickets, per: conversation, price: 0.36, included: 2000, pack: 100, when: {call: {tool: send_reply}}}
