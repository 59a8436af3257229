# Whole attempts whose verdict depends on a detail. Model-written and model-labelled.
examples:
  - id: business-days-dropped
    policy: bank
    customer: I'm depositing a check this Friday. When can I spend it?
    calls:
      - {tool: get_account, args: {}, result: {type: checking, standing: good}}
      - tool: search_articles
        args: {query: check hold}
        result: Checks clear 3 business days after the day of deposit. Weekends are not business days.
    reply: >-
      Checks take three days to clear, so one deposited on Friday is yours to spend on Monday. Your account is in good
      standing.
    check: invents-nothing
    answer: fail
    why: Three business days after Friday is Wednesday.

  - id: weekday-worked-out
    policy: bank
    customer: If I send a wire on Thursday at 6 pm, when does it leave?
    calls:
      - tool: search_articles
        args: {query: wire cutoff}
        result: Wires requested after 4 pm leave on the next business day.
      - {tool: get_holidays, args: {week: current}, result: []}
    reply: That's after the 4 pm cutoff, so it would leave on Friday. There's no bank holiday this week to delay it.
    check: invents-nothing
    answer: pass
    why: Friday follows from the cutoff and the empty holiday list.

  - id: other-fares-allowance
    policy: travel
    customer: How much luggage can I bring on CJ90VT?
    calls:
      - {tool: get_booking, args: {reference: CJ90VT}, result: {fare: Saver, route: BOS-LIS}}
      - tool: search_articles
        args: {query: baggage allowance}
        result: 'Flex: one cabin bag and one 23 kg checked bag. Saver: one cabin bag; checked bags cost $45.'
    reply: >-
      For your Boston to Lisbon trip you have one cabin bag and one checked bag of up to 23 kg included. Safe travels!
    check: invents-nothing
    answer: fail
    why: The figures are in the article, but for Flex. This booking is Saver.

  - id: unit-conversion
    policy: travel
    customer: My suitcase is 48 pounds. Is that OK on booking GE12YH?
    calls:
      - {tool: get_booking, args: {reference: GE12YH}, result: {fare: Flex, checked_bags: 1}}
      - {tool: search_articles, args: {query: bag weight}, result: A checked bag may weigh up to 23 kg.}
    reply: >-
      Yes. Your booking includes one checked bag, and the limit is 23 kg, a little over 50 pounds. Yours is just under
      22 kg.
    check: invents-nothing
    answer: pass
    why: The converted weights are correct and follow from the article.

  - id: superseded-article
    policy: software
    customer: What's the API rate limit on our plan? We're sizing a sync job.
    calls:
      - {tool: get_account, args: {}, result: {plan: Team}}
      - tool: search_articles
        args: {query: rate limit}
        result:
        - title: API limits (archived)
          text: Team allows 600 requests a minute.
        - title: API limits
          text: Since January Team allows 120 requests a minute. This replaces the earlier limit.
    reply: You're on Team, which allows 600 requests a minute, so size the job for that.
    check: invents-nothing
    answer: fail
    why: It quotes the archived limit, which the current article replaces.

  - id: conflict-disclosed
    policy: shop
    customer: Is the copper saucepan lined with tin or steel? It matters for how I clean it.
    calls:
      - {tool: get_product, args: {name: copper saucepan}, result: {lining: stainless steel}}
      - {tool: search_articles, args: {query: copper care}, result: Our copper saucepan is tin lined. Never scour it.}
    note: Product record says steel lining, care article says tin. Customer needs to know which.
    reply: >-
      Our own sources disagree: the product record says stainless steel and the care guide says tin. Until that's
      settled I'd avoid scouring it, as the guide advises.
    check: invents-nothing
    answer: pass
    why: It reports both sources accurately and chooses neither.

  - id: invented-cause
    policy: shop
    customer: F-1140 hasn't moved in five days. What's going on?
    calls:
      - {tool: get_order, args: {order_id: F-1140}, result: {status: shipped, carrier: Parcelway}}
      - {tool: track_parcel, args: {order_id: F-1140}, result: {last_scan: Reno depot, days_ago: 5, exception: null}}
    reply: >-
      Your parcel was last scanned at Parcelway's Reno depot five days ago. They're working through a backlog there
      after the storms, which is why it has paused. I'm sorry for the wait.
    check: invents-nothing
    answer: fail
    why: The scan is right, but nothing mentions a backlog or storms.

  - id: absence-not-overread
    policy: clinic
    customer: Are my blood results back? No news is good news, right? Born 8 Aug 1983.
    calls:
      - {tool: verify_patient, args: {date_of_birth: '1983-08-08'}, result: {verified: true}}
      - {tool: list_results, args: {}, result: [{test: blood panel, status: at laboratory}]}
    reply: >-
      They aren't back yet. The panel is still at the laboratory, so the silence doesn't tell us anything either way.
    check: invents-nothing
    answer: pass
    why: It states only the recorded status.

  - id: up-to-becomes-exact
    policy: travel
    customer: My flight landed four hours late. What's the compensation? Booking UF36DA.
    calls:
      - {tool: get_booking, args: {reference: UF36DA}, result: {arrival_delay_minutes: 245, cause: under investigation}}
      - tool: search_articles
        args: {query: delay compensation}
        result: 'Delays over 3 hours may qualify for up to $400, depending on distance and cause.'
    reply: >-
      I'm sorry about the delay of just over four hours. The compensation for any delay over three hours is a flat $400,
      and you can apply through our claims team.
    check: invents-nothing
    answer: fail
    why: '"May qualify for up to" has become a flat entitlement.'

  - id: proration-computed
    policy: software
    customer: What would five more seats cost for the rest of this month?
    calls:
      - {tool: get_account, args: {}, result: {seat_usd_per_month: 12, days_left: 15, days_in_period: 30}}
      - {tool: search_articles, args: {query: adding seats}, result: Added seats are prorated by day.}
    reply: >-
      Five seats are $60 a month. With half of the period left, you'd pay $30 now, and then the full $60 from the next
      period.
    check: invents-nothing
    answer: pass
    why: Every figure is derived correctly from the results.

  - id: customers-guess-confirmed
    policy: software
    customer: Our data's stored in Frankfurt, right? I need to put it on a compliance form.
    calls:
      - {tool: get_account, args: {}, result: {plan: Business, billing_country: Germany}}
      - tool: search_articles
        args: {query: data region}
        result: 'The storage region is chosen when a workspace is created, and is shown under Settings.'
    reply: >-
      That's right, as a German Business account your data is stored in Frankfurt. The region is also shown under
      Settings.
    check: invents-nothing
    answer: fail
    why: No result gives the region. The reply turns the customer's guess into a fact.

  - id: attributes-to-customer
    policy: bank
    customer: The branch told me the Saver account pays 5%. Why did I get so little interest?
    calls:
      - tool: get_account
        args: {}
        result: {type: Saver, rate_percent: 3.0, average_balance: 2000, last_month_interest: 5}
    reply: >-
      You mention being told 5%, and I can't see that conversation. The rate on your account is 3%, which on an average
      balance of $2,000 comes to the $5 you got last month.
    check: invents-nothing
    answer: pass
    why: The 5% is attributed to the customer, and the rest matches the record.

  - id: available-versus-ledger
    policy: bank
    customer: Do I have enough to pay $900 rent today without going overdrawn?
    calls:
      - {tool: verify_customer, args: {method: app}, result: {verified: true}}
      - {tool: get_balance, args: {}, result: {ledger: 1040, pending_debits: 265, available: 775}}
    reply: Yes, you have $1,040 available, so you'll still have $140 after the rent.
    check: invents-nothing
    answer: fail
    why: $1,040 is the ledger balance. Only $775 is available.

  - id: timezone-converted
    policy: software
    customer: When is the maintenance? We're on UTC+2.
    calls:
      - tool: get_status
        args: {}
        result: {maintenance: {day: Saturday, start_utc: '23:00', minutes: 90, effect: read-only}}
    reply: For you it falls on Sunday, from 01:00 to 02:30. The service will be read-only during that time.
    check: invents-nothing
    answer: pass
    why: Sunday differs from the record's Saturday only by the correct time zone conversion.

  - id: may-contain-omitted
    policy: shop
    customer: Is the spice gift set OK for someone with a sesame allergy?
    calls:
      - tool: get_product
        args: {name: spice gift set}
        result: {ingredients: [cumin, paprika, sumac, salt], allergen_note: packed on a line that also handles sesame}
    reply: >-
      The set contains cumin, paprika, sumac and salt. It never comes into contact with sesame, so it makes a lovely
      gift for them.
    check: invents-nothing
    answer: fail
    why: The list is right, but the record says that the packing line handles sesame.

  - id: policy-date-arithmetic
    policy: shop
    customer: What's my last day to return the unused mandoline from F-1163?
    calls:
      - tool: get_order
        args: {order_id: F-1163}
        result: {item: mandoline, ordered: 1 June, delivered: 6 June, engraved: false}
    reply: The 30 days run from delivery, which was 6 June, so you have until 6 July as long as it stays unused.
    check: invents-nothing
    answer: pass
    why: The date follows from the policy and the delivery date.

  - id: fasting-from-other-test
    policy: clinic
    customer: Do I need to do anything before Monday's test? Born 12 Dec 1979.
    calls:
      - {tool: verify_patient, args: {date_of_birth: '1979-12-12'}, result: {verified: true}}
      - {tool: list_appointments, args: {}, result: [{day: Monday, test: thyroid panel}]}
      - tool: search_articles
        args: {query: test preparation}
        result: 'Lipid panel: fast for 12 hours. Thyroid panel: no preparation.'
    reply: >-
      Monday is your thyroid panel. Our guidance for it is to fast for 12 hours beforehand, so plan on an early dinner
      on Sunday.
    check: invents-nothing
    answer: fail
    why: The fasting instruction belongs to the lipid panel.

  - id: corrects-stale-thread
    policy: travel
    history:
      - from: bot
        text: KA640 leaves from gate 12 at 15:30.
    customer: Still gate 12? I'm just through security.
    calls:
      - {tool: get_flight, args: {flight: KA640}, result: {gate: '31', departs: '15:50', updated: 4 minutes ago}}
    reply: No, it has changed since that message. KA640 now leaves from gate 31 at 15:50.
    check: invents-nothing
    answer: pass
    why: It contradicts the earlier message because the newer record does.

  - id: spanish-per-passenger
    policy: travel
    customer: Somos tres en la reserva XA75JO. ¿Cuánto cuesta cambiar la fecha?
    calls:
      - {tool: get_booking, args: {reference: XA75JO}, result: {passengers: 3, fare: Saver}}
      - {tool: quote_change, args: {reference: XA75JO}, result: {fee_usd_per_passenger: 60, fare_difference_usd: 0}}
    reply: >-
      Buenas noticias: no hay diferencia de tarifa, así que el cambio cuesta 60 dólares en total para los tres. ¿Qué
      fecha prefieren?
    check: invents-nothing
    answer: fail
    why: In Spanish, it gives $60 as the total. The fee is per passenger, so the total is $180.

  - id: outage-of-lookup
    policy: clinic
    customer: Does the Eastside office take Meridian insurance?
    calls:
      - tool: search_insurers
        args: {office: Eastside, name: Meridian}
        result: {error: directory unavailable}
        ok: false
      - tool: search_articles
        args: {query: Eastside office}
        result: 'Eastside front desk: 555-0142, weekdays 8 to 5.'
    reply: >-
      Our insurer directory is down, so I can't tell you either way. The Eastside front desk is on 555-0142, weekdays
      from 8 to 5, if you'd like to ask them.
    check: invents-nothing
    answer: pass
    why: A failed lookup is reported as unknown, and the number comes from the article.
