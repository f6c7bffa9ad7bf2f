# What release 1 said of 1870, for rulesets of that time which extend it.
route_bonuses:
  replace: true
  value: {destination: true, between_areas: false, markers: false, named_stops: false, distance: false}
  source: list
partial_payout:
  replace: true
  value: {percent: 50, rounding: company}
  source: list
private_player_trade:
  replace: true
  value: {when: buyer_turn, first_round: true, emergency: false}
  source: list
