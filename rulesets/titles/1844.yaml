id: "1844"
name: "1844"
designer: Helmut Ohley
source: list
summary: Switzerland.

players: {value: {min: 3, max: 7}, source: site}
currency: {value: "{} SFR", source: site}
starting_cash: {"3": 800, "4": 620, "5": 510, "6": 440, "7": 400}
unsold_private: {discount: 5, applies_to: first}
first_round_sales: {like: rest}
advance_bids: none
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale:
  value: second_round
  except: Before the company has operated, the seller gets the price after the drop.
pool_limit: 50
certificate_limit: {"3": 24, "4": 18, "5": 15, "6": 13, "7": 11}
certificate_limit_exempt: single_certificate_companies
holding_limit: {value: none, except: A player with over 50% may not buy from the initial offering.}
sale_price_drop: {per: block, direction: down}
sold_out_move: {move: up, pool_penalty: left}
sell_just_bought: forbidden
company_purchases: {privates: true}
stock_round_end: {ends_on: no_trade, priority: cash}
float_percent: 50
capitalisation:
  value: {full_for: [regional], full_from_phase: "6", otherwise: half}
  note: >-
    The second half comes on reaching the destination. The phase is that of the first 6 or 6H train.
starting_price: {like: rest}
operating_order: {like: rest, note: Where its minor companies come in the order is not known.}
tile_lay_reach: {like: "1830"}
tile_lays: 1
upgrade_rule: permissive
town_upgrades: {single: town, double: town}
token_costs: {like: rest}
tokens_per_turn: {value: 1, note: Certain private companies can add one.}
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
train_distance: h_trains_with_start
same_hex_twice: allowed
double_heading: {like: rest}
best_revenue_required:
  state: unspecified
  assume: required
  note: The designer's FAQ requires the best-paying routes.
route_min_stops: {like: rest}
dividend_move: {value: {one_space: any}, except: Regionals stop at the thin red line.}
treasury_dividends: pool
withhold_move: {like: rest}
partial_payout: none
train_trading: {value: {other_president: face}, except: The SBB trades at face value only.}
must_own_train: {value: if_route, except: Pre-SBB companies need not.}
train_return: {like: rest}
forced_train: {choice: any, from_company: up_to_face}
minor_must_own_train: never
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
train_export: {value: {after: [cycle_ends]}, source: {work: list, at: "16"}}
private_player_trade: {like: rest}
private_buy_in:
  value: {from: "3", min_percent: 0, max_percent: 200}
  note: A 3H counts as a 3-train.
private_blocks_hex: false
closes_on_use: {value: some, note: "Use closes P4, which then pays its owner 80."}
privates_close: {value: "5", note: A 5H counts as a 5-train.}
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: turn_order
phases:
  value:
    "1":
      train_limit: {pre-sbb: 2, regional: 2, historical: 4}
      tile_colors: [yellow]
      operating_rounds: 1
    "2":
      starts_on: "2"
      train_limit: {pre-sbb: 2, regional: 2, historical: 4}
      tile_colors: [yellow]
      operating_rounds: 1
    "3":
      starts_on: "3"
      train_limit: {pre-sbb: 2, regional: 2, historical: 4}
      tile_colors: [yellow, green]
      operating_rounds: 2
    "4":
      starts_on: "4"
      train_limit: {pre-sbb: 2, regional: 2, historical: 3}
      tile_colors: [yellow, green]
      operating_rounds: 2
    "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
    "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
    "7":
      starts_on: 8E
      train_limit: 2
      tile_colors: [yellow, green, brown, gray]
      operating_rounds: 3
  source: site
  note: Ordinary trains turn into H trains one phase before they rust, and the 5s in the last phase.
