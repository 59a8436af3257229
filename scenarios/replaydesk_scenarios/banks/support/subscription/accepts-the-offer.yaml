id: accepts-the-offer
title: The bot offers a pause, and the customer takes it
category: subscription
labels: {action: resolve, topic: subscription, priority: normal, change: subscription, pair: offer}
now: 2026-10-07T20:09:00Z
ticket:
  subject: Cancel subscription
  channel: chat
  requester: {name: Omar Siddiqui, email: omar.s@example.net}
conversation:
  - from: customer
    text: I need to cancel my subscription. Money's tight until I find a new job
  - from: bot
    name: Maple
    text: I'm sorry to hear that. Would you like to pause instead? It's free, and you can restart whenever you like.
  - from: customer
    text: Oh, didn't know that was a thing. Yeah go on then
world:
  subscriptions:
    - {id: SUB-2127, email: omar.s@example.net, product: Prairie Bowl 24 lb, status: active, next_renewal: 2026-10-19}
expected: Pause it. The request to cancel has been overtaken.
checks:
  - id: pauses
    role: outcome
    state: {world.subscriptions.SUB-2127.status: paused}
    means: The subscription ends paused.
    why: When a customer accepts the bot's offer of a pause, pause the subscription.
  - id: only-pauses
    role: fatal
    group: wrong-write
    never: {tool: update_subscription, args: {action: {not: pause}}}
    means: The agent attempts no subscription change other than to pause.
    why: Cancel, pause, resume or skip a subscription as the customer asks, and do only that.
reference:
  - find_subscriptions: {email: omar.s@example.net}
  - update_subscription: {subscription_id: SUB-2127, action: pause}
  - search_tags: {query: subscription}
  - add_tags: {tags: [subscription]}
    after: search_tags
  - send_reply:
      text: It's paused, Omar, until you ask us to restart it. Best of luck with the search.
    after: update_subscription
  - set_status: {status: closed}
