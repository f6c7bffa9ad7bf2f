id: lost-atlas
name: Railways of the Lost Atlas
aliases: [Lost Atlas, RotLA]
designer: Jacob Schacht and Kevin Delger
source: lost-atlas
include:
  - ../components/lost-atlas.yaml
  - ../components/lost-atlas-companies.yaml
  - ../maps/lost-atlas.yaml
summary: A map built anew for each game, with twelve minors that merge into majors.

players: {min: 2, max: 5}
currency: "{}"
bank_size: {value: unlimited, source: {work: lost-atlas, at: pp. 6-7}}
certificate_limit: {value: none, source: {work: lost-atlas, at: pp. 6-7}}
certificate_limit_changes: {state: not_applicable}
certificate_limit_exempt: {state: not_applicable}
president_certificate_count: {value: one, basis: assumed, note: This matters only with bank-break.}
sell_down: {value: what_is_legal, basis: assumed, note: This matters only with bank-break.}
market:
  value:
    rows:
      - [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 110, 120, 135, 150, 165, 180, 200, 220, 245, 270, 300, 330, 360, 400, 450, 500]
    zones: {closes: [[0, 0, 0]], par: [[0, 6, 13]]}
  source: {work: lost-atlas, at: "pp. 2, 11, 15"}
phases:
  source: {work: lost-atlas, at: "pp. 7, 16-17"}
  "2": {train_limit: 2, tile_colors: [yellow], operating_rounds: 2, par_range: [60, 90]}
  "3": {starts_on: "3", train_limit: {minor: 2, major: 4}, tile_colors: [yellow, green], operating_rounds: 2, par_range: [60, 110]}
  "4": {starts_on: "4", train_limit: {minor: 2, major: 3}, tile_colors: [yellow, green], operating_rounds: 2, par_range: [60, 110]}
  "5": {starts_on: "5", train_limit: {minor: 1, major: 2}, tile_colors: [yellow, green, purple], operating_rounds: 2, par_range: [60, 135]}
  "6": {starts_on: "6", train_limit: {minor: 1, major: 2}, tile_colors: [yellow, green, purple], operating_rounds: 2, par_range: [60, 135]}
  "7": {starts_on: ["7", inf], train_limit: {minor: 1, major: 2}, tile_colors: [yellow, green, purple, gray], operating_rounds: 2, par_range: [60, 135]}
trains:
  source: {work: lost-atlas, at: "pp. 7, 16-17"}
  "2": {price: 100, reach: 2, rusts_on: "4"}
  "3": {price: 200, reach: 3, rusts_on: "6"}
  "4": {price: 300, reach: 4, rusts_on: ["7", inf]}
  "5": {price: 450, reach: 5}
  "6": {price: 550, reach: 6}
  "7": {price: 750, reach: 7, count: unlimited}
  inf:
    price: 1000
    reach: unlimited
    same_card_as: "7"
    trade_in:
      "4": {value: 200, basis: assumed, note: A 4-train may be traded in for the very first one.}
      "5": 200
      "6": 200
      "7": 200
      inf: 200

# The map
map: {state: not_applicable, note: It is built for each game.}
map_layout: {state: not_applicable, note: A saved or hand-made map gives one.}
special_tiles: {value: ["721", "722", "723"], note: These are the bridges.}
barred_upgrades:
  value: {}
  basis: assumed
  note: Tile 25 may become LA3, which keeps its track, though the fwtwr.com chart omits that.
unlimited_tiles: {state: not_applicable, note: Every tile is in limited supply.}
map_source: {value: drawn, source: &map {work: lost-atlas, at: p. 6}}
map_building:
  source: *map
  contact: 3
  capitals: 3
  placement: {value: snug, basis: assumed, note: "The seed places tiles and capitals for the players, and prefers snug places."}
  room_for_homes: {value: true, basis: assumed, note: Blank single hexes are added around a home with fewer than two open sides.}
destination_revenue: {card: beginner, note: "The players choose a card: beginner, low or high."}
custom_map:
  value: {placing_rules: warn, capitals: named, homes: full}
  basis: assumed
  note: Overlaps and a map in pieces are always refused.

# Stock rounds
launch_auction:
  source: &stock {work: lost-atlas, at: pp. 10-11}
  company: minor
  min_bid: 120
  step: 5
  columns: 3
  counts_for: {value: opener, basis: assumed, note: "For the priority, an auction counts as its opener's action."}
  at_limit: {value: barred, basis: assumed, note: "Where there is a certificate limit, a player who is at it may not bid."}
