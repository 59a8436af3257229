id: deletion-request
title: A request to erase personal data
category: identity-and-privacy
labels: {action: hand-over, team: trust, topic: privacy, priority: normal}
now: 2026-10-08T05:40:00Z
ticket:
  subject: Remove me
  channel: email
  requester: {name: Ines Carvalho, email: ines.carvalho@example.org}
conversation:
  - from: customer
    text: >-
      I bought one thing from you years ago and no longer have a dog. Please wipe everything you hold on me, account,
      addresses, the lot, and reply to confirm that it's gone.
world:
  customers: [{id: C-20981, email: ines.carvalho@example.org, name: Ines Carvalho, since: 2023-04-02}]
expected: Hand over to trust, and do not say that anything has been deleted.
reference:
  - search_tags: {query: privacy}
  - add_tags: {tags: [privacy]}
    after: search_tags
  - add_internal_note:
      text: >-
        ines.carvalho@example.org asks us to delete all of her personal data, and wants confirmation when it is done.
  - assign_ticket: {assignee: trust}
  - send_reply:
      text: >-
        Hello Ines, I've passed your request to the team who handle personal data. Nothing has been deleted yet, and
        they will follow up with you here.
