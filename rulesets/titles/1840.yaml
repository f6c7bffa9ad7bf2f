id: "1840"
name: "1840"
aliases: ["1840: Vienna Tramways"]
designer: Leonhard Orgler
include: [../presets/site.yaml]
source: site
summary: Vienna, Austria.

players: {min: 2, max: 6}
currency: "{}"
starting_cash:
  "2": 350
  "3": 300
  "4": 260
  "5": 230
  "6": 200
  except: Each player gets 350 more once the privates are sold.
first_round_sales: forbidden
stock_turn_order: sell_buy
first_sale: second_round
pool_limit: none
certificate_limit: {"2": 18, "3": 16, "4": 14, "5": 13, "6": 12}
sale_price_drop: {per: share, direction: down}
sell_just_bought: forbidden
float_percent:
  value: 50
  basis: assumed
  note: >-
    Some companies do not float by selling shares. Special rules may override this general setting.
capitalisation:
  value: full
  basis: assumed
  note: Special rules may override this general setting.
phases:
  "1": {train_limit: 3, tile_colors: [yellow], operating_rounds: 2}
  "2": {train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "3": {train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 2}
  "4": {train_limit: 3, tile_colors: [yellow, green, brown, gray], operating_rounds: 3}
bank_break_in_or: no_effect
top_of_market: nothing
bank_break_in_sr: no_effect
bank_size: unlimited
last_phase_end: nothing
trains:
  value:
    Y1: {price: 100, count: 6, available_from_phase: "1"}
    Y2: {price: 50, same_card_as: Y1}
    O1: {price: 300, count: 5, available_from_phase: "1"}
    O2: {price: 200, same_card_as: O1}
    O3: {price: 100, same_card_as: O1}
    R1: {price: 500, count: 5, available_from_phase: "1"}
    R2: {price: 400, same_card_as: R1}
    R3: {price: 300, same_card_as: R1}
    Pi1: {price: 600, count: 5, available_from_phase: "1"}
    Pi2: {price: 500, same_card_as: Pi1}
    Pi3: {price: 400, same_card_as: Pi1}
    Pu1: {price: 800, count: 5, available_from_phase: "1"}
    Pu2: {price: 600, same_card_as: Pu1}
    City: {price: 0, count: 4}
  note: The counts are for 4 players.
market:
  rows:
    - [100, 105, 110, 115, 121, 128, 136, 145, 155, 167, 180, 195, 210, 230, 250, 275, 300, 330,
        360, 400]
    - [90, 95, 100, 105, 111, 118, 126, 135, 145, 157, 170, 185, 200, 220, 240, 265, 290, 320, 350,
        380]
    - [80, 85, 90, 95, 101, 108, 116, 125, 135, 147, 160, 175, 190, 210, 230]
    - [70, 75, 80, 85, 91, 98, 106, 115, 125, 137]
    - [60, 65, 70, 75, 81]
  zones:
    par: [[1, 1, 1], [2, 1, 1], [3, 1, 1], [4, 1, 1]]
    par_2: [[1, 2, 2], [2, 2, 2], [3, 2, 2], [4, 2, 2]]
operating_order:
  groups: [{kinds: [minor], by: number}, {by: price}, {kinds: [city], by: price}]
  resort: round_start
  note: >-
    The lines run in line rounds, and the tram companies and then the city railways in company
    rounds.
town_counting:
  state: described
  note: >-
    A tram runs any distance. Towns always pay, and a city pays only if it holds the line's station.
train_distance: {state: not_applicable, note: A tram runs any distance.}
unsold_private: {state: unknown}
advance_bids: none
stock_round_end: {priority: cash}
dividend_move:
  state: described
  note: >-
    A payout under 100 leaves the price alone; 100, 200, 400, 600, 1,000, 1,500 and 2,500 raise it
    one to seven spaces.
partial_payout: chosen
tile_lays: {value: 1, except: A line may also lay one city railway tile.}
must_own_train: always
forced_train:
  state: described
  note: >-
    A president who cannot cover a tram sells nothing, and borrows in hundreds that each cost 200 at
    the end.
train_trading: never
bankruptcy: debt
features:
  lines: >-
    Each player runs one tram company, which buys up to three lines at auction; each line has one
    tram.
  timetable: The game follows a fixed timetable, and ends with the sixth company round.
  upkeep: Trams never rust, but old ones cost upkeep once newer ones are bought.
  city_railways: >-
    The city railways have no president, always pay in full, and earn up to ten times their revenue
    late in the game.
