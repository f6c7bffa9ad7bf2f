# What release 1 said of 1871, for rulesets of that time which extend it.
starting_cash: {value: 480, source: site}
float_percent:
  replace: true
  value:
    by_company: {Gt: 50}
    otherwise: 60
    by_kind: {}
    from_phase: {}
    by_player_count: {}
  source: site
  basis: assumed
