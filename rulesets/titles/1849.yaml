id: "1849"
name: "1849"
aliases: [1849 v4, "1849: The Game of Sicilian Railways"]
designer: Federico Vellani
source: list
summary: Sicily, release 4.16.

players: {value: {min: 3, max: 5}, source: site}
currency: {value: "L.{}", source: site}
starting_cash: {"3": 500, "4": 375, "5": 300}
unsold_private: {discount: 5, applies_to: first}
first_round_sales: forbidden
advance_bids: {opening_margin: 5, step: 5}
stock_turn_order: sell_buy
buys_per_turn: {at_launch: 40, otherwise: 1}
first_sale: {value: after_operating, except: An emergency can force an earlier sale.}
pool_limit: 50
pool_limit_exceptions: {emergency: true}
certificate_limit:
  value: {"3": 12, "4": 11, "5": 9}
  note: Three players use five companies. Four may too, with a limit of 9.
certificate_limit_changes:
  counts: companies
  table: {"5": {"3": 12, "4": 9}, "6": {"4": 11, "5": 9}}
holding_limit: 60
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up, pool_penalty: down}
sell_just_bought: forbidden
company_purchases:
  value: {own_shares: operating_round, privates: true}
  source: {work: list, at: 2.10 and 10.2}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 20
capitalisation: incremental
starting_price: chosen_no_par
operating_order: {like: rest}
tile_lay_reach: {like: "1830"}
tile_lays: 1
upgrade_rule: semi_restrictive
town_upgrades: {single: town, double: town, value_rises: true}
token_costs: {kind: prepaid}
tokens_per_turn:
  value: 1
  note: In the advanced game, from phase 6, acquiring a station is outside this limit.
token_reach: {like: rest}
home_token_timing: {value: president_bought, note: It is also reported as placed on floating.}
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
train_distance: hexes
same_hex_twice: {state: not_applicable}
double_heading: {like: rest}
town_counting: {value: free, note: "Trains count hexes, not stops."}
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: if_pointed_out
route_min_stops: {like: rest}
dividend_move:
  value: {one_space: 100, must_exceed: all}
  note: The measure is the price of a 10% share, or a 20% share of a minor.
treasury_dividends: treasury
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1}
must_own_train: if_route
train_return: {like: rest}
forced_train: {like: rest}
minor_must_own_train: {like: rest}
final_train_available: after_first
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in: {value: {from: 6H, until: 12H}, note: Phases 6 to 10.}
private_blocks_hex: {value: true, note: Only the SCE has a hex.}
closes_on_use: {value: some, note: Use closes the CNM and SMS.}
privates_close: 12H
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  value:
    4H: {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
    6H: {starts_on: 6H, train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
    8H: {starts_on: 8H, train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
    10H: {starts_on: 10H, train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3,
        note: "Phase 10H: The brown tiles are also called red."}
    12H: {starts_on: 12H, train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3,
        note: "Phase 12H: The earthquake strikes."}
    16H: {starts_on: 16H, train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  source: site
bankruptcy:
  value: company_fails
  except: A player left with nothing may leave, or borrow 500 and lose 750 at the end.
bank_break_in_or: {like: rest}
top_of_market: {value: now, note: On 18xx.games the company that got there operates first.}
bank_break_in_sr: next_set
player_cash_visible: secret
company_cash_visible: open
deals_visible: open
bank_cash_visible: {like: rest}
bank_size: 7760
last_phase_end: {value: nothing, source: site}
trains:
  value:
    4H: {price: 100, count: 4, rusts_on: 8H}
    6H: {price: 200, count: 4, rusts_on: 10H}
    8H: {price: 350, count: 3, rusts_on: 16H}
    10H: {price: 550, count: 2}
    12H: {price: 800, count: 1}
    16H: {price: 1100, count: 5}
    R6H: {price: 350, count: 2, available_from_phase: 16H}
  source: site
  note: >-
    Three players use five companies, with one 6H, 8H and 16H fewer; four players may do so too. Six
    E trains are optional.
market:
  value:
    rows:
      - [72, 83, 95, 107, 120, 133, 147, 164, 182, 202, 224, 248, 276, 306, 340, 377]
      - [63, 72, 82, 93, 104, 116, 128, 142, 158, 175, 195, 216, 240, 266, 295, 328]
      - [57, 66, 75, 84, 95, 105, 117, 129, 144, 159, 177, 196, 218, 242, 269, 298]
      - [54, 62, 71, 80, 90, 100, 111, 123, 137, 152, 169, 187, 208, 230]
      - [52, 59, 68, 77, 86, 95, 106, 117, 130, 145, 160, 178, 198]
      - [47, 54, 62, 70, 78, 87, 96, 107, 118, 131, 146, 162]
      - [41, 47, 54, 61, 68, 75, 84, 93, 103, 114, 127]
      - [34, 39, 45, 50, 57, 63, 70, 77, 86, 95]
      - [27, 31, 36, 40, 45, 50, 56]
      - [0, 24, 27, 31]
    zones: {phase_limited: [[0, 13, 14], [1, 13, 15], [2, 13, 15]], ends_game: [[0, 15, 15]],
        par_2: [[1, 11, 11]], par_1: [[2, 8, 8]], par: [[3, 5, 5], [4, 2, 2]], closes: [[9, 0, 0]]}
  source: site
  note: >-
    By the list, the 6-train adds 144 as a starting price and the 10-train adds 216; the top of the
    market opens with the 16-train.
features:
  source: {work: list, at: "16"}
  gauges:
    value: >-
      Narrow gauge costs a quarter of the terrain to build, but counts double towards the reach of
      most trains.
    source: site
  station_trade: Companies may trade stations.

by_players:
  "3":
    trains:
      source: site
      note: Three players use five companies. Six E trains are optional.
      6H: {count: 3, source: list}
      8H: {count: 2, source: list}
      16H: {count: 4, source: list}
