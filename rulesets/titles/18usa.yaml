id: 18usa
name: 18USA
designer: Edward Reece, Mark Hendrickson, and Shawn Fox
source: list
summary: The USA.

players: {value: {min: 2, max: 7}, source: site}
currency: {value: "${}", source: site}
starting_cash: {"2": 630, "3": 420, "4": 315, "5": 300, "6": 250, "7": 225}
unsold_private: {value: removed, note: They all go if none at all is bought.}
first_round_sales: {like: rest}
advance_bids: {opening_margin: 0, step: 5, multiples: true}
stock_turn_order:
  state: disputed
  readings:
    - {value: sell_buy, source: list}
    - value: either_order
      source: site
      note: A general setting, which special rules may override.
  assume: sell_buy
buys_per_turn: {like: rest}
first_sale: after_operating
pool_limit: none
certificate_limit: {"2": 32, "3": 21, "4": 16, "5": 16, "6": 13, "7": 11}
holding_limit: {by_kind: {2-share: 100}, otherwise: 60}
sale_price_drop: none
sold_out_move: {move: up, min_shares: 5}
sell_just_bought: forbidden
company_purchases:
  value: {own_shares: stock_round, companies: true}
  note: The president acts for the company instead of taking a turn.
  source: {work: list, at: 2.10 and 16}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: president
capitalisation: incremental
starting_price: {value: from_bid, note: The price lies between 50 and 200.}
operating_order: {like: rest}
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: {tiles: 2, upgrades: one, fees: charged, placement: different_hexes}
upgrade_rule: permissive
town_upgrades: {state: not_applicable}
token_costs:
  value: {kind: prepaid}
  note: 50 for a 5-share company; 150 in all for a 10-share company.
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: auction
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
route_restrictions: {value: {single_visit: true}, note: Rural junctions and resource tiles.}
same_hex_twice: forbidden
double_heading: {like: rest}
town_counting: {state: not_applicable, note: The game has no towns.}
end_at_town: {state: not_applicable}
best_revenue_required: required
route_min_stops: {like: rest}
dividend_move: {one_space: 50, two_spaces: 100, three_spaces: 150, four_spaces: 200}
treasury_dividends: treasury
withhold_move: {like: rest}
partial_payout: {percent: 50, rounding: holders}
train_trading: {min_price: 1}
must_own_train: never
trainless_penalty: liquidated
train_return: {like: rest}
forced_train: {state: not_applicable, note: A company need not own a train.}
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
train_export:
  state: described
  source: {work: list, at: "16"}
  note: >-
    As a rule one train is exported after every operating round. All unsold 2-trains go after the
    first, all 2+ trains after the second, nothing after the third, and all 3-trains after the
    fourth.
