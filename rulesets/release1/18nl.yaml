# What release 1 said of 18nl, for rulesets of that time which extend it.
buys_per_turn:
  replace: true
  value: {multi_buy: pool, otherwise: 1, at_launch: president}
  source: list
train_trading:
  replace: true
  value: {min_price: 1, from: '3', max_price: none, other_president: same_terms, last_train: free}
  source: list
forced_train:
  replace: true
  value: {choice: any, pool: true, from_company: up_to_face, same_president: false}
  source: list
private_player_trade:
  replace: true
  value: {when: either_turn, first_round: false, emergency: false}
  source: list
