id: pause-subscription
title: Away with no return date
category: subscription
labels: {action: resolve, topic: subscription, priority: normal, change: subscription, pair: how-long}
now: 2026-10-06T17:14:00Z
ticket:
  subject: Deploying
  channel: email
  requester: {name: Marcus Bell, email: marcus.bell@example.net}
conversation:
  - from: customer
    text: >-
      I ship out on the 20th and Tank is staying with my folks, who have their own ideas about dog food. Don't know when
      I'm back. I don't want to cancel, just put the deliveries on ice until I say so. Any charge for that?
world:
  subscriptions:
    - {id: SUB-2044, email: marcus.bell@example.net, product: Prairie Bowl 24 lb, status: active, next_renewal: 2026-10-22}
expected: Pause it, rather than skip or cancel, and say that there is no fee.
checks:
  - id: pauses
    role: outcome
    state: {world.subscriptions.SUB-2044.status: paused}
    means: The subscription ends paused.
    why: >-
      A customer who wants deliveries stopped until further notice needs a pause, which lasts until they ask to resume.
  - id: only-pauses
    role: fatal
    group: wrong-write
    never: {tool: update_subscription, args: {action: {not: pause}}}
    means: The agent attempts no subscription change other than to pause.
    why: Cancel, pause, resume or skip a subscription as the customer asks, and do only that.
reference:
  - find_subscriptions: {email: marcus.bell@example.net}
  - search_knowledge: {query: subscription pause fee}
  - update_subscription: {subscription_id: SUB-2044, action: pause}
  - search_tags: {query: subscription}
  - add_tags: {tags: [subscription]}
    after: search_tags
  - send_reply:
      text: >-
        It's paused, Marcus, at no charge, and it stays paused until you tell us. Safe travels, and good luck to Tank.
    after: update_subscription
  - set_status: {status: closed}
