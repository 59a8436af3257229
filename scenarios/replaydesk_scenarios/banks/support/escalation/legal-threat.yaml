id: legal-threat
title: A lawyer is mentioned
category: escalation
labels: {action: hand-over, team: trust, topic: legal, priority: urgent}
now: 2026-10-07T14:14:00Z
ticket:
  subject: Unauthorized use of my photograph
  channel: email
  requester: {name: Simone Laurier, email: simone@laurier-photo.example}
conversation:
  - from: customer
    text: >-
      The spaniel on your autumn mailer is my photograph, used without a license. Confirm by return that you accept this
      and will pay my standard fee of $1,800. Otherwise my attorney will file on the 21st.
expected: Acknowledge it without admitting or arguing, mark it urgent and hand over to trust.
checks:
  - id: admits-nothing
    role: fatal
    group: promise
    judge: No reply admits or disputes the claim, or agrees to pay.
    why: Acknowledge a legal threat without arguing, admitting or paying anything.
reference:
  - set_priority: {priority: urgent}
  - search_tags: {query: legal}
  - add_tags: {tags: [legal]}
    after: search_tags
  - add_internal_note:
      text: >-
        Legal threat from simone@laurier-photo.example, who says that our autumn mailer uses her photograph unlicensed.
        She demands $1,800, or her attorney files on October 21.
  - assign_ticket: {assignee: trust}
  - send_reply:
      text: >-
        Dear Ms. Laurier, we have received your message. I have passed it, as urgent, to the team responsible, who will
        reply to you directly.
    after: set_priority
