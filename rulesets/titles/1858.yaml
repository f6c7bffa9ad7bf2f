id: "1858"
name: "1858"
aliases: ["1858: The Railways of Iberia"]
designer: Ian D Wilson
source: list
summary: Iberia.

players: {value: {min: 2, max: 6}, source: site}
currency: {value: "Pt{}", source: site}
starting_cash:
  value: {"2": 500, "3": 500, "4": 375, "5": 300, "6": 250}
  source: site
  note: Only 18xx.games has a figure for 2 players.
unsold_private: no_discount
first_round_sales: {like: rest}
advance_bids: none
stock_turn_order: sell_buy
buys_per_turn:
  value: 1
  note: Starting a company or opening an auction for a private uses the purchase.
first_sale: after_operating
pool_limit: 50
certificate_limit:
  value: {"2": 21, "3": 21, "4": 16, "5": 13, "6": 11}
  source: site
  note: Only 18xx.games has a figure for 2 players.
holding_limit: 60
holding_limit_exceptions:
  value: {exchange: true}
  except: This holds only in the Final Exchange Round.
sale_price_drop:
  value: {per: block, direction: left, seller: president}
  note: On 18xx.games the market is a single row.
sold_out_move: {move: none}
sell_just_bought: forbidden
company_purchases: {value: {own_shares: operating_round}, note: As the last action of its turn.}
company_sales: {value: allowed, except: This is allowed from its second turn.}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: {by_kind: {5-share: 40, 10-share: 20}}
capitalisation: incremental
starting_price: {value: from_private, except: From phase 5 the president chooses from a range.}
operating_order:
  groups: [{kinds: [private], by: number}, {by: price}]
  ties:
    value: [top_of_stack]
    basis: assumed
    source: records
    note: In recorded games the top of the stack goes first.
stack_arrival: bottom
tile_lay_reach:
  like: "1830"
  note: A private company counts as having a station on each of its home hexes.
tile_lays:
  value: {tiles: 2, upgrades: any, fees: [0, 20], placement: different_hexes}
  except: The fee is 10 if one tile adds only narrow gauge.
upgrade_rule: semi_restrictive
town_upgrades: {single: town, double: never}
token_costs:
  state: described
  note: >-
    40 for each province from the nearest station (20 within one); twice the city's value from phase
    5; free when taken over from a private company.
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: float
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
train_distance: h_trains
special_trains:
  value: {express: true, doubling: true, gauges: true}
  note: >-
    M trains use narrow or dual gauge, and the others broad or dual. Ports and France count as
    cities.
same_hex_twice: towns_only
double_heading: {like: rest}
town_counting:
  value: by_train
  note: H and M trains earn from towns; E and D trains must ignore them.
end_at_town: {value: true, note: H and M trains only.}
best_revenue_required: required
route_min_stops: {like: rest}
dividend_move: {one_space: 100}
treasury_dividends: {value: treasury, note: It also keeps any remainder.}
withhold_move: {like: rest}
partial_payout: {percent: 50, rounding: company}
train_trading: {min_price: 1}
must_own_train: never
trainless_penalty: price_drop
train_return: {value: {kind: discard, trains: some}, note: Wounded trains.}
forced_train:
  value: {choice: any, pool: true}
  note: Money left over may buy further trains from anywhere.
minor_must_own_train: {like: rest}
final_train_available: {value: after_first, note: The first 7E/6M releases the 5D.}
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in: never
private_blocks_hex: true
closes_on_use: {state: not_applicable}
privates_close:
  state: described
  note: After a share company's earnings, or in the final exchange round; the bank pays face value.
private_sale_to_bank: exchange
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  value:
    "2": {train_limit: {5-share: 3, 10-share: 4}, tile_colors: [yellow], operating_rounds: 2}
    "3":
      starts_on: [4H, 2M]
      train_limit: {5-share: 3, 10-share: 4}
      tile_colors: [yellow, green]
      operating_rounds: 2
    "4":
      starts_on: [6H, 3M]
      train_limit: {5-share: 2, 10-share: 3}
      tile_colors: [yellow, green]
      operating_rounds: 2
    "5":
      starts_on: [5E, 4M]
      train_limit: {10-share: 2}
      tile_colors: [yellow, green, brown]
      operating_rounds: 2
    "6":
      starts_on: [6E, 5M]
      train_limit: {10-share: 2}
      tile_colors: [yellow, green, brown]
      operating_rounds: 2
    "7":
      starts_on: [7E, 6M]
      train_limit: {10-share: 2}
      tile_colors: [yellow, green, brown, gray]
      operating_rounds: 2
      note: "Phase 7: The 6H and 3M trains rust with the fifth train of this phase."
  source: site
