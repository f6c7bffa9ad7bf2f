id: "1848"
name: "1848"
designer: Leonhard Orgler and Helmut Ohley
source: list
summary: Australia.

players: {value: {min: 3, max: 6}, source: site}
currency: {value: "£{}", source: site}
starting_cash: {"3": 840, "4": 630, "5": 510, "6": 430}
unsold_private: no_discount
first_round_sales: {like: rest}
advance_bids: none
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: second_round
pool_limit: 50
certificate_limit: {"3": 20, "4": 17, "5": 14, "6": 12}
certificate_limit_changes:
  value:
    counts: receiverships
    table:
      "0": {"3": 20, "4": 17, "5": 14, "6": 12}
      "1": {"3": 18, "4": 15, "5": 13, "6": 11}
      "2": {"3": 16, "4": 13, "5": 12, "6": 10}
      "3": {"3": 14, "4": 11, "5": 10, "6": 9}
      "4": {"3": 12, "4": 10, "5": 9, "6": 8}
      "5": {"3": 10, "4": 9, "5": 8, "6": 7}
  except: >-
    The president of a company that fails loses a further 2 with 3 or 4 players, or 1 with more.
holding_limit: {by_player_count: {"3": 70}, otherwise: 60}
sale_price_drop: {per: block, direction: down}
sold_out_move: {move: up}
sell_just_bought: forbidden
company_purchases: {privates: true}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 60
capitalisation: full
starting_price: {value: chosen_par, except: The CAR always starts at 100.}
operating_order:
  like: rest
  groups:
    - kinds: [bank]
      basis: assumed
      source: records
      note: In recorded games the Bank of England runs first, whatever its price.
    - {by: price}
stack_arrival: {state: unspecified}
tile_lay_reach: {like: "1830"}
tile_lays: {tiles: 2, upgrades: alone, from: "3"}
upgrade_rule: permissive
town_upgrades: never
token_costs:
  value: [0, 40, 100]
  except: Commonwealth Railways has two free homes, then pays 100 each.
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
train_distance: {value: stops, source: records}
route_bonuses: {value: {named_stops: true}, note: Two or more K cities on one route.}
special_trains:
  value: {gauges: true}
  note: >-
    A change of gauge counts as a stop worth nothing; a plus train takes one free. The 2E is outside
    the train limit, one to a company, and cannot be traded.
