id: 18pa
name: 18PA
aliases: ["18PA: The Dawn of Rail: Empire Building From the Seaboard to the Ohio"]
designer: David G.D. Hecht
source: list
summary: The Mid-Atlantic states.

players: {min: 3, max: 5}
starting_cash: {"3": 500, "4": 400, "5": 350}
unsold_private: no_discount
first_round_sales: forbidden
advance_bids: {opening_margin: 5, step: 5, multiples: true}
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: second_round
pool_limit: no_pool
certificate_limit: {"3": 11, "4": 8, "5": 6}
certificate_limit_changes:
  counts: ten_share_companies
  table:
    "0": {"3": 11, "4": 8, "5": 6}
    "1": {"3": 11, "4": 8, "5": 6}
    "2": {"3": 12, "4": 9, "5": 7}
    "3": {"3": 13, "4": 10, "5": 8}
    "4": {"3": 14, "4": 11, "5": 9}
    "5": {"3": 15, "4": 12, "5": 10}
    "6": {"3": 16, "4": 13, "5": 11}
    "7": {"3": 17, "4": 14, "5": 12}
holding_limit:
  value: 60
  except: Each local company that it acquires raises a company's limit by one certificate.
holding_limit_exceptions: {exchange: true, sell_down: true}
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up}
sell_just_bought: forbidden
company_purchases:
  value: {companies: true, privates: true}
  source: {work: list, at: 2.10 and 10.2}
  except: It may acquire only local companies.
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 50
capitalisation:
  value: full
  note: >-
    It starts with five shares, and gets five times its market price on converting to ten. The NYC
    has its own rules.
starting_price: {like: rest}
operating_order: {like: rest}
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: {tiles: 2, upgrades: alone}
upgrade_rule: semi_restrictive
town_upgrades: {single: town, double: town}
token_costs: {like: rest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: setup
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_bonuses:
  value: {destination: true, markers: true}
  note: Four companies double a destination. A Scranton token adds 40.
same_hex_twice: {value: allowed, note: A train may even use two entrances of one off-board area.}
double_heading: {like: rest}
town_counting: counted
end_at_town: true
best_revenue_required: required
route_min_stops: {like: rest}
dividend_move: {one_space: any}
treasury_dividends: none
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1}
must_own_train: always
train_return: {like: rest}
forced_train: {choice: any, pool: true}
minor_must_own_train: {like: rest}
final_train_available: after_first
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in: {value: {privates: some}, note: Privates 4 to 9.}
private_blocks_hex: false
closes_on_use: {state: not_applicable}
privates_close:
  value: on_use
  note: Privates 1 to 3 convert to the NYC; 4 to 9 close when a company acquires them.
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  "2": {train_limit: 2, tile_colors: [yellow], operating_rounds: 2}
  "3": {starts_on: "3", train_limit: 2, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: "4", train_limit: 2, tile_colors: [yellow, green], operating_rounds: 2,
      note: "Phase 4: The NYC forms."}
  "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 2}
  3D:
    starts_on: 3D
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 2
bankruptcy: {value: debt, source: {work: list, at: 13.1 and 16}}
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: secret
company_cash_visible: open
deals_visible: open
bank_cash_visible: open
bank_size: 8000
trains:
  value:
    "2": {count: 5, rusts_on: "4"}
    "3": {count: 5, rusts_on: 3D}
    "4": {count: 3}
    "5": {count: unlimited}
    3D: {count: unlimited, available_from_phase: "5"}
    2R: {count: 6}
  note: The 2R trains come with local companies.
unlimited_tiles: ["8", "9"]
limited_items: {mining rights bonus tokens: 2}
conversion: {grows: five_to_ten, source: {work: list, at: "16"}}
nationalisation: {railway: NYC, absorbs: privates, source: {work: list, at: "16"}}
