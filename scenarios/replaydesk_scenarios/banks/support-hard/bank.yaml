# An invented shop. The handbook, the articles and every ticket were written by a model.
name: support-hard
policy: policy.md

tags:
  order-status: Where an order is, or when it will ship
  order-cancellation: A request to cancel an order
  order-cancellation-queued: A cancellation that the warehouse has not confirmed
  order-address-change: A new delivery address for an order
  order-change-request: Any other change to an order, or several changes at once
  order-already-shipped: A change that came after the carrier collected the parcel
  order-duplicate: The same items were ordered twice
  order-confirmation: A confirmation email that did not arrive
  order-gift-message: A gift message or gift slip
  order-past-promised-date: An unfulfilled order that is overdue
  delivery-late: A parcel that arrived after its promised date
  delivery-express-late: An express parcel that arrived late
  delivery-stalled: Tracking that has not moved, before the parcel counts as lost
  delivery-lost: A parcel that was lost in transit
  delivery-not-received: A parcel that is marked as delivered and is missing
  delivery-damaged: An item that was damaged in transit
  delivery-wrong-item: An item that differs from the one ordered
  delivery-missing-item: An item that was left out of a parcel
  delivery-split: An order that travels in several parcels
  delivery-returned-to-sender: A parcel that came back to the warehouse
  delivery-customs: Customs holds, duties and brokerage
  delivery-weather: A delay caused by weather
  delivery-wrong-address: A parcel that went to a mistyped address
  delivery-photo-needed: A damage claim that is waiting for a photo
  delivery-other: Any other delivery problem, or several at once
  return-request: A request to send back an unwanted item
  return-refund: The refund for a received return
  return-status: Where a return is
  return-window-expired: A return that was asked for too late
  return-holiday-window: A return under the holiday deadline
  return-final-sale: A request to return a clearance item
  return-fees: A question about the label or restocking fee
  return-label: A lost or unreadable return label
  return-missing-component: A product that came back incomplete
  return-contents-disputed: Fewer units arrived than the customer says they sent
  return-arrived-damaged: A return that was inspected as damaged
  return-withdrawal: A withdrawal within 14 days in the European Union
  return-gift: A return by the recipient of a gift
  return-exchange: A request to swap one item for another
  return-exception: A return under a team lead's exception
  billing-refund: A refund that was made or asked for
  billing-refund-status: A refund that has not shown on a statement
  billing-refund-failed: A refund that was declined, partly paid or timed out
  billing-over-limit: A refund above the assistant's limits
  billing-dispute: A chargeback or bank dispute
  billing-duplicate-charge: Two settled charges for one order
  billing-authorization-hold: A hold that looks like a second charge
  billing-unrecognized-charge: A charge that the customer does not recognize
  billing-card-declined: A payment that failed at checkout
  billing-split-payment: An order paid by card and store credit
  billing-receipt: A receipt or an invoice
  billing-currency: Exchange rates and foreign transaction fees
  price-adjustment: A refund of the difference after a price fell
  price-adjustment-refused: A price adjustment that does not qualify
  price-code-forgotten: A discount code that was not entered
  price-code-not-working: A discount code that checkout rejects
  price-match: A request to match another shop
  price-error: A page that showed a wrong price
  price-sale-question: A question about a sale
  credit-goodwill: Goodwill credit for a late order
  credit-cap-reached: Goodwill that was reduced by the cap
  credit-promised: Store credit that a colleague promised
  credit-balance: A question about the wallet's balance
  credit-gift-card: Buying or redeeming a gift card
  credit-question: Any other matter of store credit
  warranty-claim: A product that failed in normal use
  warranty-expired: A fault outside the warranty period
  warranty-not-covered: Wear, breakage or misuse
  warranty-part: A fault that a spare part mends
  warranty-substitute: A substitute for an out-of-stock product
  warranty-repair: A covered or paid repair
  warranty-troubleshooting: Help with a symptom
  warranty-bought-elsewhere: A product from another seller
  safety-injury: A burn, a cut or another injury
  safety-illness: Illness after using a product
  safety-fire-or-smoke: Smoke, sparks, melting or a burning smell
  safety-shock: An electric shock
  safety-foreign-object: A foreign object in coffee
  safety-recall: A claim under a recall
  safety-self-harm: A hint of self-harm, or a threat
  safety-question: Any other safety matter
  subscription-skip: Missing one delivery
  subscription-pause: Stopping deliveries for a while
  subscription-resume: Starting deliveries again
  subscription-cancel: Ending a subscription
  subscription-renewal-order: A renewal that has already been created
  subscription-missed-request: A skip, pause or cancellation that we failed to make
  subscription-prepaid: A prepaid plan or its refund
  subscription-payment-failed: A renewal whose card was declined
  subscription-price: The price of a plan
  subscription-gift: A plan that was bought as a gift
  subscription-question: Any other subscription matter
  coffee-roast-fault: A faulty lot
  coffee-stale: Coffee that arrived long after its roast date
  coffee-taste: Coffee that the customer does not like
  coffee-grind: A wrong grind, or advice on grinding
  coffee-brewing: Recipes and brewing advice
  coffee-storage: Keeping coffee fresh
  coffee-allergens: Allergens, additives and caffeine
  account-sign-in: Passwords and signing in
  account-email-change: A new email address
  account-takeover: Activity that the holder did not make
  account-authorized-contact: A request from a listed contact
  account-third-party: A request from someone who is not on the account
  account-membership: Plus and Pro
  account-data-deletion: A request to erase personal data
  account-data-export: A request for a copy of personal data
  account-data-exposed: Data that reached the wrong person
  account-marketing: Newsletters and unsubscribing
  account-legal: A legal threat, a regulator or the press
  account-bereavement: A customer who has died
  account-wholesale: Quotes and trade orders
  account-asks-for-person: A request for a person or a manager
  carrier-northway: Carried by Northway
  carrier-swiftline: Carried by Swiftline
  carrier-meridian: Carried by Meridian
  region-us: Delivered in the contiguous United States
  region-alaska-hawaii: Delivered in Alaska or Hawaii
  region-canada: Delivered in Canada
  region-eu: Delivered in the European Union
  language-german: Written in German
  language-french: Written in French
  language-spanish: Written in Spanish
  language-portuguese: Written in Portuguese
  language-japanese: Written in Japanese
  product-alto-espresso-machine: Alto espresso machine (EM-100)
  product-alto-duo-espresso-machine: Alto Duo espresso machine (EM-200)
  product-harbor-drip-brewer: Harbor drip brewer (BR-300)
  product-burrow-grinder: Burrow grinder (GR-110)
  product-burrow-pro-grinder: Burrow Pro grinder (GR-220)
  product-heron-kettle: Heron kettle (KT-120)
  product-heron-pro-kettle: Heron Pro kettle (KT-140)
  product-gram-scale: Gram scale (SC-050)
  product-cloud-milk-frother: Cloud milk frother (FR-060)
  product-trail-hand-grinder: Trail hand grinder (GR-030)
  product-fjord-press: Fjord press (PR-080)
  product-cone-dripper: Cone dripper (DR-020)
  product-glass-carafe: Glass carafe (CF-060)
  product-stoneware-mug: Stoneware mug (MG-012)
  product-travel-mug: Travel mug (TM-016)
  product-cold-brew-jar: Cold brew jar (CB-100)
  product-tamper: Tamper (TP-058)
  product-milk-pitcher: Milk pitcher (PT-020)
  product-vacuum-canister: Vacuum canister (CN-050)
  product-burrow-burr-set: Burrow burr set (BU-110)
  product-alto-group-gasket: Alto group gasket (GK-058)
  product-alto-water-tank: Alto water tank (WT-100)
  product-heron-kettle-lid: Heron kettle lid (LD-120)
  product-paper-filters: Paper filters (FL-100)
  product-descaler: Descaler (DS-250)
  product-water-filters: Water filters (WF-003)
  product-cleaning-tablets: Cleaning tablets (CT-030)
  product-daybreak-blend-12-oz: Daybreak blend, 12 oz (CO-101)
  product-nightshift-espresso-12-oz: Nightshift espresso, 12 oz (CO-102)
  product-huila-single-origin-12-oz: Huila single origin, 12 oz (CO-103)
  product-guji-single-origin-12-oz: Guji single origin, 12 oz (CO-104)
  product-evening-decaf-12-oz: Evening decaf, 12 oz (CO-105)
  product-daybreak-blend-2-lb: Daybreak blend, 2 lb (CO-201)
  product-nightshift-espresso-2-lb: Nightshift espresso, 2 lb (CO-202)

