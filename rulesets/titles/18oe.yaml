id: 18oe
name: 18OE
designer: Edward T. Sindelar
source: list
summary: The Orient Express.

players: {min: 3, max: 7}
starting_cash:
  value: {"3": 1800, "4": 1350, "5": 1080, "6": 900, "7": 775}
  note: "Without concessions: 1735, 1300, 1040, 870 and 745 for 3 to 7 players."
unsold_private: {discount: 5, applies_to: top_row}
first_round_sales: forbidden
advance_bids: {opening_margin: 0, step: 5}
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: {value: {from_phase: "2"}, except: Shares of regionals can never be sold.}
pool_limit: 50
pool_limit_exceptions: {restructuring: true}
certificate_limit: {"3": 48, "4": 36, "5": 29, "6": 24, "7": 20}
holding_limit:
  value: none
  except: >-
    Past 60% of a major or national, a player gains shares only by merging a minor or paying double
    in the pool.
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up}
sell_just_bought: forbidden
company_purchases:
  value: {own_shares: operating_round, companies: true}
  note: Majors only; they may buy one abandoned minor a round from the pool.
company_sales: sell_or_buy
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: {by_kind: {minor: 100, regional: 20}}
capitalisation: incremental
starting_price: {like: rest}
operating_order:
  groups: [{kinds: [regional, minor], by: turn_order_track}, {by: price}]
  ties: [rightmost, top_of_stack]
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: {value: {tiles: points}, note: The allowance depends on the type of company.}
upgrade_rule: semi_restrictive
town_upgrades: {single: town, double: town}
token_costs:
  value: {kind: charter}
  note: 0, 20, 40, 60 or 80, plus 20 for each step of a ferry and 40 for each sea zone.
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing:
  value: {major: setup, minor: float}
  note: "'Major' here means the regional companies."
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_restrictions:
  value: {rights: true}
  note: A private port needs a station in the adjoining city.
special_trains:
  value: {express: true}
  note: Trains are local or express, and may cross the sea between ports.
same_hex_twice: forbidden
double_heading: combine
town_counting: plus_trains
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: if_pointed_out
route_min_stops: {like: rest}
dividend_move: {one_space: 100}
treasury_dividends: treasury
withhold_move: {like: rest}
partial_payout:
  value: {percent: 50, rounding: holders}
  note: The amount paid out decides the price move.
train_trading: {value: {min_price: 1, from: {phase: Major RR}}, note: A Pullman costs 75.}
must_own_train: always
train_return: {like: rest}
forced_train: {choice: cheapest, pool: true}
minor_must_own_train: {value: first_turn, note: "Its reserved 2+2, unless train phase 4 has begun."}
final_train_available: {value: part_way, note: Four level 7 trains release level 8.}
bank_trains_per_turn: {like: rest}
private_player_trade: {when: buyer_turn}
private_buy_in: never
private_blocks_hex: {state: not_applicable}
closes_on_use: always
privates_close: {value: on_use, note: Its owner may also close it in a stock round.}
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  value:
    "2+2": {train_limit: {minor: 2, regional: 2, major: 4}, tile_colors: [yellow]}
    "3":
      starts_on: ["3", "3+3"]
      train_limit: {minor: 2, regional: 2, major: 4}
      tile_colors: [yellow, green]
    "4":
      starts_on: ["4", "4+4"]
      train_limit: {minor: 1, regional: 1, major: 3, national: 4}
      tile_colors: [yellow, green]
    "5":
      starts_on: ["5", "5+5"]
      train_limit: {minor: 1, regional: 1, major: 3, national: 4}
      tile_colors: [yellow, green, brown]
    "6": {starts_on: ["6", "6+6"], train_limit: {major: 2, national: 3}, tile_colors: [yellow, green, brown]}
    "7+7":
      starts_on: ["7+7", 4D]
      train_limit: {major: 2, national: 3}
      tile_colors: [yellow, green, brown, gray]
      note: "Phase 7+7: The 8+8 goes on sale after four of these trains."
    "8+8":
      starts_on: ["8+8", 5D]
      train_limit: {major: 2, national: 3}
      tile_colors: [yellow, green, brown, gray]
  note: >-
    A second track of phases follows the companies: auction, concessions, regionals and minors,
    majors and consolidation.
bankruptcy:
  state: described
  note: A bankruptcy does not end the game at once; what follows is not known.
bank_break_in_or: {value: this_round, note: This holds before an 8-train is bought.}
top_of_market: nothing
bank_break_in_sr: {value: one_round, note: This holds before an 8-train is bought.}
player_cash_visible: {state: unspecified}
company_cash_visible: {state: unspecified}
deals_visible: {state: unspecified}
bank_cash_visible: {like: rest}
bank_size: 54000
trains:
  value:
    "2+2": {count: 16, rusts_on: "4"}
    "3": {count: 24, rusts_on: "6"}
    "3+3": {same_card_as: "3", rusts_on: "6"}
    "4": {count: 14, rusts_on: "8+8"}
    "4+4": {same_card_as: "4", rusts_on: "8+8"}
    "5": {count: 11}
    "5+5": {same_card_as: "5"}
    "6": {count: 9}
    "6+6": {same_card_as: "6"}
    "7+7": {count: 17}
    4D: {same_card_as: "7+7"}
    "8+8": {count: 11}
    5D: {same_card_as: "8+8"}
    P: {count: 10, available_from_phase: "4"}
  note: >-
    Twenty more 2+2 cards have another train on the back: twelve a 3+3, four a 4+4 and four a P.
limited_items: {red zone tiles for the scenarios: 9, patronage tiles: 45, track rights chits: 16}
conversion: {grows: regional_to_national, source: {work: list, at: "16"}}
features:
  source: {work: list, at: "16"}
  track_rights: A company builds only in the zones for which it has track rights.
  patronage: Cities drawn at random pay the company that lays their first tile.
