id: 1830bc
name: 1830BC
source: list
summary: Mesopotamia.

players: {min: 3, max: 6}
starting_cash: {"3": 600, "4": 450, "5": 360, "6": 300}
unsold_private: {discount: 5, applies_to: first}
first_round_sales: allowed
advance_bids: {opening_margin: 5, step: 5}
stock_turn_order: sell_buy_sell
buys_per_turn: {like: rest}
first_sale: second_round
pool_limit: none
certificate_limit:
  value: 30
  except: Shares in the pool count against the player who last sold them.
certificate_limit_exempt: privates
holding_limit: none
sale_price_drop:
  value: {per: share, max_steps: 3}
  except: The drop is at most one step in the red zone.
sold_out_move: {move: none}
sell_just_bought: allowed
company_purchases: {privates: true}
stock_round_end: {ends_on: no_trade, priority: bid}
float_percent: {state: described, note: Six shares float a company; their percentage varies.}
capitalisation: incremental
starting_price: {state: not_applicable}
operating_order: {groups: [{by: fewest_shares}], ties: [number]}
stack_arrival: {state: not_applicable}
tile_lay_reach: {state: described, note: A new canal may branch from any waterway.}
tile_lays: {state: described, note: "Several, depending on the quality of the digging team."}
upgrade_rule: {state: not_applicable}
town_upgrades: {state: not_applicable}
token_costs:
  value: {kind: phase, amounts: [30, 80, 100, 150, 200]}
  note: The stations are waterworks.
tokens_per_turn: unlimited
token_reach:
  state: described
  note: >-
    Waterworks go on any land but that of a player's private company, with the consent of a player
    who owns the land.
home_token_timing: {state: not_applicable}
end_in_blocked_city: {state: not_applicable}
pass_blocked_city: {state: not_applicable}
revenue_basis: irrigation
same_hex_twice: {state: not_applicable}
double_heading: {state: not_applicable}
town_counting: {state: not_applicable, note: The game has no towns.}
end_at_town: {state: not_applicable}
best_revenue_required: required
route_min_stops: {state: not_applicable, source: {work: list, at: "7.1"}}
dividend_move: {state: described, note: One space for each irrigated region of that terrain.}
treasury_dividends: none
withhold_move: {value: none, note: "Instead, one of the least valuable waterworks is lost."}
partial_payout: none
train_trading: never
must_own_train: always
train_return: {like: rest}
forced_train: {choice: cheapest}
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in: {from: "3", min_percent: 50, max_percent: 200}
private_blocks_hex: true
closes_on_use:
  value: some
  note: >-
    Use closes Barahshum, Calah and Der. The First Akkadians close with Akkad's first digging team.
privates_close: "4"
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {state: not_applicable}
presidency_tie: {like: rest}
phases:
  "1+1": {note: "Phase 1+1: Each harvest is worth 20, and a river holds 6 water."}
  "2": {starts_on: "2"}
  "3": {starts_on: "3", note: "Phase 3: Each harvest is worth 25."}
  "4": {starts_on: "4", note: "Phase 4: A river holds 7 water."}
  M: {starts_on: M, note: "Phase M: Each harvest is worth 30, and a river holds 8 water."}
bankruptcy: {value: ends_game_later, except: It ends with the next rainy season.}
bank_break_in_or: no_effect
top_of_market: nothing
bank_break_in_sr: no_effect
player_cash_visible: secret
company_cash_visible: open
deals_visible: open
bank_cash_visible: {state: not_applicable, note: The bank is unlimited.}
bank_size: unlimited
trains:
  value:
    "1+1": {count: 10, rusts_on: "3"}
    "2": {count: 8, rusts_on: "4"}
    "3": {count: 7, rusts_on: M}
    "4": {count: 5}
    M: {count: unlimited}
  note: Waterworks that are built come out of the M supply.
unlimited_tiles: {state: not_applicable}
limited_items: {waterworks 1: 3, waterworks 2: 6, waterworks 3: 3, waterworks 4: 5, waterworks 6: 3,
    waterworks 8: 3, waterworks M: 4}
features:
  source: {work: list, at: "16"}
  canals: >-
    Canals are drawn on the board, and a share's value depends on its terrain and not on its nation.
