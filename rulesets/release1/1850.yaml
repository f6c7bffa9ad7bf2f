# What release 1 said of 1850, for rulesets of that time which extend it.
upgrade_rule: {value: restrictive_except_cities, source: list}
private_player_trade:
  replace: true
  value: {when: buyer_turn, first_round: true, emergency: false}
  source: list
