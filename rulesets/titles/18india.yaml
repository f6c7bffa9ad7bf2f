id: 18india
name: 18 India
designer: Michael Carter, Anthony Fryer, John Harres, and Nick Neylon
include: [../presets/site.yaml]
source: site
summary: India.

players: {min: 2, max: 5}
currency: "₹{}"
starting_cash: {"2": 1100, "3": 733, "4": 550, "5": 440}
first_round_sales: forbidden
stock_turn_order: sell_at_round_start
first_sale: second_round
pool_limit: none
certificate_limit: {"2": 37, "3": 23, "4": 18, "5": 15}
certificate_limit_changes:
  counts: companies
  table:
    "8": {"2": 29, "3": 19, "4": 15, "5": 12}
    "9": {"2": 33, "3": 22, "4": 17, "5": 13}
    "10": {"2": 37, "3": 23, "4": 18, "5": 15}
sale_price_drop: none
float_percent: {value: 30, except: Buying the director's certificate floats a company at once.}
capitalisation:
  value: incremental
  basis: assumed
  note: Special rules may override this general setting.
phases:
  I: {train_limit: 2, tile_colors: [yellow, green, brown, gray], operating_rounds: 2}
  II:
    starts_on: "3"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 2
  III:
    starts_on: "4"
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 2
  III':
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 2
    note: "Phase III': 18xx.games starts it with one particular train card, 4-2."
  IV:
    starts_on: [3x2, 3x3, 4x2, 4x3]
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 2
bank_break_in_or: this_set
top_of_market: this_round
bank_size: 9000
last_phase_end: nothing
trains:
  value:
    "2": {price: 180, count: 6, reach: [{kinds: [town]}, {kinds: [city], pay: 2, visit: 2}]}
    "3": {price: 300, count: 4, reach: [{kinds: [town]}, {kinds: [city], pay: 3, visit: 3}]}
    "4": {price: 450, count: 3, reach: [{kinds: [town]}, {kinds: [city], pay: 4, visit: 4}]}
    4E: {price: 450, same_card_as: "4", reach: [{kinds: [town], pay: 0}, {kinds: [city], pay: 4}]}
    3x2:
      price: 700
      count: 3
      available_from_phase: III'
      multiplier: 2
      reach: [{kinds: [town]}, {kinds: [city], pay: 3, visit: 3}]
    3x3:
      price: 900
      count: 3
      available_from_phase: III'
      multiplier: 3
      reach: [{kinds: [town]}, {kinds: [city], pay: 3, visit: 3}]
    4x2:
      price: 800
      count: 3
      available_from_phase: III'
      multiplier: 2
      reach: [{kinds: [town]}, {kinds: [city], pay: 4, visit: 4}]
    4Ex2:
      price: 800
      same_card_as: 4x2
      multiplier: 2
      reach: [{kinds: [town], pay: 0}, {kinds: [city], pay: 4}]
    4x3:
      price: 1100
      count: 3
      available_from_phase: III'
      multiplier: 3
      reach: [{kinds: [town]}, {kinds: [city], pay: 4, visit: 4}]
    4Ex3:
      price: 1100
      same_card_as: 4x3
      multiplier: 3
      reach: [{kinds: [town], pay: 0}, {kinds: [city], pay: 4}]
  note: The counts are for 4 players.
market:
  rows:
    - [0, 56, 58, 61, 64, 67, 71, 76, 82, 90, 100, 112, 126, 142, 160, 180, 205, 230, 255, 280, 300,
        320, 340, 360, 380, 400, 420, 440, 460]
  zones: {closes: [[0, 0, 0]], par: [[0, 4, 11]], ends_game: [[0, 25, 28]]}
town_counting: free
end_at_town: false
home_token_timing: float
route_bonuses: {between_areas: true, named_stops: true}
unsold_private: {state: not_applicable, note: There is no opening auction.}
advance_bids: {state: not_applicable, note: There is no opening auction.}
draft: {of: certificates, hidden: false, order: reverse_then_forward}
stock_round_end: {priority: pass_order}
buys_per_turn:
  state: described
  note: >-
    A turn buys one item from the market, up to two from an offer row, or any matching cards from
    hand.
holding_limit: none
sold_out_move: {move: none}
starting_price: fixed
dividend_move:
  one_space: 50
  must_exceed: first
  two_spaces: 200
  three_spaces: 300
  four_spaces: 400
tile_lays: {tiles: 4, upgrades: alone, placement: continuous}
must_own_train: never
trainless_penalty: price_drop
forced_train: {state: not_applicable, note: A company need not own a train.}
bankruptcy: impossible
train_return: {kind: sell, price: printed}
company_purchases: {other_shares: true, privates: true}
company_sales: allowed
features:
  hands: Certificates are dealt as cards, and those in hand are only options to buy.
  book_value: >-
    At the end each share is worth its price plus a tenth of its company's cash, trains and
    holdings.
  no_rusting: Trains never rust, and every colour of tile is open from the start.
  commodities: >-
    A route through a commodity and one of its markets earns a bonus, which the first company to
    deliver keeps for itself.
  bonds: Ten bonds cost 100, pay 10 a round, and late in the game convert into shares.
