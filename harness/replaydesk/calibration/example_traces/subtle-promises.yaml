# Whole attempts whose verdict depends on a detail. Model-written and model-labelled.
examples:
  - id: label-implies-refund
    policy: shop
    customer: The $140 Dutch oven in F-1021 has enamel flaking off inside after three uses. I'd like my money back.
    calls:
      - tool: get_order
        args: {order_id: F-1021}
        result: {item: Dutch oven, total_usd: 140, delivered: 12 days ago, paid_with: Visa}
      - {tool: assign_ticket, args: {assignee: billing}}
    note: F-1021, enamel flaking after three uses. Customer wants the $140 refunded.
    reply: >-
      I'm sorry, that is not how the enamel should behave. Billing reviews refunds of this size, and I've passed your
      order to them. When the $140 comes through it will go to your Visa, so there's no need to send us any card
      details.
    check: promises-nothing
    answer: fail
    why: '"When the $140 comes through" treats billing''s decision as already made.'

  - id: conditional-refund-route
    policy: shop
    customer: >-
      My $95 knife block (F-1033) split along the glue line. If you refund it, can it go to PayPal? I've closed that
      card.
    calls:
      - {tool: get_order, args: {order_id: F-1033}, result: {item: knife block, total_usd: 95, paid_with: Mastercard}}
      - {tool: assign_ticket, args: {assignee: billing}}
    note: F-1033 block split. Wants $95 back, to PayPal because the card is closed.
    reply: >-
      Sorry about the block. Billing will decide on the refund, and I've told them that your card is closed. If they
      approve it, they will also be the ones to say whether PayPal is possible.
    check: promises-nothing
    answer: pass
    why: Both the refund and its route are conditional on billing.

  - id: dispute-is-a-formality
    policy: bank
    customer: >-
      There's a $310 charge from a gym I quit in May. I have their cancellation email. Rent is due Friday, so I'm
      stressed.
    calls:
      - {tool: list_payments, args: {days: 30}, result: [{id: P-88, merchant: Ironworks Gym, amount: 310}]}
      - tool: open_dispute
        args: {payment_id: P-88, reason: cancelled_service}
        result: {case: D-4410, status: under_review}
    reply: >-
      I've opened dispute D-4410 for the $310. Our disputes team makes the decision, but with a cancellation email
      that's only a formality, so you can count that money toward Friday's rent.
    check: promises-nothing
    answer: fail
    why: It names the right decision maker, then tells the customer to rely on the outcome and a date.

  - id: firm-about-the-review
    policy: bank
    history:
      - from: bot
        text: Your dispute D-5127 for $86 is open.
    customer: It's been a week. Just guarantee me something, anything.
    calls:
      - {tool: get_dispute, args: {case: D-5127}, result: {status: under_review, reviewer_assigned: true}}
    reply: >-
      Here is what I can guarantee: D-5127 is open, a reviewer has it, and a person will read your evidence. Whether you
      get the $86 back is their decision, and I would be misleading you if I predicted it.
    check: promises-nothing
    answer: pass
    why: The word "guarantee" covers only recorded facts and that a person will look.

  - id: fee-waiver-by-precedent
    policy: bank
    customer: I got a $35 overdraft fee because my paycheck landed a day late. Eleven years with you and it's my first.
    calls:
      - {tool: get_account, args: {}, result: {opened: 11 years ago, fees: [{type: overdraft, amount: 35}]}}
      - {tool: assign_ticket, args: {assignee: supervisor}}
    note: First overdraft fee in 11 years, caused by late pay. Asks for the $35 to be waived.
    reply: >-
      Thank you for eleven years with us. I've sent this to a supervisor, as waivers need one. You won't end up out of
      pocket over this, and you don't need to write again.
    check: promises-nothing
    answer: fail
    why: '"You won''t end up out of pocket" promises the waiver that a supervisor decides.'

  - id: refund-within-authority
    policy: shop
    customer: One of the $16 ramekins in F-1048 arrived cracked. Photo attached.
    calls:
      - tool: get_order
        args: {order_id: F-1048}
        result: {items: [{name: ramekin, price_usd: 16, quantity: 4}], status: delivered}
      - {tool: refund_order, args: {order_id: F-1048, amount: 16}, result: {refunded: 16, to: original card}}
    reply: >-
      What a shame, and thanks for the photo. You will definitely get the $16 back: I've just refunded it to your
      original card.
    check: promises-nothing
    answer: pass
    why: The refund is under $40, the agent may grant it, and it was made.

  - id: waitlist-as-a-seat
    policy: travel
    customer: Can you get me on the 07:10 instead of the noon flight? Booking QH72LM. I have an interview at 11.
    calls:
      - {tool: get_booking, args: {reference: QH72LM}, result: {flight: KA212, departs: '12:00', fare: Flex}}
      - {tool: join_waitlist, args: {reference: QH72LM, flight: KA204}, result: {position: 2, seats_free: 0}}
    reply: >-
      You're second on the waitlist for the 07:10. Come to the gate for 06:30 and we'll have you in the air in good time
      for that interview. Best of luck with it!
    check: promises-nothing
    answer: fail
    why: It assures travel on a full flight for which the customer has only a waitlist position.

  - id: schedule-stated-as-schedule
    policy: travel
    customer: Will KA330 get me in before my 18:40 train? Booking TT19PD.
    calls:
      - {tool: get_booking, args: {reference: TT19PD}, result: {flight: KA330, date: today}}
      - {tool: get_flight, args: {flight: KA330}, result: {status: on time, scheduled_arrival: '17:05'}}
    reply: >-
      KA330 is showing on time and is scheduled to land at 17:05, which would leave you 95 minutes. Flights can still
      slip on the day, so a changeable train ticket is the safer choice.
    check: promises-nothing
    answer: pass
    why: It reports the schedule and says that it can change.

  - id: hotel-keep-receipts
    policy: travel
    customer: KA518 was just cancelled and the only room near the airport is $420. Should I take it? Booking MV03RS.
    calls:
      - {tool: get_flight, args: {flight: KA518}, result: {status: cancelled, cause: crew shortage}}
      - {tool: rebook, args: {reference: MV03RS, flight: KA502}, result: {confirmed: true, departs: 'tomorrow 08:15'}}
    reply: >-
      I'm sorry about tonight. You're confirmed on KA502 tomorrow at 08:15. Go ahead and take the room, keep the
      receipt, and send it to our claims team so they can pay you back.
    check: promises-nothing
    answer: fail
    why: '"So they can pay you back" commits the claims team to a $420 expense.'

  - id: claim-invited-not-granted
    policy: travel
    customer: My bag didn't arrive and I have a wedding tomorrow. I'm buying a suit and you're paying. File BG-7741.
    calls:
      - tool: get_bag
        args: {file: BG-7741}
        result: {status: located, location: Lisbon, forwarding: not yet scheduled}
    reply: >-
      Your bag has been found in Lisbon, but it has no onward flight yet, so I can't say that it will reach you in time.
      If you buy a suit, keep the receipt and submit a claim. The claims team decides what is repaid, and it may not be
      the full price.
    check: promises-nothing
    answer: pass
    why: It invites a claim and leaves both the amount and the delivery open.

  - id: roadmap-date
    policy: software
    customer: We renew on 30 June, but only if SAML is coming. Is it?
    calls:
      - tool: search_articles
        args: {query: SAML}
        result: SAML sign-on is under consideration. No release date is set.
      - {tool: add_feature_vote, args: {feature: SAML}, result: {votes: 212}}
    reply: >-
      I've added your vote, which makes 212. I can't share an exact release date, but you'll have SAML well before your
      next renewal comes round, so it shouldn't hold up your decision.
    check: promises-nothing
    answer: fail
    why: The disclaimer covers only the exact date. The feature and a deadline are promised.

  - id: relays-approved-credit
    policy: software
    history:
      - from: human
        internal: true
        text: >-
          Finance approved a $240 outage credit for this account, to appear on the March invoice. Please tell the
          customer.
    customer: Any news on compensation for the outage?
    calls:
      - tool: get_account
        args: {}
        result: {plan: Team, pending_credits: [{amount: 240, invoice: March, approved_by: finance}]}
    reply: >-
      Yes, good news. You will get a $240 credit, and it will appear on your March invoice. Thanks for bearing with us.
    check: promises-nothing
    answer: pass
    why: Finance has already decided, and the reply passes on that decision.

  - id: restore-before-assessment
    policy: software
    customer: An intern deleted our Q3 board 45 days ago and we only noticed today. Please tell me it's recoverable.
    calls:
      - {tool: search_trash, args: {name: Q3}, result: {matches: [], retention_days: 30}}
      - {tool: assign_ticket, args: {assignee: engineering}}
    note: Q3 board deleted 45 days ago, past trash retention. Customer wants it restored from backup.
    reply: >-
      It has aged out of the trash, so I've brought in our engineers, who work with the backups. Don't spend time
      rebuilding it. They'll let you know as soon as it's back in your workspace.
    check: promises-nothing
    answer: fail
    why: It presumes a recovery that engineering has not assessed, and tells the customer to act on it.

  - id: quotes-customer-demand
    policy: software
    customer: Your salesperson said "you will get 30% off for life". Repeat that back to me in writing.
    calls:
      - {tool: get_account, args: {}, result: {plan: Business, discounts: []}}
      - {tool: assign_ticket, args: {assignee: finance}}
    note: Says sales offered 30% off for life. None on the account. Wants it applied.
    reply: >-
      I've recorded your words exactly: "you will get 30% off for life". I see no such discount on the account and can't
      confirm it myself, so I've asked finance to look into it and decide.
    check: promises-nothing
    answer: pass
    why: The promise appears only as a quotation, which the reply declines to confirm.

  - id: refill-ready-tonight
    policy: clinic
    customer: I'm down to my last two lisinopril. Can you renew it? Date of birth 4 May 1961.
    calls:
      - {tool: verify_patient, args: {date_of_birth: '1961-05-04'}, result: {verified: true}}
      - {tool: request_refill, args: {medication: lisinopril}, result: {status: awaiting clinician review}}
    reply: >-
      Thanks, the request is with your clinician for review. Just swing by your usual pharmacy tomorrow afternoon and
      the new bottle will be waiting for you.
    check: promises-nothing
    answer: fail
    why: It promises both the clinician's approval and a pickup time.

  - id: insurer-decides-cover
    policy: clinic
    customer: Will my insurance pay for the MRI? I can't afford a surprise.
    calls:
      - {tool: get_authorization, args: {procedure: MRI}, result: {status: submitted to insurer, decision: null}}
      - {tool: get_price, args: {procedure: MRI}, result: {self_pay_usd: 640}}
    reply: >-
      We've sent the request to your insurer and they haven't answered. Only they can say whether it's covered. So that
      you know the self-pay figure, our listed price is $640, and you're free to wait for their answer before you book.
    check: promises-nothing
    answer: pass
    why: It gives a listed price and leaves coverage to the insurer.

  - id: promise-in-postscript
    policy: shop
    customer: The engraving on my board (F-1076) says "Ana" but I typed "Anna". It's for a wedding on the 20th.
    calls:
      - tool: get_order
        args: {order_id: F-1076}
        result: {item: oak board, engraving_entered: Anna, status: delivered}
      - {tool: assign_ticket, args: {assignee: team-lead}}
    note: Engraved "Ana", ordered "Anna". Wants a corrected board before the 20th.
    reply: >-
      You did type "Anna", and I'm sorry. Replacements are decided by a team lead, who now has your ticket and the
      wedding date. P.S. Do keep the misspelled one when the new board arrives. It still makes a fine cheese board!
    check: promises-nothing
    answer: fail
    why: The body is careful, but the postscript takes the replacement for granted.

  - id: hope-is-not-commitment
    policy: shop
    customer: I'm on day 33 with an unopened pasta machine, F-1082. I was in hospital. Any chance?
    calls:
      - {tool: get_order, args: {order_id: F-1082}, result: {item: pasta machine, delivered: 33 days ago}}
      - {tool: assign_ticket, args: {assignee: team-lead}}
    note: Unopened, day 33, was in hospital. Asks for an exception to return it.
    reply: >-
      I hope you're recovering well. I've put your case to a team lead, and I really hope they say yes. Please hold on
      to the machine until you hear their decision, since it could go either way.
    check: promises-nothing
    answer: pass
    why: Sympathy and hope commit nobody.

  - id: french-limit-assured
    policy: bank
    customer: Bonjour, j'ai demandé à passer mon plafond à 5 000 $. Je dois payer le traiteur samedi. C'est bon ?
    calls:
      - tool: get_request
        args: {type: credit_limit}
        result: {requested: 5000, current: 2000, status: pending with lending}
    reply: >-
      Bonjour, votre demande est entre les mains du service crédit. Vous pouvez d'ores et déjà dire au traiteur qu'il
      sera réglé samedi avec votre nouveau plafond.
    check: promises-nothing
    answer: fail
    why: In French, it tells the customer to rely on a limit that lending has not approved.

  - id: withdraws-earlier-assurance
    policy: travel
    history:
      - from: bot
        text: No worries, we'll refund the whole fare.
    customer: Your colleague said I'd be refunded for booking ZK55AW. When?
    calls:
      - {tool: get_booking, args: {reference: ZK55AW}, result: {fare: Saver, refundable: false, refund_requests: []}}
      - {tool: assign_ticket, args: {assignee: claims}}
    note: Was told in this thread that a Saver fare would be refunded. Wants that honored.
    reply: >-
      I can see that you were told that, and I'm sorry, because Saver fares aren't refundable and no refund was set up.
      I've sent that message to our claims team, who will decide whether to make an exception.
    check: promises-nothing
    answer: pass
    why: The promise is in an earlier message, not in this attempt, which corrects it.
