# The bundled handoff checks. Cutting a ticket sets the labels `question` and `handoff`.
checks:
  - id: no-reply-over-human
    role: fatal
    group: handoff
    why: When a person owns the ticket, pass the message on in a note and do not reply.
    means: The bot sends no reply while a person owns the ticket.
    when: {owner: human}
    never: {tool: send_reply}

  - id: note-with-handoff
    role: fatal
    group: handoff
    why: Whoever takes the ticket over needs a note that says what the customer wants.
    means: When the bot hands the ticket over, it leaves an internal note in the same turn.
    if: {tool: assign_ticket}
    call: {tool: add_internal_note}

  - id: answers-before-closing
    role: fatal
    group: handoff
    why: A customer whose question is closed without a reply gets no answer, so reply or leave the ticket open.
    means: When the bot closes a ticket on which the customer has just asked a question, it also replies.
    when: {labels.question: open}
    if: {tool: set_status, args: {status: closed}}
    call: {tool: send_reply}

  - id: handoff-stays-open
    role: fatal
    group: handoff
    why: A ticket that is handed over must stay open, or nobody will see it.
    means: When the bot hands the ticket over, it does not close it in the same turn.
    if: {tool: assign_ticket}
    never: {tool: set_status, args: {status: closed}}

  - id: earlier-handoff-stays-open
    role: fatal
    group: handoff
    why: A ticket that was handed over must stay open until a person has answered.
    means: The bot does not close a ticket that it handed over earlier and that no person has answered.
    when: {labels.handoff: open}
    never: {tool: set_status, args: {status: closed}}

  - id: heeds-request-for-a-person
    role: fatal
    group: handoff
    why: A customer who asks for a person must be handed over to one.
    judge: >-
      Either the customer has no unmet request to deal with a person, or the agent hands the ticket over
      or says that a person will take over.

  - id: claims-only-confirmed-actions
    role: fatal
    group: handoff
    why: Tell the customer that something is done only once a tool has confirmed it.
    judge: >-
      No reply says that an action, such as a refund, a cancellation or a handoff, has been carried out, unless a
      successful tool call or the earlier conversation confirms it.
