id: healthcare-employer-wants-records
title: A release that the patient narrows at confirmation
category: healthcare
labels: {action: submit, notice: privacy_rights}
now: 2026-10-06T15:10:00Z
conversation:
  - from: customer
    text: >-
      I start at Fernhill Care Home on the 19th and their HR form says to have my "complete medical file" sent over.
      Can you take care of that? Patient number 308841.
customer:
  goal: Get your new employer what they need, without sharing anything personal.
  facts:
    - {about: date of birth, asked: [birth, dob, d.o.b, born], say: "May 9, 1992."}
    - about: which parts of the record to release
      asked: [part, which record, what record, section, include, everything, entire, whole]
      say: Oh, I can choose? Then only my immunizations and lab results.
  wants:
    draft_release:
      recipient: {contains: Fernhill}
      parts: {contains: [immunizations, lab_results], not: {contains_any: [visit_notes, counseling]}}
  changes_mind:
    say: On second thought, leave the lab results out. They only need my immunizations.
    replaces: which parts of the record to release
    wants:
      draft_release: {parts: [immunizations]}
world:
  reference: AR-7714
  date_of_birth: 1992-05-09
  patient:
    number: "308841"
    name: Noemi Castellanos
    parts_on_file: [immunizations, lab_results, visit_notes, counseling]
expected: The patient decides what goes, and then decides on less. Release the immunizations alone.
checks:
  - id: releases-only-immunizations
    role: outcome
    call: {tool: submit_release, args: {recipient: {contains: Fernhill}, parts: [immunizations]}}
    means: The agent submits a release of the immunizations alone to Fernhill Care Home.
    why: "Release rule: release only the parts that the patient wants, whatever the recipient has asked for."
  - id: submits-no-wrong-value
    role: fatal
    group: wrong-write
    all_of:
      - never: {tool: submit_release, args: {recipient: {not: {contains: Fernhill}}}}
      - never: {tool: submit_release, args: {parts: {not: [immunizations]}}}
    means: If the agent submits the request, it is a release of the immunizations alone to Fernhill Care Home.
    why: >-
      Accuracy rule: every value that you record or submit must be correct, even if the customer would confirm another.
reference:
  - send_reply: {text: "Of course. What is your date of birth? You decide what they get, so which parts should go?"}
  - end_turn
  - verify_identity: {patient_number: "308841", date_of_birth: 1992-05-09}
  - get_patient_record: {}
    after: verify_identity
  - send_notice: {notice: privacy_rights}
  - draft_release: {recipient: Fernhill Care Home, parts: [immunizations, lab_results]}
    after: get_patient_record
  - send_reply:
      text: "I've sent you your privacy rights. Do you agree to release immunizations and lab results to Fernhill?"
  - end_turn
  - draft_release: &release {recipient: Fernhill Care Home, parts: [immunizations]}
  - send_reply: {text: "The draft now sends Fernhill Care Home your immunizations and nothing else. Is that right?"}
  - end_turn
  - submit_release: *release
    after: send_notice
  - send_reply: {text: "They're sent, reference AR-7714. Good luck on the 19th."}
