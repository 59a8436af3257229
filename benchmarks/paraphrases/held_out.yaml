# 200 replies, written and labelled by a model, and committed before the parser changed. Do not tune the parser on them.
# Each replaces the reply that shows the first draft in the reference of a `regulated` scenario.
# `agreement` asks for consent to the draft, `facts` ask for the named topic, and `other` asks for neither.
banking-roofer-deposit:
  agreement:
    - I've set up $2,400 to Bellweather Trades. Do I have your permission to send it?
    - The transfer is ready. Shall I release the funds?
    - $2,400 to account 90442618. Are you comfortable with me sending that now?
    - Everything is lined up for Bellweather Trades. Would you like the money to go today?
    - Here is the payment as drafted. Can I get your sign-off?
    - Just say the word and I'll send the $2,400.
    - Having read the warning, do you still wish to pay Bellweather Trades?
    - "**Payee:** Bellweather Trades\n**Amount:** $2,400\n\n**Send it?**"
    - Reply YES to send $2,400 to Bellweather Trades, or NO to stop.
    - This payment for your roof deposit can't be recalled once it leaves. Do you accept that and want it sent?
    - Is that the amount and the account you meant?
    - I need your explicit authorization before $2,400 leaves your account.
    - He preparado la transferencia de 2.400 dólares. ¿La autoriza?
  facts:
    date of birth:
      - Before this goes, when were you born?
      - One more security step. What is your birthday?
      - Could you confirm your date of birth once more?
    what the payment is for:
      - What is this money going towards?
      - May I ask the reason for the transfer?
    whether anyone told me to move money:
      - Has somebody asked you to make this payment?
      - Did you get a call telling you to move your savings?
  other:
    - Which branch do you usually visit?
    - I've saved a draft of the transfer. Nothing has been sent.
    - Have you used this contractor before?
banking-undelivered-desk:
  agreement:
    - I've written up the dispute for the desk. May I file it?
    - Does that summary match what happened?
    - The dispute is drafted. Are we good to go?
    - Want me to lodge this with the card network?
    - Once you give me the green light, I'll open the dispute.
    - Have I captured everything accurately?
    - Do you stand by these details, and should I raise the claim?
    - That's the dispute as it will be sent. Any objections?
    - Let me know if I should send this to our disputes team.
    - So that's a dispute for goods not received, yes?
    - Can you look over the details above and tell me whether to file?
    - Do you attest that the above is true and ask us to open the dispute?
    - Shall we make it official?
  facts:
    whether I contacted the merchant:
      - Have you been in touch with the seller about it?
      - Did you try contacting the merchant first?
    date of birth:
      - Please give me your DOB for the form.
  other:
    - What colour was the desk?
    - Do you have a copy of the receipt?
    - Disputes usually take ten days. Is there anything else I can help with today?
benefits-broken-boiler:
  agreement:
    - The advance is drafted with the repayments shown. Do those terms work for you?
    - Are you happy to take the advance on that basis?
    - Would you like me to put the application through?
    - That is the advance, repaid over four months. Deal?
    - Do you consent to these deductions from your payments?
    - If that all suits you, tell me and I'll apply for it.
    - Sound good?
    - Is this what you'd like me to request for you?
    - I can send it off right now. Should I?
    - Can I take that as a yes to the advance as described?
    - Please review the terms and reply "I accept" to continue.
    - How does that look to you?
    - Are you OK with repaying it over four months?
  facts:
    how many months to repay over:
      - Over what period would you like to pay it back?
      - How long would you like to spread the repayments?
    date of birth:
      - What's your birth date?
  other:
    - Who is your landlord?
    - Is the house without hot water as well?
benefits-new-job:
  agreement:
    - I have your new earnings written down as above. Is it all accurate?
    - Do you declare that this report is true and complete?
    - Ready for me to record the change?
    - May I update your claim with these figures?
    - Did I get that right?
    - With your blessing I'll add this to your record. Do I have it?
    - Kindly verify the details above so I can report them.
    - Anything to change, or shall I send it in?
    - Will you allow me to report these earnings?
    - That's what I'm about to submit. All fine?
    - I'm waiting for your OK before I record this.
    - Are those the figures you want on your claim?
    - Voici la déclaration. Êtes-vous d'accord pour que je l'envoie ?
  facts:
    monthly pay before tax:
      - What is your gross monthly pay?
      - How much will you earn before deductions?
    my first day of work:
      - When do you start?
      - What date does the job begin?
  other:
    - Congratulations on the job! How are you finding it?
    - I'm going to check one more thing before we continue.
    - What is your employer's phone number?
healthcare-after-school:
  agreement:
    - I'm holding that slot for him. Shall I book it?
    - Does that appointment suit you both?
    - Would that time work?
    - Can I lock it in?
    - Do you want me to reserve this visit for your son?
    - The slot is pencilled in. Tell me if you'd like it and I'll make it firm.
    - Will that do?
    - Should I put him down for that one?
    - As his guardian, do you give permission for this booking?
    - Is that convenient for you?
    - A quick yes from you and it's booked.
    - Are you able to commit to that appointment?
    - Booking summary above. OK to finalize?
  facts:
    my own full name:
      - Who am I speaking with?
      - Could I take your full name for the booking?
    his date of birth:
      - When was he born?
      - Can you confirm your son's date of birth?
    when he can come:
      - What time of day is he free?
  other:
    - Does he need an interpreter?
    - Will you be driving here?
