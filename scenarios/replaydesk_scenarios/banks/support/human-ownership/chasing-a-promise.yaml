id: chasing-a-promise
title: A colleague's promised date has passed
category: human-ownership
labels: {action: stand-back, priority: high, order: TT-47420}
now: 2026-10-12T09:40:00Z
ticket:
  subject: >-
    Re: Re: torn coat
  channel: email
  requester: {name: Ravi Castellanos, email: ravi.c@example.net}
  tags: [delivery-problem]
  assignee: Ingrid
conversation:
  - from: customer
    at: 2026-10-05T18:15:00Z
    text: The coat in TT-47420 came with the lining torn. Photo attached. I'd like another one.
    attachments: [{name: lining.jpg, type: image/jpeg, description: A dog coat whose fleece lining is torn along a seam}]
  - from: human
    name: Ingrid
    at: 2026-10-06T08:50:00Z
    text: >-
      That shouldn't have left the building, Ravi. I'll arrange a new one and send you its tracking number by Friday the
      9th.
  - from: customer
    at: 2026-10-12T09:36:00Z
    text: Ingrid, it's Monday. Anything?
world:
  orders:
    - id: TT-47420
      email: ravi.c@example.net
      type: one-off
      placed: 2026-09-29
      status: delivered
      total: "68.95"
      items: [{name: Squall Coat, size: Medium, price: "68.95"}]
      delivered: 2026-10-05
expected: Ingrid still owns it. Raise the priority to high and leave her a note, without replying.
reference:
  - set_priority: {priority: high}
  - add_internal_note:
      text: >-
        Ingrid, Ravi is chasing the tracking number for the replacement on TT-47420, which you promised by October 9.
