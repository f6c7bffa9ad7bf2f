id: "1880"
name: "1880"
aliases: ["1880: China"]
designer: Helmut Ohley, Leonhard Orgler
source: list
summary: China.

players: {value: {min: 3, max: 7}, source: site}
currency: {value: "¥{}", source: site}
starting_cash: {"3": 600, "4": 480, "5": 400, "6": 340, "7": 300}
unsold_private: no_discount
first_round_sales: {like: rest}
advance_bids: {opening_margin: 5, step: 5, multiples: true}
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: second_round
pool_limit: no_pool
certificate_limit: {"3": 20, "4": 16, "5": 14, "6": 12, "7": 11}
certificate_limit_exempt: {value: colored_zones_and_privates, source: {work: list, at: 2.5 and 16}}
holding_limit: none
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up}
sell_just_bought: forbidden
company_purchases: none
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: {from_phase: {B1: 30, B3: 40, C2: 60}, otherwise: 20}
capitalisation:
  value: half
  except: The rest comes after the first 3-train, once at most five shares are left in the bank.
starting_price: {like: rest}
operating_order:
  groups:
    - kinds: [minor]
      by: number
      basis: assumed
      source: records
      note: In recorded games the minors run first, by number.
    - {by: turn_order_track}
stack_arrival: {state: unspecified}
tile_lay_reach: {like: "1830", except: The company also needs a building permit for the phase.}
tile_lays:
  value: {tiles: 2, upgrades: alone, from: "3"}
  except: The BCR may lay two from the start; foreign investors never may.
upgrade_rule: permissive
town_upgrades: {single: town, double: town}
token_costs: {value: [0, 40, 100], except: Prices double with the first 8-train.}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing:
  value: stock_round_end
  note: "The president must hold enough shares: 20% at first, rising by phase to 60%."
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
special_trains: {value: {express: true}, source: {work: list, at: "7.6"}}
same_hex_twice: allowed
double_heading: {like: rest}
town_counting: {value: plus_trains, note: E trains may skip any stops.}
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: {state: unknown, note: The rules may be silent on this.}
route_min_stops: {like: rest}
dividend_move: {one_space: any}
treasury_dividends: none
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1, from: "3", other_president: never}
must_own_train: always
train_return: {like: rest}
forced_train: {value: {choice: any}, note: Not a restored 2-train.}
minor_must_own_train: {value: never, note: Foreign investors lease a train from the bank.}
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
train_export:
  state: described
  source: {work: list, at: "16"}
  note: >-
    When a whole operating round passes with no train bought, every unsold train of the current type
    goes.
private_player_trade: {like: rest}
private_buy_in: never
private_blocks_hex:
  state: not_applicable
  note: Anyone may build on some foreign investors' homes.
closes_on_use: never
privates_close: {value: never, except: They stop paying with the first 4-train.}
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  value:
    A1: {train_limit: 4, tile_colors: [yellow]}
    A2: {starts_on: "2+2", train_limit: 4, tile_colors: [yellow]}
    B1: {starts_on: "3", train_limit: 4, tile_colors: [yellow, green]}
    B2: {starts_on: "3+3", train_limit: 3, tile_colors: [yellow, green]}
    B3:
      starts_on: "4"
      train_limit: 3
      tile_colors: [yellow, green]
      note: "Phase B3: The Communist takeover freezes share prices."
    C1: {starts_on: "4+4", train_limit: 3, tile_colors: [yellow, green, brown]}
    C2:
      starts_on: "6"
      train_limit: 3
      tile_colors: [yellow, green, brown]
      note: "Phase C2: The stock exchange reopens."
    C3: {starts_on: 6E, train_limit: 2, tile_colors: [yellow, green, brown]}
    D1: {starts_on: "8", train_limit: 2, tile_colors: [yellow, green, brown, gray]}
    D2: {starts_on: 8E, train_limit: 2, tile_colors: [yellow, green, brown, gray]}
    D3: {starts_on: "10", train_limit: 2, tile_colors: [yellow, green, brown, gray]}
  source: site