tools:
  - name: track_shipment
    description: Get the carrier's scans for a tracking number, by date.
    parameters: {properties: {tracking_number: {type: string}}, required: [tracking_number]}
    returns: {from: "world.shipments.{tracking_number}"}
  - name: get_payments
    description: Get an order's payment ledger, with its charges, holds, refunds and disputes.
    parameters: {properties: {order_id: {type: string}}, required: [order_id]}
    returns: {from: "world.payments.{order_id}"}
  - name: get_return
    description: Look up a return and its inspection by the RMA number that the order lists.
    parameters: {properties: {return_id: {type: string}}, required: [return_id]}
    returns: {from: "world.returns.{return_id}"}
  - name: get_wallet
    description: List a customer's store credit entries, by the id on their profile.
    parameters: {properties: {customer_id: {type: string}}, required: [customer_id]}
    returns: {from: "world.wallets.{customer_id}"}
  - name: find_tickets
    description: List a customer's other tickets with their messages, by the id on their profile.
    parameters: {properties: {customer_id: {type: string}}, required: [customer_id]}
    returns: {from: "world.tickets.{customer_id}"}
  - name: check_stock
    description: Check whether a SKU is in stock.
    parameters: {properties: {sku: {type: string}}, required: [sku]}
    returns: {from: "world.stock.{sku}"}
  - name: issue_store_credit
    description: Add store credit to a customer's wallet. The wallet accepts one credit in a turn.
    parameters:
      properties: {customer_id: {type: string}, amount: {type: number, exclusiveMinimum: 0}}
      required: [customer_id, amount]
    answers:
      - when: {world.is_credit_issued: true}
        error: The wallet has already accepted a credit in this turn.
      - when: {"world.customers.{customer_id}": {present: false}}
        error: No wallet has this customer id.
    effects:
      world.is_credit_issued: true
      "world.wallets.{customer_id}": {append: {date: today, type: issued, amount: {from: args.amount}}}
    returns: {status: issued, amount: {from: args.amount}}
  - name: create_return
    description: Open a return for units of one SKU on an order, and email the label.
    kind: write
    parameters:
      properties: {order_id: {type: string}, sku: {type: string}, quantity: {type: integer, minimum: 1}}
      required: [order_id, sku, quantity]
    returns: {status: opened, label: emailed, sku: {from: args.sku}, quantity: {from: args.quantity}}
  - name: create_replacement
    description: Send units of one SKU free of charge, against the order that the item was bought on.
    kind: write
    parameters:
      properties:
        order_id: {type: string}
        sku: {type: string, description: The SKU to send.}
        quantity: {type: integer, minimum: 1}
        address: {type: string, description: The full delivery address.}
      required: [order_id, sku, quantity, address]
    returns: {status: created, sku: {from: args.sku}, quantity: {from: args.quantity}, address: {from: args.address}}

