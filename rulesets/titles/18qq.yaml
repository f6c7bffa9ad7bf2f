id: 18qq
name: 18??
source: list
summary: A fictional variant of 1870.

players: {min: 2, max: 6}
starting_cash: {"2": 1050, "3": 700, "4": 525, "5": 420, "6": 350}
unsold_private: removed
first_round_sales: {like: rest}
advance_bids: {opening_margin: 0, step: 5, multiples: true}
stock_turn_order: either_order
buys_per_turn: {multi_buy: pool, otherwise: 1}
first_sale: second_round
pool_limit: 50
certificate_limit: {"2": 28, "3": 20, "4": 16, "5": 13, "6": 11}
certificate_limit_changes:
  counts: companies
  table:
    "9": {"2": 24, "3": 17, "4": 14, "5": 11, "6": 9}
    "10": {"2": 28, "3": 20, "4": 16, "5": 13, "6": 11}
holding_limit: 60
holding_limit_exceptions: {market_zone: true, price_protection: true}
sale_price_drop:
  value: {per: share, direction: down, ledge: stops_last_step}
  note: The price changes only after the turn and any price protection.
sold_out_move: {move: up, at_top: down_right}
sell_just_bought: allowed
company_purchases: {own_shares: stock_round, privates: true}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent:
  value: 60
  except: A company started through the Grand Junction Investors private floats at 30%.
capitalisation: full
starting_price: {like: rest}
operating_order: {like: rest}
stack_arrival: {state: unspecified}
tile_lay_reach: {like: "1830"}
tile_lays: {tiles: 2, upgrades: alone}
upgrade_rule: semi_restrictive
town_upgrades: {single: town, double: never, value_rises: true}
token_costs: {like: rest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing:
  value: first_turn
  note: The Grand Junction Investors' company places it when that private is bought.
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_bonuses:
  value: {destination: true}
  note: A destination marker doubles its city at the end of a route.
same_hex_twice: allowed
double_heading: {like: rest}
town_counting: {value: skippable, note: Oreburg cannot be skipped.}
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: if_shareholder_points_out
route_min_stops: {like: rest}
dividend_move: {one_space: any, half_payout: stays}
treasury_dividends: treasury
withhold_move: {value: left, note: Withholding a connection run leaves the price alone.}
partial_payout: {percent: 50, rounding: company}
train_trading: {min_price: 1}
must_own_train: if_route
train_return:
  value: never
  note: The owner of Franklin Imports & Exports may sell two trains at 40%, or one at 60%.
forced_train: {choice: cheapest, pool: true}
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {when: buyer_turn}
private_buy_in:
  value: {from: "3", min_percent: 50, max_percent: 200}
  except: Before that, the price is exactly half face value.
private_blocks_hex: {state: not_applicable}
closes_on_use: never
privates_close: "5"
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  "2": {train_limit: 4, tile_colors: [yellow]}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "8":
    starts_on: "8"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
  "10":
    starts_on: "10"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
  "12":
    starts_on: "12"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
bankruptcy: ends_game
bank_break_in_or: {like: rest}
top_of_market: {value: nothing, note: The 1870 rulebook offers a variant.}
bank_break_in_sr: next_set
player_cash_visible: secret
company_cash_visible: secret
deals_visible: train_prices_secret
bank_cash_visible: {like: rest}
bank_size: 12000
trains:
  "2": {count: 7, rusts_on: "4"}
  "3": {count: 6, rusts_on: "6"}
  "4": {count: 5, rusts_on: "8"}
  "5": {count: 4, rusts_on: "12"}
  "6": {count: 3}
  "8": {count: 3}
  "10": {count: 2}
  "12": {count: unlimited}
limited_items: {off-board area value strips: 12, Basin City Shipping tokens: 2,
    Calhoun Cattle Company token: 1, Farmers Union tokens: 3, Faustian Accounting tokens: 2,
    Inland Steel Company tokens: 2, Oreburg Mining Company token: 1, Oreburg Right-of-Way tokens: 4,
    Pioneer Investments token: 1, Terminal Realty token: 1}
features:
  source: {work: list, at: "16"}
  redeem_reissue: A company may buy back its own shares, and later offer them for sale again.
  connection_run: A company that connects to an off-board area makes an extra run.
price_protection: {value: {}, source: {work: list, at: "16"}}
