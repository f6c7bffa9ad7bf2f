id: "1826"
name: "1826"
aliases: ["1826: Railroading in France and Belgium in 1826"]
designer: David Hecht
source: list
summary: France.

players: {min: 2, max: 6}
starting_cash: {"2": 900, "3": 600, "4": 450, "5": 360, "6": 300}
unsold_private: forced_purchase
first_round_sales: forbidden
advance_bids: {opening_margin: 5, step: 5, multiples: true}
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: after_operating
pool_limit: 50
pool_limit_exceptions:
  value: {bankruptcy: true}
  note: The bankruptcy case follows from the rules on bankruptcy.
certificate_limit: {"2": 28, "3": 20, "4": 16, "5": 13, "6": 11}
certificate_limit_exempt: colored_zones
holding_limit: 60
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up, min_shares: 10}
sell_just_bought: forbidden
company_purchases: {own_shares: operating_round}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 50
capitalisation: {full_from_phase: 10H, otherwise: incremental}
starting_price: chosen_no_par
operating_order: {like: rest}
tile_lay_reach:
  like: "1830"
  except: A hex reserved for another company needs that company's consent.
tile_lays: {tiles: 2, upgrades: alone, turns: first}
upgrade_rule: semi_restrictive
town_upgrades: {single: town, double: town}
token_costs: {kind: distance, rates: [20], measured: track, from: nearest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: float
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
train_distance: h_trains
special_trains: {express: true, doubling: true}
same_hex_twice: forbidden
double_heading: {like: rest}
town_counting: {value: by_train, note: H trains count hexes; E and TGV trains ignore towns.}
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: required
route_min_stops: {like: rest}
dividend_move: {one_space: 100}
treasury_dividends:
  value: treasury
  note: A company floated late puts its unsold shares in the pool.
withhold_move: {like: rest}
partial_payout:
  value: {percent: 50, rounding: holders}
  note: The amount paid out decides the price move.
train_trading:
  value: {min_price: 1, from: 6H}
  except: >-
    The Etat and SNCF trade at face value only. A company with loans may not buy above face value or
    sell below it.
must_own_train: always
train_return: {like: rest}
forced_train:
  value: {choice: any, pool: true, from_company: up_to_face}
  note: From another company only from phase 6H. A loan may be compulsory.
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in: never
private_blocks_hex: {state: not_applicable}
closes_on_use: always
privates_close: {value: 10H, note: The mail and train-limit tokens last until the first E train.}
private_sale_to_bank: {like: rest}
presidency_in_pool:
  value: after_failure
  note: A player must take it over at once, or the company closes.
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  2H: {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  4H: {starts_on: 4H, train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
  6H: {starts_on: 6H, train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  10H: {starts_on: 10H, train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  E: {starts_on: E, train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  TGV:
    starts_on: TGV
    train_limit: 2
    tile_colors: [yellow, green, brown, gray]
    operating_rounds: 3
bankruptcy: {value: player_out, note: "If only one player is left, that player wins."}
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: secret
company_cash_visible: open
deals_visible: open
bank_cash_visible: open
bank_size: 12000
trains:
  value:
    2H: {count: 8, rusts_on: 6H}
    4H: {count: 7, rusts_on: 10H}
    6H: {count: 6, rusts_on: E}
    10H: {}
    E: {count: 4}
    TGV: {count: unlimited}
  note: There are two to five 10H trains, by the number of closed companies.
loans: {taken: forced_train, source: {work: list, at: "16"}}
nationalisation: {railway: État, absorbs: trainless, source: {work: list, at: "16"}}
