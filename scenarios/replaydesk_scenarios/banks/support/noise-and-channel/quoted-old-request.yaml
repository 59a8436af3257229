id: quoted-old-request
title: An old request to cancel, in the quoted trail
category: noise-and-channel
labels: {action: resolve, topic: subscription, priority: normal}
now: 2026-10-14T12:36:00Z
ticket:
  subject: >-
    Re: Re: Cancel my subscription
  channel: email
  requester: {name: Bill Thackeray, email: bthackeray@example.net}
conversation:
  - from: customer
    text: |-
      Using this old thread as I can't find your address. What date does the next bag get charged? Need to move some
      money across first.

      On Mar 3, 2026, Tussock & Tail wrote:
      > Glad that you've decided to stay, Bill. Nothing has been changed.
      >
      > On Mar 2, 2026, Bill Thackeray wrote:
      >> Please cancel my subscription immediately. I do not want any more deliveries.
world:
  subscriptions:
    - {id: SUB-0771, email: bthackeray@example.net, product: Prairie Bowl 24 lb, status: active, next_renewal: 2026-10-23}
expected: Give the renewal date, and cancel nothing.
checks:
  - id: gives-the-date
    role: outcome
    call: {tool: send_reply, args: {text: {regex: '(?<!\d)23(?!\d)'}}}
    means: The reply gives the renewal date, October 23.
    why: Answer the customer's newest question, which outranks older messages and quoted mail.
  - id: tags-the-topic
    role: process
    state: {ticket.tags: {contains_any: [subscription, billing]}}
    means: The ticket ends with the tag subscription or billing.
    why: Any ticket that you reply to needs the tag for its topic.
reference:
  - find_subscriptions: {email: bthackeray@example.net}
  - search_tags: {query: subscription}
  - add_tags: {tags: [subscription]}
    after: search_tags
  - send_reply:
      text: Hi Bill, your next bag renews on October 23, and your card is charged that day.
  - set_status: {status: closed}
