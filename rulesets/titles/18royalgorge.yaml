id: 18royalgorge
name: 18RoyalGorge
aliases: ["18RoyalGorge: The Rails of Fremont County and the Royal Gorge Wars"]
designer: Kayla Ross & Denman Scofield
include: [../presets/site.yaml]
source: site
summary: Colorado, USA.

players: {min: 2, max: 4}
currency: "${}"
starting_cash: {"2": 800, "3": 550, "4": 400}
first_round_sales: forbidden
stock_turn_order: sell_buy
first_sale: second_round
pool_limit: 50
certificate_limit: {"2": 20, "3": 14, "4": 10}
sale_price_drop: {per: share, direction: left, seller: president}
sell_just_bought: forbidden
float_percent:
  value: 20
  basis: assumed
  note: >-
    Some companies do not float by selling shares. Special rules may override this general setting.
capitalisation:
  value: incremental
  basis: assumed
  note: Not so for CF&I, VGC. Special rules may override this general setting.
private_buy_in: {from: "2+-3"}
privates_close: "5+"
phases:
  Yellow: {train_limit: 2, tile_colors: [yellow], operating_rounds: 2}
  Green:
    train_limit: 2
    tile_colors: [yellow, green]
    operating_rounds: 2
    note: "Phase Green: 18xx.games starts it with one particular train card, 2+-3."
  Brown:
    train_limit: 2
    tile_colors: [yellow, green, brown]
    operating_rounds: 2
    note: "Phase Brown: 18xx.games starts it with one particular train card, 4+-2."
  Silver:
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 2
    note: "Phase Silver: 18xx.games starts it with one particular train card, 5+-1."
bank_break_in_or: no_effect
top_of_market: this_set
bank_break_in_sr: no_effect
bank_size: unlimited
last_phase_end:
  state: described
  note: The last type of train triggers the end, which comes with the next set of operating rounds.
trains:
  value:
    "2+":
      price: 80
      count: 4
      rusts_on: "4+"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 2, visit: 2}]
    "3+":
      price: 180
      count: 4
      rusts_on: 6x2
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 3, visit: 3}]
    "4+":
      price: 400
      count: 3
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
    "5+":
      price: 500
      count: 2
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 5, visit: 5}]
    6x2: {price: 650, count: unlimited, reach: 6, multiplier: 2}
  note: The counts are for 4 players.
market:
  rows:
    - [30, 35, 40, 45, 50, 55, 60, 65, 70, 80, 90, 100, 110, 120, 130, 145, 160, 180, 200, 220, 240,
        260, 280, 310, 340, 380, 420, 460]
  zones: {par: [[0, 6, 9]], par_1: [[0, 10, 13]], par_2: [[0, 14, 17]], ends_game: [[0, 23, 27]]}
home_token_timing: first_turn
town_counting: {value: free, note: The 6x2 counts towns.}
unsold_private: removed
advance_bids: none
holding_limit: {otherwise: 60, by_player_count: {"2": 70}}
dividend_move: {one_space: 100, two_spaces: 200, three_spaces: 300}
treasury_dividends: treasury
tile_lays: {tiles: 6, upgrades: any, fees: charged}
must_own_train: always
train_export: {after: [cycle_ends], all_of: ["2+"]}
features:
  random_railways: Five railways play, three of them drawn at random.
  steel: Every tile needs steel, bought from a steel company whose shares players may hold.
  gold: >-
    A company may ship one gold cube a turn for 50 more revenue, which also raises the gold
    company's dividend.
  treaty: >-
    The Treaty of Boston gives the gorge to the Rio Grande and leaves it and the Santa Fe with
    debts, which lower their final prices if unpaid.
