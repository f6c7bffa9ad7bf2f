id: 18ny
name: 18NY
designer: Pierre LeBoeuf
source: list
summary: New York State.

players: {value: {min: 2, max: 6}, source: site}
currency: {value: "${}", source: site}
starting_cash: {"2": 900, "3": 600, "4": 450, "5": 360, "6": 300}
unsold_private: {discount: 5, applies_to: first}
first_round_sales: {like: rest}
advance_bids: {opening_margin: 5, step: 5, multiples: true}
stock_turn_order: either_order
buys_per_turn: {like: rest}
first_sale:
  value: after_operating
  except: NYC shares may be sold from the stock round after it forms.
pool_limit:
  value: 50
  except: A company that sells is also limited to the number of shares that players hold.
certificate_limit: {"2": 28, "3": 20, "4": 16, "5": 13, "6": 11}
holding_limit: 60
holding_limit_exceptions: {pool: true}
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up, at_top: down_right}
sell_just_bought: allowed
company_purchases:
  value: {own_shares: stock_round, privates: true}
  source: {work: list, at: 2.10 and 10.2}
company_sales: {value: allowed, source: {work: list, at: "2.4"}}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: {from_phase: {4H: 30, 6H: 40, 12H: 50, 5DE: 60}, otherwise: 20}
capitalisation:
  value: {full_from_phase: 5DE, otherwise: incremental}
  note: The change comes with the special Capitalisation Round.
starting_price: {like: rest}
operating_order:
  groups: [{kinds: [private]}, {kinds: [minor], by: price}, {by: price}]
  ties:
    value: [rightmost, top_of_stack]
    basis: assumed
    source: list
    note: >-
      The first tie-break is misprinted in its source, and is taken to mean the marker further
      right.
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays:
  tiles: 2
  upgrades: one
  fees: {value: [20, 20], source: site}
  companies: {value: major, source: site}
