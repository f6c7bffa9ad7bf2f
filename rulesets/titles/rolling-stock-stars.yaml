id: rolling-stock-stars
name: Rolling Stock Stars
designer: Björn Rabenstein
source: site
summary: 18xx.games lists it as a variant of Rolling Stock.

players: {min: 2, max: 6}
currency: "${}"
starting_cash: {"2": 30, "3": 30, "4": 30, "5": 30, "6": 25}
first_round_sales: forbidden
stock_turn_order:
  state: unknown
  note: >-
    18xx.games has the same general setting as for Rolling Stock, whose printed rule differs from
    it.
first_sale:
  state: unknown
  note: >-
    18xx.games has the same general setting as for Rolling Stock, whose printed rule differs from
    it.
pool_limit: none
certificate_limit: none
sale_price_drop:
  state: unknown
  note: >-
    18xx.games has the same general setting as for Rolling Stock, whose printed rule differs from
    it.
sell_just_bought: forbidden
float_percent:
  value: {by_company: {OS: 50, SM: 50, SI: 70, VM: 70, JS: 40, S: 40}, otherwise: 60}
  basis: assumed
  note: Special rules may override this general setting.
capitalisation:
  state: unknown
  note: >-
    18xx.games has the same general setting as for Rolling Stock, whose printed rule differs from
    it.
bank_break_in_or: no_effect
top_of_market:
  state: unknown
  note: >-
    18xx.games has the same general setting as for Rolling Stock, whose printed rule differs from
    it.
bank_break_in_sr: no_effect
bank_size: 10000
last_phase_end: nothing
market:
  rows:
    - [0, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 16, 18, 20, 22, 24, 27, 30, 33, 37, 41, 45, 50, 55, 61,
        68, 75]
  zones: {closes: [[0, 0, 0]], ends_game: [[0, 26, 26]]}
