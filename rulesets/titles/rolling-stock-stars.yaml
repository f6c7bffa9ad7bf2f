id: rolling-stock-stars
name: Rolling Stock Stars
designer: Björn Rabenstein
source: site
summary: 18xx.games lists it as a variant of Rolling Stock.

players: {min: 2, max: 6}
currency: "${}"
starting_cash: {"2": 30, "3": 30, "4": 30, "5": 30, "6": 25}
first_round_sales: forbidden
stock_turn_order: {like: rolling-stock}
first_sale: {like: rolling-stock}
pool_limit: none
certificate_limit: none
sale_price_drop: {like: rolling-stock}
sell_just_bought: forbidden
float_percent: {state: not_applicable, note: A corporation is active as soon as it is formed.}
capitalisation: {like: rolling-stock}
bank_break_in_or: no_effect
top_of_market:
  state: described
  note: >-
    A price of 75 ends the game, at once in the investment phase and otherwise at the next end
    check.
bank_break_in_sr: no_effect
bank_size: 10000
last_phase_end: nothing
market:
  rows:
    - [0, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 16, 18, 20, 22, 24, 27, 30, 33, 37, 41, 45, 50, 55, 61,
        68, 75]
  zones: {closes: [[0, 0, 0]], ends_game: [[0, 26, 26]]}
operating_order: {like: rolling-stock}
holding_limit: {like: rolling-stock}
revenue_basis: {like: rolling-stock}
route_min_stops: {like: rolling-stock}
end_in_blocked_city: {like: rolling-stock}
pass_blocked_city: {like: rolling-stock}
same_hex_twice: {like: rolling-stock}
town_counting: {like: rolling-stock}
end_at_town: {like: rolling-stock}
tile_lays: {like: rolling-stock}
token_costs: {like: rolling-stock}
must_own_train: {like: rolling-stock}
forced_train: {like: rolling-stock}
train_trading: {like: rolling-stock}
partial_payout: {like: rolling-stock}
dividend_move: {like: rolling-stock}
presidency_in_pool: {like: rolling-stock}
bankruptcy: {like: rolling-stock}
company_purchases: {like: rolling-stock}
stock_round_end: {like: rolling-stock}
company_sales: allowed
receivership: {cause: no_president, run_by: automatic}
features:
  no_map: >-
    There is no map, track or train: corporations own companies, and earn their income and bonuses
    for linked pairs.
  stars: >-
    After dividends, a corporation's stars are compared with its market value, and its price moves
    up to two steps.
  ageing: Old companies cost more and more to own.
