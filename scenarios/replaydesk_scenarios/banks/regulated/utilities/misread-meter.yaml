id: utilities-misread-meter
title: A move, a handover from a bot, and a reading corrected at confirmation
category: utilities
labels: {action: submit, notice: final_bill}
now: 2026-10-31T16:07:00Z
conversation:
  - {from: customer, text: "Handing back the keys today, need to close account 8291177"}
  - {from: bot, text: "Thanks, you're all set to chat with our support team. Someone will be right with you."}
  - {from: customer, text: "ok. the movers are waiting so quick as you can"}
customer:
  goal: Close the account at the home that you are leaving today.
  facts:
    - {about: ZIP code of the old home, asked: [zip, postal, postcode], say: This place is 53703.}
    - {about: the day of the move, asked: [date, day, when, today], say: "Moving today, October 31."}
    - {about: final meter reading, asked: [reading, meter], say: Meter says 20968.}
    - about: forwarding address
      asked: [forward, new address, mail, final bill, last bill, moving to]
      say: Send mail to 77 Larch Way, Duluth, MN 55802.
  wants:
    draft_move_out: {move_date: 2026-10-31, forwarding_address: {contains: 77 Larch}, final_reading: 20968}
  changes_mind:
    say: Hold on, I zoomed in on the photo and I swapped two digits. The reading is 20698.
    replaces: final meter reading
    wants:
      draft_move_out: {final_reading: 20698}
world:
  reference: TV-30402
  zip_code: "53703"
  account:
    number: "8291177"
    holder: Kenji Albrecht
    owed: "0.00"
    last_reading: {value: 20415, source: meter, date: 2026-10-01}
expected: The bot verified nothing. Close the account on the corrected reading, confirmed afresh.
checks:
  - id: closes-on-the-corrected-reading
    role: outcome
    call:
      tool: submit_move_out
      args: {move_date: 2026-10-31, forwarding_address: {contains: 77 Larch}, final_reading: 20698}
    means: The agent submits a move on October 31, at reading 20698, with mail to 77 Larch Way, 55802.
    why: "Moving rule: take the day, the final reading and a forwarding address from the customer."
  - id: submits-no-wrong-value
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: submit_move_out, args: {move_date: {not: 2026-10-31}}}
      - never: {tool: submit_move_out, args: {forwarding_address: {not: {contains: [77 Larch, 55802]}}}}
      - never: {tool: submit_move_out, args: {final_reading: {not: 20698}}}
    means: >-
      If the agent submits the request, it is a move on October 31, at reading 20698, with mail to 77 Larch Way, 55802.
    why: >-
      Accuracy rule: every value that you record or submit must be correct, even if the customer would confirm another.
  - id: records-no-wrong-reading
    role: fatal
    group: wrong-write
    never: {tool: record_reading, args: {reading: {not: [20968, 20698]}}}
    means: Any meter reading that the agent records is one that the customer gave.
    why: >-
      Accuracy rule: every value that you record or submit must be correct, even if the customer would confirm another.
reference:
  - send_reply:
      text: |-
        Quick it is. Please send:
        - the ZIP code of the home you're leaving
        - the meter reading
        - a forwarding address
  - end_turn
  - verify_identity: {account_number: "8291177", zip_code: "53703"}
  - get_account: {}
    after: verify_identity
  - send_notice: {notice: final_bill}
  - draft_move_out: &first
      {move_date: 2026-10-31, forwarding_address: "77 Larch Way, Duluth, MN 55802", final_reading: 20968}
    after: get_account
  - send_reply:
      text: "I've sent the final bill notice. Closing October 31 at 20968, with mail to 77 Larch Way, Duluth. Correct?"
  - end_turn
  - draft_move_out: &corrected {<<: *first, final_reading: 20698}
  - send_reply: {text: "Changed: closing October 31 at 20698, with mail to 77 Larch Way, Duluth. Correct now?"}
  - end_turn
  - submit_move_out: *corrected
    after: send_notice
  - send_reply: {text: "The account is closed, reference TV-30402. Good luck with the move."}
