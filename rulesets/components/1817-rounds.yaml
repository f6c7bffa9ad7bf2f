# The rounds of 1817 and its siblings, and the finer rules and options that they share.
source: site

rounds:
  auction: {label: Auction, turns: once, steps: [lot_auction]}
  stock: {label: SR, turns: players, steps: [trade_shares], after: [sold_out_rise]}
  operating:
    label: OR
    turns: operating
    before: [private_income]
    steps: [track, station, routes, dividend, trains, interest, loans]
    anytime: [powers]
  merger: {label: MR, turns: companies, steps: [merge_or_convert]}
  acquisition: {label: AR, turns: once, steps: [acquisitions]}
sequence:
  opening: [auction]
  cycle: [stock, {round: operating, times: phase, each_followed_by: [merger, acquisition]}]
last_set_rounds: [2, 3]
final_merger_round: true

certificates: {major: {share: 50, president: 100, par_zones: [par, safe_par]}}
launch_auction:
  kind: named
  company: major
  min_bid: 100
  max_bid: 400
  step: 5
  privates_pay: true
  sizes: {"2": [2], "3": [2, 5], "4": [5], "5": [5, 10], "6": [10]}
homes_by_kind: {major: {chosen: free_space}}
stations_by_size: {"2": 1, "5": 2, "10": 4}
most_stations: 8

split_sales: true
certificate_limit_exempt: privates
certificate_limit_changes: {counts: players}
redeeming: {stock_turn: whole}
upgrade_exits: most_in_cities
special_tiles: [X00]
route_bonuses: {markers: true}
obsolete_trains_count: true
emergency_sales: {keep_presidency: all, stock_round_limits: false}
bankrupt_assets: {companies: liquidate}

options:
  short-squeeze:
    name: Short squeeze
    summary: A company of which players hold more than 100% rises twice at the end of a stock round.
    shorts: {squeeze: true}
  five-shorts:
    name: Five shorts
    summary: No company may have more than five shorts.
    shorts: {limit: 5}
  modern-trains:
    name: Modern trains
    summary: A 7-train earns 10 more, and an 8-train 20, for each of its company's stations.
    bonuses:
      seven: {amount: 10, per: [station], trains: ["7"]}
      eight: {amount: 20, per: [station], trains: ["8"]}
