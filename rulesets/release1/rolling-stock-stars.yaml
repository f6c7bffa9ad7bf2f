# What release 1 said of rolling-stock-stars, for rulesets of that time which extend it.
float_percent:
  replace: true
  value:
    by_company: {OS: 50, SM: 50, SI: 70, VM: 70, JS: 40, S: 40}
    otherwise: 60
    by_kind: {}
    from_phase: {}
    by_player_count: {}
  source: site
  basis: assumed