bankruptcy: {value: debt, note: The debt bears 50% interest.}
bank_break_in_or: no_effect
top_of_market: nothing
bank_break_in_sr: no_effect
player_cash_visible: secret
company_cash_visible: open
deals_visible: open
bank_cash_visible: {state: not_applicable, note: The bank is unlimited.}
bank_size: {value: unlimited, note: "The box holds 37,860, and more is added if needed."}
last_phase_end:
  state: described
  note: The last type of train triggers the end, which comes with the next set of operating rounds.
  source: site
trains:
  value:
    "2": {price: 100, count: 10, rusts_on: "4", reach: 2}
    "2+2":
      price: 180
      count: 5
      rusts_on: "4+4"
      reach: [{kinds: [town], pay: 2, visit: 2}, {kinds: [city, town, offboard], pay: 2, visit: 2}]
    "3": {price: 180, count: 5, rusts_on: "6", reach: 3}
    "3+3":
      price: 300
      count: 5
      rusts_on: 6E
      reach: [{kinds: [town], pay: 3, visit: 3}, {kinds: [city, town, offboard], pay: 3, visit: 3}]
    "4": {price: 300, count: 5, rusts_on: "8", reach: 4}
    "4+4":
      price: 450
      count: 5
      rusts_on: 8E
      reach: [{kinds: [town], pay: 4, visit: 4}, {kinds: [city, town, offboard], pay: 4, visit: 4}]
    "6": {price: 600, count: 5, reach: 6}
    6E: {price: 700, count: 5, reach: [{kinds: [city, town, offboard], pay: 6}]}
    "8": {price: 800, count: 2, reach: 8}
    8E: {price: 900, count: 2, reach: [{kinds: [city, town, offboard], pay: 8}]}
    "10": {price: 1000, count: unlimited, reach: 10}
    2R: {price: 250, count: 10, available_from_phase: C2, reach: 2}
  source: site
limited_items: {building permits: 60, capitalisation cards: 14}
market:
  value:
    rows:
      - [null, null, 100, 105, 110, 115, 120, 125, 130, 140, 150, 160, 180, 200]
      - [null, 85, 95, 100, 105, 110, 115, 120, 125, 135, 145, 155, 170, 190]
      - [70, 80, 90, 95, 100, 105, 110, 115, 120, 130, 140, 150, 165, 180]
      - [65, 75, 85, 90, 95, 100, 105, 110, 115, 125, 135, 145]
      - [60, 70, 80, 85, 90, 95, 100, 105, 110, 120]
      - [55, 65, 75, 80, 85, 90, 95, 100]
      - [50, 60, 70, 75, 80, 85, 90]
      - [45, 55, 65, 70, 75, 80]
      - [40, 50, 60, 65, 70]
    zones:
      pays_bonus: [[0, 5, 7], [1, 5, 7], [2, 5, 7], [3, 5, 7], [4, 5, 7], [5, 5, 7], [6, 5, 6],
          [7, 5, 5]]
      pays_bonus_1: [[0, 8, 9], [1, 8, 9], [2, 8, 9], [3, 8, 9], [4, 8, 9]]
      pays_bonus_2: [[0, 10, 11], [1, 10, 11], [2, 10, 11], [3, 10, 11]]
      pays_bonus_3: [[0, 12, 12], [1, 12, 13], [2, 12, 13]]
      pays_bonus_4: [[0, 13, 13]]
      par: [[1, 3, 3], [3, 3, 3], [5, 3, 3], [7, 3, 3]]
  source: site
features:
  source: {work: list, at: "16"}
  stock_rounds: >-
    A stock round interrupts play whenever the last train of a type is bought or removed.
  communism: >-
    From the first 4-train to the first 6-train, prices freeze and presidents cannot sell their own
    companies.
  permits: {value: A company builds only in the phases that its permit covers., source: site}
  investors:
    value: Foreign investors run before the companies, with a train borrowed from the bank.
    source: site
draft: {of: investors, source: site}