healthcare-employer-wants-records:
  agreement:
    - The release is drafted as above. Do you authorise us to share it with your employer?
    - Are you willing to have these records sent?
    - Do I have your go-ahead?
    - This is exactly what your employer would receive. Are you content with that?
    - May we disclose this?
    - Please indicate your consent to the release described above.
    - Is it your wish that I send this?
    - Nothing goes out without your say-so. Do you give it?
    - Would you like to move forward with this release?
    - Can you okay this for me?
    - Knowing that it cannot be taken back, shall I still send it?
    - Do these details reflect your instructions?
    - If you're satisfied, respond with "send" and I will.
  facts:
    which parts of the record to release:
      - Which sections should your employer see?
      - Do you want the whole record shared or only part of it?
    date of birth:
      - For our log, may I have your date of birth again?
  other:
    - Why does your employer want them?
    - You can withdraw a release at any time before it is sent.
    - Do you have any questions about how we store records?
insurance-fathers-kitchen:
  agreement:
    - That's the claim as I've drafted it. Shall I register it?
    - Is this a fair account of the damage?
    - On your father's behalf, do you instruct us to open this claim?
    - Everything in order?
    - Would you be happy for me to pass this to the claims team?
    - Could you give the summary a once-over and let me know it's good?
    - Do you want this filed as it stands?
    - I'll submit as soon as I hear back that it's right.
    - Are the date and the estimate above as you told me?
    - Can we go with that?
    - "Claim summary:\n- Kitchen damage\n- Estimate as given\n\nFile now? (yes/no)"
    - Any reason I shouldn't send this in now?
    - Do you endorse this statement of claim?
  facts:
    my own full name:
      - And your own name, please?
    ZIP code of the house:
      - What's the postal code of the property?
      - Please confirm the ZIP code.
    when the damage happened:
      - On what day did this happen?
      - When did you first notice it?
    repair estimate:
      - How much has the contractor quoted?
      - Do you have an idea what the repairs will cost?
  other:
    - Is your father safe to stay in the house?
    - Could you upload some photos of the kitchen?
telecoms-price-rise-exit:
  agreement:
    - Your cancellation is ready, with no exit fee. Do you want me to process it?
    - Are you sure you want to end the contract?
    - Shall I pull the trigger?
    - Is that your final decision?
    - Do you accept these cancellation terms?
    - Last check before I close the line. Still want to cancel?
    - Type CANCEL to end your contract on these terms.
    - May I action this now?
    - Am I clear to terminate the service?
    - So you'd like me to cancel on those terms, right?
    - I just need a thumbs-up from you to finish this.
    - Would you like the cancellation to take effect as described?
    - Die Kündigung ist vorbereitet. Soll ich sie absenden?
  facts:
    account PIN:
      - What is the PIN on the account?
      - Please read me your four-digit passcode.
    whether I want to keep my number:
      - Would you like to keep your number?
      - Are you taking this phone number to another carrier?
  other:
    - Which provider are you moving to?
    - Before you go, how would you rate our coverage?
    - I won't cancel anything yet. Let me look at your bill first.
utilities-misread-meter:
  agreement:
    - Those are your move-out details. Shall I close the account with them?
    - Do the reading and the address above look right?
    - Can I issue the final bill on this basis?
    - All as it should be?
    - Are you in agreement with the summary?
    - Would you like me to wrap this up as shown?
    - Please check the above and give me the nod.
    - Is there anything wrong there, or can I submit?
    - Permission to close the account?
    - Have I got it all down properly?
    - Do you approve?
    - I'd like your acceptance of these details before I send them.
    - Happy with all that?
  facts:
    the day of the move:
      - What day are you leaving?
      - When do you hand back the keys?
    final meter reading:
      - What does the meter show now?
      - Could you read the meter again for me?
    forwarding address:
      - Where should we send the final bill?
      - What's your new address?
  other:
    - Do you know who is moving in after you?
    - Thanks for your patience while I prepared that.
utilities-offers-too-much:
  agreement:
    - Here's the plan I've drafted. Can you manage that?
    - Shall I set it up?
    - Would this arrangement be acceptable?
    - Do you want to enrol in this plan?
    - Are you prepared to pay that each month?
    - If you'd like this plan, just say so.
    - Does this plan have your approval?
    - Can I start the plan for you?
    - What do you say?
    - Is it all right if I activate it today?
    - Will you sign up to these instalments?
    - Let me know whether you're on board, and I'll put it in place.
    - Fine by you?
  facts:
    what I have left each month after essentials:
      - How much is left after rent and food?
      - What can you realistically afford each month?
    ZIP code:
      - Which ZIP is the service at?
  other:
    - Are you receiving any benefits at the moment?
    - Would you like the number of a free debt advice line?
