id: "1866"
name: "1866"
aliases: ["1866: Railways of Europe"]
designer: Simon Cutforth
include: [../presets/site.yaml]
source: site
summary: Western Europe.

players: {min: 3, max: 6}
currency: "£{}"
starting_cash: {"3": 900, "4": 675, "5": 540, "6": 450}
first_round_sales: forbidden
stock_turn_order: sell_buy
first_sale: second_round
pool_limit: 50
certificate_limit: {"3": 33, "4": 28, "5": 23, "6": 19}
sale_price_drop:
  per: share
  direction: down
  except: A president's sale moves the price left and not down.
sell_just_bought: forbidden
float_percent:
  value:
    by_company: {PRU: 50, HAN: 50, BAV: 50, WTB: 50, SAX: 50, K2S: 50, SAR: 50, LV: 50, PAP: 50,
        TUS: 50, GB: 10, FR: 10, AHE: 10, DE: 10, IT: 10, BNL: 10, ESP: 10, CH: 10}
    otherwise: 40
  basis: assumed
  note: Special rules may override this general setting.
capitalisation:
  value: incremental
  basis: assumed
  note: Special rules may override this general setting.
phases:
  L/2: {train_limit: {5-share: 4}, tile_colors: [yellow]}
  "3": {starts_on: "3", train_limit: {5-share: 3, 10-share: 4}, tile_colors: [yellow, green]}
  "4": {starts_on: "4", train_limit: {5-share: 3, 10-share: 4}, tile_colors: [yellow, green]}
  "5": {starts_on: "5", train_limit: {5-share: 2, 10-share: 3}, tile_colors: [yellow, green, brown]}
  "6": {starts_on: "6", train_limit: {5-share: 2, 10-share: 3}, tile_colors: [yellow, green, brown]}
  "8":
    starts_on: "8"
    train_limit: {5-share: 1, 10-share: 2}
    tile_colors: [yellow, green, brown, gray]
  "10":
    starts_on: "10"
    train_limit: {5-share: 1, 10-share: 2}
    tile_colors: [yellow, green, brown, gray]
bank_break_in_or: no_effect
top_of_market: any_round
bank_break_in_sr: no_effect
bank_size: unlimited
last_phase_end: three_rounds
trains:
  value:
    L: {price: 50, count: 20, rusts_on: "3"}
    "2":
      price: 100
      same_card_as: L
      rusts_on: "4"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 2, visit: 2}]
    "3":
      price: 200
      count: 6
      rusts_on: "6"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 3, visit: 3}]
    "4":
      price: 300
      count: 5
      rusts_on: "8"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
    "5":
      price: 500
      count: 5
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 5, visit: 5}]
    "6":
      price: 600
      count: 3
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 6, visit: 6}]
    4E:
      price: 600
      same_card_as: "6"
      multiplier: 2
      reach: [{kinds: [town], pay: 0}, {kinds: [city], pay: 4, visit: 4}]
    "8":
      price: 800
      count: 2
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 8, visit: 8}]
    5E:
      price: 800
      same_card_as: "8"
      multiplier: 2
      reach: [{kinds: [town], pay: 0}, {kinds: [city], pay: 5, visit: 5}]
    "10":
      price: 1000
      count: 20
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 10, visit: 10}]
    6E:
      price: 1000
      same_card_as: "10"
      multiplier: 2
      reach: [{kinds: [town], pay: 0}, {kinds: [city], pay: 6, visit: 6}]
    INF: {price: 0, count: 18}
    P: {price: 75, count: 5}
    H: {price: 140, count: 5}
    M: {price: 200, count: 5}
  note: The counts are for 4 players.
market:
  rows:
    - [0, 10, 20, 30, 40, 45, 50, 55, 60, 65, 70, 75, 80, 90, 100, 110, 120, 135, 150, 165, 180,
        200, 220, 240, 260, 280, 300, 325, 350, 375, 400, 430, 460, 490, 520, 560, 600]
    - [0, 10, 20, 30, 40, 45, 50, 55, 60, 65, 70, 75, 80, 90, 100, 110, 120, 135, 150, 165, 180,
        200, 220, 240, 260, 280, 300, 325, 350, 375, 400, 430, 460, 490, 520, 560, 600]
    - [0, 10, 20, 30, 40, 45, 50, 55, 60, 65, 70, 75, 80, 90, 100, 110, 120, 135, 150, 165, 180,
        200, 220, 240, 260, 280, 300, 325, 350, 375, 400, 430, 460, 490, 520, 560, 600]
    - [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  zones: {closes: [[0, 0, 0], [1, 0, 0], [2, 0, 0]], par: [[0, 4, 7], [1, 6, 11], [2, 8, 14]],
      par_1: [[0, 8, 13], [1, 12, 15], [2, 15, 17]], par_2: [[0, 14, 17], [1, 16, 18], [2, 18, 19]],
      par_3: [[0, 18, 19], [1, 19, 20], [2, 20, 21]],
      ends_game: [[0, 32, 36], [1, 32, 36], [2, 32, 36]], par_overlap: [[3, 0, 9]]}
operating_order:
  groups: [{kinds: [minor], by: number}, {by: price}]
  note: >-
    The minor nationals go first. The players' stock-turn tokens take their turns among the
    companies, by price.
stock_round_end: {state: not_applicable, note: There are no stock rounds.}
town_counting: free
same_hex_twice: only_named_hexes
special_trains: {express: true, doubling: true, local: true, shared_track: true}
route_restrictions: {rights: true}
route_treasury_income: true
unsold_private: removed
advance_bids: none
sold_out_move: {move: none}
dividend_move: {one_space: 100, two_spaces: 200, three_spaces: 300}
partial_payout: {percent: 50}
treasury_dividends: treasury
company_sales: allowed
company_purchases: {own_shares: operating_round}
tile_lays:
  tiles: 4
  upgrades: any
  fees: [0, 10, 20, 30]
  except: None may be an upgrade before phase 3, and the number that may rises with the phases.
must_own_train: always
forced_train:
  state: described
  note: >-
    The company must borrow first. Its president cannot sell shares for it, and takes on debt at
    100% interest.
bankruptcy: debt
loans: {amount: 100, limit: per_share, interest: 20, price_move: down, at_end: paid_double}
conversion: {grows: five_to_ten, from_phase: "3"}
features:
  stock_turn_tokens: >-
    There are no stock rounds: players buy stock-turn tokens, which move on the market and each give
    one stock turn a round.
  nationals: >-
    A national lays track free, and runs one unlimited train within its borders that nothing blocks.
  rights: >-
    A company may build and run only in its home country, and in those whose national its president
    holds a share of.
