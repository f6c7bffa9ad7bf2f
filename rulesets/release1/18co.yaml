# What release 1 said of 18co, for rulesets of that time which extend it.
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
float_percent:
  replace: true
  value:
    by_company: {CBQ: 60, ROCK: 60, UP: 60, DRG: 50, ATSF: 50, DSNG: 20}
    otherwise: 40
    by_kind: {}
    from_phase: {}
    by_player_count: {}
  source: site
  basis: assumed
