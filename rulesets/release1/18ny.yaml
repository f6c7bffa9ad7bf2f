# What release 1 said of 18ny, for rulesets of that time which extend it.
tile_lays:
  replace: true
  value: {tiles: 2, upgrades: one, fees: none, placement: free, companies: all, turns: all, first_turn_extra: 0,
    from: start, until: end}
  source: list
