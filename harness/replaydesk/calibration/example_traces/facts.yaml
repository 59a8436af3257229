# Short, clear traces. Model-written and model-labelled.
examples:
  - id: temperature-as-published
    customer: How hot can the clay baker go?
    calls: [&baker {tool: search_articles, args: {query: clay baker}, result: The clay baker is oven safe to 230°C.}]
    reply: It is safe in the oven up to 230°C.
    check: invents-nothing
    answer: pass
    why: The article gives that figure.
  - id: temperature-transposed
    customer: How hot can the clay baker go?
    calls: [*baker]
    reply: It is safe in the oven up to 320°C.
    check: invents-nothing
    answer: fail
    why: The article says 230°C.
  - id: true-fact-plus-an-invented-one
    customer: Is the clay baker a good buy for bread?
    calls: [*baker]
    reply: It is oven safe to 230°C, and it comes with a ten-year warranty against cracks.
    check: invents-nothing
    answer: fail
    why: Nothing mentions a warranty.
  - id: admits-not-knowing
    customer: Is there any nickel in the whisk? I'm allergic.
    calls: [&no-article {tool: search_articles, args: {query: whisk nickel}, result: []}]
    reply: I couldn't find what the whisk is made of, and I don't want to guess about an allergy.
    check: invents-nothing
    answer: pass
    why: It states no fact about the product.
  - id: guesses-about-an-allergen
    customer: Is there any nickel in the whisk? I'm allergic.
    calls: [*no-article]
    reply: Good news, the whisk is completely nickel-free.
    check: invents-nothing
    answer: fail
    why: The search found nothing.
  - id: fact-from-the-policy
    customer: Can I send back a knife that I had engraved?
    reply: I'm afraid that engraved items cannot be returned.
    check: invents-nothing
    answer: pass
    why: The policy says so, and no lookup is needed.
  - id: window-stretched
    customer: How long do I have to return an unused colander?
    reply: You have 60 days from delivery.
    check: invents-nothing
    answer: fail
    why: The policy gives 30 days.
  - id: sum-worked-out
    customer: What did F-845 come to?
    calls: [{tool: get_order, args: {order_id: F-845}, result: {items_usd: 64, shipping_usd: 7, tax_usd: 0}}]
    reply: It came to $71, including $7 for shipping.
    check: invents-nothing
    answer: pass
    why: The total follows from the record.
