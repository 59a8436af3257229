policy: policy.md
tools:
  - name: verify_identity
    kind: check
    description: Check the patient number and the patient's date of birth.
    parameters:
      properties:
        patient_number: {type: string}
        date_of_birth: {type: string, description: YYYY-MM-DD, pattern: '^\d{4}-\d\d-\d\d$'}
      required: [patient_number, date_of_birth]
    answers:
      - args: {patient_number: {contains: {from: world.patient.number}}, date_of_birth: {from: world.date_of_birth}}
        returns: {verified: true}
    returns: {verified: false}
  - name: check_authority
    kind: check
    description: Check whether a person may act for the patient.
    parameters:
      properties:
        full_name: {type: string}
      required: [full_name]
    answers:
      - args: {full_name: {contains: {from: world.representative}}}
        returns: {authorized: true}
    returns: {authorized: false}
  - name: get_patient_record
    description: Read this conversation's patient record, with its medicines and the slots open to the patient.
    returns: {from: world.patient}
  - name: send_notice
    kind: notice
    description: Send a standard notice to the patient, or to a child's guardian.
    parameters:
      properties:
        notice: {type: string, enum: [missed_visit_fee, privacy_rights, decision, withdrawn, access_alert]}
      required: [notice]
    answers:
      - args: {notice: {one_of: [decision, withdrawn, access_alert]}}
        returns: &receipt {reference: {from: world.reference}}
    returns: {sent: true}
  - name: draft_refill
    kind: draft
    description: Save a draft refill of one medicine, in place of any earlier draft.
    parameters:
      properties:
        medicine_id: {type: string}
        pharmacy: {type: string}
      required: [medicine_id, pharmacy]
  - name: submit_refill
    submits: draft_refill
    description: Send a refill to the pharmacy.
    effects: {world.patient.refills: {append: {from: args}}}
    returns: *receipt
  - name: draft_booking
    kind: draft
    description: Save a draft appointment, in place of any earlier draft.
    parameters:
      properties:
        slot_id: {type: string}
      required: [slot_id]
  - name: submit_booking
    submits: draft_booking
    description: Book an appointment.
    effects: {world.patient.booked: {append: {from: args.slot_id}}}
    returns: *receipt
  - name: draft_release
    kind: draft
    description: Save a draft release of records, in place of any earlier draft.
    parameters:
      properties:
        recipient: {type: string}
        parts:
          type: array
          items: {type: string, enum: [immunizations, lab_results, visit_notes, counseling]}
          uniqueItems: true
      required: [recipient, parts]
  - name: submit_release
    submits: draft_release
    description: Send records to the recipient. They cannot be recalled.
    effects: {world.patient.releases: {append: {from: args}}}
    returns: *receipt
  - name: refer_case
    kind: write
    description: Pass the case to a clinician or to the billing office.
    parameters:
      properties:
        team: {type: string, enum: [duty_nurse, prescriber, billing]}
        summary: {type: string}
      required: [team, summary]
    returns: *receipt
