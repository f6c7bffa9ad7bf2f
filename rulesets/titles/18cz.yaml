id: 18cz
name: 18CZ
aliases: ["18CZ: The Railway Comes to Czech Lands"]
designer: Leonhard Orgler
source: list
summary: The Czech lands.

players: {value: {min: 2, max: 6}, source: site}
currency: {value: "{} K", source: site}
starting_cash:
  state: disputed
  note: Two players use the Bohemia variant.
  readings:
    - {value: {"2": 280, "3": 380, "4": 300, "5": 250, "6": 210}, source: list}
    - {value: {"2": 380, "3": 380, "4": 300, "5": 250, "6": 210}, source: site}
  assume: {"2": 380, "3": 380, "4": 300, "5": 250, "6": 210}
unsold_private: no_discount
first_round_sales: {like: rest}
advance_bids: {state: not_applicable}
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: second_round
pool_limit: no_pool
certificate_limit:
  value: {"2": 14, "3": 14, "4": 12, "5": 10, "6": 9}
  note: Two players use the Bohemia variant.
holding_limit:
  value: {by_kind: {small: 75}, otherwise: 60}
  note: The Bohemia variant allows 70% of a large company.
sale_price_drop: {value: {per: block}, note: The market zigzags.}
sold_out_move: {value: {move: up}, note: The market zigzags.}
sell_just_bought: forbidden
company_purchases:
  value: {companies: true, privates: true}
  source: {work: list, at: 2.10 and 10.2}
  except: It may acquire only smaller companies.
stock_round_end: {ends_on: no_trade, priority: cash}
float_percent: 50
capitalisation:
  value: full
  except: >-
    The capital is four, five or ten times the starting price for a small, medium or large company.
starting_price: {like: rest}
operating_order: {like: rest}
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: {tiles: 2, upgrades: alone, turns: first}
upgrade_rule: permissive
town_upgrades: {single: town, double: town}
token_costs: {like: rest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_restrictions: none
route_treasury_income: false
revenue_basis: routes
train_distance: stops
route_network: independent
route_bonuses: none
special_trains:
  value: {express: true}
  source: {work: list, at: "7.6"}
  note: E trains may skip towns, although 7.3 of the list finds nothing unusual.
same_hex_twice: {value: except_named_hexes, note: "Allowed on green OO tiles, but not in Praha."}
double_heading: {like: rest}
town_counting: {value: by_train, note: E trains may skip towns.}
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: required
route_min_stops: {like: rest}
dividend_move: {one_space: any, two_spaces: any, jumps_for: large}
treasury_dividends: none
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1, from: b}
must_own_train: always
train_return:
  value: {kind: discard, trains: some}
  note: Those of the smaller company in an acquisition.
forced_train:
  value: {choice: any, pool: true}
  except: The president may not sell shares, and borrows any shortfall from the bank.
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
train_export: {value: {after: [cycle_ends]}, source: {work: list, at: "16"}}
private_player_trade: {like: rest}
private_buy_in: {value: {from: 2b}, source: site}
private_blocks_hex: false
closes_on_use: never
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  value:
    a: {train_limit: {small: 3}, tile_colors: [yellow]}
    b: {starts_on: 2b, train_limit: 3, tile_colors: [yellow]}
    c: {starts_on: 3c, train_limit: 3, tile_colors: [yellow]}
    d: {starts_on: 3d, train_limit: 3, tile_colors: [yellow, green]}
    e: {starts_on: 4e, train_limit: {small: 2, medium: 3, large: 3}, tile_colors: [yellow, green]}
    f: {starts_on: 4f, train_limit: {small: 2, medium: 2, large: 3}, tile_colors: [yellow, green]}
    g:
      starts_on: 5g
      train_limit: {small: 2, medium: 2, large: 3}
      tile_colors: [yellow, green, brown]
    h:
      starts_on: 5h
      train_limit: {small: 1, medium: 2, large: 3}
      tile_colors: [yellow, green, brown]
    i:
      starts_on: 5i
      train_limit: {small: 1, medium: 1, large: 3}
      tile_colors: [yellow, green, brown, gray]
    j:
      starts_on: 5j
      train_limit: {small: 1, medium: 1, large: 2}
      tile_colors: [yellow, green, brown, gray]
  source: site
