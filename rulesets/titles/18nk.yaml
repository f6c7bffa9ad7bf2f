id: 18nk
name: 18NK
source: list
summary: Nagaokakyo.

players: {min: 3, max: 6}
starting_cash:
  value: {"3": 900, "4": 675, "5": 540, "6": 450}
  note: "An alternative: 800, 600, 480 and 400 for 3 to 6 players."
unsold_private: {discount: 5, applies_to: first}
first_round_sales:
  value: forbidden
  note: The Early Sell variant allows sales in the second.
  except: Nothing may be sold in the second stock round either.
advance_bids: {opening_margin: 5, step: 5}
stock_turn_order: either_order
buys_per_turn: {like: rest}
first_sale:
  value: after_operating
  note: The Early Sell variant allows sales from the second stock round.
  except: Nothing may be sold before the third stock round either.
pool_limit: 50
certificate_limit: {"3": 20, "4": 16, "5": 13, "6": 11}
holding_limit: 60
holding_limit_exceptions: {price_protection: true}
sale_price_drop: {per: twenty_percent, direction: down}
sold_out_move: {move: up, at_top: down_right}
sell_just_bought: allowed
company_purchases: {privates: true}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: {by_company: {DRM: 20}, otherwise: 60}
capitalisation: full
starting_price: {like: rest}
operating_order: {like: rest}
stack_arrival: {state: unspecified}
tile_lay_reach: {like: "1830"}
tile_lays:
  value: {tiles: 3, upgrades: one, placement: different_hexes}
  except: After its destination run, a company places only one.
upgrade_rule: semi_restrictive
town_upgrades: {single: town, double: town}
token_costs: {like: rest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: {value: with_marker, note: Its destination marker.}
route_bonuses:
  value: {destination: true}
  note: A destination marker doubles its city at the end of a route.
same_hex_twice: {state: not_applicable}
double_heading: {like: rest}
town_counting: counted
end_at_town: true
best_revenue_required: if_shareholder_points_out
route_min_stops: {like: rest}
dividend_move: {one_space: any, half_payout: stays}
treasury_dividends: treasury
withhold_move: {value: left, note: Withholding a connection run leaves the price alone.}
partial_payout: {percent: 50, rounding: holders}
train_trading: {min_price: 1}
must_own_train: if_route
train_return: {like: rest}
forced_train: {like: rest}
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {when: buyer_turn}
private_buy_in: {from: "3", min_percent: 50, max_percent: 200}
private_blocks_hex: {state: not_applicable}
closes_on_use: {value: some, note: Use closes the A-OO and B-MKO.}
privates_close: {value: "5", note: The first 6-train removes the BTSZ token.}
private_sale_to_bank: {like: rest}
presidency_in_pool: after_failure
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  "2": {train_limit: 4, tile_colors: [yellow]}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "6":
    starts_on: "6"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
  "8":
    starts_on: "8"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
bankruptcy: {value: player_out, note: "If only one player is left, that player wins."}
bank_break_in_or: {like: rest}
top_of_market: {value: nothing, note: The 1870 rulebook offers a variant.}
bank_break_in_sr: next_set
player_cash_visible: secret
company_cash_visible: secret
deals_visible: train_prices_secret
bank_cash_visible: {like: rest}
bank_size: 12000
trains:
  2A: {count: 3, rusts_on: "4"}
  2B: {count: 3, rusts_on: "5"}
  "3": {count: 5, rusts_on: "6"}
  "4": {count: 4, rusts_on: "8"}
  "5": {count: 4}
  "6": {count: 4}
  "8": {count: unlimited}
limited_items: {BTS token: 1}
destinations: {extra_run: true, source: {work: list, at: "16"}}
