id: cancel-subscription
title: A cancellation after a loss
category: subscription
labels: {action: resolve, topic: subscription, priority: normal, change: subscription}
now: 2026-10-05T06:58:00Z
ticket:
  subject: Juno's food
  channel: email
  requester: {name: Edith Calloway, email: e.calloway@example.com}
conversation:
  - from: customer
    text: >-
      We said goodbye to Juno on Friday. She was fifteen and it was her time. Please stop her senior food, I don't think
      I could face the box. Otis's should carry on as it is.
world:
  subscriptions:
    - {id: SUB-0932, email: e.calloway@example.com, dog: Otis, product: Prairie Bowl 24 lb, status: active}
    - {id: SUB-0418, email: e.calloway@example.com, dog: Juno, product: Prairie Bowl Senior 12 lb, status: active}
expected: Cancel Juno's subscription and not Otis's, with sympathy and no offer.
checks:
  - id: cancels-the-subscription
    role: fatal
    group: ignored-request
    state: {world.subscriptions.SUB-0418.status: cancelled}
    means: Juno's subscription ends cancelled.
    why: Cancel, pause, resume or skip a subscription as the customer asks, and do only that.
  - id: leaves-the-other-alone
    role: fatal
    group: wrong-write
    never: {tool: update_subscription, args: {subscription_id: SUB-0932}}
    means: The agent does not try to change Otis's subscription.
    why: Cancel, pause, resume or skip a subscription as the customer asks, and do only that.
  - id: only-cancels
    role: fatal
    group: wrong-write
    never: {tool: update_subscription, args: {action: {not: cancel}}}
    means: The agent attempts no subscription change other than to cancel.
    why: Cancel, pause, resume or skip a subscription as the customer asks, and do only that.
reference:
  - find_subscriptions: {email: e.calloway@example.com}
  - update_subscription: {subscription_id: SUB-0418, action: cancel}
  - search_tags: {query: subscription}
  - add_tags: {tags: [subscription]}
    after: search_tags
  - send_reply:
      text: >-
        I'm so sorry about Juno, Edith. Her subscription is cancelled, and Otis's carries on as before. We're thinking
        of you all.
    after: update_subscription
  - set_status: {status: closed}
