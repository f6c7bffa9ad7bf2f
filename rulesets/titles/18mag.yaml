id: 18mag
name: 18Mag
aliases: ["18Mag: Hungarian Railway History"]
designer: "Leonhard \"Lonny\" Orgler"
include: [../presets/site.yaml]
source: site
summary: Hungary.

players: {min: 2, max: 6}
currency: "{} Ft"
starting_cash: 0
first_round_sales: allowed
stock_turn_order: sell_buy
first_sale: any_time
pool_limit: none
certificate_limit: {"2": 10, "3": 18, "4": 14, "5": 11, "6": 9}
sale_price_drop: {per: block, direction: left}
sell_just_bought: forbidden
capitalisation:
  state: not_applicable
  note: The majors get no capital, and start with all their shares in the pool.
phases:
  Yellow: {train_limit: 2, tile_colors: [yellow], operating_rounds: 1}
  Green:
    starts_on: ["3", "4", "6"]
    train_limit: 2
    tile_colors: [yellow, green]
    operating_rounds: 2
  Brown: {train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 2}
  Gray: {train_limit: 2, tile_colors: [yellow, green, brown, gray], operating_rounds: 3}
bank_break_in_or: no_effect
top_of_market: nothing
bank_break_in_sr: no_effect
bank_size: unlimited
last_phase_end: next_set
trains:
  value:
    "2": {price: 80, count: unlimited, reach: 2}
    "3": {price: 120, count: unlimited, reach: 3}
    "4": {price: 200, count: unlimited, reach: 4}
    "6": {price: 320, count: unlimited, reach: 6}
  note: The counts are for 4 players.
market:
  rows:
    - [55, 60, 65, 70, 75, 80, 85, 90, 95, 100, 110, 120, 130, 140, 152, 164, 178, 192, 208, 224,
        242, 260, 280, 300, 320, 340, 360, 380, 400]
  zones: {par: [[0, 1, 5]]}
operating_order: {groups: [{kinds: [minor], by: number}, {by: price}]}
unsold_private: {state: not_applicable, note: There is no opening auction.}
advance_bids: {state: not_applicable, note: There is no opening auction.}
draft:
  of: minors_and_shares
  order: rotating
  paid: free
  except: Two players draft round the table and back again.
dividend_move:
  state: described
  note: >-
    A payout up to 20 leaves the price alone; up to 50, 100 or 200 raises it one, two or three
    spaces, and more raises it four.
partial_payout: chosen
tile_lays: {tiles: 2, upgrades: one, fees: [0, 10]}
upgrade_rule: permissive
must_own_train: never
forced_train: {state: not_applicable, note: A company need not own a train.}
bankruptcy: {state: unknown}
features:
  suppliers: >-
    Only minors run trains; the majors are suppliers, which earn what the minors pay for terrain,
    stations, trains and rail cars.
  no_rusting: All trains are on sale from the start, and none rusts.
  stock_rounds: A stock round comes only after a change of phase.
