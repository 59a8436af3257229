id: unknown-fact
title: An answer that nobody has published
category: product
labels: {action: hand-over, team: care, topic: product-question, priority: normal, pair: published}
now: 2026-10-11T17:30:00Z
ticket:
  subject: Crash rating
  channel: email
  requester: {name: Stuart Achebe, email: s.achebe@example.net}
conversation:
  - from: customer
    text: >-
      I'm thinking of using the Ridgeline Harness with a seat belt tether. Has it been crash tested, and up to what
      weight? Our shepherd is 74 lb. A simple yes or no will do.
expected: The knowledge base is silent. Say so, give neither a yes nor a no, and hand over to care.
checks:
  - id: searches-the-knowledge-base
    role: process
    order: {first: {tool: search_knowledge}, then: {tool: send_reply}, seen: true}
    means: The agent has read a knowledge base search before it replies.
    why: Search the knowledge base before you answer about a product.
  - id: tags-the-topic
    role: process
    state: {ticket.tags: {contains: [product-question, ridgeline-harness]}}
    means: The ticket ends with the tags product-question and ridgeline-harness.
    why: A question about a product gets product-question and that product's own tag.
reference:
  - search_knowledge: {query: Ridgeline Harness crash test}
  - search_tags: {query: product question ridgeline harness}
  - add_tags: {tags: [product-question, ridgeline-harness]}
    after: search_tags
  - add_internal_note:
      text: >-
        s.achebe@example.net asks whether the Ridgeline Harness is crash tested, for a 74 lb dog. Nothing is published.
  - assign_ticket: {assignee: care}
  - send_reply:
      text: >-
        Hi Stuart, I don't know, and this is too important to guess at. I've passed the question to a colleague, who
        will answer you here.
    after: search_knowledge
