id: 18neb
name: 18Neb
designer: Matthew Campbell
source: list
summary: Nebraska.

players: {value: {min: 2, max: 4}, source: site}
currency: {value: "${}", source: site}
starting_cash: {"2": 650, "3": 450, "4": 350}
unsold_private: {discount: 10, applies_to: all}
first_round_sales: forbidden
advance_bids: {opening_margin: 0, step: 5, multiples: true}
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: after_operating
pool_limit: 50
certificate_limit: {"2": 26, "3": 17, "4": 13}
certificate_limit_changes: {counts: players}
holding_limit: {value: 60, note: An optional two-player rule allows 70% of a ten-share company.}
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up, at_top: down_right}
sell_just_bought: forbidden
company_purchases: {value: {privates: true}, source: {work: list, at: 2.10 and 10.2}}
stock_round_end: {ends_on: no_trade, priority: pass_order}
float_percent: {by_kind: {local: 40}, otherwise: 20}
capitalisation:
  value: incremental
  except: A ten-share company started in phase 5 gets the rest when its fifth share is sold.
starting_price: {like: rest}
operating_order:
  groups: [{by: price}]
  ties: [rightmost, top_of_stack]
  first_round:
    value: lowest_price_first
    basis: assumed
    source: records
    note: >-
      The first round is reversed. In recorded games only the prices are reversed, and the top of a
      stack still goes first.
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: {tiles: 2, upgrades: one}
upgrade_rule: semi_restrictive
town_upgrades: {single: city, double: city}
token_costs: {like: rest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: float
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
train_distance: {value: stops, source: records}
route_bonuses: {value: {between_areas: true}, note: East to west doubles one stop.}
same_hex_twice: forbidden
double_heading: {like: rest}
town_counting:
  value: plus_trains
  note: >-
    Express trains may skip any stop, and 4D trains ignore towns. On 18xx.games a town may take the
    place of a city.
end_at_town: {value: true, source: records}
best_revenue_required: required
route_min_stops: {value: 2, source: records}
dividend_move: {one_space: 100}
treasury_dividends: treasury
withhold_move: {like: rest}
partial_payout:
  value: {percent: 50, rounding: holders}
  note: The amount paid out decides the price move.
train_trading:
  value: {min_price: 1, other_president: never}
  except: The price is at most face value if the president helps to pay.
must_own_train: if_route
train_return: {like: rest}
forced_train:
  value: {choice: any, from_company: up_to_face, same_president: true}
  except: It may raise emergency money for a dearer train even if it can pay for a cheaper one.
minor_must_own_train:
  value: if_route
  note: Local companies own only rusted trains, and keep them.
final_train_available: after_first
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in:
  value: {privates: some, from: "3+3", min_percent: 50, max_percent: 150}
  except: >-
    The bridging company may be bought in phase 2 at face value. Credit Mobilier costs at most face
    value. The UP private cannot be bought.
private_blocks_hex: {until: "3+3"}
closes_on_use:
  value: some
  note: >-
    Use closes the bridging company after its second token, Armour on placing the closed cattle
    token, and those exchanged for shares.
privates_close: 5/7
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  value:
    "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 2}
    "3": {starts_on: "3+3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
    "4": {starts_on: "4+4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
    "5":
      starts_on: 5/7
      train_limit: {10-share: 3, local: 1}
      tile_colors: [yellow, green, brown]
      operating_rounds: 2
    "6":
      starts_on: 6/8
      train_limit: {10-share: 2, local: 1}
      tile_colors: [yellow, green, brown]
      operating_rounds: 2
    4D:
      starts_on: 4D
      train_limit: {10-share: 2, local: 1}
      tile_colors: [yellow, green, brown, gray]
      operating_rounds: 2
  source: site
bankruptcy: {value: player_out, note: "If only one player is left, that player wins."}
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: secret
company_cash_visible: open
deals_visible: open
bank_cash_visible: {like: rest}
bank_size: 6000
last_phase_end: {value: nothing, source: site}
trains:
  state: disputed
  note: The sources differ on the number of 4D trains.
  readings:
    - value:
        "2+2": {count: 5, rusts_on: "4+4"}
        "3+3": {count: 4, rusts_on: 6/8}
        "4+4": {count: 3, rusts_on: 4D}
        5/7: {count: 2}
        6/8: {count: 2}
        4D: {count: 10, available_from_phase: "6"}
      source: list
    - value:
        "2+2":
          price: 100
          count: 5
          rusts_on: "4+4"
          reach:
            - {kinds: [town], pay: 2, visit: 2}
            - {kinds: [city, town, offboard], pay: 2, visit: 2}
        "3+3":
          price: 200
          count: 4
          rusts_on: 6/8
          reach:
            - {kinds: [town], pay: 3, visit: 3}
            - {kinds: [city, town, offboard], pay: 3, visit: 3}
        "4+4":
          price: 300
          count: 3
          rusts_on: 4D
          reach:
            - {kinds: [town], pay: 4, visit: 4}
            - {kinds: [city, town, offboard], pay: 4, visit: 4}
        5/7: {price: 450, count: 2, reach: [{kinds: [city, town, offboard], pay: 5, visit: 7}]}
        6/8: {price: 600, count: 2, reach: [{kinds: [city, town, offboard], pay: 6, visit: 8}]}
        4D:
          price: 900
          count: unlimited
          available_from_phase: "6"
          reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 4}]
          multiplier: 2
      source: site
  assume:
    "2+2":
      price: 100
      count: 5
      rusts_on: "4+4"
      reach: [{kinds: [town], pay: 2, visit: 2}, {kinds: [city, town, offboard], pay: 2, visit: 2}]
    "3+3":
      price: 200
      count: 4
      rusts_on: 6/8
      reach: [{kinds: [town], pay: 3, visit: 3}, {kinds: [city, town, offboard], pay: 3, visit: 3}]
    "4+4":
      price: 300
      count: 3
      rusts_on: 4D
      reach: [{kinds: [town], pay: 4, visit: 4}, {kinds: [city, town, offboard], pay: 4, visit: 4}]
    5/7: {price: 450, count: 2, reach: [{kinds: [city, town, offboard], pay: 5, visit: 7}]}
    6/8: {price: 600, count: 2, reach: [{kinds: [city, town, offboard], pay: 6, visit: 8}]}
    4D:
      price: 900
      count: unlimited
      available_from_phase: "6"
      reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 4}]
      multiplier: 2
limited_items: {bridge discount tokens: 2, cattle token: 1}
market:
  value:
    rows:
      - [82, 90, 100, 110, 122, 135, 150, 165, 180, 200, 220, 245, 270, 300, 330, 360, 400]
      - [75, 82, 90, 100, 110, 122, 135, 150, 165, 180, 200, 220, 245, 270, 300, 330, 360]
      - [70, 75, 82, 90, 100, 110, 122, 135, 150, 165, 180, 200, 220]
      - [65, 70, 75, 82, 90, 100, 110, 122, 135, 150, 165]
      - [60, 65, 70, 75, 82, 90, 100, 110]
      - [50, 60, 65, 70, 75, 82]
      - [40, 50, 60, 65, 70]
      - [30, 40, 50, 60]
    zones: {par: [[1, 3, 3], [2, 3, 3], [3, 3, 3], [4, 3, 3], [5, 3, 3]]}
  source: site
features:
  source: {work: list, at: "16"}
  local_companies: Local companies open later in the game, and each runs one rusted train for good.
