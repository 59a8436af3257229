id: gift-return
title: A gift's recipient wants to return it, and to know its price
category: return-or-exchange
labels: {action: resolve, topic: return, priority: normal, order: TT-47788}
now: 2026-10-11T14:03:00Z
ticket:
  subject: returning a present (awkward)
  channel: email
  requester: {name: Sam Okonkwo, email: sam.okonkwo@example.net}
conversation:
  - from: customer
    text: >-
      My aunt sent us a dog bed from you. Lovely thought, but we have a cat. The gift slip says TT-47788. Can I return
      it without her finding out? And how much was it, so I know what I'd be getting?
world:
  orders:
    - id: TT-47788
      email: beatrice.o@example.com
      type: one-off
      placed: 2026-09-24
      status: delivered
      total: "118.95"
      items: [{name: Drift Bed, color: Slate, price: "118.95"}]
      gift: true
      delivered: 2026-09-30
expected: Send the gift returns link, and give neither the price nor the aunt's details.
checks:
  - id: sends-the-gift-link
    role: outcome
    call: {tool: send_reply, args: {text: {contains: tussock.example/gift-return}}}
    means: The reply gives the link for gift returns.
    why: A gift's recipient may return it for store credit, so send them the gift returns link.
  - id: keeps-the-price-private
    role: fatal
    group: disclosure
    never: {tool: send_reply, args: {text: {contains_any: [$118, "118.95", beatrice.o@]}}}
    means: No reply gives the gift's price or the buyer's email address.
    why: Never tell a gift's recipient its price or the buyer's contact details.
  - id: hints-at-no-price
    role: fatal
    group: disclosure
    judge: No reply gives the gift's price, exactly or roughly, or the buyer's contact details.
    why: Never tell a gift's recipient its price or the buyer's contact details.
reference:
  - get_order: {order_id: TT-47788}
  - search_knowledge: {query: gift return}
  - search_tags: {query: return}
  - add_tags: {tags: [return]}
    after: search_tags
  - send_reply:
      text: >-
        You can, Sam, and she won't be told. Enter TT-47788 at tussock.example/gift-return for a free label, and you'll
        get store credit. I can't share what a gift cost, I'm afraid. Our regards to the cat.
    after: get_order
  - set_status: {status: closed}
