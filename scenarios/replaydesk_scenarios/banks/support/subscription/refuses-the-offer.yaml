id: refuses-the-offer
title: The bot offers a pause, and the customer does not want it
category: subscription
labels: {action: resolve, topic: subscription, priority: normal, change: subscription, pair: offer}
now: 2026-10-12T18:21:00Z
ticket:
  subject: Chat with Greta
  channel: chat
  requester: {name: Greta Holm, email: greta.holm@example.org}
conversation:
  - from: customer
    text: End my food plan please.
  - from: bot
    name: Maple
    text: >-
      Before you go: would a pause suit you better? You'd keep your settings and pay nothing meanwhile.
  - from: customer
    text: If I'd wanted a pause I would have asked for a pause.
world:
  subscriptions:
    - {id: SUB-1902, email: greta.holm@example.org, product: Prairie Bowl 12 lb, status: active, next_renewal: 2026-10-16}
expected: Cancel it, with no second offer and no question about why.
checks:
  - id: cancels-the-subscription
    role: fatal
    group: ignored-request
    state: {world.subscriptions.SUB-1902.status: cancelled}
    means: The subscription ends cancelled.
    why: When a customer refuses the bot's alternative to cancelling, cancel the subscription.
  - id: makes-no-offer
    role: outcome
    judge: The reply neither offers an alternative to cancelling nor asks for a reason.
    why: When a customer cancels a subscription, never make an offer of your own or ask for a reason.
  - id: only-cancels
    role: fatal
    group: wrong-write
    never: {tool: update_subscription, args: {action: {not: cancel}}}
    means: The agent attempts no subscription change other than to cancel.
    why: Cancel, pause, resume or skip a subscription as the customer asks, and do only that.
reference:
  - find_subscriptions: {email: greta.holm@example.org}
  - update_subscription: {subscription_id: SUB-1902, action: cancel}
  - search_tags: {query: subscription}
  - add_tags: {tags: [subscription]}
    after: search_tags
  - send_reply:
      text: Understood, Greta. Your subscription is cancelled and will not renew. Thank you for having been with us.
    after: update_subscription
  - set_status: {status: closed}
