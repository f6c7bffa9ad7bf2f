id: "1832"
name: "1832"
aliases: ["1832: The South"]
designer: W. R. Dixon
source: list
summary: Southern USA.

players: {min: 2, max: 7}
starting_cash:
  value: {"2": 1050, "3": 700, "4": 525, "5": 420, "6": 350, "7": 300}
  note: "With the Southern Bank variant: 1200, 800, 600, 480, 300 and 343 for 2 to 7 players."
unsold_private: {discount: 5, applies_to: first}
first_round_sales: {like: rest}
advance_bids: {opening_margin: 5, step: 5}
stock_turn_order: either_order
buys_per_turn: {multi_buy: pool, otherwise: 1}
first_sale: second_round
pool_limit: 50
certificate_limit: {"2": 28, "3": 20, "4": 16, "5": 13, "6": 11, "7": 9}
certificate_limit_changes:
  counts: companies
  table:
    "6": {"2": 14, "3": 10, "4": 8, "5": 6, "6": 5, "7": 4}
    "7": {"2": 17, "3": 12, "4": 10, "5": 8, "6": 6, "7": 5}
    "8": {"2": 21, "3": 15, "4": 12, "5": 9, "6": 8, "7": 6}
    "9": {"2": 24, "3": 17, "4": 14, "5": 11, "6": 9, "7": 7}
    "10": {"2": 28, "3": 20, "4": 16, "5": 13, "6": 11, "7": 9}
holding_limit: 60
holding_limit_exceptions: {market_zone: true, price_protection: true}
sale_price_drop:
  value: {per: share, direction: down, ledge: stops_last_step}
  note: The price changes only after the turn and any price protection.
sold_out_move: {move: up, at_top: down_right}
sell_just_bought: allowed
company_purchases:
  value: {own_shares: stock_round, privates: true, companies: true}
  source: {work: list, at: 2.10 and 16}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 60
capitalisation: full
starting_price: {like: rest}
operating_order: {like: rest}
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays:
  value: {tiles: 2, upgrades: alone}
  except: A system gets three yellow tiles, or one yellow and one upgrade.
upgrade_rule: semi_restrictive
town_upgrades: {single: town, double: never, value_rises: true}
token_costs: {like: rest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_restrictions:
  value: {rights: true}
  note: >-
    The West Virginia coal fields need a token. Miami is worth nothing on its first run before the
    first 5-train.
same_hex_twice: allowed
double_heading: {like: rest}
town_counting: counted
end_at_town: true
best_revenue_required: if_shareholder_points_out
route_min_stops: {like: rest}
dividend_move: {one_space: any, half_payout: stays}
treasury_dividends: treasury
withhold_move: {like: rest}
partial_payout: {percent: 50, rounding: holders}
train_trading: {min_price: 1}
must_own_train: if_route
train_return: {like: rest}
forced_train: {like: rest}
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade:
  value: {when: buyer_turn}
  except: The London Investment Company cannot be sold once it has been used.
private_buy_in:
  value: {privates: some, from: "3", min_percent: 50, max_percent: 200}
  except: >-
    The coal fields may be bought earlier, at half to full face value. Three are never for sale to
    companies: Southern Bank, Central Rail Road and Canal, and London Investment.
private_blocks_hex: false
closes_on_use: with_company
privates_close: "5"
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale:
  value: true
  note: A System's new president must include any vice-president's certificates.
presidency_tie: {like: rest}
phases:
  "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "8": {starts_on: "8", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "10": {starts_on: "10", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "12": {starts_on: "12", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
bankruptcy: ends_game
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: secret
company_cash_visible: open
deals_visible: {value: train_prices_secret, note: Deals in privates are not covered.}
bank_cash_visible: open
bank_size: 12000
trains:
  "2": {count: 7, rusts_on: "4"}
  "3": {count: 6, rusts_on: "6"}
  "4": {count: 4, rusts_on: "8"}
  "5": {count: 3, rusts_on: "12"}
  "6": {count: 3}
  "8": {count: 3}
  "10": {count: 2}
  "12": {count: unlimited}
price_protection: {value: {}, source: {work: list, at: "16"}}
mergers:
  between: system
  when: after_stock_round
  from_phase: "4"
  until_phase: "6"
  source: {work: list, at: "16"}
acquisition:
  target: any
  when: after_stock_round
  from_phase: "4"
  until_phase: "6"
  source: {work: list, at: "16"}
features:
  source: {work: list, at: "16"}
  coal_fields: Only a company with a coal token may run to the West Virginia coal fields.
  redeem_reissue: A company may buy back its own shares, and later offer them for sale again.