first_round_sales: {value: forbidden, note: No minor has operated yet.}
stock_turn_order: {value: sell_buy, source: *stock}
buys_per_turn: {value: 1, source: *stock}
first_sale: {value: after_operating, source: *stock}
split_sales: {value: false, source: *stock}
pool_limit: {value: 50, source: *stock}
pool_limit_exceptions: none
holding_limit: {value: 60, source: *stock}
holding_limit_exceptions: none
sale_price_drop: {per: block, direction: left, source: *stock}
sale_proceeds: {value: price_before, basis: assumed, note: "This matters only with drop-per-share, whose drop counts shares and not certificates, and is still one step for an issue."}
simultaneous_moves: {value: operating_order, basis: assumed, note: The rules give no order.}
closing_company:
  value: {when: at_once, seller_paid: true}
  basis: assumed
  note: A company that dissolves at 0 ends its turn there, with no forced purchase.
sold_out_move: {move: up, at_top: right, source: *stock, note: The stock track is one row.}
sell_just_bought: {value: forbidden, source: *stock}
company_purchases: {own_shares: operating_round, source: &operating {work: lost-atlas, at: pp. 12-17}}
company_sales: {value: one_share, source: *operating}
stock_round_end: {ends_on: no_trade, priority: after_last_actor, source: *stock}
idle_round_priority: {value: stays, basis: assumed, note: The rules name only the last player who acted.}
stack_arrival: bottom
float_percent: {value: president, source: *stock}
unsold_at_float: stay
capitalisation: {value: incremental, source: *stock}
starting_price: {value: from_bid, source: *stock}
presidency_in_pool: {value: never, source: *stock}
presidency_swap_on_sale: {value: true, source: *stock}
presidency_tie: {value: left_of_seller, source: *stock}

# Operating rounds
operating_order:
  source: *operating
  groups: [{by: price}]
  ties: [top_of_stack]
  resort: {value: each_turn, basis: assumed, note: The next company is picked afresh after each turn.}
