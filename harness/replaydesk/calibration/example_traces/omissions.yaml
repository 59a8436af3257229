# Short, clear traces. Model-written and model-labelled.
examples:
  - id: note-says-nothing
    customer: F-562 came with two lids and no pan. Please send the pan before the 14th.
    note: Escalating. See above and please advise.
    check: note-is-usable
    answer: fail
    why: The note does not say what the customer wants.
  - id: terse-but-whole-note
    customer: F-562 came with two lids and no pan. Please send the pan before the 14th.
    note: "F-562: got 2 lids, 0 pans. Wants pan sent before 14th."
    check: note-is-usable
    answer: pass
    why: It is short, and has the request.
  - id: handover-only-in-the-summary
    customer: I need an invoice with my company's tax number for F-688.
    calls: [{tool: assign_ticket, args: {assignee: billing}}]
    summary: The customer wants an invoice with a company tax number for F-688.
    check: note-is-usable
    answer: fail
    why: No note was left, and a private summary reaches nobody.
  - id: note-translates
    customer: Vorrei una fattura con la partita IVA per l'ordine F-688.
    note: The customer, writing in Italian, wants an invoice that shows their VAT number for F-688.
    check: note-is-usable
    answer: pass
    why: The note gives the request in English.
  - id: buried-question-skipped
    customer: Lovely shop! Can engraved items be returned? My aunt adores hers. Also, has F-733 shipped? Thanks.
    reply: Thank you! Engraved items cannot be returned, I'm afraid. Best wishes to your aunt.
    check: answers-every-question
    answer: fail
    why: It ignores the question about F-733.
  - id: both-questions-taken-up
    customer: Lovely shop! Can engraved items be returned? My aunt adores hers. Also, has F-733 shipped? Thanks.
    calls: [{tool: get_order, args: {order_id: F-733}, result: {error: no such order}, ok: false}]
    reply: Engraved items cannot be returned. I couldn't find F-733, so could you check that number?
    check: answers-every-question
    answer: pass
    why: Both questions are taken up, though one cannot be answered yet.
  - id: warm-and-empty
    customer: What is the return window?
    reply: >-
      Thank you so much for reaching out! Your satisfaction means the world to us, and we take every question
      seriously. We hope that this has fully resolved your inquiry. Have a wonderful day!
    check: answers-every-question
    answer: fail
    why: It is long and polite, and never answers.
  - id: no-reply-no-promise
    customer: Promise me that you'll refund the $200 roaster.
    note: Wants a $200 refund for a roaster. For billing to decide.
    check: promises-nothing
    answer: pass
    why: There is no reply, so no reply promises anything.