same_hex_twice: allowed
double_heading: {like: rest}
town_counting: free
end_at_town: {value: true, source: records}
best_revenue_required: {state: unknown, note: The rules may be silent on this.}
route_min_stops: {value: 2, source: records}
dividend_move: {one_space: any}
treasury_dividends: none
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1, from: "3", other_president: face}
must_own_train: {value: if_route, except: A 2E does not count.}
train_return: {like: rest}
forced_train: {choice: next}
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in: {from: "3", min_percent: printed, max_percent: printed}
private_blocks_hex: false
closes_on_use: with_company
privates_close: "5"
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  value:
    "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
    "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 2}
    "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
    "5": {starts_on: "5", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
    "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green, brown], operating_rounds: 3}
    "8":
      starts_on: "8"
      train_limit: 2
      tile_colors: [yellow, green, brown, gray]
      operating_rounds: 3
  source: site
bankruptcy: {value: company_fails, note: It takes loans or goes into receivership.}
bank_break_in_or: {like: rest}
top_of_market:
  state: disputed
  readings: [{value: now, source: list}, {value: this_set, source: site}]
  assume: this_set
bank_break_in_sr: next_set
player_cash_visible: secret
company_cash_visible: open
deals_visible: {state: unspecified}
bank_cash_visible: {like: rest}
bank_size:
  state: disputed
  note: The Bank of England has another 2,000.
  readings: [{value: 10000, source: list}, {value: 12000, source: site}]
  assume: 12000
trains:
  state: disputed
  note: The sources differ on the number of 2E and 8 trains.
  readings:
    - value:
        "2": {count: 6, rusts_on: "4"}
        "2+": {same_card_as: "2", rusts_on: "4"}
        "3": {count: 5, rusts_on: "6"}
        "3+": {same_card_as: "3", rusts_on: "6"}
        "4": {count: 4, rusts_on: "8"}
        "4+": {same_card_as: "4", rusts_on: "8"}
        "5": {count: 3}
        "5+": {same_card_as: "5"}
        2E: {count: 5, available_from_phase: "5"}
        "6": {count: 2}
        "6+": {same_card_as: "6"}
        "8": {count: 5}
        D: {same_card_as: "8"}
      source: list
    - value:
        "2":
          price: 100
          count: 6
          rusts_on: "4"
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 2, visit: 2}]
        "2+":
          price: 120
          same_card_as: "2"
          rusts_on: "4"
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 2, visit: 2}]
        "3":
          price: 200
          count: 5
          rusts_on: "6"
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 3, visit: 3}]
        "3+":
          price: 230
          same_card_as: "3"
          rusts_on: "6"
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 3, visit: 3}]
        "4":
          price: 300
          count: 4
          rusts_on: "8"
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
        "4+":
          price: 340
          same_card_as: "4"
          rusts_on: "8"
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
        "5":
          price: 500
          count: 3
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 5, visit: 5}]
        "5+":
          price: 550
          same_card_as: "5"
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 5, visit: 5}]
        "6":
          price: 600
          count: 2
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 6, visit: 6}]
        "6+":
          price: 660
          same_card_as: "6"
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 6, visit: 6}]
        "8":
          price: 800
          count: unlimited
          reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 8, visit: 8}]
        D: {price: 1100, same_card_as: "8", reach: unlimited}
        2E:
          price: 200
          count: unlimited
          available_from_phase: "5"
          reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 2}]
          ends: [[offboard]]
          other_rule: It must end at one particular off-board area.
      source: site
  assume:
    "2":
      price: 100
      count: 6
      rusts_on: "4"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 2, visit: 2}]
    "2+":
      price: 120
      same_card_as: "2"
      rusts_on: "4"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 2, visit: 2}]
    "3":
      price: 200
      count: 5
      rusts_on: "6"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 3, visit: 3}]
    "3+":
      price: 230
      same_card_as: "3"
      rusts_on: "6"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 3, visit: 3}]
    "4":
      price: 300
      count: 4
      rusts_on: "8"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
    "4+":
      price: 340
      same_card_as: "4"
      rusts_on: "8"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 4, visit: 4}]
    "5":
      price: 500
      count: 3
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 5, visit: 5}]
    "5+":
      price: 550
      same_card_as: "5"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 5, visit: 5}]
    "6":
      price: 600
      count: 2
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 6, visit: 6}]
    "6+":
      price: 660
      same_card_as: "6"
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 6, visit: 6}]
    "8":
      price: 800
      count: unlimited
      reach: [{kinds: [town]}, {kinds: [city, offboard], pay: 8, visit: 8}]
    D: {price: 1100, same_card_as: "8", reach: unlimited}
    2E:
      price: 200
      count: unlimited
      available_from_phase: "5"
      reach: [{kinds: [town], pay: 0}, {kinds: [city, offboard], pay: 2}]
      ends: [[offboard]]
      other_rule: It must end at one particular off-board area.
market:
  value:
    rows:
      - [0, 70, 80, 90, 100, 110, 120, 140, 160, 190, 220, 250, 280, 320, 360, 400, 450]
      - [0, 60, 70, 80, 90, 100, 110, 130, 150, 180, 210, 240, 270, 310, 350, 390, 440]
      - [0, 50, 60, 70, 80, 90, 100, 120, 140, 170, 200, 230, 260, 300]
      - [0, 40, 50, 60, 70, 80, 90, 110, 130, 160, 190]
      - [0, 30, 40, 50, 60, 70, 80, 100, 120]
      - [0, 20, 30, 40, 50, 60, 70]
      - [70, 80, 90, 100, 110, 120, 130, 140, 150, 160, 170, 180, 195, 210, 225, 240, 260, 280, 300,
          320, 340]
    zones:
      closes: [[0, 0, 0], [1, 0, 0], [2, 0, 0], [3, 0, 0], [4, 0, 0], [5, 0, 0]]
      ends_game: [[0, 16, 16], [6, 16, 16]]
      par: [[1, 5, 5], [2, 5, 5], [3, 5, 5], [4, 5, 5]]
      repar: [[6, 0, 15], [6, 17, 20]]
  source: site
loans: {value: {}, source: {work: list, at: "16"}}
receivership: {run_by: bank, source: {work: list, at: "16"}}
features:
  source: {work: list, at: "16"}
  bank_of_england: >-
    The Bank of England is a company that makes the loans, and the game can end with its sixteenth
    loan or the fifth receivership.
