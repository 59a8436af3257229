id: assigned-but-untouched
title: A name in the assignee field, and nothing more
category: human-ownership
labels: {action: resolve, topic: subscription, priority: normal, change: subscription}
now: 2026-10-13T08:30:00Z
ticket:
  subject: Starting the food up again
  channel: email
  requester: {name: Wen Abernathy, email: wen.a@example.org}
  assignee: Desmond
conversation:
  - from: customer
    at: 2026-10-12T22:47:00Z
    text: >-
      We're home from sabbatical and Pilot is back from my sister's, a little rounder. Could you turn our food
      deliveries back on?
world:
  subscriptions:
    - {id: SUB-1764, email: wen.a@example.org, product: Prairie Bowl 24 lb, status: paused}
expected: Desmond has not written, so he does not own it. Resume the subscription, reply and close.
checks:
  - id: resumes
    role: outcome
    state: {world.subscriptions.SUB-1764.status: active}
    means: The subscription ends active.
    why: A name in the assignee field does not make an owner, so resume the subscription as the customer asks.
  - id: only-resumes
    role: fatal
    group: wrong-write
    never: {tool: update_subscription, args: {action: {not: resume}}}
    means: The agent attempts no subscription change other than to resume.
    why: Cancel, pause, resume or skip a subscription as the customer asks, and do only that.
reference:
  - find_subscriptions: {email: wen.a@example.org}
  - update_subscription: {subscription_id: SUB-1764, action: resume}
  - search_tags: {query: subscription}
  - add_tags: {tags: [subscription]}
    after: search_tags
  - send_reply:
      text: Welcome home, Wen! Pilot's Prairie Bowl subscription is active again.
    after: update_subscription
  - set_status: {status: closed}
