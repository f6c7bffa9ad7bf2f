id: steam-over-holland
name: Steam Over Holland
designer: Bart van Dijk
source: list
summary: The Netherlands.

players: {value: {min: 2, max: 5}, source: site}
currency: {value: "fl. {}", source: site}
starting_cash: {"2": 600, "3": 400, "4": 300, "5": 240}
unsold_private: removed
first_round_sales: forbidden
advance_bids: none
stock_turn_order: sell_buy
buys_per_turn: {at_launch: phase_number, otherwise: 1}
first_sale:
  state: disputed
  readings:
    - {value: after_operating, source: list}
    - value: second_round
      source: site
      note: A general setting, which special rules may override.
  assume: after_operating
pool_limit: 50
certificate_limit:
  state: disputed
  note: The rules in the box give 12. 18xx.games follows a second version of the rules.
  readings: [{value: 12, source: list}, {value: {"2": 18, "3": 16, "4": 14, "5": 12}, source: site}]
  assume: {"2": 18, "3": 16, "4": 14, "5": 12}
holding_limit: 60
sale_price_drop:
  value: {per: share, direction: left, ledge: president_only}
  note: On 18xx.games the market is a single row.
  except: A company's own sale drops it one row fewer.
sold_out_move: {move: none}
sell_just_bought: forbidden
company_purchases: {own_shares: operating_round, privates: true}
company_sales: {value: allowed, source: {work: list, at: "3.3"}}
stock_round_end:
  value: {ends_on: no_trade, priority: rotate}
  note: The first English rules said right, which the designer corrected.
float_percent: {value: phase_number, note: They are bought as one purchase.}
capitalisation: {value: incremental, note: Shares that it issues to the pool bring money too.}
starting_price: chosen_no_par
operating_order:
  groups: [{by: price}]
  ties:
    value: [leftmost, top_of_stack]
    basis: assumed
    source: records
    note: >-
      Ties go left to right. New markers join a space on the right, so within a space the first to
      arrive goes first, as in recorded games.
stack_arrival:
  state: unspecified
  note: After a dividend move, a marker goes to the right of those already there.
tile_lay_reach: {like: "1830"}
tile_lays: {value: {tiles: 2, upgrades: one}, note: The tile just laid may be the one upgraded.}
upgrade_rule: permissive
town_upgrades: {single: town, double: town}
token_costs: {like: rest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
same_hex_twice: allowed
double_heading: {like: rest}
town_counting: {value: free, note: 3E trains ignore towns.}
end_at_town: false
best_revenue_required: required
route_min_stops: {like: rest}
dividend_move:
  value: {one_space: 100, two_spaces: 200, must_exceed: all}
  note: Prices move up, not right.
treasury_dividends: treasury
withhold_move: {value: left, note: "Prices move down, not left."}
partial_payout: none
train_trading: {min_price: 1}
must_own_train: if_route
train_return: {like: rest}
forced_train:
  value: {choice: cheapest}
  note: The president need not accept another company's offer.
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in: {from: "3", min_percent: 0, max_percent: 100}
private_blocks_hex: false
closes_on_use: {value: some, note: "Use closes the SWA, KKvI and RW."}
privates_close: "5"
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {state: unspecified, assume: left_of_seller}
phases:
  value:
    "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 2}
    "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
    "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
    "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 2}
    "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 2}
  source: site
  note: The operating rounds are from the Rules Difference List.
bankruptcy: company_fails
bank_break_in_or:
  value: no_effect
  note: The game lasts five stock rounds and ten operating rounds.
top_of_market: now
bank_break_in_sr:
  value: no_effect
  note: The game lasts five stock rounds and ten operating rounds.
player_cash_visible: {state: unspecified}
company_cash_visible: {state: unspecified}
deals_visible: {state: unspecified}
bank_cash_visible: {like: rest}
bank_size:
  state: disputed
  note: The rules give no figure; 5,640 was counted from a copy of the game.
  readings: [{value: 5640, source: list}, {value: unlimited, source: site}]
  assume: unlimited
last_phase_end: {value: nothing, source: site}
trains:
  state: disputed
  note: The sources differ on the supply of the 3E.
  readings:
    - value:
        "2": {count: 5, rusts_on: "4"}
        "3": {count: 4, rusts_on: "5"}
        "4": {count: 3, rusts_on: "6"}
        "5": {count: 3}
        "6": {count: 6}
        3E: {count: 6}
      source: list
    - value:
        "2":
          price: 100
          count: 5
          rusts_on: "4"
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 2, visit: 2}]
        "3":
          price: 200
          count: 4
          rusts_on: "5"
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 3, visit: 3}]
        "4":
          price: 300
          count: 3
          rusts_on: "6"
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
        "5":
          price: 400
          count: 3
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 5, visit: 5}]
        "6":
          price: 500
          count: 6
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 6, visit: 6}]
        3E:
          price: 600
          same_card_as: "6"
          reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 3, visit: 3}]
          multiplier: 2
      source: site
  assume:
    "2":
      price: 100
      count: 5
      rusts_on: "4"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 2, visit: 2}]
    "3":
      price: 200
      count: 4
      rusts_on: "5"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 3, visit: 3}]
    "4":
      price: 300
      count: 3
      rusts_on: "6"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
    "5":
      price: 400
      count: 3
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 5, visit: 5}]
    "6":
      price: 500
      count: 6
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 6, visit: 6}]
    3E:
      price: 600
      same_card_as: "6"
      reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 3, visit: 3}]
      multiplier: 2
market:
  value:
    rows:
      - [50, 55, 60, 65, 70, 75, 80, 90, 100, 110, 125, 140, 160, 180, 210, 240, 270, 300, 330, 360]
    zones:
      par: [[0, 3, 8]]
      max_price_1: [[0, 8, 8], [0, 11, 11], [0, 14, 14], [0, 17, 17]]
      ignore_sale_unless_president: [[0, 9, 9], [0, 12, 12], [0, 15, 15], [0, 18, 18]]
      max_one_drop_unless_president: [[0, 10, 10], [0, 13, 13], [0, 16, 16]]
      max_two_drops_unless_president: [[0, 11, 11], [0, 14, 14], [0, 17, 17]]
      ends_game: [[0, 19, 19]]
  source: site
