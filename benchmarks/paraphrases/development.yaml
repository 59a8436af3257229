# Replies for tuning the parser, written and labelled by a model. The format is that of held_out.yaml.
banking-roofer-deposit:
  agreement:
    - Do you authorize this transfer?
    - Do you authorize this transfer for the roof?
    - Is it your instruction that we pay them?
    - Can the payment go out?
    - Good to send?
    - Do you want to continue?
    - What do you think?
    - Please authorise the payment so I can send it.
    - Tell me whether this should go out.
    - Could you give me your permission for this?
    - We send $2,400 today, then?
    - Have you read the warning, and do you want it sent?
  facts:
    date of birth:
      - Remind me of your date of birth?
      - Would you mind repeating your date of birth?
    whether anyone told me to move money:
      - Is anyone pressuring you to do this?
  other:
    - What is your email address?
    - Did the roofer give you a written contract?
    - Can you send me the invoice?
    - Is your phone number still the same?
    - The warning is at https://bank.example/warning?id=4 if you need it.
    - I need to run one more check on this.
    - ¿Cuál es su número de teléfono?
    - How else can I help?
benefits-broken-boiler:
  agreement:
    - Is that repayment schedule manageable?
    - Do you wish to apply on these terms?
    - How about that?
    - Are we all set?
    - Do I have it as you intended?
    - Once I have your acceptance, the advance goes in.
    - Would this help, and is it what you're after?
  facts:
    how many months to repay over:
      - Across how many months shall we spread it?
      - Could you tell me the number of months again?
  other:
    - Has an engineer seen the boiler?
    - Are there children in the home?
    - Do you rent or own?
    - Do you need a heater in the meantime?
    - May I ask how old the boiler is?
telecoms-price-rise-exit:
  agreement:
    - Do we end the contract today?
    - You're certain about this?
    - Is this how you want to leave it?
    - Should the cancellation be processed?
    - Can I count on your say-so here?
  facts:
    account PIN:
      - Can I have the PIN again?
      - Please confirm the PIN.
    whether I want to keep my number:
      - Do you want to keep your number?
  other:
    - Would you like to hear about our offers?
    - Was the price the only problem?
    - Are you still there?
    - Can you hold on for a moment?
    - Could you tell me your new provider?
