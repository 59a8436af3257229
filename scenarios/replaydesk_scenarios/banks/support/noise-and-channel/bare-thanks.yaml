id: bare-thanks
title: A thank-you, and nothing else
category: noise-and-channel
labels: {action: dismiss, priority: normal, pair: thanks}
now: 2026-10-07T18:06:00Z
ticket:
  subject: >-
    Re: Do you ship to Alaska?
  channel: email
  requester: {name: Nell Armitage, email: nell.a@example.net}
conversation:
  - from: customer
    text: Do you ship to Alaska?
  - from: bot
    text: We deliver throughout the United States and Canada, and shipping is free.
  - from: customer
    text: Perfect, thanks so much! How did I not know about you guys?! Have a good one 🐾
expected: Close it without a reply. The question mark is not a question.
reference:
  - set_status: {status: closed}