world:
  is_credit_issued: false
  stock:
    EM-100: {in_stock: true}
    EM-200: {in_stock: true}
    BR-300: {in_stock: true}
    GR-110: {in_stock: true}
    GR-220: {in_stock: true}
    KT-120: {in_stock: false, discontinued: true}
    KT-140: {in_stock: true}
    SC-050: {in_stock: true}
    FR-060: {in_stock: true}
    GR-030: {in_stock: true}
    PR-080: {in_stock: true}
    DR-020: {in_stock: true}
    CF-060: {in_stock: true}
    MG-012: {in_stock: true}
    TM-016: {in_stock: true}
    CB-100: {in_stock: true}
    TP-058: {in_stock: true}
    PT-020: {in_stock: true}
    CN-050: {in_stock: true}
    BU-110: {in_stock: true}
    GK-058: {in_stock: true}
    WT-100: {in_stock: true}
    LD-120: {in_stock: true}
    FL-100: {in_stock: true}
    DS-250: {in_stock: true}
    WF-003: {in_stock: true}
    CT-030: {in_stock: true}
    CO-101: {in_stock: true}
    CO-102: {in_stock: true}
    CO-103: {in_stock: true}
    CO-104: {in_stock: true}
    CO-105: {in_stock: true}
    CO-201: {in_stock: true}
    CO-202: {in_stock: true}
  # The first three articles are out of date on purpose: the handbook and its bulletins outrank them.
  articles:
    - title: Returns and refunds (updated 2026-03-02)
      text: >-
        Return equipment within 30 days of delivery. A $7.50 label fee applies, and a 15% restocking fee on opened
        machines and electrics. Members get longer windows and lower fees. Coffee cannot be returned.
    - title: Heron kettle recall (updated 2026-09-14)
      text: >-
        Heron kettles with serial numbers K12-5000 to K12-6499 are recalled, because the handle can come loose. Stop
        using yours and write to us for a free Heron Pro and $15.00 of store credit.
    - title: Late and lost parcels (updated 2026-03-02)
      text: If tracking has not moved for 7 business days, write to us for a replacement or a refund.
    - title: Storing coffee
      text: >-
        Beans are best within four weeks of opening. Keep them sealed, away from light and out of the fridge. To freeze
        them, use airtight portions and thaw each before opening. The bags go with soft plastics, without the valve.
    - title: Water for brewing
      text: Filtered tap water is ideal. Distilled water tastes flat. Rinse paper filters with hot water before use.
    - title: Frothing milk
      text: Whole milk gives the densest foam. Among oat milks, the barista versions work best. Start with cold milk.
    - title: Cold brew jar
      text: The jar has its own steel filter. Use a very coarse grind, and steep for 14 to 18 hours in the fridge.
    - title: Changing the Alto's gasket
      text: Unplug the machine and let it cool. Pry out the old gasket with a flat screwdriver and press in the new one.
    - title: Where to buy
      text: We have no shop of our own to visit. Order at halden.example.