upgrade_rule: permissive
town_upgrades: {single: city, double: city}
token_costs: {kind: distance, rates: [20], measured: track, from: nearest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing:
  value: first_turn
  note: As written, in the station step, which comes after laying track.
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_bonuses: {value: {markers: true}, note: Connection and coal tokens add 10 a round.}
same_hex_twice: {value: forbidden, note: It is also reported that the case never arises.}
double_heading: {like: rest}
town_counting: counted
end_at_town: true
best_revenue_required: not_required
route_min_stops: {like: rest}
dividend_move: {one_space: 100}
treasury_dividends: treasury
withhold_move: left_below_half
partial_payout: {percent: 50, rounding: holders}
train_trading:
  value: {min_price: 1}
  except: If either company has a loan, the price is face value.
must_own_train: if_route
train_return:
  value: {kind: sell, price: {percent: 25}}
  except: The last train may go only if the company can then pay for a new one unaided.
forced_train:
  value: {choice: cheapest, pool: true}
  except: If selling treasury shares raises enough, it may take any.
minor_must_own_train: never
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in:
  value: {privates: some, from: 4H, min_percent: 50, max_percent: 200}
  note: Only the first four.
private_blocks_hex: false
closes_on_use:
  value: some
  note: Use closes P1, P2 and P3. P6 closes once the D&H has bought a train.
privates_close: 12H
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  value:
    2H: {train_limit: {minor: 2, major: 4}, tile_colors: [yellow], operating_rounds: 1}
    4H:
      starts_on: 4H
      train_limit: {minor: 2, major: 4}
      tile_colors: [yellow, green]
      operating_rounds: 2
    6H:
      starts_on: 6H
      train_limit: {minor: 1, major: 3}
      tile_colors: [yellow, green]
      operating_rounds: 2
    12H:
      starts_on: 12H
      train_limit: {minor: 1, major: 2}
      tile_colors: [yellow, green, brown]
      operating_rounds: 3
    4DE:
      starts_on: 4DE
      train_limit: {minor: 1, major: 2}
      tile_colors: [yellow, green, brown]
      operating_rounds: 3
    D:
      starts_on: D
      train_limit: {minor: 1, major: 2}
      tile_colors: [yellow, green, brown, gray]
      operating_rounds: 3
  source: site
bankruptcy: {value: player_out, note: "If only one player is left, that player wins."}
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: secret
company_cash_visible: open
deals_visible: open
bank_cash_visible: {like: rest}
bank_size: 12000
trains:
  state: disputed
  note: The sources differ on when the 4H goes, and on the supply of the 5DE.
  readings:
    - value:
        2H: {count: 11, rusts_on: 6H}
        4H: {count: 6, rusts_on: 5DE}
        6H: {count: 4, rusts_on: D}
        12H: {count: 3}
        5DE: {count: 2}
        D: {count: unlimited}
      source: list
    - value:
        2H: {price: 100, count: 11, rusts_on: 6H}
        4H: {price: 200, count: 6, rusts_on: 4DE}
        6H: {price: 300, count: 4, rusts_on: D}
        12H: {price: 600, count: 3}
        4DE: {price: 800, count: 2, reach: [{kinds: [city, town, offboard], pay: 4}], multiplier: 2}
        D: {price: 1000, count: unlimited, reach: unlimited}
        5DE:
          price: 1000
          same_card_as: D
          reach: [{kinds: [city, town, offboard], pay: 5}]
          multiplier: 2
      source: site
  assume:
    2H: {price: 100, count: 11, rusts_on: 6H}
    4H: {price: 200, count: 6, rusts_on: 4DE}
    6H: {price: 300, count: 4, rusts_on: D}
    12H: {price: 600, count: 3}
    4DE: {price: 800, count: 2, reach: [{kinds: [city, town, offboard], pay: 4}], multiplier: 2}
    D: {price: 1000, count: unlimited, reach: unlimited}
    5DE:
      price: 1000
      same_card_as: D
      reach: [{kinds: [city, town, offboard], pay: 5}]
      multiplier: 2
limited_items: {coal bonus tokens: 6, connection bonus tokens: 24, stagecoach tokens: 2}
market:
  value:
    rows:
      - [70, 75, 80, 90, 100, 110, 125, 150, 175, 200, 230, 260, 300, 350, 400, 450, 500]
      - [65, 70, 75, 80, 90, 100, 110, 125, 150, 175, 200, 230, 260, 300, 350, 400, 450]
      - [60, 65, 70, 75, 80, 90, 100, 110, 125, 150, 175, 200, 230, 260, 300, 350, 400]
      - [55, 60, 65, 70, 75, 80, 90, 100, 110, 125, 150, 175]
      - [50, 55, 60, 65, 70, 75, 80, 90, 100, 110, 125]
      - [40, 50, 55, 60, 65, 70, 75, 80, 90, 100]
      - [30, 40, 50, 55, 60, 65, 70, 75, 80]
      - [20, 30, 40, 50, 55, 60, 65, 70]
      - [10, 20, 30, 40, 50, 55, 60]
      - [0, 10, 20, 30, 40, 50]
      - [0, 0, 10, 20, 30]
    zones:
      par: [[0, 4, 4], [1, 4, 4], [2, 4, 4], [3, 4, 4], [4, 4, 4], [5, 4, 4]]
      par_1: [[1, 3, 3], [2, 3, 3], [3, 3, 3], [4, 3, 3], [5, 3, 3], [6, 3, 3], [7, 3, 3]]
      par_2: [[2, 11, 11], [3, 10, 11], [4, 9, 10], [5, 9, 9]]
      closes: [[9, 0, 0], [10, 0, 1]]
  source: site
loans:
  amount: 50
  limit: per_player_share
  interest: 5
  price_move: left
  repayment: when_able
  at_end: 5
  source: site
acquisition: {target: any, by: purchase, connected: true, price: by_president, source: site}
nationalisation:
  railway: New York Central
  absorbs: minors
  compensation: share_per_minor
  source: site
features:
  source: site
  minors: >-
    Minors are auctioned from 100; the bid is the minor's treasury, and it pays its owner half its
    revenue.
  markers: >-
    The first company to reach a connection or coal marker keeps it, and earns 10 more every turn.
  central: >-
    The New York Central forms once Albany and Buffalo are joined, or the first 12H is bought.