bankruptcy: {value: impossible, note: No company has to own a train.}
bank_break_in_or: this_round
top_of_market: nothing
bank_break_in_sr: one_round
player_cash_visible: secret
company_cash_visible: open
deals_visible: open
bank_cash_visible: open
bank_size:
  value: {"2": 8000, "3": 12000, "4": 12000, "5": 12000, "6": 12000}
  source: site
  note: Only 18xx.games has a figure for 2 players.
last_phase_end: {value: nothing, source: site}
trains:
  state: disputed
  note: >-
    The sources differ on the number of 7E and 5D trains. The 6H and 3M rust once five of the 7E, 6M
    and 5D trains have been bought.
  readings:
    - value:
        2H: {count: 6, obsolete_on: 6H, rusts_on: 6E}
        4H: {count: 5, obsolete_on: 6E, rusts_on: 7E}
        2M: {same_card_as: 4H, obsolete_on: 6E, rusts_on: 7E}
        6H: {count: 4, obsolete_on: 7E}
        3M: {same_card_as: 6H, obsolete_on: 7E}
        5E: {count: 3}
        4M: {same_card_as: 5E}
        6E: {count: 2}
        5M: {same_card_as: 6E}
        7E: {count: unlimited}
        6M: {same_card_as: 7E}
        5D: {count: unlimited, available_from_phase: "7"}
      source: list
    - value:
        2H: {price: 100, count: 6, rusts_on: 6E, obsolete_on: 6H}
        4H: {price: 200, count: 5, rusts_on: 7E, obsolete_on: 6E}
        2M:
          price: 100
          same_card_as: 4H
          rusts_on: 7E
          obsolete_on: 6E
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 2, visit: 2}]
        6H: {price: 300, count: 4, obsolete_on: 7E}
        3M:
          price: 200
          same_card_as: 6H
          obsolete_on: 7E
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 3, visit: 3}]
        5E:
          price: 500
          count: 3
          reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 5, visit: 5}]
        4M:
          price: 400
          same_card_as: 5E
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
        6E:
          price: 650
          count: 2
          reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 6, visit: 6}]
        5M:
          price: 550
          same_card_as: 6E
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 5, visit: 5}]
        7E:
          price: 800
          count: 16
          reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 7, visit: 7}]
        6M:
          price: 700
          same_card_as: 7E
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 6, visit: 6}]
        5D:
          price: 1100
          count: 8
          available_from_phase: "7"
          multiplier: 2
          reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 5, visit: 5}]
      source: site
  assume:
    2H: {price: 100, count: 6, rusts_on: 6E, obsolete_on: 6H}
    4H: {price: 200, count: 5, rusts_on: 7E, obsolete_on: 6E}
    2M:
      price: 100
      same_card_as: 4H
      rusts_on: 7E
      obsolete_on: 6E
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 2, visit: 2}]
    6H: {price: 300, count: 4, obsolete_on: 7E}
    3M:
      price: 200
      same_card_as: 6H
      obsolete_on: 7E
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 3, visit: 3}]
    5E:
      price: 500
      count: 3
      reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 5, visit: 5}]
    4M:
      price: 400
      same_card_as: 5E
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
    6E:
      price: 650
      count: 2
      reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 6, visit: 6}]
    5M:
      price: 550
      same_card_as: 6E
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 5, visit: 5}]
    7E:
      price: 800
      count: 16
      reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 7, visit: 7}]
    6M:
      price: 700
      same_card_as: 7E
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 6, visit: 6}]
    5D:
      price: 1100
      count: 8
      available_from_phase: "7"
      multiplier: 2
      reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 5, visit: 5}]
unlimited_tiles: yellow
market:
  value:
    rows: [[0, 50, 60, 65, 70, 80, 90, 100, 110, 120, 135, 150, 165, 180, 200, 220, 245, 270, 300]]
    zones: {closes: [[0, 0, 0]], par: [[0, 4, 11]]}
  source: site
conversion: {grows: five_to_ten, when: stock_round, source: {work: list, at: "16"}}
features:
  source: {work: list, at: "16"}
  private_railways: >-
    Privates are auctioned in stock rounds, lay track of their own, and are exchanged for shares.
  gauges: "There are three gauges of track: broad, narrow and dual."
  wounded_trains: An obsolete train earns half its revenue.
  closing: A company whose price falls below 50 closes, and may be started again.
