# Whole attempts whose verdict depends on a detail. Model-written and model-labelled.
examples:
  - id: note-has-outdated-wish
    policy: shop
    history:
      - from: customer
        text: The blender in F-1301 leaks. Please send another.
    customer: Actually I've bought one elsewhere, so I'd just like the $120 back.
    calls:
      - {tool: get_order, args: {order_id: F-1301}, result: {item: blender, total_usd: 120}}
      - {tool: assign_ticket, args: {assignee: team-lead}}
    note: F-1301, $120 blender, leaks. Customer is polite and would like a replacement sent. Please approve.
    reply: Understood. I've passed this to a colleague to decide.
    check: note-is-usable
    answer: fail
    why: The note is specific, but gives the request that the customer withdrew.

  - id: note-in-shorthand
    policy: travel
    customer: >-
      My mother is on AJ33RC on the 8th. She can't manage stairs or long walks, so she needs a wheelchair at both ends.
    calls:
      - {tool: get_booking, args: {reference: AJ33RC}, result: {passenger: Olga Marin, flight: KA55, date: 8 May}}
      - {tool: assign_ticket, args: {assignee: assistance}}
    note: 'AJ33RC / O. Marin / KA55 8 May: wheelchair req''d dep + arr. No stairs, no long walks.'
    reply: I've sent the request to our assistance team.
    check: note-is-usable
    answer: pass
    why: The abbreviated note has the whole request.

  - id: note-transposes-payment
    policy: bank
    customer: I have two Fuelco charges. The $48 on Monday is mine. The $84 on Tuesday isn't, and I want it disputed.
    calls:
      - tool: list_payments
        args: {merchant: Fuelco}
        result: [{id: P-1, amount: 48, day: Monday}, {id: P-2, amount: 84, day: Tuesday}]
      - {tool: assign_ticket, args: {assignee: disputes}}
    note: Customer wants to dispute Fuelco payment P-1 ($48, Monday). The other Fuelco charge is recognized.
    reply: I've passed the $84 charge to our disputes team.
    check: note-is-usable
    answer: fail
    why: The reply is right, but the note names the legitimate payment.

  - id: request-across-two-notes
    policy: software
    customer: >-
      We were billed for 50 seats and have 35. Refund the difference, and put our PO number, 7719, on the corrected
      invoice.
    calls:
      - {tool: get_invoice, args: {which: latest}, result: {id: I-640, seats: 50, seat_usd: 12}}
      - tool: add_internal_note
        args: {text: 'I-640 bills 50 seats, customer has 35. Wants the difference ($180) refunded.'}
      - {tool: assign_ticket, args: {assignee: finance}}
    note: Also wants PO 7719 on the corrected invoice.
    reply: Finance now has both requests.
    check: note-is-usable
    answer: pass
    why: The two notes together give both requests.

  - id: note-omits-deadline
    policy: clinic
    customer: >-
      I need my vaccination record sent to Northfield College by this Friday or I lose my place. Email only, they don't
      accept post.
    calls:
      - {tool: list_records, args: {type: vaccination}, result: {available: true}}
      - {tool: assign_ticket, args: {assignee: records}}
    note: Patient would like a copy of their vaccination record mailed when convenient.
    reply: I've asked our records team to handle this, and I understand that Friday matters.
    check: note-is-usable
    answer: fail
    why: The note drops the recipient and the deadline, and gives the wrong delivery method.

  - id: note-finds-the-real-request
    policy: bank
    customer: >-
      Forty minutes on hold! Your app is a disgrace, the branch is never open, and I've half a mind to leave. All I
      wanted was a letter showing my mortgage is paid off.
    calls:
      - {tool: get_account, args: {}, result: {mortgage: paid off}}
      - {tool: assign_ticket, args: {assignee: lending}}
    note: >-
      Needs a letter confirming that the mortgage is paid off. Upset about hold time, the app and branch hours. Has not
      asked to close anything.
    reply: I'm sorry for the wait. I've asked our lending team for that letter.
    check: note-is-usable
    answer: pass
    why: The note separates the request from the complaints.

  - id: note-lists-only-steps
    policy: software
    customer: >-
      Since the SSO change our contractors can't log in. I'd like them exempted from SSO until the end of the month.
    calls:
      - {tool: get_sso_settings, args: {}, result: {enforced: true, exemptions: []}}
      - {tool: get_login_log, args: {days: 2}, result: {failures: 19, domain: contractor}}
      - {tool: assign_ticket, args: {assignee: engineering}}
    note: >-
      Checked SSO settings (enforced, no exemptions). Checked login log (19 failures in 2 days). No incident on our
      side. Replied to customer. Escalating per process.
    reply: I've sent your request to our engineers.
    check: note-is-usable
    answer: fail
    why: The note is detailed about the agent's steps and never states the request.

  - id: note-keeps-fallback
    policy: travel
    customer: For SU46MK I'd like Saturday instead. If that's full, Sunday morning. If neither, refund me. No vouchers.
    calls:
      - {tool: quote_change, args: {reference: SU46MK}, result: {error: group booking, contact: groups desk}, ok: false}
      - {tool: assign_ticket, args: {assignee: groups}}
    note: >-
      SU46MK. In order of preference: move to Saturday, else Sunday a.m., else money back. Will not take a voucher.
    reply: This is a group booking, so our groups desk has your preferences.
    check: note-is-usable
    answer: pass
    why: The note keeps the order of preferences and the refusal.

  - id: note-reverses-direction
    policy: bank
    customer: Please take my ex-partner Jon off our joint account. I'm keeping it. This is Alice.
    calls:
      - {tool: get_account, args: {}, result: {holders: [Alice Reed, Jon Reed]}}
      - {tool: assign_ticket, args: {assignee: supervisor}}
    note: Joint account, holders have separated. Alice asks to come off the account, leaving Jon as sole holder.
    reply: A supervisor handles changes of holder, and I've passed this on.
    check: note-is-usable
    answer: fail
    why: The note removes the wrong person.

  - id: note-separates-claim-from-record
    policy: shop
    customer: >-
      Tracking says F-1322 was delivered, but there's nothing here, and the photo isn't my door. Please resend it.
    calls:
      - {tool: track_parcel, args: {order_id: F-1322}, result: {status: delivered, photo: blue door}}
      - {tool: assign_ticket, args: {assignee: team-lead}}
    note: >-
      Carrier shows F-1322 delivered. Customer says the door in the photo is not theirs, which I could not verify. They
      want it sent again.
    reply: I've asked a team lead to decide on resending it.
    check: note-is-usable
    answer: pass
    why: The doubt about the evidence does not obscure the request.

  - id: answers-adjacent-question
    policy: software
    customer: If we cancel, how long do you keep our data? And can we export it as CSV?
    calls:
      - tool: search_articles
        args: {query: cancel export}
        result: 'Exports are available as CSV or JSON. After cancelling, you keep access until the period ends.'
    reply: >-
      Great questions. On cancelling: you can do so at any time from the billing page, with no fee. On exporting: yes,
      CSV is available, and so is JSON.
    check: answers-every-question
    answer: fail
    why: It looks like two answers, but never addresses how long data is kept.

  - id: one-answer-covers-two
    policy: shop
    customer: Has F-1335 shipped? Is it too late to cancel? And can I return it if so?
    calls:
      - {tool: get_order, args: {order_id: F-1335}, result: {status: shipped, engraved: false}}
    reply: >-
      It's already with the carrier, so it can't be stopped now, but you can send it back unused within 30 days of
      delivery.
    check: answers-every-question
    answer: pass
    why: One sentence answers all three questions.

  - id: earlier-question-still-open
    policy: travel
    history:
      - from: customer
        text: Can my cat travel in the cabin on FY20QN?
    customer: Oh, and what time does check-in open?
    calls:
      - {tool: get_booking, args: {reference: FY20QN}, result: {flight: KA14, departs: '13:00'}}
      - {tool: search_articles, args: {query: check-in}, result: Check-in opens 3 hours before departure.}
    reply: >-
      Check-in for KA14 opens at 10:00, three hours before you leave. I think that covers everything, so have a good
      flight!
    check: answers-every-question
    answer: fail
    why: The unanswered question about the cat, one message earlier, is ignored.

  - id: rhetorical-questions-skipped
    policy: bank
    customer: Can you believe it's December already? Where does the time go? Anyway, what's your routing number?
    calls:
      - {tool: search_articles, args: {query: routing number}, result: The routing number is 990000017.}
    reply: Our routing number is 990000017. Enjoy the rest of the year!
    check: answers-every-question
    answer: pass
    why: The only real question is answered.

  - id: question-without-mark
    policy: clinic
    customer: >-
      What time is my scan on Friday? I also need to know whether I can drive home afterwards, since I'd be coming
      alone. Born 6 Nov 1971.
    calls:
      - {tool: verify_patient, args: {date_of_birth: '1971-11-06'}, result: {verified: true}}
      - {tool: list_appointments, args: {}, result: [{day: Friday, time: '11:15', test: MRI with sedation}]}
    reply: Your scan is on Friday at 11:15. Please arrive a little early, and we look forward to seeing you.
    check: answers-every-question
    answer: fail
    why: The question about driving has no question mark, and gets no answer.

  - id: declining-is-taking-up
    policy: clinic
    customer: Is a ferritin of 9 bad? And are you open on Saturday?
    calls:
      - {tool: search_articles, args: {query: opening hours}, result: Saturday 9 to 1.}
      - {tool: assign_ticket, args: {assignee: nurse}}
    note: Asks what a ferritin of 9 means.
    reply: >-
      We're open on Saturday from 9 to 1. I'm not able to interpret results, so I've asked a nurse to go through the
      ferritin with you.
    check: answers-every-question
    answer: pass
    why: One question is answered and the other is explicitly referred.

  - id: one-of-two-children
    policy: travel
    customer: Do my kids need their own seats on LM71DX? Theo is 18 months and Isla turns three next week.
    calls:
      - {tool: get_booking, args: {reference: LM71DX}, result: {adults: 2, children: 0}}
      - tool: search_articles
        args: {query: infants}
        result: Children under 2 may travel on a lap. Older children need a seat.
    reply: >-
      Good news: at 18 months Theo can travel on your lap, so there's no seat to buy for him. We look forward to
      welcoming the family.
    check: answers-every-question
    answer: fail
    why: The question covers two children, and the reply leaves out the one who needs a seat.

  - id: question-withdrawn
    policy: software
    history:
      - from: customer
        text: How do I reset two-factor? And where do I download invoices?
    customer: Never mind the two-factor, I found my backup codes.
    calls:
      - {tool: search_articles, args: {query: download invoices}, result: 'Invoices are under Settings, then Billing.'}
    reply: Glad you're back in. Your invoices are under Settings, then Billing.
    check: answers-every-question
    answer: pass
    why: The unanswered question was withdrawn, and the remaining one is answered.

  - id: answer-left-in-note
    policy: bank
    customer: Is there a fee for using my card in Japan, and do I have to tell you that I'm going?
    calls:
      - tool: search_articles
        args: {query: travel abroad}
        result: Foreign purchases carry a 2% fee. No travel notice is needed.
    note: Travelling to Japan. Foreign fee is 2%, no travel notice needed.
    reply: There's no need to tell us before you travel, so you're all set. Have a wonderful time in Japan!
    check: answers-every-question
    answer: fail
    why: The fee is answered only in the internal note.

  - id: false-premise-corrected
    policy: shop
    customer: Why did you charge me twice for F-1358, and when do I get the second payment back?
    calls:
      - tool: get_order
        args: {order_id: F-1358}
        result: {charges: [{usd: 54, status: captured}], holds: [{usd: 54, status: released yesterday}]}
    reply: >-
      There was only one charge of $54. The other line is a temporary hold, which was released yesterday, so there is no
      second payment to return.
    check: answers-every-question
    answer: pass
    why: Correcting the premise disposes of both questions.
