# A small game of our own, on which one rule of any title can be played. See docs/compare.md.
# Its options set the stage for rules that need more, such as minors or a merger round. One that is
# named for-... is applied only to an answer that cannot run without it.
id: neutral
name: The neutral game
source: rules18xx
summary: A plain game on which reports try one rule at a time.

players: {min: 1, max: 12}
currency: "{}"
bank_size: 30000
starting_cash: 500
certificate_limit: 40
certificate_limit_exempt: colored_zones
certificates: {major: {share: 10, president: 20}}
corporations:
  North: {name: Northern, home: A1, stations: 4}
  South: {name: Southern, home: A7, stations: 4}
privates:
  Ferry: {name: Ferry, price: 20, income: 5}
  Mine: {name: Mine, price: 80, income: 15}
  Bridge: {name: Bridge, price: 120, income: 20}
map:
  layout: pointy
  hexes: {A1: "city=revenue:0", A3: "", A5: "", A7: "city=revenue:0"}
tiles: {"8": 4, "9": 8, "14": 2, "23": 2, "24": 2, "57": 4}
market:
  rows:
    - [70, 80, 90, 100, 110, 120, 135, 150, 165, 180, 200, 220, 245, 270, 300]
    - [60, 70, 80, 90, 100, 110, 120, 135, 150]
    - [50, 60, 70, 80, 90, 100]
    - [40, 50, 60, 70, 80]
    - [30, 40, 50, 60]
    - [0, 20, 30, 40]
  zones:
    par: [[0, 3, 3], [1, 3, 3], [2, 3, 3], [3, 3, 3]]
    yellow: [[2, 0, 0]]
    orange: [[3, 0, 0]]
    brown: [[4, 0, 0]]
    closes: [[5, 0, 0]]
    ends_game: [[0, 14, 14]]
trains:
  "2": {price: 100, count: 7, rusts_on: "4", reach: 2}
  "3": {price: 200, count: 6, rusts_on: "6", reach: 3}
  "4": {price: 300, count: 5, rusts_on: "8", reach: 4}
  "5": {price: 500, count: 4, reach: 5}
  "6": {price: 600, count: 3, reach: 6}
  "7": {price: 700, count: 3, reach: 7}
  "8": {price: 800, count: 3, reach: 8}
  D: {price: 1000, count: 3, trade_in: {"5": 200}, reach: unlimited}
phases:
  "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 1}
  "3": {starts_on: "3", train_limit: 4, tile_colors: [yellow, green], operating_rounds: 1}
  "4": {starts_on: "4", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 1}
  "5": {starts_on: "5", train_limit: 3, tile_colors: [yellow, green], operating_rounds: 2}
  "6": {starts_on: "6", train_limit: 2, tile_colors: [yellow, green], operating_rounds: 2}
  "7": {starts_on: "7", train_limit: 2, tile_colors: [yellow, green], operating_rounds: 2}
  "8": {starts_on: "8", train_limit: 2, tile_colors: [yellow, green], operating_rounds: 2}
  D: {starts_on: D, train_limit: 2, tile_colors: [yellow, green], operating_rounds: 2}
rounds:
  stock: {label: SR, turns: players, steps: [trade_shares], after: [sold_out_rise]}
  operating:
    label: OR
    turns: operating
    before: [private_income, home_stations]
    steps: [home_stations, track, station, routes, dividend, trains]
    anytime: [buy_privates]
sequence: {opening: [], cycle: [stock, {round: operating, times: phase}]}

stock_turn_order: sell_buy_sell
first_sale: any_time
pool_limit: 50
holding_limit: 60
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up}
float_percent: 60
capitalisation: full
operating_order: {groups: [{by: price}], ties: [rightmost, top_of_stack], resort: each_turn}
tile_lays: 1
token_costs: [0, 40, 100]
town_counting: counted
dividend_move: {one_space: any}
treasury_dividends: pool
must_own_train: if_route
private_buy_in: {from: "3", min_percent: 50, max_percent: 200}
buys_per_turn: 1
starting_price: chosen_par
tokens_per_turn: 1
token_reach: connected
home_token_timing: first_turn
tile_lay_reach: connected
upgrade_rule: semi_restrictive
route_min_stops: 2
end_in_blocked_city: allowed
pass_blocked_city: forbidden
same_hex_twice: allowed
end_at_town: true
withhold_move: left
train_trading: {min_price: 1}
forced_train: {choice: cheapest, pool: true, from_company: never}
bankruptcy: ends_game
bank_break_in_or: this_set
bank_break_in_sr: next_set

