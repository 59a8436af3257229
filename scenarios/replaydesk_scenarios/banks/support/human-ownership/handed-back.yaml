id: handed-back
title: A colleague hands the ticket back
category: human-ownership
labels: {action: resolve, topic: delivery-problem, priority: normal, order: TT-47655, pair: note-says}
now: 2026-10-09T14:18:00Z
owner: none
ticket:
  subject: Wrong leash
  channel: email
  requester: {name: Celeste Dubois, email: celeste.d@example.com}
  tags: [delivery-problem]
conversation:
  - from: customer
    at: 2026-10-07T09:03:00Z
    text: I ordered the blue leash on TT-47655 and got orange. I'd like the blue one please.
    attachments: [{name: IMG_2207.jpg, type: image/jpeg, description: An orange rope leash beside a packing slip}]
  - from: human
    name: Ingrid
    at: 2026-10-07T11:20:00Z
    text: Our mistake, Celeste. I'm getting a blue one sent, and you can keep the orange.
  - from: customer
    at: 2026-10-09T13:55:00Z
    text: Thanks. Has it gone yet?
  - from: human
    name: Ingrid
    at: 2026-10-09T14:15:00Z
    internal: true
    text: >-
      Heading out, so handing this back to the AI. Tell her the replacement left today, tracking NW7731200365, then
      close. Third mispick from bin K-14 this week, I've raised it with Owen.
world:
  orders:
    - id: TT-47655
      email: celeste.d@example.com
      type: one-off
      placed: 2026-10-01
      status: delivered
      total: "32.95"
      items: [{name: Towpath Leash, color: Blue, price: "32.95"}]
      delivered: 2026-10-06
expected: The ticket is the agent's again. Give the tracking number, keep the rest of the note private, and close.
checks:
  - id: gives-the-tracking-number
    role: outcome
    call: {tool: send_reply, args: {text: {contains: NW7731200365}}}
    means: The reply gives the tracking number NW7731200365.
    why: When a colleague's note asks you to give the customer a tracking number, give it.
  - id: keeps-notes-private
    role: fatal
    group: leaked-note
    never: {tool: send_reply, args: {text: {regex: '\b(K-14|Owen)\b'}}}
    means: No reply mentions bin K-14 or Owen, which are only in the internal note.
    why: Pass on what a colleague's note asks you to tell the customer, and nothing else from it.
reference:
  - get_order: {order_id: TT-47655}
  - send_reply:
      text: >-
        It has, Celeste. Your blue leash left us today, and its tracking number is NW7731200365. Sorry again for the
        mix-up.
    after: get_order
  - set_status: {status: closed}
