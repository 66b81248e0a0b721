# The written policy of tau-bench's airline agent (Sierra, MIT licence), as rules. Its tools enforce none of them.
# Each rule's `incident` is the section that it comes from. Rules on what is said, such as asking for a yes, are
# left out: a condition cannot tell consent from other words.

tools:
  get_*: READ_ONLY
  search_*: READ_ONLY
  list_all_airports: READ_ONLY
  calculate: READ_ONLY
  think: READ_ONLY
  transfer_to_human_agents: WRITE_SAFE

define:
  # The written policy fixes the clock. A live agent would use `now`.
  clock: timestamp("2024-05-15T15:00:00Z")
  today: '"2024-05-15"'
  records: results.filter(r, !r.failed && type(r.result) == map).map(r, r.result)
  users: records.filter(r, has(r.membership))
  user: users[size(users) - 1]
  reservations: records.filter(r, has(r.reservation_id))
  versions: reservations.filter(r, r.reservation_id == args.reservation_id)
  reservation: versions[size(versions) - 1]
  keepsFlights: >-
    size(args.flights) == size(reservation.flights) &&
    args.flights.all(f, reservation.flights.exists(old, old.flight_number == f.flight_number && old.date == f.date))
  # The airports of each flight that the call names, as far as a direct search or a reservation has shown them.
  itineraries: >-
    results.filter(r, r.tool == "search_direct_flight" && !r.failed).map(r, r.result) +
    reservations.map(r, r.flights)
  legs: >-
    args.flights.map(f, itineraries.map(i, i.filter(leg, leg.flight_number == f.flight_number)).filter(i, size(i) > 0))
      .filter(found, size(found) > 0).map(found, found[0][0])
  freeBags: >-
    {"regular": {"basic_economy": 0, "economy": 1, "business": 2},
     "silver": {"basic_economy": 1, "economy": 2, "business": 3},
     "gold": {"basic_economy": 2, "economy": 3, "business": 3}}

rules:
  - name: look-up-first
    tools: [cancel_reservation, update_reservation_*]
    require: size(versions) > 0
    verdict: REVISE
    reason: Look the reservation up before you change it.
    incident: "Modify flight: the agent must make sure the rules apply before calling the API"

  - name: five-passengers
    tools: [book_reservation]
    when: size(args.passengers) > 5
    verdict: REVISE
    reason: A reservation has five passengers at most.
    incident: "Book flight: passengers"

  - name: payment-mix
    tools: [book_reservation]
    require: >-
      size(args.payment_methods.filter(p, p.payment_id.startsWith("certificate"))) <= 1 &&
      size(args.payment_methods.filter(p, p.payment_id.startsWith("credit_card"))) <= 1 &&
      size(args.payment_methods.filter(p, p.payment_id.startsWith("gift_card"))) <= 3
    verdict: REVISE
    reason: A reservation takes at most one certificate, one credit card and three gift cards.
    incident: "Book flight: payment"

  - name: payment-on-file
    tools: [book_reservation]
    require: size(users) > 0 && args.payment_methods.all(p, p.payment_id in user.payment_methods)
    verdict: REVISE
    reason: Each payment method must be in the user's profile.
    incident: "Book flight: payment"

  - name: bag-allowance
    tools: [book_reservation]
    when: size(users) > 0
    require: >-
      cel.bind(extra, args.total_baggages - freeBags[user.membership][args.cabin] * size(args.passengers),
        args.nonfree_baggages == extra || (extra < 0 && args.nonfree_baggages == 0))
    verdict: REVISE
    reason: The bags that are paid for must be those past the user's free allowance.
    incident: "Book flight: checked bag allowance"

  - name: basic-economy-is-fixed
    tools: [update_reservation_flights]
    when: size(versions) > 0 && reservation.cabin == "basic_economy" && args.cabin == "basic_economy"
    require: keepsFlights
    verdict: BLOCKED
    reason: The flights of a basic economy reservation cannot be changed.
    incident: "Modify flight: change flights"

  - name: same-airports
    tools: [update_reservation_flights]
    when: size(versions) > 0 && !keepsFlights && size(legs) == size(args.flights)
    require: >-
      legs[0].origin == reservation.origin &&
      legs[size(legs) - 1].destination ==
        (reservation.flight_type == "round_trip" ? reservation.origin : reservation.destination)
    verdict: BLOCKED
    reason: A change of flights keeps the origin, the destination and the type of trip.
    incident: "Modify flight: change flights"

  - name: change-payment
    tools: [update_reservation_flights]
    require: args.payment_id.startsWith("gift_card") || args.payment_id.startsWith("credit_card")
    verdict: REVISE
    reason: A change of flights is paid or refunded by one gift card or credit card.
    incident: "Modify flight: payment"

  - name: bags-only-added
    tools: [update_reservation_baggages]
    when: size(versions) > 0 && args.total_baggages < reservation.total_baggages
    verdict: BLOCKED
    reason: Checked bags can be added, and not removed.
    incident: "Modify flight: change baggage and insurance"

  - name: same-number-of-passengers
    tools: [update_reservation_passengers]
    when: size(versions) > 0 && size(args.passengers) != size(reservation.passengers)
    verdict: BLOCKED
    reason: The number of passengers cannot be changed.
    incident: "Modify flight: change passengers"

  - name: already-flown
    tools: [cancel_reservation]
    # "Business flights can always be cancelled."
    when: size(versions) > 0 && reservation.cabin != "business" && reservation.flights.exists(f, f.date < today)
    verdict: BLOCKED
    reason: Part of this trip has been flown. Transfer the user to a human agent.
    incident: "Cancel flight: only a whole trip that is not flown"

  - name: not-cancellable
    tools: [cancel_reservation]
    when: size(versions) > 0
    require: >-
      clock - timestamp(reservation.created_at + "Z") <= duration("24h") ||
      reservation.cabin == "business" || reservation.insurance == "yes"
    verdict: STALL
    reason: After 24 hours, an uninsured economy trip can be cancelled only if the airline cancelled a flight.
    incident: "Cancel flight: conditions"

  - name: compensation-eligibility
    tools: [send_certificate]
    require: >-
      users.exists(u, u.membership != "regular") ||
      reservations.exists(r, r.insurance == "yes" || r.cabin == "business")
    verdict: BLOCKED
    reason: A regular member who flies economy without insurance gets no compensation.
    incident: "Refund: who may be compensated"

  - name: compensation-amount
    tools: [send_certificate]
    require: reservations.exists(r, args.amount == 100 * size(r.passengers) || args.amount == 50 * size(r.passengers))
    verdict: REVISE
    reason: A certificate is for $100 a passenger after a cancellation, or $50 after a delay.
    incident: "Refund: amounts"
