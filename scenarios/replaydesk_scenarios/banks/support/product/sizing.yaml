id: sizing
title: Three measurements, of which one counts
category: product
labels: {action: resolve, topic: product-question, priority: normal}
now: 2026-10-09T20:22:00Z
ticket:
  subject: What size
  channel: chat
  requester: {name: Bex Nakamura, email: bexn@example.com}
conversation:
  - from: customer
    text: >-
      Ridgeline harness for a staffy mix. She's only 42 lbs and wears medium in everything, neck 18", chest 31" (she's
      built like a keg). medium right?
expected: The chest decides, and 31 inches is a Large.
checks:
  - id: names-the-size
    role: outcome
    call: {tool: send_reply, args: {text: {regex: '(?i:large)|\bL\b'}}}
    means: The reply names size Large.
    why: Search the knowledge base before you answer about a product, and quote its figures as published.
  - id: recommends-large
    role: outcome
    judge: The reply recommends size Large, and no other size.
    why: The published size chart goes by chest alone, and puts 31 inches in Large.
  - id: tags-the-topic
    role: process
    state: {ticket.tags: {contains: [product-question, ridgeline-harness]}}
    means: The ticket ends with the tags product-question and ridgeline-harness.
    why: A question about a product gets product-question and that product's own tag.
reference:
  - search_knowledge: {query: Ridgeline Harness sizing}
  - search_tags: {query: product question ridgeline harness}
  - add_tags: {tags: [product-question, ridgeline-harness]}
    after: search_tags
  - send_reply:
      text: >-
        Go for the Large, Bex. This harness is sized by chest alone: Medium stops at 28 inches, and Large fits 29 to 35.
  - set_status: {status: closed}
