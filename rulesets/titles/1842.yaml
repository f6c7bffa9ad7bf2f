id: "1842"
name: "1842"
source: list
summary: Hamburg and Schleswig-Holstein.

players: {min: 3, max: 6}
starting_cash: {"3": 600, "4": 460, "5": 370, "6": 320}
unsold_private: {state: unspecified}
first_round_sales: {like: rest}
advance_bids: none
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
pool_limit: 50
certificate_limit: {"3": 13, "4": 11, "5": 10, "6": 9}
certificate_limit_changes: {counts: spread_holdings}
certificate_limit_exempt: colored_zones
holding_limit: 60
holding_limit_exceptions: {market_zone: true}
sale_price_drop:
  state: described
  note: Selling up to 20% drops the price one row, and selling more drops it two.
sold_out_move: {move: up}
sell_just_bought: forbidden
company_purchases:
  value: {other_shares: true, privates: true}
  source: {work: list, at: 2.10 and 10.2}
  except: The only shares that it may buy are those of the HAV.
stock_round_end: {state: unknown}
float_percent: 50
capitalisation: full
starting_price: fixed
operating_order: {like: rest}
tile_lay_reach: {like: "1830", except: No tile may go in Hamburg or Harburg.}
tile_lays:
  value: {tiles: 2, placement: different_hexes, turns: first}
  except: This holds only for share companies.
upgrade_rule:
  value: restrictive
  except: Upgrades of coastal and inland cities have further limits.
town_upgrades: {single: town, double: town}
token_costs: {value: {kind: city_value, times: 3}, note: The home station is free.}
tokens_per_turn: {value: 1, note: Acquiring a private company can add one.}
token_reach: {like: rest}
home_token_timing: {value: float, source: {work: list, at: "3.1"}}
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_network: one_from_home
route_bonuses:
  value: {markers: true}
  note: Some tiles pay a higher value to a company with a station there.
same_hex_twice: forbidden
double_heading: {like: rest}
town_counting: counted
end_at_town: true
best_revenue_required: not_required
route_min_stops: {like: rest}
dividend_move: {one_space: any}
treasury_dividends: {value: treasury, except: The HAV gets nothing.}
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1, from: "3"}
must_own_train: {value: always, note: A private company that stays without a train is auctioned.}
train_return: {like: rest}
forced_train: {like: rest}
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in: {value: auction, note: "The private closes, and its assets pass to the buyer."}
private_blocks_hex: false
closes_on_use: {state: not_applicable}
privates_close: {value: "5", note: They are auctioned when the next operating round starts.}
private_sale_to_bank: {like: rest}
presidency_in_pool: after_failure
presidency_swap_on_sale: {like: rest}
presidency_tie: offered_in_turn
phases:
  "1": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  "2": {starts_on: "2", train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  "3": {starts_on: "3", train_limit: 5, tile_colors: [yellow, green], operating_rounds: 2,
      note: "Phase 3: The limit of 5 looks like a misprint."}
  "4": {starts_on: "4", train_limit: 5, tile_colors: [yellow, green], operating_rounds: 2}
  "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "7": {starts_on: "7", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
bankruptcy: {value: player_out, note: "If only one player is left, that player wins."}
bank_break_in_or: this_round
top_of_market: now
bank_break_in_sr: {state: unspecified}
player_cash_visible: secret
company_cash_visible: secret
bank_cash_visible: {like: rest}
bank_size: 11810
trains:
  value:
    "1": {count: 2, rusts_on: "3"}
    "2": {count: 10, rusts_on: "4"}
    "3": {count: 4, rusts_on: "6"}
    "4": {count: 3, rusts_on: "7"}
    "5": {count: 2}
    "6": {count: 3}
    "7": {count: 8}
  note: The largest trains may be unlimited.
