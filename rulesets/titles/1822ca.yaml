id: 1822ca
name: 1822CA
aliases: ["1822CA: The Railways of Canada"]
designer: Robert Lecuyer & Simon Cutforth
source: list
summary: Canada.

players: {value: {min: 2, max: 7}, source: site}
currency: {value: "${}", source: site}
starting_cash:
  value: {"2": 1000, "3": 700, "4": 525, "5": 420, "6": 350, "7": 300}
  source: site
  note: Only 18xx.games has a figure for 2 players.
unsold_private: no_discount
first_round_sales: forbidden
advance_bids: {opening_margin: 0, step: 5, multiples: true}
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: after_operating
pool_limit: 50
certificate_limit:
  value: {"2": 40, "3": 26, "4": 20, "5": 16, "6": 13, "7": 11}
  source: site
  note: Only 18xx.games has a figure for 2 players.
certificate_limit_exempt: colored_zones
holding_limit: 60
holding_limit_exceptions: {exchange: true}
sale_price_drop:
  value: {per: share, direction: left, seller: others_per_block}
  note: On 18xx.games the market is a single row.
sold_out_move: {move: up}
sell_just_bought: forbidden
company_purchases: {like: "1822", source: site}
company_sales: {like: "1822", source: site}
stock_round_end: {like: "1822", source: site}
float_percent:
  value: {by_company: {CPR: 10}, from_phase: {"5": 50}, otherwise: 20}
  note: The early figures apply to converting a concession.
capitalisation: {full_from_phase: "6", otherwise: incremental}
starting_price: {like: rest}
operating_order:
  groups: [{kinds: [private]}, {kinds: [minor], by: price}, {by: price}]
  ties: [top_of_stack]
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: {tiles: 2, upgrades: alone, companies: major, from: "3"}
upgrade_rule: permissive
town_upgrades: {single: town, double: town}
token_costs: {value: [0, 100], note: Destination and exchange tokens are outside this.}
tokens_per_turn: {value: 1, note: Destination and exchange tokens are extra.}
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
special_trains:
  value: {express: true, doubling: true, local: true, shared_track: true, goods: true}
  note: >-
    An L train runs one city and at most one town. An E train may reuse track, and doubles the
    cities with the company's stations, skipping the rest. Grain trains take elevator towns free.
same_hex_twice: forbidden
double_heading: {like: rest}
town_counting:
  value: counted
  note: >-
    A Pullman adds an allowance of towns, and grain trains take elevator towns free. E trains count
    only cities with the company's station.
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: if_pointed_out
route_min_stops: {like: rest}
dividend_move: {one_space: 100, two_spaces: 200, minors: any_payout}
treasury_dividends: {value: treasury, note: A minor keeps half its revenue.}
withhold_move: {like: rest}
partial_payout:
  value: {percent: 50}
  note: The half is rounded up to a multiple of 10. Minors always pay half.
train_trading: {min_price: 1, from: "3"}
must_own_train: always
train_return: {like: rest}
forced_train:
  value: {choice: cheapest, pool: true}
  note: Of a two-sided train, the cheaper side.
minor_must_own_train: always
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in:
  value: free
  note: Each private has its own first phase, 5 at the latest. Minors may take only some.
private_blocks_hex: {state: not_applicable}
closes_on_use: {value: some, note: Some leave play when a company takes them for their assets.}
privates_close:
  value: never
  except: Privates 8 and 9 close by phase 7, and some leave play when a company takes them.
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  value:
    "1": {train_limit: {minor: 2, major: 4}, tile_colors: [yellow], operating_rounds: 1}
    "2":
      starts_on: ["2", "3"]
      train_limit: {minor: 2, major: 4}
      tile_colors: [yellow]
      operating_rounds: 2
    "3":
      starts_on: "3"
      train_limit: {minor: 2, major: 4}
      tile_colors: [yellow, green]
      operating_rounds: 2
    "4":
      starts_on: "4"
      train_limit: {minor: 1, major: 3}
      tile_colors: [yellow, green]
      operating_rounds: 2
    "5":
      starts_on: "5"
      train_limit: {minor: 1, major: 2}
      tile_colors: [yellow, green, brown]
      operating_rounds: 2
    "6":
      starts_on: "6"
      train_limit: {minor: 1, major: 2}
      tile_colors: [yellow, green, brown]
      operating_rounds: 2
    "7":
      starts_on: "7"
      train_limit: {minor: 1, major: 2}
      tile_colors: [yellow, green, brown, gray]
      operating_rounds: 2
  source: site
