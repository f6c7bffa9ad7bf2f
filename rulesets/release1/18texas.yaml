# What release 1 said of 18texas, for rulesets of that time which extend it.
operating_order:
  replace: true
  value:
    groups:
    - by: price
      kinds: []
    ties: [rightmost, top_of_stack]
    resort: each_turn
    first_round: normal
    first_after_floating: []
    one_company_per_price: false
  source: records
  basis: assumed
