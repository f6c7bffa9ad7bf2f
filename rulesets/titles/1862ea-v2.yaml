id: 1862ea-v2
name: 1862EA v2
aliases:
  - "1862 v2: Railways of the Eastern Counties"
  - "1862 v2: Railways of the Eastern Counties (1862EA v2)"
source: list
summary: East Anglia, GMT Games edition (2019).

players: {min: 2, max: 8}
starting_cash: {"2": 1200, "3": 800, "4": 600, "5": 480, "6": 400, "7": 345, "8": 300}
unsold_private: {state: not_applicable}
first_round_sales:
  value: starting_shares
  note: These are the shares from the two opening Parliament rounds.
advance_bids: {state: not_applicable}
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: after_round_bought
pool_limit: none
certificate_limit: {"2": 25, "3": 18, "4": 13, "5": 11, "6": 10, "7": 9, "8": 8}
certificate_limit_changes:
  value: {counts: phase}
  note: >-
    From the stock round after the first H train, it is the largest number of shares that any player
    then holds.
holding_limit: none
sale_price_drop:
  value: {per: share, only_after: floating}
  except: >-
    Above 200 or below 40 a non-president's first certificate is ignored, and above 400 the first
    two shares. Drops end with the first H train.
sold_out_move: {move: none}
sell_just_bought: forbidden
company_purchases:
  value: {own_shares: operating_round, companies: true}
  note: It may also have to sell shares to pay for a forced train.
  source: {work: list, at: 2.10 and 16}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 50
capitalisation: {full_for: [chartered], otherwise: incremental}
starting_price:
  value: chosen_par
  note: A non-chartered company's par is the highest one not above its starting price.
operating_order: {like: rest}
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: {value: {tiles: 2, upgrades: alone}, except: Neither of two tiles may be an N tile.}
upgrade_rule: permissive
town_upgrades:
  value: {single: town, double: town}
  note: It becomes plain track with a marker to show where the town lies.
token_costs:
  value: {kind: prepaid}
  note: A chartered company pays 60 each for three; others pay 40 each for two to seven.
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: end_to_end_trains
route_restrictions: {value: {rights: true}, note: London needs the company's station.}
route_network: joined_to_home
special_trains:
  state: described
  note: Freight, local and express trains each run differently, and each needs a permit.
same_hex_twice: {state: not_applicable}
double_heading: freight_end_to_end
town_counting: {value: by_train, note: Freight and express trains ignore towns.}
end_at_town: {value: true, basis: assumed, note: No rule against it is known.}
best_revenue_required: not_required
route_min_stops: {like: rest}
dividend_move: {one_space: 100, two_spaces: 200, three_spaces: 300, four_spaces: 400}
treasury_dividends: treasury
withhold_move: {like: rest}
partial_payout: none
train_trading:
  value: {min_price: fixed}
  note: Face value for trains of the current band, and half for older ones.
must_own_train: if_affordable
trainless_penalty: bankrupt
train_return: {like: rest}
forced_train: {choice: next}
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {state: not_applicable}
private_buy_in: {like: rest}
private_blocks_hex: {state: not_applicable}
closes_on_use: {state: not_applicable}
privates_close: {state: not_applicable}
private_sale_to_bank: {like: rest}
presidency_in_pool: {value: allowed, note: A receiver runs the company until a player takes over.}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  A:
    train_limit: 3
    tile_colors: [yellow]
    operating_rounds: 1
    note: "Phase A: The limit is for each type of train."
  B: {starts_on: B, train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  C:
    starts_on: C
    train_limit: 3
    tile_colors: [yellow, green]
    operating_rounds: 2
    note: "Phase C: A train under warranty survives its rusting."
  D: {starts_on: D, train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 3}
  E: {starts_on: E, train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3,
      note: "Phase E: The limit is for each type of train."}
  F: {starts_on: F, train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
  G:
    starts_on: G
    train_limit: 3
    tile_colors: [yellow, green, brown]
    operating_rounds: 3
    note: "Phase G: The limit is now for all types together."
  H: {starts_on: H, train_limit: 3, tile_colors: [yellow, green, brown], operating_rounds: 3,
      note: "Phase H: The end of the game is triggered."}
bankruptcy:
  value: company_fails
  note: Players never fund trains. Shareholders are compensated if the price is above zero.
bank_break_in_or: {like: rest}
top_of_market: this_round
bank_break_in_sr: next_set
player_cash_visible: {state: unspecified}
company_cash_visible: {state: unspecified}
deals_visible: open
bank_cash_visible: {like: rest}
bank_size: 15000
trains:
  value:
    A: {count: 7, rusts_on: C}
    B: {count: 6, rusts_on: E}
    C: {count: 4, rusts_on: F}
    D: {count: 3, rusts_on: G}
    E: {count: 3}
    F: {count: 2}
    G: {count: 1}
    H: {count: unlimited}
  note: The short game has 6 A and 5 B trains, and the long game 5 C and 4 D trains.
limited_items: {train permits: 39, train warranty tokens: 25}
concessions: {starts: any_company, source: {work: list, at: "16"}}
mergers: {value: {}, source: {work: list, at: "16"}}
acquisition: {value: {}, source: {work: list, at: "16"}}
receivership: {cause: no_president, source: {work: list, at: "16"}}
features:
  source: {work: list, at: "16"}
  parliament: >-
    Charters are auctioned in parliament rounds, and a winner who then fails to float the company is
    fined.
  permits: A company needs a permit for each of the three kinds of train that it runs.
  warranties: >-
    A train may be bought with up to three warranties, each of which keeps it from rusting for a
    round.
  hudson: A company may add its own cash to a dividend to bring it up to its share price.
