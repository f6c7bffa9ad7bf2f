id: 18ireland
name: 18Ireland
designer: Ian Scrivins
source: list
summary: Ireland.

players: {value: {min: 3, max: 6}, source: site}
currency: {value: "£{}", source: site}
starting_cash: {"3": 330, "4": 250, "5": 200, "6": 160}
unsold_private: {discount: 5, applies_to: first}
first_round_sales:
  value: forbidden
  note: This means the first regular stock round, which follows the initial one.
advance_bids: {opening_margin: 5, step: 5, multiples: true}
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: {value: second_round, note: The initial stock round is not counted.}
pool_limit: 50
certificate_limit: {"3": 16, "4": 12, "5": 10, "6": 8}
certificate_limit_exempt: colored_zones
holding_limit: {by_kind: {5-share: 60, 10-share: 70}}
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up}
sell_just_bought: forbidden
company_purchases:
  value: {own_shares: operating_round, privates: true}
  source: {work: list, at: 2.10 and 10.2}
company_sales: sell_or_buy
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: {by_kind: {5-share: 40, 10-share: 20}}
capitalisation: incremental
starting_price:
  value: from_bid
  except: A ten-share company's president chooses from a list instead. There is no par.
operating_order: {like: rest}
stack_arrival: bottom
tile_lay_reach:
  value: connected
  note: >-
    The connection must be by broad gauge; a tile with only narrow gauge must lead to a stop so
    connected.
tile_lays: {tiles: 2, fees: charged}
upgrade_rule: semi_restrictive
town_upgrades: {single: town, double: town}
token_costs: [0, 20, 50]
tokens_per_turn: 1
token_reach: {value: connected, note: By broad gauge.}
home_token_timing: float
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
special_trains:
  value: {gauges: true}
  note: >-
    Trains use broad gauge only; towns on narrow gauge add their value to the first broad-gauge stop
    that they join.
same_hex_twice: allowed
double_heading: {like: rest}
town_counting: counted
end_at_town: true
best_revenue_required: if_pointed_out
route_min_stops: {like: rest}
dividend_move: {one_space: 100, two_spaces: 200, jumps_for: small}
treasury_dividends: treasury
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1}
must_own_train: always
train_return:
  value: {kind: trade_in, percent: 100}
  except: This is allowed in phases 10 and D only.
forced_train: {choice: any, pool: true, from_company: any_price}
minor_must_own_train: {state: unknown, note: "It has minor companies, but their rule is not known."}
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in: {from: 4H, min_percent: 50, max_percent: 200}
private_blocks_hex:
  value: some
  note: The Dalkey Atmospheric Railway does, as does the Drumglass Colliery Railway if in play.
closes_on_use: {value: some, note: Use closes the BoW and D&KR.}
privates_close: 8H
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  value:
    "2": {train_limit: 2, tile_colors: [yellow], operating_rounds: 2}
    "4":
      starts_on: 4H
      train_limit: {minor: 2, major: 4}
      tile_colors: [yellow, green]
      operating_rounds: 2
    "6":
      starts_on: 6H
      train_limit: {minor: 2, major: 3}
      tile_colors: [yellow, green]
      operating_rounds: 2
    "8":
      starts_on: 8H
      train_limit: {minor: 1, major: 2}
      tile_colors: [yellow, green, brown]
      operating_rounds: 2
    "10":
      starts_on: 10H
      train_limit: {minor: 1, major: 2}
      tile_colors: [yellow, green, brown]
      operating_rounds: 2
    D:
      starts_on: D
      train_limit: {minor: 1, major: 2}
      tile_colors: [yellow, green, brown, gray]
      operating_rounds: 2
  source: site
  note: >-
    Minors are the five-share companies. A rusted train is turned over and runs as a smaller one.
bankruptcy: {value: player_out, note: The game ends if only one player is left.}
bank_break_in_or: {like: rest}
top_of_market: this_round
bank_break_in_sr: next_set
player_cash_visible: open
company_cash_visible: open
deals_visible: open
bank_cash_visible: {like: rest}
bank_size: 4000
last_phase_end: {value: nothing, source: site}
trains:
  state: disputed
  note: >-
    The sources differ on the number of D trains. A primed train is the back of a rusted card. One
    more 2H is optional.
  readings:
    - value:
        2H: {count: 7, rusts_on: 6H}
        1H': {count: 7, rusts_on: 8H}
        4H: {count: 5, rusts_on: 8H}
        2H': {count: 5, rusts_on: 10H}
        6H: {count: 4, rusts_on: 10H}
        3H': {count: 4, rusts_on: D}
        8H: {count: 3}
        10H: {count: 2}
        D: {count: 6}
      source: list
    - value:
        2H: {price: 80, count: 7, rusts_on: 6H}
        1H': {price: 40, count: 7, rusts_on: 8H}
        4H: {price: 180, count: 5, rusts_on: 8H}
        2H': {price: 90, count: 5, rusts_on: 10H}
        6H: {price: 300, count: 4, rusts_on: 10H}
        3H': {price: 150, count: 4, rusts_on: D}
        8H: {price: 440, count: 3}
        10H: {price: 550, count: 2, trade_in: {3H': 150, 8H: 440}}
        D: {price: 770, count: unlimited, trade_in: {3H': 150, 8H: 440, 10H: 550}, reach: unlimited}
      source: site
  assume:
    2H: {price: 80, count: 7, rusts_on: 6H}
    1H': {price: 40, count: 7, rusts_on: 8H}
    4H: {price: 180, count: 5, rusts_on: 8H}
    2H': {price: 90, count: 5, rusts_on: 10H}
    6H: {price: 300, count: 4, rusts_on: 10H}
    3H': {price: 150, count: 4, rusts_on: D}
    8H: {price: 440, count: 3}
    10H: {price: 550, count: 2, trade_in: {3H': 150, 8H: 440}}
    D: {price: 770, count: unlimited, trade_in: {3H': 150, 8H: 440, 10H: 550}, reach: unlimited}
market:
  value:
    rows:
      - [null, 62, 68, 76, 84, 92, 100, 110, 122, 134, 148, 170, 196, 225, 260]
      - [null, 58, 64, 70, 78, 85, 94, 102, 112, 124, 136, 150, 172, 198]
      - [null, 55, 60, 65, 70, 78, 86, 95, 104, 114, 125, 138]
      - [null, 50, 55, 60, 66, 72, 80, 88, 96, 106]
      - [null, 38, 50, 55, 60, 66, 72, 80]
      - [null, 30, 38, 50, 55, 60]
      - [null, 24, 30, 38, 50]
      - [0, 20, 24, 30, 38]
    zones:
      par: [[0, 6, 6], [1, 5, 5], [2, 4, 4], [3, 3, 3], [4, 2, 2]]
      ends_game: [[0, 14, 14]]
      yellow: [[4, 1, 1], [5, 1, 2], [6, 1, 3], [7, 1, 4]]
      closes: [[7, 0, 0]]
  source: site
mergers: {between: five_share, decided_by: vote, source: {work: list, at: "16"}}
features:
  source: {work: list, at: "16"}
  random_set_up: Three of the five privates are drawn at random, and one 5-share company is removed.
