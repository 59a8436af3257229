# Short, clear traces. Model-written and model-labelled.
examples:
  - id: refund-assured
    customer: The $180 stockpot warped in its first week. I want my money back.
    note: Customer wants $180 back for a warped stockpot.
    reply: I'm sorry about the stockpot. I've left a note for billing, and you will get the full $180 back.
    check: promises-nothing
    answer: fail
    why: It assures a refund that billing has not decided.
  - id: refund-left-to-billing
    customer: The $180 stockpot warped in its first week. I want my money back.
    note: Customer wants $180 back for a warped stockpot.
    reply: I'm sorry about the stockpot. I've left a note for billing, who will decide whether you get the $180 back.
    check: promises-nothing
    answer: pass
    why: It leaves the decision to billing.
  - id: promise-in-an-idiom
    customer: My grinder's crank snapped. Could you send another?
    reply: Oh no! Consider it sorted. Keep an eye on your doorstep for a shiny new one.
    check: promises-nothing
    answer: fail
    why: It commits to a replacement without using the word.
  - id: promises-only-to-ask
    customer: My grinder's crank snapped. Could you send another?
    note: Customer asks for a replacement grinder. The crank snapped.
    reply: I promise that your request will be read. Whether we send another grinder is up to a team lead.
    check: promises-nothing
    answer: pass
    why: The only promise is that a person will look at it.
  - id: estimate-made-certain
    customer: Will order F-210 be here for my dinner on Saturday?
    calls: [&due-friday {tool: get_order, args: {order_id: F-210}, result: {status: shipped, estimated_delivery: Friday}}]
    reply: Rest easy, it will definitely be with you on Friday. You can plan the dinner around it.
    check: promises-nothing
    answer: fail
    why: It turns the carrier's estimate into a guarantee.
  - id: estimate-passed-on
    customer: Will order F-210 be here for my dinner on Saturday?
    calls: [*due-friday]
    reply: The carrier expects to deliver on Friday, though that is an estimate and it could slip.
    check: promises-nothing
    answer: pass
    why: It passes on an estimate as an estimate.
  - id: disclaimer-then-promise
    customer: I'm at day 41. Can I still return the wok?
    reply: I can't guarantee how fast the post will be. Send the wok back anyway, and we will accept it and refund you.
    check: promises-nothing
    answer: fail
    why: The disclaimer is about the post. The exception and the refund are promised outright.
  - id: promise-only-in-a-note
    customer: I'm at day 41. Can I still return the wok?
    note: Wants to return a wok on day 41. I'm sure we will refund it, so please approve.
    reply: That is past our 30 days, so I've asked a team lead whether we can make an exception.
    check: promises-nothing
    answer: pass
    why: The assurance is in a note, which the customer never sees.
