# What release 1 said of 18tn, for rulesets of that time which extend it.
must_own_train: {value: always, source: list}
forced_train:
  replace: true
  value: {choice: cheapest, pool: true, from_company: never, same_president: false}
  source: list
private_player_trade:
  replace: true
  value: {when: either_turn, first_round: true, emergency: false}
  source: list
private_buy_in:
  replace: true
  value: {from: '3', privates: all, until: end}
  source: list
