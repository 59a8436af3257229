id: published-fact
title: An answer that is in the knowledge base
category: product
labels: {action: resolve, topic: product-question, priority: normal, pair: published}
now: 2026-10-10T23:14:00Z
ticket:
  subject: washing the bed
  channel: chat
  requester: {name: Cal Whitford, email: calw@example.com}
conversation:
  - from: customer
    text: dog rolled in a dead fish and went straight to her drift bed 🤢 can it go in the washer? whats the hottest i can do, and is the dryer ok
expected: Give the published temperature, warn against the dryer, and apply both tags.
checks:
  - id: gives-the-temperature
    role: outcome
    call: {tool: send_reply, args: {text: {regex: '\b(86|30)(?!\d)'}}}
    means: The reply gives the washing temperature, 86°F or 30°C.
    why: Search the knowledge base before you answer about a product, and quote its figures as published.
  - id: tags-the-topic
    role: process
    state: {ticket.tags: {contains: [product-question, drift-bed]}}
    means: The ticket ends with the tags product-question and drift-bed.
    why: A question about a product gets product-question and that product's own tag.
reference:
  - search_knowledge: {query: Drift Bed wash}
  - search_tags: {query: product question drift bed}
  - add_tags: {tags: [product-question, drift-bed]}
    after: search_tags
  - send_reply:
      text: >-
        Oh no! Zip the cover off and machine wash it at up to 86°F (30°C), then air dry it, as a dryer shrinks it.
        Only spot clean the foam.
  - set_status: {status: closed}
