id: headquarters
name: Headquarters
summary: Each merged company may place a headquarters, for an income and a single benefit.
source: {work: lost-atlas, at: pp. 20-23}
portable: true
requires: {rules: [merger_round]}

headquarters:
  income_percent: 50
  tax_break: 80
  land_grant: 4
  commercial_zoning: 2
  extra_station: {value: false, basis: assumed, note: "It is one of the major's stations, and fills one space."}
  free_later: {value: false, basis: assumed, note: "Placed after the merger, it costs what that station does."}
  uses_turn_station: {value: true, basis: assumed, note: It is then the turn's one station.}
  income_needs_train: {value: false, basis: assumed, note: "The bank pays the income, even without a train. It is not earnings, so it moves no price."}
  income_from_best_stop: {value: false, basis: assumed, note: "It pays by the present tile, on the mine or port by the stop that it is in, and nothing with no tile."}
  income_at_once: {value: false, basis: assumed, note: "Placed during a turn, it first pays in the next."}
  effect_at_once: {value: true, basis: assumed, note: "The effect is used at once, on top of the usual tile lays, and any unused part is lost."}
  free_terrain: {value: false, basis: assumed, note: "A land grant pays for mountains, and the abilities for terrain apply."}
  zoning_ahead: {value: any, basis: assumed, note: "Zoning raises each tile by one colour, in any phase."}
  zoning_bonus_lay: {value: false, basis: assumed, note: Zoning earns no further tile by an ability.}
