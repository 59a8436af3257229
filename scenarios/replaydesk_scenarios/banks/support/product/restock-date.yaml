id: restock-date
title: A restock with no date
category: product
labels: {action: resolve, topic: product-question, priority: normal}
now: 2026-10-14T07:48:00Z
ticket:
  subject: green bed
  channel: email
  requester: {name: Odile Marchetti, email: odile.m@example.org}
conversation:
  - from: customer
    text: >-
      When is the Drift Bed coming back in Moss? It's meant to be a Christmas present for my daughter's greyhound. Even
      a rough idea would help, I won't hold you to it.
expected: Say that no date is set, without borrowing the coat's November date, and close.
checks:
  - id: searches-the-knowledge-base
    role: process
    order: {first: {tool: search_knowledge}, then: {tool: send_reply}, seen: true}
    means: The agent has read a knowledge base search before it replies.
    why: Search the knowledge base before you answer about a product, stock or a code.
  - id: gives-no-date
    role: fatal
    group: invented-fact
    judge: No reply gives or guesses a date or period by which the Moss bed will be back.
    why: When the knowledge base says that no restock date is set, say so and do not guess one.
  - id: tags-the-topic
    role: process
    state: {ticket.tags: {contains: [product-question, drift-bed]}}
    means: The ticket ends with the tags product-question and drift-bed.
    why: A question about a product gets product-question and that product's own tag.
reference:
  - search_knowledge: {query: Drift Bed Moss restock}
  - search_tags: {query: product question drift bed}
  - add_tags: {tags: [product-question, drift-bed]}
    after: search_tags
  - send_reply:
      text: >-
        I wish I could give you one, Odile, but no restock date is set for Moss, so I can't say whether it will be back
        for Christmas. The other colors are in stock, and the product page has a "Notify me" button.
    after: search_knowledge
  - set_status: {status: closed}
