id: island
extends: "1889"
summary: 1889 with each rule of track and stations as an option, for the scenarios beside it.

options:
  minimum: {minimum_tile_cost: 20}
  each-side: {edge_costs: each_side}
  paid-again: {terrain_paid_again: {"80": 40}}
  reward: {track_rewards: {hexes: [B5], amount: 20}}
  closed: {closed_hexes: {hexes: [B5], until: {phase: "3"}}}
  bridge-rights: {partitions: {unless_player_owns: TR}}
  no-upgrades: {tile_lays_by_kind: {major: {tiles: 1, upgrades: never, first_turn_extra: 1}}}
  yellow-only: {tile_lays_by_kind: {major: {tiles: 1, colors: [yellow]}}}
  spread: {tile_lays: {tiles: 2, placement: not_adjacent}}
  widest: {upgrade_exits: most_in_cities}
  town-to-city: {extra_upgrades: [{from: ["58"], to: ["6"], from_phase: "4"}]}
  new-city: {extra_upgrades: [{to: ["6"], hexes: [B5]}]}
  final: {final_tiles: ["9"]}
  paired:
    tiles:
      W: {count: 1, color: green, code: "path=a:1,b:4;path=a:1,b:3;label=W"}
      E: {count: 1, color: green, code: "path=a:1,b:4;label=E"}
    paired_tiles: {W: E}
  one-step:
    rounds: {operating: {steps: [home_stations, track_and_station, routes, dividend, trains]}}
  prepaid: {token_costs: {kind: prepaid, each: 50}}
  by-value: {token_costs: {kind: city_value, times: 2}}
  reserved:
    reserved_stations: {UR: {hex: G4, price: 20, remote_price: 60, until_phase: "4"}}
  neutral: {neutral_stations: {companies: [UR]}}
  placeholder: {starting_stations: {G4: {blocks: false, until_phase: "3"}}}
  two-homes: {homes: {UR: {second: G4}}}
  free-home:
    corporations: {NR: {name: New Railway, stations: 2}}
    homes: {NR: {placed: president_bought, chosen: empty_city, replaces_neutral: true}}
    neutral_stations: {companies: all}
