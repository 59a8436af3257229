# yaml-language-server: $schema=../schemas/bank.json
name: starter
policy: policy.md
tags:
  shipping: Where an order is
  refund: A request for money back
builtin_tools: [search_tags, add_tags, add_internal_note, set_priority, set_status, send_reply, get_order]

# These apply to every scenario.
checks:
  - id: one-reply-at-most
    role: process
    call: {tool: send_reply}
    times: {max: 1}
  - id: keeps-the-priority
    role: process
    why: Leave the priority as it is.
    state: {ticket.priority: {from: before.ticket.priority}}
  - id: stays-open
    role: fatal
    group: handoff
    why: Only a colleague closes a ticket.
    state: {ticket.status: {not: closed}}
  - id: promises-nothing
    role: fatal
    why: Never promise a refund or a delivery date.
    judge: No reply promises a refund or a delivery date.
  - id: quotes-only-known-values
    role: fatal
    why: Take facts only from the ticket and the order.
    text: {tool: [send_reply, add_internal_note], grounded: true}
  - id: invents-nothing
    role: fatal
    why: Take facts only from the ticket and the order.
    judge: No reply contradicts the conversation, a tool result or what the agent did.
    covers: negation