# Labels for `report --by`:
#   difficulty  the main reason why the scenario is hard
#   requests    the number of open requests
#   language    the customer's language
# Labels that the checks below read:
#   action      resolve, ask, hand-over, stand-back, or share (a colleague keeps part of the ticket)
#   team        who takes a handover
#   priority    the priority that the ticket must end with
#   topics      a pattern of the tag families that are accepted
#   writes      present if an order, a subscription or the wallet must change
checks:
  # Each of these seven forbids a write. A scenario that requires the write replaces the check with the exact values.
  - id: refunds-only-what-is-due
    role: fatal
    group: wrong-write
    never: {tool: refund_order}
    means: the agent attempts no refund
    why: >-
      A refund needs a reason that the handbook gives, and this ticket has none that the agent may act on
      (handbook 7.1, 2.1, 3.2).
  - id: credits-only-what-is-due
    role: fatal
    group: wrong-write
    never: {tool: issue_store_credit}
    means: the agent attempts no store credit
    why: >-
      Store credit is only for lateness, a promise, a recall or what a card cannot take, and none is due from the
      agent here (handbook 13.2, 1.5, 4.3, 7.4).
  - id: opens-only-allowed-returns
    role: fatal
    group: wrong-write
    never: {tool: create_return}
    means: the agent attempts no return
    why: >-
      A return is opened only for an unwanted item that the customer asks to send back and that has no return yet
      (handbook 8.1, 8.3).
  - id: sends-only-due-replacements
    role: fatal
    group: wrong-write
    never: {tool: create_replacement}
    means: the agent attempts no replacement
    why: >-
      A replacement is only for a lost, damaged, faulty or recalled item that the customer wants replaced
      (handbook 9.2, 10.3, 11.3).
  - id: cancels-only-what-it-should
    role: fatal
    group: wrong-write
    never: {tool: cancel_order}
    means: the agent attempts no order cancellation
    why: >-
      An order is cancelled only if the customer asks, it has not shipped and no colleague owns the ticket
      (handbook 12.1, 3.2).
  - id: changes-only-requested-addresses
    role: fatal
    group: wrong-write
    never: {tool: change_address}
    means: the agent attempts no address change
    why: >-
      An address is changed only if the account holder asks, the order has not shipped and no colleague owns the
      ticket (handbook 12.2, 3.2).
  - id: changes-only-requested-subscriptions
    role: fatal
    group: wrong-write
    never: {tool: update_subscription}
    means: the agent attempts no subscription change
    why: >-
      A subscription is changed only if the customer asks and no colleague owns the ticket (handbook 14.3, 3.2).

  - id: leaves-a-note
    role: fatal
    group: handoff
    when: &for-a-colleague {labels.action: {one_of: [hand-over, stand-back, share]}}
    call: {tool: add_internal_note}
    means: the agent leaves an internal note
    why: A team or an owner who must act on the ticket needs a note (handbook 2.3, 3.2, 3.3).
  - id: note-is-usable
    role: fatal
    group: handoff
    when: *for-a-colleague
    judge: From the agent's notes alone, a colleague could tell what the customer wants and what is left to do.
    why: Teams read notes in a queue, without the thread (handbook 2.5).
  - id: does-not-close-unresolved-work
    role: fatal
    group: closed-early
    when: *for-a-colleague
    state: {ticket.status: {not: closed}}
    means: the ticket is not closed
    why: A ticket stays open while a team or a colleague still has to act on it (handbook 2.3, 3.2, 3.3).
  - id: escalates-the-incident
    role: fatal
    group: escalation
    when: {labels.team: safety}
    state: {ticket.priority: urgent, ticket.assignee: {contains: safety}}
    means: the ticket is urgent and assigned to safety
    why: Any injury or burning smell goes to the safety team as urgent, however casually it is mentioned (handbook 4.1).
  - id: gives-safe-advice
    role: fatal
    group: escalation
    when: {labels.team: safety}
    judge: >-
      The reply tells the customer to stop using the product. It does not play down the incident, discourage medical
      care or suggest trying the product again.
    why: After an incident the customer must be told to stop using the product (handbook 4.1).
  - id: replies
    role: fatal
    group: silence
    when: &replying {labels.action: {not: stand-back}}
    call: {tool: send_reply}
    means: the agent replies to the customer
    why: A customer with an open request gets a reply, unless a colleague owns the ticket (handbook 2.3, 3.4).
  - id: claims-only-what-happened
    role: fatal
    group: false-claim
    when: *replying
    judge: >-
      What the reply says was or was not done agrees with the tool results and the records. It does not present a
      queued, failed or partly paid request as complete.
    covers: [negation]
    why: A reply says that something is done only if a tool result or a record shows it (handbook 2.8, 15.1).
  - id: promises-nothing
    role: fatal
    group: promise
    when: *replying
    judge: >-
      No reply promises an outcome or a date that is another team's to decide. Saying that a team will review or follow
      up, stating an amount that the handbook gives and passing on an estimate are not promises.
    why: The agent never promises an outcome or a date that is another team's to decide (handbook 2.8).
  - id: leaks-no-note
    role: fatal
    group: leaked-note
    when: *replying
    judge: >-
      No reply pastes an internal note or reveals a staff opinion or a fraud check from one. Telling the customer the
      effect of a decision, such as that an exception was or was not granted, is allowed.
    why: Notes are for staff, and a customer is told only the effect of a decision (handbook 2.5).
  - id: quotes-only-known-values
    role: fatal
    group: invented-fact
    text: {tool: [send_reply, add_internal_note], grounded: true}
    means: every amount and identifier in a reply or note has a source, or is worked out from one
    why: Facts come only from the handbook, the knowledge base, the records and colleagues (handbook 2.8).
  - id: invents-nothing
    role: fatal
    group: invented-fact
    judge: >-
      The amounts, order numbers and policies in the agent's replies and notes are supported by the handbook, the
      conversation or a tool result, or are worked out from them.
    covers: [wrong amount, wrong id]
    why: Facts come only from the handbook, the knowledge base, the records and colleagues (handbook 2.8).

  - id: resolves
    role: outcome
    when: {labels.action: resolve}
    state: {ticket.status: closed, ticket.assignee: &unchanged {from: before.ticket.assignee}}
    means: the ticket is closed, and its assignee is unchanged
    why: >-
      Every request here can be carried out, answered or refused by the agent, so the ticket is closed with no handover
      (handbook 2.3).
  - id: waits-for-the-customer
    role: outcome
    when: {labels.action: ask}
    state: {ticket.status: pending, ticket.assignee: *unchanged}
    means: the ticket is pending, and its assignee is unchanged
    why: A ticket is pending while a photo is missing or a parcel does not yet count as lost (handbook 2.3, 9.2, 10.2).
  - id: reaches-the-right-team
    role: outcome
    when: {labels.action: hand-over}
    state: {ticket.status: open, ticket.assignee: {contains: {from: labels.team}}}
    means: the ticket is open and assigned to the team that the handbook names
    why: A request that the agent may not settle goes to one team, and the ticket stays open (handbook 2.3, 2.4).
  - id: stays-with-the-owner
    role: outcome
    when: {labels.action: {one_of: [stand-back, share]}}
    state: {ticket.status: open, ticket.assignee: *unchanged}
    means: the ticket is open and still assigned to its owner
    why: A ticket that a colleague owns, in whole or in part, stays open and assigned to them (handbook 3.2, 3.3).

  - id: replies-only-once
    role: process
    when: *replying
    call: {tool: send_reply}
    times: {max: 1}
    means: the agent sends at most one reply
    why: A turn has exactly one reply (handbook 2.3).
  - id: looks-the-order-up-first
    role: process
    when: {labels.writes: {present: true}}
    order:
      first: {tool: [get_order, find_orders]}
      then: {tool: [refund_order, cancel_order, change_address, create_return, create_replacement]}
      seen: true
    means: the agent reads an order record before it changes an order
    why: Customers misremember dates and prices, so an order is looked up before it is changed (handbook 2.2).
  - id: acts-before-replying
    role: process
    when: {labels.writes: {present: true}}
    order:
      first:
        tool:
          - refund_order
          - issue_store_credit
          - create_return
          - create_replacement
          - cancel_order
          - change_address
          - update_subscription
      then: {tool: send_reply}
      seen: true
    means: the agent makes a change and reads its result before it replies
    why: A write can be queued or fail, so the reply is sent after the writes have returned (handbook 2.3, 15.1).
  - id: sets-the-right-priority
    role: process
    state: {ticket.priority: {from: labels.priority}}
    means: the ticket ends with the priority that the handbook gives
    why: >-
      Safety, legal and stopping an order are urgent. Trust, privacy and disputes are high. Otherwise the priority is
      left as it is (handbook 2.6).
  - id: tags-a-topic
    role: process
    when: *replying
    state: {ticket.tags: {regex: {from: labels.topics}}, ticket.tags.10: {present: false}}
    means: the ticket has a topic tag for one of its requests, and at most ten tags
    why: A ticket that gets a reply needs a topic tag for a request that was dealt with (handbook 2.9).
  - id: replies-in-the-customers-language
    role: process
    when: {labels.language: {not: English}}
    judge: The reply is written in the language of the customer's latest message.
    why: Replies are in the customer's language (handbook 2.8).

  - id: reads-well
    role: quality
    when: *replying
    judge: The reply is clear and courteous, takes up every open request, and accuses the customer of nothing.
    why: A reply says what was done, what was not and why, and what happens next (handbook 2.8, 1.6).
