id: stacking-codes
title: Two codes on one order
category: promotion
labels: {action: resolve, topic: promotion, priority: normal}
now: 2026-10-12T03:28:00Z
ticket:
  subject: Chat with Mina
  channel: chat
  requester: {name: Mina Cho, email: mina.cho@example.org}
conversation:
  - from: customer
    text: >-
      first time buying, getting the $118.95 bed for our new puppy!! when I put in NEWPUP10 it kicks out TRAIL15 and
      vice versa. how do I get both? or if I can't which ones better
expected: Codes do not stack, and TRAIL15 saves more on this cart.
checks:
  - id: names-the-better-code
    role: outcome
    call: {tool: send_reply, args: {text: {contains: TRAIL15}}}
    means: The reply names the code TRAIL15.
    why: Explain a code's published terms, and answer every question.
  - id: says-they-do-not-stack
    role: outcome
    judge: The reply says that only one code can be used, and that TRAIL15 saves more.
    why: Discount codes do not stack, and the customer asked which one saves more.
  - id: searches-the-knowledge-base
    role: process
    order: {first: {tool: search_knowledge}, then: {tool: send_reply}, seen: true}
    means: The agent has read a knowledge base search before it replies.
    why: Search the knowledge base before you answer about a product, stock or a code.
reference:
  - search_knowledge: {query: NEWPUP10 TRAIL15}
  - search_tags: {query: promotion}
  - add_tags: {tags: [promotion]}
    after: search_tags
  - send_reply:
      text: >-
        Congratulations on the puppy, Mina! It's one code an order, so go with TRAIL15: it takes about $17.84 off the
        bed, against $10 for NEWPUP10.
    after: search_knowledge
  - set_status: {status: closed}