bankruptcy: debt
bank_break_in_or:
  state: disputed
  readings:
    - {value: set_plus_one, source: list}
    - {value: this_set, source: site, note: "A general setting, which special rules may override."}
  assume: set_plus_one
top_of_market:
  value: this_round
  except: In a stock round, it ends with the next operating round.
bank_break_in_sr: one_round
player_cash_visible: open
company_cash_visible: open
deals_visible: open
bank_cash_visible: open
bank_size: 12000
last_phase_end: {value: nothing, source: site}
trains:
  state: disputed
  note: The sources differ on the number of 7 trains.
  readings:
    - value:
        L: {count: 22, rusts_on: "3"}
        "2": {same_card_as: L, rusts_on: "4"}
        "3": {count: 9, rusts_on: "6"}
        "4": {count: 6, rusts_on: "7"}
        "5": {count: 3}
        "6": {count: 3}
        "7": {count: 16}
        E: {same_card_as: "7"}
      source: list
    - value:
        L:
          price: 60
          count: 22
          rusts_on: "3"
          reach: [{kinds: [town], pay: 1, visit: 1}, {kinds: [city], pay: 1, visit: 1}]
          local: true
        "2": {price: 120, same_card_as: L, rusts_on: "4", reach: 2}
        "3": {price: 200, count: 9, rusts_on: "6", reach: 3}
        "4": {price: 300, count: 6, rusts_on: "7", reach: 4}
        "5": {price: 500, count: 3, reach: 5}
        "6": {price: 600, count: 3, reach: 6}
        "7": {price: 750, count: unlimited, reach: 7}
        E: {price: 1000, same_card_as: "7", multiplier: 2}
        2P: {price: 0, count: 2, reach: 2}
        LP:
          price: 0
          count: 1
          reach: [{kinds: [town], pay: 1, visit: 1}, {kinds: [city], pay: 1, visit: 1}]
          local: true
        5P: {price: 500, count: 1, reach: 5}
        P: {price: 0, count: 2}
        G: {price: 0, count: 2}
      source: site
  assume:
    L:
      price: 60
      count: 22
      rusts_on: "3"
      reach: [{kinds: [town], pay: 1, visit: 1}, {kinds: [city], pay: 1, visit: 1}]
      local: true
    "2": {price: 120, same_card_as: L, rusts_on: "4", reach: 2}
    "3": {price: 200, count: 9, rusts_on: "6", reach: 3}
    "4": {price: 300, count: 6, rusts_on: "7", reach: 4}
    "5": {price: 500, count: 3, reach: 5}
    "6": {price: 600, count: 3, reach: 6}
    "7": {price: 750, count: unlimited, reach: 7}
    E: {price: 1000, same_card_as: "7", multiplier: 2}
    2P: {price: 0, count: 2, reach: 2}
    LP:
      price: 0
      count: 1
      reach: [{kinds: [town], pay: 1, visit: 1}, {kinds: [city], pay: 1, visit: 1}]
      local: true
    5P: {price: 500, count: 1, reach: 5}
    P: {price: 0, count: 2}
    G: {price: 0, count: 2}
limited_items: {bid tokens: 42}
market:
  value:
    rows:
      - [5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 60, 70, 80, 90, 100, 110, 120, 135, 150, 165, 180,
          200, 220, 245, 270, 300, 330, 360, 400, 450, 500, 550, 600, 650, 700]
    zones: {yellow: [[0, 0, 8]], par: [[0, 9, 14]], par_1: [[0, 10, 14]], ends_game: [[0, 34, 34]]}
  source: site
bid_boxes:
  minors: 4
  concessions: 3
  privates: 3
  no_first_bid: ends_game
  source: {work: list, at: "16"}
concessions: {value: {}, source: {work: list, at: "16"}}
acquisition: {target: minor, source: {work: list, at: "2.10"}}
features:
  source: {work: list, at: "16"}
  player_loans: >-
    A president who cannot pay for a train borrows the rest at 50% interest, added again after each
    stock round, and may not buy or bid until it is repaid.
  minors:
    value: >-
      A minor belongs to one player, who wins it in a bid box; it pays its owner half its revenue
      and builds no further than green.
    source: site
  private_handover:
    value: >-
      Players hand privates to companies for nothing, and several of them become permanent trains.
    source: site
  local_upgrade: {value: An L-train may be turned into a 2-train by paying the bank., source: site}
  exchange_stations:
    value: Most of a major's stations come only from taking over minors.
    source: site
destinations: {companies: majors, source: site}