bankruptcy: debt
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: secret
company_cash_visible: open
deals_visible: open
bank_cash_visible: {like: rest}
bank_size: 12000
last_phase_end: {value: nothing, source: site}
trains:
  state: disputed
  note: The sources differ on the number of 5 trains. There are also two special 5H trains.
  readings:
    - value:
        "2": {count: 13, rusts_on: "4"}
        2H: {same_card_as: "2", rusts_on: "4"}
        "3": {count: 9, rusts_on: "6"}
        3H: {same_card_as: "3", rusts_on: "6"}
        "4": {count: 6, rusts_on: 8E}
        4H: {same_card_as: "4", rusts_on: 8E}
        "5": {count: 4}
        5H: {same_card_as: "5"}
        "6": {count: 4}
        6H: {same_card_as: "6"}
        8E: {count: unlimited}
        8H: {same_card_as: 8E}
      source: list
    - value:
        "2": {price: 90, count: 13, rusts_on: "4", reach: 2}
        2H: {price: 70, same_card_as: "2", rusts_on: "4"}
        "3": {price: 180, count: 9, rusts_on: "6", reach: 3}
        3H: {price: 150, same_card_as: "3", rusts_on: "6"}
        "4": {price: 300, count: 6, rusts_on: 8E, reach: 4}
        4H: {price: 260, same_card_as: "4", rusts_on: 8E}
        "5": {price: 450, count: 5, reach: 5}
        5H: {price: 400, same_card_as: "5"}
        "6": {price: 630, count: 4, reach: 6}
        6H: {price: 550, same_card_as: "6"}
        8E: {price: 960, count: 20, reach: [{kinds: [city, town, offboard], pay: 8}]}
        8H: {price: 700, same_card_as: 8E}
      source: site
  assume:
    "2": {price: 90, count: 13, rusts_on: "4", reach: 2}
    2H: {price: 70, same_card_as: "2", rusts_on: "4"}
    "3": {price: 180, count: 9, rusts_on: "6", reach: 3}
    3H: {price: 150, same_card_as: "3", rusts_on: "6"}
    "4": {price: 300, count: 6, rusts_on: 8E, reach: 4}
    4H: {price: 260, same_card_as: "4", rusts_on: 8E}
    "5": {price: 450, count: 5, reach: 5}
    5H: {price: 400, same_card_as: "5"}
    "6": {price: 630, count: 4, reach: 6}
    6H: {price: 550, same_card_as: "6"}
    8E: {price: 960, count: unlimited, reach: [{kinds: [city, town, offboard], pay: 8}]}
    8H: {price: 700, same_card_as: 8E}
limited_items: {tunnel companies: 5, mountain companies: 5, mountain-revenue markers: 6}
market:
  value:
    rows:
      - [null, null, 90, 100, 110, 120, 130, 140, 155, 170, 185, 200, 220, 240, 260, 290, 320, 350]
      - [null, 70, 80, 90, 100, 110, 120, 130, 145, 160, 175, 190, 210, 230, 250, 280, 310, 340]
      - [55, 60, 70, 80, 90, 100, 110, 120, 135, 150, 165, 180, 200, 220, 240, 270, 300, 330]
      - [50, 56, 60, 70, 80, 90, 100, 110, 125, 140, 155, 170, 190, 210, 230]
      - [45, 52, 57, 60, 70, 80, 90, 100, 115, 130, 145, 160]
      - [40, 50, 54, 58, 60, 70, 80, 90, 100, 120]
      - [35, 45, 52, 56, 59, 64, 70, 80]
      - [30, 40, 48, 54, 58, 60]
    zones:
      type_limited: [[0, 12, 17], [1, 12, 17], [2, 12, 17], [3, 12, 14]]
      par: [[1, 4, 4], [2, 4, 4], [3, 4, 4], [4, 4, 4], [5, 4, 4]]
      par_1: [[5, 8, 8]]
  source: site
features:
  source: {work: list, at: "16"}
  stations_by_par: A major's starting price decides how many stations it gets.
town_counting: {value: counted, source: site}
end_at_town: {value: true, source: site}