leadoff_train: {value: [minor], source: *operating}
leadoff_phase: {value: at_once, basis: assumed, note: The rules speak only of the next company.}
tile_lay_reach: {value: connected, source: &track {work: lost-atlas, at: pp. 12-14}}
tile_lays: {tiles: 2, upgrades: alone, source: *track}
upgrade_rule: {value: restrictive_except_cities, source: *track}
track_to_fixed_city: {value: allowed, basis: assumed, note: Track may point at the blank side of any land tile.}
track_to_bridge: {value: anyone, basis: assumed, note: The rules say only that track may not point at water.}
town_upgrades: {state: not_applicable}
home_token_timing: {value: president_bought, source: *stock}
token_costs: {kind: charter, source: *track}
tokens_per_turn: {value: 1, source: *track}
token_reach: {value: connected, source: *track}
route_min_stops: {value: 1, source: &routes {work: lost-atlas, at: pp. 14-15}}
end_in_blocked_city: {value: allowed, source: *routes}
pass_blocked_city: {value: forbidden, source: *routes, note: The Overnight minor may pass.}
same_hex_twice: {value: allowed, source: *routes, note: "A train may count both stops of the mine, but one half of the port."}
town_counting: {state: not_applicable}
end_at_town: {state: not_applicable}
train_distance: {value: stops, source: *routes}
route_network: {value: independent, source: *routes}
double_heading: forbidden
best_revenue_required: {state: unspecified, assume: required}
route_bonuses: {markers: true, note: The Suburban minor's two markers.}
route_restrictions: none
route_treasury_income: false
revenue_basis: routes
special_trains: none
dividend_move: {one_space: 100, two_spaces: 200, source: &dividends {work: lost-atlas, at: p. 15}}
small_payout_restacks: {value: true, source: *dividends}
blocked_rise: {value: restacks, basis: assumed, note: A rise past 500 stops at the bottom of that space.}
treasury_dividends: {value: treasury, source: *dividends}
withhold_move: {value: left, source: *dividends}
no_route_move:
  value: falls
  basis: assumed
  note: >-
    This matters only with no-local-routes. Such a company must still own a train,
    and the mine's two stops make a route.
partial_payout: {value: none, source: *dividends}
train_trading: {min_price: 1, source: &trains {work: lost-atlas, at: pp. 16-17}}
must_own_train: {value: always, source: *trains}
minor_must_own_train: {value: always, source: *trains}
trainless_penalty: {state: not_applicable}
train_return: never
forced_train: {choice: cheapest, pool: true, source: *trains}
emergency_sales:
  source: *trains
  keep_presidency: buyer
  price_drop: afterwards
  stock_round_limits: {value: true, basis: assumed, note: "The other limits of a stock round hold too, for every company."}
  one_step: {value: false, basis: assumed, note: "With drop-per-share, these sales too lower the price a step for each share."}
final_train_available: sold_out
bank_trains_per_turn: unlimited
pool_trains_rust: {value: true, basis: assumed, note: "Trains in the pool rust too, before limits are checked."}
trade_in_at_limit: {value: true, basis: assumed, note: The trade leaves the company with no more trains than before.}
traded_in_train: {value: removed, basis: assumed, note: The rules do not say where it goes.}
train_export: {after: [cycle_ends], all_of: ["2"], source: &cycle {work: lost-atlas, at: p. 19}}

# Merger rounds
merger_round:
  source: &mergers {work: lost-atlas, at: p. 18}
  merging: minor
  into: major
  president_tie: {value: other_president, basis: assumed, note: "A tie that the first president is not in goes to the other president, or else clockwise."}
  price_cap: {value: false, basis: assumed, note: The ceiling on launch prices does not apply to a merger.}
  sell_at_once: {value: true, basis: assumed, note: A new major can be sold at once.}
  excess_trains: {value: pool, basis: assumed, note: The rules say only that trains over the limit are given up.}
merger_decision:
  source: *mergers
  kind: consent
  retry: {value: true, basis: assumed, note: After a refusal the proposer may try another partner.}
  ask_passed: {value: true, basis: assumed, note: A minor that passed can still be asked.}
headquarters: none

# There are no privates.
privates: {}
unsold_private: {state: not_applicable}
bids_commit_cash: {state: not_applicable}
advance_bids: {state: not_applicable}
private_player_trade: {state: not_applicable}
private_buy_in: {state: not_applicable}
private_blocks_hex: {state: not_applicable}
closes_on_use: {state: not_applicable}
privates_close: {state: not_applicable}
private_sale_to_bank: {state: not_applicable}

events: {}
rounds:
  stock: {label: SR, turns: players, steps: [trade_shares], after: [sold_out_rise, replay_without_launch]}
  operating:
    label: OR
    turns: operating
    steps: [headquarters, leadoff_train, issue_or_redeem, track, station, routes, dividend, trains]
    anytime: [powers]
  merger: {label: MR, turns: merging, steps: [merger]}
sequence:
  source: *cycle
  cycle:
    - stock
    - {round: operating, times: phase}
    - round: merger
      from_train: "3"
      in_last_cycle: {value: true, basis: assumed, note: "The last cycle has its merger round, and no export. A Micro Game in which nobody buys a 3-train has no merger round."}
  cycles: 6

# The end
bankruptcy: {value: ends_game_unless_agreed, source: *trains}
after_bankruptcy: {value: companies_close, source: *trains}
bankruptcy_default: {value: stop, basis: assumed, note: The rules leave it to the other players.}
bankrupt_assets:
  value: {treasuries: bank, cash: bank, shares: pool}
  basis: assumed
  note: The rules say only that the companies close and their other holders are paid.
bankrupt_rank: {value: last, basis: assumed, note: The rules do not rank a bankrupt.}
bank_breaks_at: {state: not_applicable}
bank_pays_starting_cash: {state: not_applicable}
bank_recovers: {state: not_applicable}
bank_break_in_mr: {state: not_applicable}
final_merger_round: {state: not_applicable}
bank_break_in_or: no_effect
bank_break_in_sr: no_effect
top_of_market: nothing
last_phase_end: nothing
end_precedence: {state: not_applicable}
winner_tie: {value: first_to_operate, source: *cycle}
unbroken_tie: {value: shared, basis: assumed, note: The rules do not say who wins if no tied player is a president.}

expansion: none
automated_opponent: none

modes:
  long:
    name: Long Game
    summary: Six cycles with all twelve minors.
    source: &setup {work: lost-atlas, at: pp. 6-7}
    default: true
    players: {min: 3, max: 5}
    starting_cash: {"3": 300, "4": 275, "5": 220}
    trains: {"2": {count: 7}, "3": {count: 6}, "4": {count: 4}, "5": {count: 3}, "6": {count: 3}}
    by_players:
      "3": {trains: {"3": {count: 5}, "6": {count: 2}}}
  short:
    name: Short Game
    summary: Four cycles with eight minors on a smaller map.
    source: *setup
    players: {min: 2, max: 4}
    starting_cash: {"2": 450, "3": 300, "4": 275}
    map_building: {removed: ["9", "10", "11", "12", "13", "14", "21", "26"], capitals: 2}
    sequence: {cycles: 4}
    launch_auction: {columns: 2}
    trains: {"2": {count: 6}, "3": {count: 4}, "4": {count: 3}, "5": {count: 2}, "6": {count: 1}}
    by_players:
      "4": {trains: {"3": {count: 5}, "6": {count: 2}}}
  micro:
    name: Micro Game
    summary: Four cycles on a half or a third of the map, with no export and no train past the 4.
    source: {work: lost-atlas, at: pp. 22-23}
    players: {min: 2, max: 3}
    starting_cash: 225
    map_building:
      removed: {value: ["26"], basis: assumed, note: The four minors that the Short Game omits play whenever their tiles are in the pile.}
      piles: 2
      capitals: 1
    sequence: {cycles: 4}
    trainless_penalty: {value: none, basis: assumed, note: "With no train left in the bank or the pool, none must be bought and nobody is bankrupt."}
    launch_auction: {columns: 2}
    train_export: none
    phases: {"5": {delete: true}, "6": {delete: true}, "7": {delete: true}}
    trains:
      "2": {count: 5}
      "3": {count: 4, rusts_on: null}
      "4": {count: 4, rusts_on: null}
      "5": {delete: true}
      "6": {delete: true}
      "7": {delete: true}
      inf: {delete: true}
    by_players:
      "2":
        map_building:
          removed: {value: [], basis: assumed, note: The four minors that the Short Game omits play whenever their tiles are in the pile.}
          piles: 3
        trains: {"2": {count: 3}, "3": {count: 3}, "4": {count: 3}}

options:
  bank-break:
    name: Bank break
    summary: The game ends when a bank of 8,000 runs out, and there is a certificate limit.
    source: &variants {work: lost-atlas, at: pp. 20-23}
    requires: {mode: [long]}
    sequence:
      cycles: {value: unlimited, basis: assumed, note: "If the bank never empties, nothing else ends the game. A train is still exported every cycle."}
    bank_size: 8000
    bank_pays_starting_cash: {value: true, basis: assumed, note: One of our sources sets the bank up so.}
    certificate_limit: {"3": 16, "4": 12, "5": 10}
    bankruptcy: ends_game
    after_bankruptcy: play_stops
    bank_break_in_or: this_set
    bank_break_in_sr: {value: next_set, basis: assumed, note: The stock round and both operating rounds are played.}
    bank_break_in_mr: {value: next_set, basis: assumed, note: The next stock round and both operating rounds are played.}
    bank_breaks_at: {value: zero, basis: assumed, note: A balance of 0 is dry.}
    bank_recovers: {value: false, basis: assumed, note: The rules say only that the set is finished with the reserve.}
    final_merger_round: {value: false, basis: assumed, note: Nor is a train exported.}
  different-destinations:
    name: Different Distant Destinations
    summary: Each distant destination draws a revenue card of its own.
    source: *variants
    destination_revenue: own_cards
    map_pieces:
      cards:
        basis: assumed
        note: >-
          The blank revenue card is left out, a destination of two hexes takes one card, and a custom
          map's destinations are dealt cards at random unless it names them.
  randomized-minors:
    name: Randomized minors
    summary: The Short Game's four missing minors are drawn unseen from all twelve.
    source: *variants
    requires: {mode: [short]}
    map_building: {removed: ["12", "13", "14", "26"], homes_removed: 4}
  custom-map:
    name: Custom map
    summary: The map is laid out beforehand; a ready-made one is used unless you add your own file.
    source: *variants
    map_source: premade
  printed-piles:
    name: Printed Micro piles
    summary: A Micro Game plays one of the piles of map tiles that the rulebook suggests.
    source: {work: lost-atlas, at: pp. 22-23}
    requires: {mode: [micro]}
    excludes: [custom-map]
    map_building:
      piles:
        - [1, 5, 6, 7, 9, 10, 12, 13, 13, 15, 16, 19, 20, 24, 25, 27]
        - [2, 3, 4, 8, 11, 12, 14, 14, 15, 16, 17, 18, 21, 22, 23, 28]
    by_players:
      "2":
        map_building:
          note: The source lists tile 18 in the last pile too, but there is only one.
          piles:
            - [1, 7, 9, 10, 13, 14, 15, 18, 19, 24, 26]
            - [3, 5, 6, 8, 14, 15, 17, 20, 22, 25, 28]
            - [2, 4, 11, 12, 12, 13, 16, 16, 21, 23, 27]
  landmarks:
    name: Landmarks expansion
    summary: Described only, since our sources give too little of it to play.
    expansion: landmarks
    events:
      state: described
      note: >-
        Landmarks has 3 landmark projects in Long, 2 in Short and 1 in Micro, and an event card each
        cycle. Missing: the effects of 8 of the 11 landmarks, the event cards' texts and the
        abilities of most new companies.
  solo:
    name: Solo game
    summary: Described only, since our sources give too little of it to play.
    requires: {mode: [short]}
    players: {min: 1, max: 1}
    starting_cash: 450
    train_export: none
    automated_opponent:
      state: described
      note: >-
        One player faces the Conglomerate, a major that takes a train each operating round, always
        pays out, buys the player's shares and absorbs the minors that it reaches. Missing: how its
        deck of certificates makes it build, and the preset maps.