private_player_trade: {like: rest}
private_buy_in: {like: rest}
private_blocks_hex: {state: not_applicable}
closes_on_use: never
privates_close: never
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  value:
    "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 2}
    "2+": {starts_on: "2+", train_limit: 4, tile_colors: [yellow], operating_rounds: 2}
    "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
    "3+": {starts_on: "3+", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
    "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
    "4+": {starts_on: "4+", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
    "5": {starts_on: "5", train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 2}
    "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 2}
    "7":
      starts_on: "7"
      train_limit: 2
      tile_colors: [yellow, green, brown, gray]
      operating_rounds: 2
    "8":
      starts_on: "8"
      train_limit: 2
      tile_colors: [yellow, green, brown, gray]
      operating_rounds: 2
  source: site
bankruptcy: player_out
bank_break_in_or: no_effect
top_of_market: nothing
bank_break_in_sr: no_effect
player_cash_visible: open
company_cash_visible: open
deals_visible: open
bank_cash_visible: {state: not_applicable, note: The bank is unlimited.}
bank_size: {value: unlimited, note: "The box holds 12,000, and more is added if needed."}
last_phase_end: {value: next_set, source: site}
trains:
  state: disputed
  note: >-
    The sources differ on when the 3+ and the 4+ go, and on the number of P trains. The counts
    change with the number of players.
  readings:
    - value:
        "2": {count: unlimited, rusts_on: "4"}
        "2+": {count: 4, obsolete_on: "4"}
        "3": {count: 12, rusts_on: "6"}
        "3+": {count: 2, rusts_on: "6"}
        "4": {count: 7, rusts_on: "8"}
        "4+": {count: 1, rusts_on: "8"}
        "5": {count: 5}
        "6": {count: 4}
        "7": {count: 3}
        "8": {count: unlimited}
        P: {count: 9, available_from_phase: "5"}
      source: list
    - value:
        "2": {price: 100, count: 40, rusts_on: "4", reach: 2}
        "2+": {price: 100, count: 4, obsolete_on: "4", reach: 2}
        "3": {price: 250, count: 12, rusts_on: "6", reach: 3}
        "3+": {price: 250, count: 2, obsolete_on: "6", reach: 3}
        "4": {price: 400, count: 7, rusts_on: "8", reach: 4}
        "4+": {price: 400, count: 1, obsolete_on: "8", reach: 4}
        "5": {price: 600, count: 5, reach: 5}
        "6": {price: 750, count: 4, reach: 6}
        "7": {price: 900, count: 3, reach: 7}
        "8": {price: 1100, count: unlimited, reach: 8}
        P: {price: 200, count: unlimited, available_from_phase: "5"}
      source: site
  assume:
    "2": {price: 100, count: unlimited, rusts_on: "4", reach: 2}
    "2+": {price: 100, count: 4, obsolete_on: "4", reach: 2}
    "3": {price: 250, count: 12, rusts_on: "6", reach: 3}
    "3+": {price: 250, count: 2, obsolete_on: "6", reach: 3}
    "4": {price: 400, count: 7, rusts_on: "8", reach: 4}
    "4+": {price: 400, count: 1, obsolete_on: "8", reach: 4}
    "5": {price: 600, count: 5, reach: 5}
    "6": {price: 750, count: 4, reach: 6}
    "7": {price: 900, count: 3, reach: 7}
    "8": {price: 1100, count: unlimited, reach: 8}
    P: {price: 200, count: unlimited, available_from_phase: "5"}
unlimited_tiles: all
limited_items: {"+10 bridge token": 1, "+10 coal token": 1, "+10 tokens": 2,
    "+10/+20 mining tokens": 4, "+10/+20 resource tokens": 4, "+10/+20 token": 1, "$30 tokens": 2,
    "$40 token": 1, "$50 token": 1, boomtown token: 1, free station token: 1, no subsidy tokens: 7,
    red area value tokens: 11, resource token: 1, Bank of New York markers: 70}
market:
  value:
    rows:
      - [0, 0, 0, 0, 42, 44, 46, 48, 50, 53, 56, 59, 62, 66, 70, 74, 78, 82, 86, 90, 95, 100, 105,
          110, 115, 120, 127, 135, 142, 150, 157, 165, 172, 180, 190, 200, 210, 220, 230, 240, 250,
          260, 270, 285, 300, 315, 330, 345, 360, 375, 390, 405, 420, 440, 460, 480, 500, 520, 540,
          560, 580, 600, 625, 650, 675, 700, 725, 750, 775, 800]
    zones:
      liquidation: [[0, 0, 0]]
      acquisition: [[0, 1, 3]]
      par: [[0, 8, 8], [0, 10, 14], [0, 16, 24], [0, 26, 35]]
      safe_par: [[0, 9, 9], [0, 15, 15], [0, 25, 25]]
  source: site
loans:
  amount: 100
  taken: by_choice
  in_stock_round: true
  note: The interest rate rises as more loans are taken.
  source: {work: list, at: "16"}
shorts: {owes_dividends: true, must_close: false, source: {work: list, at: "16"}}
conversion: {grows: two_five_ten, when: merger_round, source: {work: list, at: "16"}}
mergers: {between: same_size, when: merger_round, source: {work: list, at: "16"}}
acquisition: {target: any, when: acquisition_round, source: {work: list, at: "16"}}

by_players:
  5-7:
    trains:
      value: {"2+": {count: 5}, "4": {count: 8}, "5": {count: 6}, "6": {count: 5}}
      note: >-
        The sources differ on when the 3+ and the 4+ go, and on the number of P trains. The two
        readings are for 4 players.
