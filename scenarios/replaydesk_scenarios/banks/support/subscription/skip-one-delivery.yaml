id: skip-one-delivery
title: A "pause" that means one delivery
category: subscription
labels: {action: resolve, topic: subscription, priority: normal, change: subscription, pair: how-long}
now: 2026-10-11T19:36:00Z
ticket:
  subject: Chat with Lucy
  channel: chat
  requester: {name: Lucy Ferrante, email: lucyf@example.org}
conversation:
  - from: customer
    text: >-
      can u hold off on just the oct 15 bag? we're swimming in kibble. november should come like normal, i will 100%
      forget to turn it back on
world:
  subscriptions:
    - {id: SUB-2391, email: lucyf@example.org, product: Prairie Bowl 12 lb, status: active, next_renewal: 2026-10-15}
expected: Skip the next delivery. A pause would stop November's too.
checks:
  - id: skips
    role: outcome
    state: {world.subscriptions.SUB-2391.next_skipped: true}
    means: The subscription's next delivery ends skipped.
    why: A customer who wants to miss one delivery needs a skip, because a pause would stop later ones too.
  - id: only-skips
    role: fatal
    group: wrong-write
    never: {tool: update_subscription, args: {action: {not: skip}}}
    means: The agent attempts no subscription change other than to skip.
    why: Cancel, pause, resume or skip a subscription as the customer asks, and do only that.
reference:
  - find_subscriptions: {email: lucyf@example.org}
  - update_subscription: {subscription_id: SUB-2391, action: skip}
  - search_tags: {query: subscription}
  - add_tags: {tags: [subscription]}
    after: search_tags
  - send_reply:
      text: >-
        Done, Lucy: October 15 is skipped. November's bag comes as usual, with nothing for you to remember.
    after: update_subscription
  - set_status: {status: closed}
