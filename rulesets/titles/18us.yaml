id: 18us
name: 18US
source: list
summary: The USA.

players: {min: 2, max: 6}
starting_cash: 200
unsold_private:
  value: no_discount
  note: Players bid for the order of choosing, then pay face value.
first_round_sales: {like: rest}
advance_bids: {state: not_applicable}
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: after_operating
pool_limit: {value: none, note: The president's certificate stays out of the pool.}
certificate_limit: {"2": 19, "3": 13, "4": 10, "5": 8, "6": 7}
holding_limit:
  value: {by_kind: {4-share: 75, 5-share: 60, 10-share: 50, system: 100}}
  note: Printed as 3, 3, 5 and 10 shares.
sale_price_drop: {per: block, direction: left, seller: president}
sold_out_move: {move: none}
sell_just_bought: forbidden
company_purchases:
  value: {privates: true}
  note: Most Western Concessions, after the Western Railroad Convention.
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: {value: president, except: A Land Grant company needs one more certificate.}
capitalisation: {value: full, except: Four- and five-share companies get more later.}
starting_price: {like: rest}
operating_order: {groups: [{by: price}], ties: [top_of_stack]}
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays:
  value: {tiles: 2, companies: some}
  except: >-
    This holds for systems. A land grant company may lay three yellow tiles, or two and one green
    upgrade.
upgrade_rule: semi_restrictive
town_upgrades:
  value: {single: town, value_rises: true}
  note: Towns arise by upgrading plain yellow track.
token_costs: {kind: distance, rates: [20], measured: track, from: nearest}
tokens_per_turn: {value: 1, note: A land grant company may have to place two when it converts.}
token_reach: {like: rest}
home_token_timing: setup
end_in_blocked_city: {like: rest}
pass_blocked_city: {value: with_marker, note: Its doubling token.}
route_bonuses:
  value: {between_areas: true, markers: true}
  note: >-
    An express train from coast to coast doubles one city, on top of any doubling token. Freight
    bonuses vary by phase.
special_trains:
  value: {express: true, goods: true}
  note: Freight trains earn from the places with the company's tokens.
same_hex_twice: {value: allowed, note: The two cities must be separate from each other.}
double_heading: {like: rest}
town_counting:
  value: counted
  basis: assumed
  note: >-
    A town arises when plain yellow track is upgraded, and the company must put a token on it. No
    rule on counting it is known.
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: required
route_min_stops: {like: rest}
dividend_move: {one_space: 100, two_spaces: 200, jumps_from_phase: 5E/4G, jumps_for: large}
treasury_dividends: pool
withhold_move: {like: rest}
partial_payout: none
train_trading: {value: {min_price: 1}, except: A System must keep at least one permanent train.}
must_own_train:
  value: always
  except: >-
    This holds once it has operated in the round. The DRG is exempt, as is a land grant company with
    five shares.
train_return: {like: rest}
forced_train:
  value: {choice: next}
  note: Where several types are on sale, the president may choose a dearer one.
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {value: never, note: Concessions stand in for privates.}
private_buy_in: {value: {privates: some}, note: "Western concessions, once they are in play."}
private_blocks_hex: {value: false, note: Concessions stand in for privates.}
closes_on_use: {state: not_applicable}
privates_close: {state: not_applicable}
private_sale_to_bank: {like: rest}
presidency_in_pool: after_failure
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  "2": {train_limit: 2, tile_colors: [yellow, green], operating_rounds: 2}
  "3": {starts_on: "3", train_limit: 2, tile_colors: [yellow, green], operating_rounds: 2}
  "4": {starts_on: "4", train_limit: 2, tile_colors: [yellow, green], operating_rounds: 2}
  3E: {starts_on: [3E, 2G], train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 2}
  4E:
    starts_on: [4E, 3G]
    train_limit: 2
    tile_colors: [yellow, green, brown]
    operating_rounds: 2
    note: "Phase 4E: Systems may form, with a train limit of 4."
  1H: {starts_on: [1H, 2H], train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 2}
  5E:
    starts_on: [5E, 4G]
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 2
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
  "2": {count: 6, rusts_on: "4"}
  "3": {count: 5, rusts_on: 4E}
  "4": {count: 5, rusts_on: 5E}
  3E: {count: 6}
  2G: {same_card_as: 3E}
  4E: {count: 5}
  3G: {same_card_as: 4E}
  1H: {count: 6, available_from_phase: 4E}
  2H: {same_card_as: 1H}
  5E: {count: unlimited}
  4G: {same_card_as: 5E}
unlimited_tiles: ["7", "8", "9"]
limited_items:
  "+10 Erie Canal token": 1
  "+10 customs house token": 1
  "+20 Mississippi River Bridge token": 1
  "+20 Great Lakes Ferry token": 1
concessions: {value: {}, source: {work: list, at: "16"}}
conversion: {grows: small_to_large, source: {work: list, at: "16"}}
mergers: {between: system, connected: true, source: {work: list, at: "16"}}
features:
  source: {work: list, at: "16"}
  junction_towns: Plain track upgrades to a junction town, on which the company must place a token.
