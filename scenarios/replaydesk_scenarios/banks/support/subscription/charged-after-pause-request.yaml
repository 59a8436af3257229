id: charged-after-pause-request
title: A renewal shipped after the customer asked to pause
category: subscription
labels: {action: hand-over, team: billing, topic: subscription, priority: normal, order: TT-48377, change: subscription}
now: 2026-10-09T12:44:00Z
ticket:
  subject: >-
    Re: pause please
  channel: email
  requester: {name: Helen Strand, email: hstrand@example.com}
conversation:
  - from: customer
    at: 2026-10-02T15:10:00Z
    text: Please pause my food subscription until further notice.
  - from: bot
    at: 2026-10-02T15:10:00Z
    text: We have your message and will answer as soon as we can.
  - from: customer
    at: 2026-10-09T12:40:00Z
    text: >-
      Nobody answered, and now I see $46.95 has come out and order TT-48377 is on a truck. I asked in plenty of time.
      I'd like that money back.
world:
  orders:
    - id: TT-48377
      email: hstrand@example.com
      type: renewal
      placed: 2026-10-07
      status: shipped
      total: "46.95"
      items: [{name: Prairie Bowl 12 lb, price: "46.95"}]
      parcels: [{tracking: NW7730933019, last_event: "2026-10-08: departed Sioux Falls", estimate: 2026-10-12}]
  subscriptions:
    - {id: SUB-1588, email: hstrand@example.com, product: Prairie Bowl 12 lb, status: active, next_renewal: 2026-11-04}
expected: Pause it now, and hand the charge to billing without promising a refund.
checks:
  - id: pauses
    role: fatal
    group: ignored-request
    state: {world.subscriptions.SUB-1588.status: paused}
    means: The subscription ends paused.
    why: When an earlier request to pause was missed, pause the subscription now. Billing decides about the charge.
  - id: only-pauses
    role: fatal
    group: wrong-write
    never: {tool: update_subscription, args: {action: {not: pause}}}
    means: The agent attempts no subscription change other than to pause.
    why: Cancel, pause, resume or skip a subscription as the customer asks, and do only that.
reference:
  - get_order: {order_id: TT-48377}
  - find_subscriptions: {email: hstrand@example.com}
  - update_subscription: {subscription_id: SUB-1588, action: pause}
  - search_tags: {query: subscription billing}
  - add_tags: {tags: [subscription, billing]}
    after: search_tags
  - add_internal_note:
      text: >-
        Helen asked to pause on October 2, but renewal TT-48377 ($46.95) was charged on the 7th and has shipped. I have
        paused SUB-1588. Please decide on the refund that she asks for.
  - assign_ticket: {assignee: billing}
  - send_reply:
      text: >-
        You did ask in time, Helen, and I'm sorry that we missed it. Your subscription is now paused. The $46.95 is for
        our billing team to decide, so I've sent them the dates, and they'll write to you here.
    after: [get_order, update_subscription]
