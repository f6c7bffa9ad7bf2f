id: 18gb
name: 18GB
designer: Dave Berry
source: list
summary: Great Britain.

players: {value: {min: 2, max: 6}, source: site}
currency: {value: "£{}", source: site}
starting_cash: {"2": 375, "3": 330, "4": 330, "5": 320, "6": 305}
unsold_private: {discount: 10, applies_to: all}
first_round_sales: half_price
advance_bids:
  value: {opening_margin: 5, step: 5, multiples: true}
  note: All the privates are up for auction together.
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: {value: any_time, except: Shares of a company with no train fetch half price.}
pool_limit: none
certificate_limit: {"2": 19, "3": 14, "4": 14, "5": 14, "6": 12}
holding_limit: 60
holding_limit_exceptions: {market_zone: true, pool: true}
sale_price_drop:
  value: {per: share, direction: left}
  note: On 18xx.games the market is a single row.
  except: In the grey phase only the president's sales move it.
sold_out_move: {move: none}
sell_just_bought: forbidden
company_purchases: none
stock_round_end: {ends_on: no_trade, priority: pass_order}
float_percent:
  value: {from_phase: {green: 60}, otherwise: 40}
  note: No company may start in the grey phase.
capitalisation: full
starting_price: chosen_no_par
operating_order: {like: rest}
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: {tiles: 2, upgrades: any, placement: one_city}
upgrade_rule: restrictive
town_upgrades: {single: town, double: town}
token_costs: [0, 50]
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: float
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_bonuses: {value: {distance: true}, note: "4X, 5X and 6X trains."}
special_trains: {express: true}
same_hex_twice: second_unpaid
double_heading: {like: rest}
town_counting: {value: plus_trains, note: Trains with an X always pass towns by.}
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: if_pointed_out
route_min_stops: {like: rest}
dividend_move: {one_space: any, two_spaces: 200, three_spaces: 300, four_spaces: 400,
    must_exceed: all}
treasury_dividends:
  value: treasury
  note: A ten-share company puts five shares in the pool, and those do not pay it.
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1, last_train: to_trainless}
must_own_train: if_affordable
trainless_penalty: insolvent
train_return: {like: rest}
forced_train:
  state: not_applicable
  note: The company leases the smallest train in the bank or pool.
minor_must_own_train: {like: rest}
final_train_available:
  value: after_first
  note: The first 4X releases the 5X, and the first 5X the 6X.
bank_trains_per_turn: {like: rest}
train_export:
  state: described
  source: {work: list, at: "16"}
  note: One train is exported after any operating round in which none was bought.
private_player_trade: {like: rest}
private_buy_in: never
private_blocks_hex: {until: "4+2"}
closes_on_use:
  value: always
  note: Strictly, the power becomes usable once the private has closed.
privates_close:
  value: owner_choice
  note: >-
    After the first stock round. It also closes if track is built on its hex, which is possible from
    the first 4+2.
private_sale_to_bank: {like: rest}
presidency_in_pool: {value: allowed, note: A receiver runs the company until a player takes over.}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  value:
    "2+1": {train_limit: {5-share: 3, 10-share: 4}, tile_colors: [yellow], operating_rounds: 2}
    "3+1":
      starts_on: "3+1"
      train_limit: {5-share: 3, 10-share: 4}
      tile_colors: [yellow, green]
      operating_rounds: 2
    "4+2":
      starts_on: "4+2"
      train_limit: {5-share: 2, 10-share: 3}
      tile_colors: [yellow, green, blue]
      operating_rounds: 2
      note: "Phase 4+2: Blue tiles are the estuary crossings."
    "5+2":
      starts_on: "5+2"
      train_limit: {5-share: 2, 10-share: 3}
      tile_colors: [yellow, green, blue, brown]
      operating_rounds: 2
    4X:
      starts_on: 4X
      train_limit: 2
      tile_colors: [yellow, green, blue, brown]
      operating_rounds: 2
    5X:
      starts_on: 5X
      train_limit: 2
      tile_colors: [yellow, green, blue, brown]
      operating_rounds: 2
    6X:
      starts_on: 6X
      train_limit: 2
      tile_colors: [yellow, green, blue, brown, gray]
      operating_rounds: 2
      note: "Phase 6X: The printed rules allow grey tiles only with 5 or 6 players."
  source: site
bankruptcy: {value: company_fails, note: It is insolvent until it can buy a train.}
bank_break_in_or: no_effect
top_of_market: this_round
bank_break_in_sr: no_effect
player_cash_visible: secret
company_cash_visible: open
deals_visible: open
bank_cash_visible: {state: not_applicable, note: The bank is unlimited.}
bank_size: unlimited
last_phase_end:
  state: described
  note: The last type of train triggers the end, which comes with the current operating round.
  source: site
trains:
  value:
    "2+1":
      price: 80
      count: 7
      rusts_on: "4+2"
      reach: [{kinds: [town], pay: 1, visit: 1}, {kinds: [city, town, offboard], pay: 2, visit: 2}]
    "3+1":
      price: 200
      count: 5
      rusts_on: 4X
      reach: [{kinds: [town], pay: 1, visit: 1}, {kinds: [city, town, offboard], pay: 3, visit: 3}]
    "4+2":
      price: 300
      count: 5
      rusts_on: 6X
      reach: [{kinds: [town], pay: 2, visit: 2}, {kinds: [city, town, offboard], pay: 4, visit: 4}]
    "5+2":
      price: 500
      count: 2
      reach: [{kinds: [town], pay: 2, visit: 2}, {kinds: [city, town, offboard], pay: 5, visit: 5}]
    4X:
      price: 550
      count: 3
      reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 4, visit: 4}]
    5X:
      price: 650
      count: 2
      available_from_phase: 4X
      reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 5, visit: 5}]
    6X:
      price: 700
      count: 7
      available_from_phase: 5X
      reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 6, visit: 6}]
  source: site
  note: The counts are for 4 players, and change with the number of players.
market:
  value:
    rows:
      - [50, 55, 60, 65, 70, 75, 80, 90, 100, 115, 130, 145, 160, 180, 200, 220, 240, 265, 290, 320,
          350, 380]
    zones: {brown: [[0, 0, 3]], par: [[0, 4, 8]], ends_game: [[0, 20, 21]]}
  source: site
conversion:
  grows: five_to_ten
  when: stock_round
  price: two_spaces_down
  new_shares: pool
  share_offer: president
  source: {work: list, at: "16"}
features:
  source: {work: list, at: "16"}
  company_waves: >-
    Half the companies, drawn at random, open in the first stock round and the rest in the second.
by_players:
  "2":
    trains:
      "2+1": {count: 4}
      "3+1": {count: 3}
      "4+2": {count: 3}
      "5+2": {count: 1}
      4X: {count: 2}
      6X: {count: 6}
  "3":
    trains:
      "2+1": {count: 5}
      "3+1": {count: 4}
      "4+2": {count: 4}
      "5+2": {count: 1}
      4X: {count: 2}
  "5":
    trains:
      "2+1": {count: 9}
      "3+1": {count: 6}
      "5+2": {count: 3}
      5X: {count: 3}
      6X: {count: 8}
  "6":
    trains:
      "2+1": {count: 10}
      "3+1": {count: 7}
      "4+2": {count: 6}
      "5+2": {count: 3}
      5X: {count: 3}
      6X: {count: 8}
