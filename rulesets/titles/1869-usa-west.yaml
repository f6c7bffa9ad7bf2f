id: 1869-usa-west
name: 1869 USA West
source: list
summary: Western USA.

players: {min: 2, max: 8}
starting_cash: {"2": 1750, "3": 1167, "4": 850, "5": 700, "6": 584, "7": 500, "8": 438}
unsold_private:
  value: {discount: 10, applies_to: all}
  except: >-
    The cut comes when a stock round ends. In the second stock round the first player must take an
    unwanted first private for 1.
first_round_sales: {like: rest}
advance_bids: {opening_margin: 5, step: 5, multiples: true}
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: second_round
pool_limit: none
certificate_limit:
  value: {"2": 39, "3": 27, "4": 21, "5": 17, "6": 14, "7": 21, "8": 11}
  note: >-
    With the optional Illinois Central: 40, 28, 22, 18, 16, 13 and 12 for 2 to 8 players. The 21 for
    7 players looks like a misprint.
certificate_limit_exempt: colored_zones
holding_limit: none
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up}
sell_just_bought: forbidden
company_purchases: none
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 60
capitalisation: full
starting_price: fixed
operating_order: {like: rest}
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: {value: 1, note: A private company's power can add a tile.}
upgrade_rule: old_track
town_upgrades: {single: town, double: town}
token_costs:
  value: [0, 40, 80, 120, 160]
  except: A station costs 100 more across the Canadian border.
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_bonuses: {value: {destination: true}, note: Most companies have bonus routes of their own.}
same_hex_twice: {state: not_applicable}
double_heading: {like: rest}
town_counting: counted
end_at_town: true
best_revenue_required: if_pointed_out
route_min_stops: {like: rest}
dividend_move: {one_space: any}
treasury_dividends: pool
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1}
must_own_train: never
train_return: {kind: discard}
forced_train: {state: not_applicable, note: A company need not own a train.}
minor_must_own_train: {like: rest}
final_train_available:
  value: with_others
  note: The first 5-train releases the 4E; the first 6-train releases the 5E, 7 and 8.
bank_trains_per_turn:
  value: unlimited
  except: The limit does not hold if the president pays more than 25% of the cheapest train.
private_player_trade: {when: either_turn}
private_buy_in: never
private_blocks_hex: {state: not_applicable}
closes_on_use: with_company
privates_close: "6"
private_sale_to_bank: {like: rest}
presidency_in_pool:
  value: allowed
  except: >-
    This happens only when the seller is the only shareholder, the largest holders tie, or nobody
    can swap for it.
presidency_swap_on_sale:
  value: true
  except: This is allowed only if one player alone holds the most and can make the swap.
presidency_tie: nobody
phases:
  "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "5": {starts_on: "5", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 3}
  4E: {starts_on: 4E, train_limit: 3, tile_colors: [yellow, green], operating_rounds: 3}
  "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "7": {starts_on: "7", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  5E: {starts_on: 5E, train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  "8": {starts_on: "8", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  D: {starts_on: D, train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
bankruptcy: {value: impossible, note: No company has to own a train.}
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: secret
company_cash_visible: open
deals_visible: open
bank_cash_visible: secret
bank_size: 36000
trains:
  "2": {count: 8, rusts_on: "4"}
  "3": {count: 7, rusts_on: "6"}
  "4": {count: 5, rusts_on: D}
  "5": {count: 4}
  4E: {count: 2, available_from_phase: "5"}
  "6": {count: 4}
  5E: {count: 2, available_from_phase: "6"}
  "7": {count: 2, available_from_phase: "6"}
  "8": {count: 2, available_from_phase: "6"}
  D: {count: 3, available_from_phase: "6"}
limited_items: {ability used markers: 3, ATSF 2nd lay marker: 1, mine cards: 12}
mergers: {between: named, source: {work: list, at: "16"}}
features:
  source: {work: list, at: "16"}
  pacific_railroad: >-
    The Central Pacific and the Union Pacific get 300 once Omaha is joined to Sacramento.
