id: "1891"
name: "1891"
source: list
summary: Hiroshima.

players: {min: 3, max: 6}
starting_cash: {"3": 500, "4": 375, "5": 300, "6": 250}
unsold_private: {discount: 5, applies_to: first}
first_round_sales: {like: rest}
advance_bids: {opening_margin: 5, step: 5}
stock_turn_order: either_order
buys_per_turn: {like: rest}
first_sale: second_round
pool_limit: {value: 50, note: The JNR can exceed this if more than 20 of its shares are issued.}
certificate_limit: {"3": 20, "4": 16, "5": 13, "6": 11}
certificate_limit_changes:
  value: {counts: closed_companies}
  note: This starts with the first 6 train. A 5% share of the national railway counts as half.
certificate_limit_exempt: colored_zones
holding_limit: 60
holding_limit_exceptions: {market_zone: true}
sale_price_drop:
  value: {per: ten_percent, direction: down}
  except: The JNR's price is frozen until it owns a permanent train.
sold_out_move: {move: up}
sell_just_bought: other_certificates
company_purchases: {privates: true}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: {state: described, note: It depends on the type of train now on sale.}
capitalisation:
  state: described
  note: It depends on the type of train now on sale, and on reaching the destination.
starting_price: {like: rest}
operating_order: {like: rest}
stack_arrival: {state: unspecified}
tile_lay_reach: {like: "1830"}
tile_lays: {value: 1, note: A private company's power can add a tile.}
upgrade_rule: semi_restrictive
town_upgrades:
  value: {single: city_or_plain, double: city, from: "6"}
  note: The bow-and-arrow double town is the exception.
token_costs: {like: rest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing:
  state: disputed
  readings: [{value: first_turn, source: list}, {value: president_bought, source: list}]
  note: The rulebook says both.
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
same_hex_twice: allowed
double_heading: {like: rest}
town_counting: {value: counted, note: Late in the game a town may become a city or plain track.}
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: if_shareholder_points_out
route_min_stops: {like: rest}
dividend_move: {one_space: any}
treasury_dividends: pool
withhold_move: {like: rest}
partial_payout: none
train_trading:
  value: {min_price: 1}
  except: The JNR trades at face value only, and buys only permanent trains.
must_own_train: if_route
train_return: {like: rest}
forced_train: {like: rest}
minor_must_own_train: {like: rest}
final_train_available: after_first
bank_trains_per_turn: {like: rest}
private_player_trade: {when: buyer_turn}
private_buy_in: {from: "3", min_percent: 50, max_percent: 200}
private_blocks_hex: true
closes_on_use: {value: some, note: Use closes the TBHC.}
privates_close:
  value: "5"
  note: The tokens from the Chugoku Railway and the Yamaguchi tramline stay in play.
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  "2": {train_limit: 4, tile_colors: [yellow]}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown, gray],
      operating_rounds: 3, note: "Phase 6: Loans fall due and the JNR forms."}
  D: {starts_on: D, train_limit: 2, tile_colors: [yellow, green, brown, gray], operating_rounds: 3}
bankruptcy: ends_game
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: secret
company_cash_visible: secret
deals_visible: train_prices_secret
bank_cash_visible: {like: rest}
bank_size: 12000
trains:
  value:
    "2": {count: 5, rusts_on: "4"}
    "2+2": {count: 2, rusts_on: "4"}
    "3": {count: 5, rusts_on: "6"}
    "4": {count: 4, rusts_on: D}
    "5": {count: 3}
    "6": {count: 2}
    D: {count: unlimited, available_from_phase: "6"}
  note: One more 2, and six 8 trains, are optional.
limited_items: {loan markers (100): 26, loan markers (300): 12, "+10 markers": 8}
loans: {value: {}, source: {work: list, at: "16"}}
features:
  source: {work: list, at: "16"}
  closing: A company whose price falls to the bottom of the market closes.
