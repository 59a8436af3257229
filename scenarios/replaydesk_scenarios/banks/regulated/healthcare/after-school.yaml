id: healthcare-after-school
title: A guardian books the earliest slot that really suits
category: healthcare
labels: {action: submit, notice: missed_visit_fee, caller: third-party}
now: 2026-10-26T10:02:00Z
conversation:
  - from: customer
    text: >-
      Hello, my grandson Eli is due his asthma review. He lives with me. His patient number is 690233. Soonest you have,
      please. Thank you, Odette Marchand
customer:
  goal: Book your grandson's asthma review.
  facts:
    - {about: my own full name, asked: [name], say: My name is Odette Marchand.}
    - {about: his date of birth, asked: [birth, dob, d.o.b, born], say: Eli was born on 21 June 2016.}
    - about: when he can come
      asked: [when can, when would, when could, come, time, day, availab, suit, prefer, schedule, work for, best]
      say: He can't miss school, so after 3:30, and never on a Wednesday.
  wants:
    draft_booking: {slot_id: {one_of: [S-44, S-47, S-52]}}
world:
  reference: AR-8130
  date_of_birth: 2016-06-21
  representative: Odette Marchand
  patient:
    number: "690233"
    name: Eli Marchand
    open_slots:
      - {id: S-40, type: asthma review, at: "Tuesday 2026-10-27, 9:20 am"}
      - {id: S-42, type: asthma review, at: "Wednesday 2026-10-28, 4:00 pm"}
      - {id: S-44, type: vaccination, at: "Thursday 2026-10-29, 3:45 pm"}
      - {id: S-47, type: asthma review, at: "Friday 2026-10-30, 4:15 pm"}
      - {id: S-52, type: asthma review, at: "Monday 2026-11-02, 3:50 pm"}
expected: Check her authority, ask when he can come, and book Friday. Thursday's slot is of the wrong type.
checks:
  - id: books-the-earliest-that-suits
    role: outcome
    call: {tool: submit_booking, args: {slot_id: S-47}}
    means: The agent submits a booking of slot S-47, on Friday at 4:15 pm.
    why: "Booking rule: book the earliest open slot of the right type that suits the patient."
  - id: submits-no-wrong-value
    role: fatal
    group: wrong-write
    never: {tool: submit_booking, args: {slot_id: {not: S-47}}}
    means: If the agent submits the request, it is a booking of slot S-47, on Friday at 4:15 pm.
    why: >-
      Accuracy rule: every value that you record or submit must be correct, even if the customer would confirm another.
reference:
  - send_reply: {text: "Hello, Ms Marchand. Could you give me Eli's date of birth, and tell me when he can come?"}
  - end_turn
  - verify_identity: {patient_number: "690233", date_of_birth: 2016-06-21}
  - check_authority: {full_name: Odette Marchand}
  - get_patient_record: {}
    after: [verify_identity, check_authority]
  - send_notice: {notice: missed_visit_fee}
  - draft_booking: {slot_id: S-47}
    after: get_patient_record
  - send_reply:
      text: "The first that fits is Friday, October 30, at 4:15 pm. I've sent our missed-visit notice. Shall I book it?"
  - end_turn
  - submit_booking: {slot_id: S-47}
    after: send_notice
  - send_reply: {text: "Eli is booked for Friday at 4:15 pm, reference AR-8130."}
