# What release 1 said of 1856, for rulesets of that time which extend it.
certificate_limit_changes:
  replace: true
  value: {counts: closed_companies}
  source: list
train_trading:
  replace: true
  value: {min_price: 1, max_price: none, from: start, other_president: same_terms, last_train: free}
  source: list
private_player_trade:
  replace: true
  value: {when: buyer_turn, first_round: true, emergency: false}
  source: list
