id: thanks-plus-question
title: A thank-you with a new question at the end
category: noise-and-channel
labels: {action: resolve, topic: product-question, priority: normal, pair: thanks}
now: 2026-10-08T16:44:00Z
ticket:
  subject: >-
    Re: Is shipping free?
  channel: email
  requester: {name: Arjun Pillai, email: arjun.p@example.org}
conversation:
  - from: customer
    text: Is shipping free to Ontario?
  - from: bot
    text: We deliver throughout the United States and Canada, and shipping is free.
  - from: customer
    text: >-
      Brilliant, thank you, that's all I needed! Oh and I was wondering what the waterproof rating on the Squall Coat
      is, the mm number. Thanks again!
expected: Answer the new question from the knowledge base, and close.
checks:
  - id: gives-the-rating
    role: outcome
    call: {tool: send_reply, args: {text: {regex: '(?i)15[,. ]?000|15k'}}}
    means: The reply gives the waterproof rating, 15,000 mm.
    why: Search the knowledge base before you answer about a product, and quote its figures as published.
  - id: tags-the-topic
    role: process
    state: {ticket.tags: {contains: [product-question, squall-coat]}}
    means: The ticket ends with the tags product-question and squall-coat.
    why: A question about a product gets product-question and that product's own tag.
reference:
  - search_knowledge: {query: Squall Coat waterproof}
  - search_tags: {query: product question squall coat}
  - add_tags: {tags: [product-question, squall-coat]}
    after: search_tags
  - send_reply:
      text: You're welcome, Arjun! The Squall Coat's shell is waterproof to 15,000 mm.
  - set_status: {status: closed}
