# Not modelled: outcomes that end in a planned handoff, sales qualifications ($9.99), free greetings, and seats.
# Intercom reverses a charge when the customer returns, with no time limit, so there is no window_hours.
name: intercom-fin-2026
note: the minimum is second-hand
source: https://www.intercom.com/help/en/articles/8205718-fin-resolutions
meters:
  - {name: resolutions, per: resolution, price: 0.99, minimum: 50} # the minimum applies on another helpdesk
