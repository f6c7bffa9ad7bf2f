id: "1873"
name: "1873"
aliases: [Harzbahn 1873]
designer: Klaus Kiermeier
source: list
summary: The Harz mountains.

players: {value: {min: 2, max: 5}, source: site}
currency: {value: "{} ℳ", source: site}
starting_cash: {"2": 2100, "3": 1400, "4": 1050, "5": 840}
unsold_private:
  state: not_applicable
  note: A Dutch auction follows the opening one, falling by 10 whenever all pass.
first_round_sales: {like: rest}
advance_bids: none
stock_turn_order: sell_buy
buys_per_turn: {at_launch: 40, otherwise: 1}
first_sale:
  value: second_round
  except: Before the company has operated, the seller gets the next lower price.
pool_limit: none
certificate_limit: none
holding_limit: none
sale_price_drop:
  value: {per: share, direction: left, only_after: operating}
  note: On 18xx.games the market is a single row.
sold_out_move: {move: none}
sell_just_bought: forbidden
company_purchases: {value: {privates: true}, source: {work: list, at: 2.10 and 10.2}}
stock_round_end: {ends_on: no_trade, priority: cash}
float_percent: 60
capitalisation:
  state: disputed
  readings:
    - {value: full, source: list}
    - value: incremental
      source: site
      note: A general setting, which special rules may override.
  assume: full
starting_price: chosen_no_par
operating_order: {like: rest}
stack_arrival: bottom
tile_lay_reach:
  value: all_track_connected
  except: It may not block a concession route, and the WBE route waits for phase 3.
tile_lays:
  value: {tiles: 2}
  except: >-
    Each must be yellow, or green with two separate lines. A concession route, of up to five tiles,
    is built at once.
upgrade_rule: all_new_track
town_upgrades: {state: not_applicable, note: What its rules call villages are cities.}
token_costs: {value: [0, 100], note: Another company's inactive station costs 50.}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: float
end_in_blocked_city: forbidden
pass_blocked_city: concession_routes
special_trains:
  state: described
  note: Routes and revenue follow lengthy rules of their own (rules 4.4.3 and 4.4.4).
same_hex_twice: forbidden
double_heading: {like: rest}
town_counting: {state: not_applicable, note: What its rules call villages are cities.}
end_at_town: {state: not_applicable}
best_revenue_required: most_routes
dividend_move: {one_space: 50, two_spaces: 200, three_spaces: 300, must_exceed: all}
treasury_dividends: none
withhold_move: {like: rest}
partial_payout:
  value: {percent: 50, rounding: holders}
  note: The amount paid out decides the price move.
train_trading:
  value: {min_price: 1, max_price: twice_face, last_train: never}
  note: Machines cannot be traded, and maintenance is due on a traded train.
must_own_train: {value: always, note: "It buys one in its first turn, and can never lose its last."}
train_return: {value: {kind: discard}, note: The train leaves the game.}
forced_train:
  state: not_applicable
  note: A company that cannot pay goes bankrupt and into receivership.
minor_must_own_train: {like: rest}
final_train_available:
  state: described
  note: Diesel railcars go on sale with the first set of three operating rounds in phase 5.
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in:
  value: {min_percent: 0, max_percent: 200}
  note: Mining companies with a free slot buy private mines; from the bank, at face value.
private_blocks_hex: false
closes_on_use: {state: not_applicable}
privates_close:
  value: owner_choice
  note: Those unsold in the first auction close too. A mining company may reopen a closed mine.
private_sale_to_bank: {like: rest}
presidency_in_pool: {value: after_failure, note: It gets there in receivership.}
presidency_swap_on_sale: {like: rest}
presidency_tie: turn_order
phases:
  value:
    "1": {train_limit: none, tile_colors: [yellow], operating_rounds: 1}
    "2": {starts_on: 2T, train_limit: none, tile_colors: [yellow], operating_rounds: 1}
    "3": {starts_on: 3T, train_limit: none, tile_colors: [yellow, green], operating_rounds: 2}
    "4": {starts_on: 4T, train_limit: none, tile_colors: [yellow, green], operating_rounds: 2}
    "5":
      starts_on: 5T
      train_limit: none
      tile_colors: [yellow, green, brown]
      operating_rounds: 3
    5a: {train_limit: none, tile_colors: [yellow, green, brown], operating_rounds: 3}
    D:
      starts_on: D
      train_limit: none
      tile_colors: [yellow, green, brown, gray]
      operating_rounds: 3
  source: site
  note: Old trains and machines cost maintenance instead of rusting.
bankruptcy: company_fails
bank_break_in_or: no_effect
top_of_market: this_round
bank_break_in_sr: no_effect
player_cash_visible: secret
company_cash_visible: open
deals_visible: open
bank_cash_visible: {state: not_applicable, note: The bank is unlimited.}
bank_size: unlimited
last_phase_end:
  state: described
  note: Phase 5 triggers the end, which comes with the next set of operating rounds.
  source: site
trains:
  state: disputed
  note: >-
    The sources differ on the number of 1T and D trains. Each is bought as a train (T) or a machine
    (M). Switchers of sizes 2 to 5 are unlimited.
  readings:
    - value:
        1T: {count: 1}
        2T: {count: 10}
        2M: {same_card_as: 2T}
        3T: {count: 7}
        3M: {same_card_as: 3T}
        4T: {count: 3}
        4M: {same_card_as: 4T}
        5T: {count: unlimited}
        5M: {same_card_as: 5T}
        D: {count: 7}
      source: list
    - value:
        1T: {price: 100, count: 2}
        2T: {price: 250, count: 10}
        2M: {price: 150, same_card_as: 2T}
        3T: {price: 450, count: 7}
        3M: {price: 300, same_card_as: 3T}
        4T: {price: 750, count: 3}
        4M: {price: 500, same_card_as: 4T}
        5T: {price: 1200, count: unlimited}
        5M: {price: 800, same_card_as: 5T}
        D: {price: 250, count: 47, available_from_phase: 5a}
      source: site
  assume:
    1T: {price: 100, count: 2}
    2T: {price: 250, count: 10}
    2M: {price: 150, same_card_as: 2T}
    3T: {price: 450, count: 7}
    3M: {price: 300, same_card_as: 3T}
    4T: {price: 750, count: 3}
    4M: {price: 500, same_card_as: 4T}
    5T: {price: 1200, count: unlimited}
    5M: {price: 800, same_card_as: 5T}
    D: {price: 250, count: 47, available_from_phase: 5a}
market:
  value:
    rows:
      - [50, 70, 85, 100, 110, 120, 130, 140, 150, 160, 170, 180, 190, 200, 220, 240, 260, 280, 300,
          330, 360, 390, 420, 450, 490, 530, 570, 610, 650, 700, 750, 800, 850, 900, 950, 1000]
    zones:
      par: [[0, 5, 5], [0, 8, 8], [0, 12, 12], [0, 15, 15], [0, 18, 18]]
      ends_game: [[0, 35, 35]]
  source: site
concessions: {value: {}, source: {work: list, at: "16"}}
mergers: {between: minors, source: {work: list, at: "16"}}
features:
  source: {work: list, at: "16"}
  mines: >-
    The privates are mines, which own machines in place of trains and can merge into mining
    companies.
  maintenance: Trains and machines never rust, but cost more and more to maintain.