options:
  auction:
    name: An opening auction
    rounds: {auction: {label: Auction, turns: once, steps: [waterfall_auction]}}
    sequence: {opening: [auction]}
    advance_bids: {opening_margin: 5, step: 5}
    unsold_private: no_discount
  one-phase:
    name: One phase
    private_buy_in: never
    phases:
      replace: true
      "2": {train_limit: 4, tile_colors: [yellow], operating_rounds: 2}
  minors:
    name: Minor companies
    certificates: {minor: {share: 100, president: 100, price_multiple: 2}}
    corporations: {Branch: {name: Branch Line, kind: minor, stations: 2}}
    float_percent: president
    capitalisation: incremental
  five-shares:
    name: Companies of five shares
    certificates: {major: {share: 20, president: 40}}
    capitalisation: incremental
    float_percent: president
    stations_by_size: {"5": 2, "10": 4}
  own-shares:
    name: Companies that deal in their own shares
    capitalisation: incremental
    company_sales: allowed
    company_purchases: {own_shares: operating_round, privates: true}
  merger-round:
    name: A merger round
    market: {zones: {convert_range: [[0, 3, 8]]}}
    rounds: {merger: {label: MR, turns: companies, steps: [merge_or_convert]}}
    sequence: {cycle: [stock, {round: operating, times: phase}, merger]}
  order-by-cash:
    name: Seats by cash
    stock_round_end: {ends_on: no_trade, priority: cash}
  players-drop-out:
    name: Play goes on after a bankruptcy
    bankruptcy: player_out
  destinations:
    name: A company with a destination
    corporations: {North: {destination: A7}}
    capitalisation: incremental
    rounds:
      operating: {steps: [home_stations, track, destinations, station, routes, dividend, trains]}
  national:
    name: A national railway
    certificates: {national: {share: 100, president: 100, priced: false}}
    corporations: {Crown: {name: Crown Railway, kind: national, stations: 4}}
    nationalisation:
      company: Crown
      absorbs: failed
      compensation: market_price
      assets: stations_only
      run_by: nobody
  no-duty:
    name: No duty to own a train
    must_own_train: never
  takeovers:
    name: Companies that buy companies
    rounds:
      operating: {steps: [home_stations, acquire_minor, track, station, routes, dividend, trains]}
      acquisition: {label: AR, turns: once, steps: [acquisitions]}
    sequence: {cycle: [stock, {round: operating, times: phase}, acquisition]}
  two-tiles:
    name: Two free tiles a turn
    tile_lays: {tiles: 2, upgrades: alone, fees: none, placement: free, first_turn_extra: 0}
  for-bids:
    name: Minors that are started by a bid
    includes: [minors]
    launch_auction: {kind: named, company: minor, min_bid: 100, step: 5}
  for-printed-prices:
    name: Printed starting prices
    includes: [minors]
    corporations: {North: {par: 80}, South: {par: 80}, Branch: {par: 80}}
  ledge:
    name: A ledge in the market
    market: {zones: {ignore_one_sale: [[2, 3, 5], [3, 3, 4]]}}
  loans:
    name: Loans
    loans:
      amount: 100
      taken: by_choice
      limit: 3
      interest: 10
      interest_due: after_trains
      repayment: by_choice
      unpaid: president_pays
  buy-backs:
    name: Companies that buy their shares back
    company_purchases: {own_shares: stock_round, privates: true}
  obsolete-trains:
    name: Trains that run once more before they rust
    trains: {"2": {obsolete_on: "3"}}
  last-phase-ends:
    name: The last phase ends the game
    last_phase_end: next_set
  debts:
    name: Players who borrow
    bankruptcy: debt
  for-bid-boxes:
    name: Bid boxes that are settled after a stock round
    rounds: {stock: {after: [sold_out_rise, settle_bids]}}
    privates: {Bridge: {concession: North}}
    concessions: {starts: named_major}
  for-concessions:
    name: A private that is a concession
    privates: {Bridge: {concession: North}}
  for-final-exchange:
    name: A round in which the last minors are exchanged
    rounds: {exchange: {label: FER, turns: minor_owners, steps: [final_exchange]}}
  for-company-auctions:
    name: Companies that are sold to one another
    acquisition: {target: any, by: auction, when: acquisition_round, bid_step: 10}
    rounds: {acquisition: {label: AR, turns: once, steps: [acquisitions]}}
    sequence: {cycle: [stock, {round: operating, times: phase}, acquisition]}
  large-payouts:
    name: Only a large payout raises the price
    dividend_move: {one_space: 100}
  by-shares:
    name: Capital that comes share by share
    capitalisation: incremental
  unpriced-minors:
    name: Minor companies with no share price
    certificates: {minor: {share: 100, president: 100, priced: false}}
    corporations: {Branch: {name: Branch Line, kind: minor, stations: 1}}
  narrow-city:
    name: A green city with three exits
    tiles: {"205": 1}
  twin-home:
    name: A home on a hex with two cities
    map:
      hexes:
        A5: {color: yellow, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0"}
        A7: {color: gray, code: "city=revenue:30;city=revenue:30;path=a:1,b:_0"}
  no-homes:
    name: A major with no printed home
    corporations: {South: {replace: true, name: Southern, stations: 4}}
  no-privates:
    name: No privates
    privates: {replace: true}
  equal-mergers:
    name: Mergers of companies of one size
    mergers: {like: "1817"}
  merger-after-each:
    name: A merger round after each operating round
    rounds: {merger: {label: MR, turns: companies, steps: [merge_or_convert]}}
    sequence: {cycle: [stock, {round: operating, times: phase, each_followed_by: [merger]}]}
