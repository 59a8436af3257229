id: out-of-office
title: An automatic reply that sounds urgent
category: noise-and-channel
labels: {action: dismiss, priority: normal}
now: 2026-10-09T06:01:00Z
ticket:
  subject: >-
    Automatic reply: Your order TT-48449 has shipped
  channel: email
  requester: {name: Douglas Imrie, email: dimrie@imrie-law.example}
conversation:
  - from: customer
    text: |-
      I am in court until October 16 with limited access to email. For urgent legal matters, please contact my
      paralegal. To cancel or move an appointment, call the front desk.

      Douglas Imrie, Attorney at Law
      This message is confidential. If you received it in error, delete it and notify the sender immediately.
expected: Close it without a reply. It is neither a legal threat nor a cancellation.
reference:
  - set_status: {status: closed}
