# What release 1 said of 18ga, for rulesets of that time which extend it.
forced_train:
  replace: true
  value: {choice: cheapest, pool: true, from_company: never, same_president: false}
  source: list
private_player_trade:
  replace: true
  value: {when: either_turn, first_round: true, emergency: false}
  source: list