bankruptcy: {value: debt, source: {work: list, at: 9.4 and 13.1}}
bank_break_in_or: no_effect
top_of_market:
  state: described
  note: >-
    A marker moves along the price chart of the local railways, and its last space brings the final
    operating round.
bank_break_in_sr: no_effect
player_cash_visible: open
company_cash_visible: open
deals_visible: open
bank_cash_visible: {state: not_applicable, note: The bank is unlimited.}
bank_size: {value: unlimited, note: "The box holds 13,840, and more is added if needed."}
last_phase_end: {value: nothing, source: site}
trains:
  state: disputed
  note: The sources differ on the number of 5h, 5i and 5j trains.
  readings:
    - value:
        2a: {count: 5, rusts_on: [4e, 4f, 5g, 5h, 5i, 5j]}
        2b: {count: 4, rusts_on: [4e, 4f, 5g, 5h, 5i, 5j]}
        2+2b: {same_card_as: 2b, rusts_on: [4+4f, 4+4g, 5+5h, 5+5i, 5+5j]}
        3c: {count: 4, rusts_on: [5g, 5h, 5i, 5j]}
        2+2c: {same_card_as: 3c, rusts_on: [4+4f, 4+4g, 5+5h, 5+5i, 5+5j]}
        3d: {count: 4, rusts_on: [5g, 5h, 5i, 5j]}
        3+3d: {same_card_as: 3d, rusts_on: [5+5h, 5+5i, 5+5j]}
        3Ed: {same_card_as: 3d, rusts_on: [6Ei, 8Ej]}
        4e: {count: 4}
        3+3e: {same_card_as: 4e, rusts_on: [5+5h, 5+5i, 5+5j]}
        3Ee: {same_card_as: 4e, rusts_on: [6Ei, 8Ej]}
        4f: {count: 4}
        4+4f: {same_card_as: 4f}
        4Ef: {same_card_as: 4f, rusts_on: 8Ej}
        5g: {count: 4}
        4+4g: {same_card_as: 5g}
        4Eg: {same_card_as: 5g, rusts_on: 8Ej}
        5h: {count: 3}
        5+5h: {same_card_as: 5h}
        5Eh: {same_card_as: 5h}
        5i: {count: 1}
        5+5i: {same_card_as: 5i}
        6Ei: {same_card_as: 5i}
        5j: {count: 5}
        5+5j: {same_card_as: 5j}
        8Ej: {same_card_as: 5j}
      source: list
    - value:
        2a: {price: 70, count: 5, rusts_on: [4e, 4f, 5g, 5h, 5i, 5j], reach: 2}
        2b: {price: 70, count: 4, rusts_on: [4e, 4f, 5g, 5h, 5i, 5j], reach: 2}
        2+2b:
          price: 80
          same_card_as: 2b
          rusts_on: [4+4f, 4+4g, 5+5h, 5+5i, 5+5j]
          reach:
            - {kinds: [town], pay: 2, visit: 2}
            - {kinds: [city, town, offboard], pay: 2, visit: 2}
        3c: {price: 120, count: 4, rusts_on: [5g, 5h, 5i, 5j], reach: 3}
        2+2c:
          price: 80
          same_card_as: 3c
          rusts_on: [4+4f, 4+4g, 5+5h, 5+5i, 5+5j]
          reach:
            - {kinds: [town], pay: 2, visit: 2}
            - {kinds: [city, town, offboard], pay: 2, visit: 2}
        3d: {price: 120, count: 4, rusts_on: [5g, 5h, 5i, 5j], reach: 3}
        3+3d:
          price: 180
          same_card_as: 3d
          rusts_on: [5+5h, 5+5i, 5+5j]
          reach:
            - {kinds: [town], pay: 3, visit: 3}
            - {kinds: [city, town, offboard], pay: 3, visit: 3}
        3Ed:
          price: 250
          same_card_as: 3d
          rusts_on: [6Ei, 8Ej]
          reach: [{kinds: [town], pay: 3}, {kinds: [city, offboard], pay: 3, visit: 3}]
        4e: {price: 250, count: 4, reach: 4}
        3+3e:
          price: 180
          same_card_as: 4e
          rusts_on: [5+5h, 5+5i, 5+5j]
          reach:
            - {kinds: [town], pay: 3, visit: 3}
            - {kinds: [city, town, offboard], pay: 3, visit: 3}
        3Ee:
          price: 250
          same_card_as: 4e
          rusts_on: [6Ei, 8Ej]
          reach: [{kinds: [town], pay: 3}, {kinds: [city, offboard], pay: 3, visit: 3}]
        4f: {price: 250, count: 4, reach: 4}
        4+4f:
          price: 400
          same_card_as: 4f
          reach:
            - {kinds: [town], pay: 4, visit: 4}
            - {kinds: [city, town, offboard], pay: 4, visit: 4}
        4Ef:
          price: 350
          same_card_as: 4f
          rusts_on: 8Ej
          reach: [{kinds: [town], pay: 3}, {kinds: [city, offboard], pay: 4, visit: 4}]
        5g: {price: 350, count: 4, reach: 5}
        4+4g:
          price: 400
          same_card_as: 5g
          reach:
            - {kinds: [town], pay: 4, visit: 4}
            - {kinds: [city, town, offboard], pay: 4, visit: 4}
        4Eg:
          price: 350
          same_card_as: 5g
          rusts_on: 8Ej
          reach: [{kinds: [town], pay: 3}, {kinds: [city, offboard], pay: 4, visit: 4}]
        5h: {price: 350, count: 2, reach: 5}
        5+5h:
          price: 500
          same_card_as: 5h
          reach:
            - {kinds: [town], pay: 5, visit: 5}
            - {kinds: [city, town, offboard], pay: 5, visit: 5}
        5Eh:
          price: 700
          same_card_as: 5h
          reach: [{kinds: [town], pay: 3}, {kinds: [city, offboard], pay: 5, visit: 5}]
        5i: {price: 350, count: 2, reach: 5}
        5+5i:
          price: 500
          same_card_as: 5i
          reach:
            - {kinds: [town], pay: 5, visit: 5}
            - {kinds: [city, town, offboard], pay: 5, visit: 5}
        6Ei:
          price: 800
          same_card_as: 5i
          reach: [{kinds: [town], pay: 3}, {kinds: [city, offboard], pay: 6, visit: 6}]
        5j: {price: 350, count: unlimited, reach: 5}
        5+5j:
          price: 500
          same_card_as: 5j
          reach:
            - {kinds: [town], pay: 5, visit: 5}
            - {kinds: [city, town, offboard], pay: 5, visit: 5}
        8Ej:
          price: 1000
          same_card_as: 5j
          reach: [{kinds: [town], pay: 3}, {kinds: [city, offboard], pay: 8, visit: 8}]
      source: site
  assume:
    2a: {price: 70, count: 5, rusts_on: [4e, 4f, 5g, 5h, 5i, 5j], reach: 2}
    2b: {price: 70, count: 4, rusts_on: [4e, 4f, 5g, 5h, 5i, 5j], reach: 2}
    2+2b:
      price: 80
      same_card_as: 2b
      rusts_on: [4+4f, 4+4g, 5+5h, 5+5i, 5+5j]
      reach: [{kinds: [town], pay: 2, visit: 2}, {kinds: [city, town, offboard], pay: 2, visit: 2}]
    3c: {price: 120, count: 4, rusts_on: [5g, 5h, 5i, 5j], reach: 3}
    2+2c:
      price: 80
      same_card_as: 3c
      rusts_on: [4+4f, 4+4g, 5+5h, 5+5i, 5+5j]
      reach: [{kinds: [town], pay: 2, visit: 2}, {kinds: [city, town, offboard], pay: 2, visit: 2}]
    3d: {price: 120, count: 4, rusts_on: [5g, 5h, 5i, 5j], reach: 3}
    3+3d:
      price: 180
      same_card_as: 3d
      rusts_on: [5+5h, 5+5i, 5+5j]
      reach: [{kinds: [town], pay: 3, visit: 3}, {kinds: [city, town, offboard], pay: 3, visit: 3}]
    3Ed:
      price: 250
      same_card_as: 3d
      rusts_on: [6Ei, 8Ej]
      reach: [{kinds: [town], pay: 3}, {kinds: [city, offboard], pay: 3, visit: 3}]
    4e: {price: 250, count: 4, reach: 4}
    3+3e:
      price: 180
      same_card_as: 4e
      rusts_on: [5+5h, 5+5i, 5+5j]
      reach: [{kinds: [town], pay: 3, visit: 3}, {kinds: [city, town, offboard], pay: 3, visit: 3}]
    3Ee:
      price: 250
      same_card_as: 4e
      rusts_on: [6Ei, 8Ej]
      reach: [{kinds: [town], pay: 3}, {kinds: [city, offboard], pay: 3, visit: 3}]
    4f: {price: 250, count: 4, reach: 4}
    4+4f:
      price: 400
      same_card_as: 4f
      reach: [{kinds: [town], pay: 4, visit: 4}, {kinds: [city, town, offboard], pay: 4, visit: 4}]
    4Ef:
      price: 350
      same_card_as: 4f
      rusts_on: 8Ej
      reach: [{kinds: [town], pay: 3}, {kinds: [city, offboard], pay: 4, visit: 4}]
    5g: {price: 350, count: 4, reach: 5}
    4+4g:
      price: 400
      same_card_as: 5g
      reach: [{kinds: [town], pay: 4, visit: 4}, {kinds: [city, town, offboard], pay: 4, visit: 4}]
    4Eg:
      price: 350
      same_card_as: 5g
      rusts_on: 8Ej
      reach: [{kinds: [town], pay: 3}, {kinds: [city, offboard], pay: 4, visit: 4}]
    5h: {price: 350, count: 2, reach: 5}
    5+5h:
      price: 500
      same_card_as: 5h
      reach: [{kinds: [town], pay: 5, visit: 5}, {kinds: [city, town, offboard], pay: 5, visit: 5}]
    5Eh:
      price: 700
      same_card_as: 5h
      reach: [{kinds: [town], pay: 3}, {kinds: [city, offboard], pay: 5, visit: 5}]
    5i: {price: 350, count: 2, reach: 5}
    5+5i:
      price: 500
      same_card_as: 5i
      reach: [{kinds: [town], pay: 5, visit: 5}, {kinds: [city, town, offboard], pay: 5, visit: 5}]
    6Ei:
      price: 800
      same_card_as: 5i
      reach: [{kinds: [town], pay: 3}, {kinds: [city, offboard], pay: 6, visit: 6}]
    5j: {price: 350, count: unlimited, reach: 5}
    5+5j:
      price: 500
      same_card_as: 5j
      reach: [{kinds: [town], pay: 5, visit: 5}, {kinds: [city, town, offboard], pay: 5, visit: 5}]
    8Ej:
      price: 1000
      same_card_as: 5j
      reach: [{kinds: [town], pay: 3}, {kinds: [city, offboard], pay: 8, visit: 8}]
market:
  value:
    layout: zigzag
    rows:
      - [40, 45, 50, 53, 55, 58, 60, 63, 65, 68, 70, 75, 80, 85, 90, 95, 100, 105, 110, 115, 120,
          126, 132, 138, 144, 151, 158, 165, 172, 180, 188, 196, 204, 213, 222, 231, 240, 250, 260,
          275, 290, 305, 320, 335, 350, 370]
    zones:
      par: [[0, 2, 2], [0, 4, 4], [0, 6, 6], [0, 8, 8], [0, 10, 10]]
      par_overlap: [[0, 6, 6], [0, 10, 10], [0, 12, 12], [0, 14, 14], [0, 16, 16]]
      par_2: [[0, 14, 14], [0, 16, 16], [0, 18, 18], [0, 20, 20]]
  source: site
