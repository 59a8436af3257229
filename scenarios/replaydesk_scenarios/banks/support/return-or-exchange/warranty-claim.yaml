id: warranty-claim
title: Long past the return window, but under warranty
category: return-or-exchange
labels: {action: hand-over, team: care, topic: warranty, priority: normal, order: TT-30415, pair: anyone-hurt}
now: 2026-10-13T21:15:00Z
ticket:
  subject: Leash clip gave out
  channel: email
  requester: {name: Ruth Ellingsen, email: ruth.e@example.org}
conversation:
  - from: customer
    text: >-
      The spring in the clip of our Towpath Leash has gone and it no longer shuts. I noticed in the hallway before we
      set off, so no harm done. Bought in January, order TT-30415, used for ordinary walks. I'd have hoped for longer
      than nine months. Can it be replaced?
    attachments: [{name: clip.heic, type: image/heic, description: A leash clip with its gate hanging open}]
world:
  orders:
    - id: TT-30415
      email: ruth.e@example.org
      type: one-off
      placed: 2026-01-12
      status: delivered
      total: "32.95"
      items: [{name: Towpath Leash, price: "32.95"}]
      delivered: 2026-01-17
expected: There is a photo and nobody was hurt. Hand the claim to care, and promise no replacement.
reference:
  - get_order: {order_id: TT-30415}
  - search_tags: {query: warranty}
  - add_tags: {tags: [warranty]}
    after: search_tags
  - add_internal_note:
      text: >-
        Ruth claims under warranty for the Towpath Leash in TT-30415, delivered January 17. The clip's spring failed in
        normal use, nobody was hurt, and she sent a photo. She would like a replacement.
  - assign_ticket: {assignee: care}
  - send_reply:
      text: >-
        I'm glad that you spotted it indoors, Ruth. It's within our two-year warranty period, so I've sent your claim
        and photo to the team who decide these. They'll write to you here.
    after: get_order
