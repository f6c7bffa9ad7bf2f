# The kinds of company and the rounds that 1861 and 1867, designed by Ian D. Wilson, have in common.
certificates:
  source: site
  minor:
    share: 100
    president: 100
    price_multiple: 2
    pays: half
    par_zones: [par_1, par]
    ceiling_zone: max_price
    skips: [issue_or_redeem]
  major: {share: 10, president: 20, par_zones: [par, par_2]}
  national:
    share: 100
    president: 100
    priced: false
    pays: nothing
    skips: [issue_or_redeem, track, station, buy_privates, last_call, trains]

rounds:
  source: site
  auction: {label: Auction, turns: once, steps: [lot_auction]}
  stock: {label: SR, turns: players, steps: [trade_shares], after: [sold_out_rise]}
  operating:
    label: OR
    turns: operating
    before: [private_income]
    steps: [home_stations, issue_or_redeem, track, station, routes, dividend, last_call, interest,
        loans, trains, last_call]
    anytime: [buy_privates]
  merger: {label: MR, turns: companies, steps: [merge_or_convert]}

sequence:
  source: site
  opening: [auction]
  cycle:
    - stock
    - round: operating
      times: phase
      each_followed_by: [{round: merger, from_phase: "3", until_phase: "8"}]

opening_auction: {value: {lots: in_order, price_drop: 5, next_turn: after_winner}, source: site}
launch_auction:
  kind: named
  company: minor
  min_bid: 100
  step: 5
  counts_for: winner
  next_turn: after_winner
  source: site
upgrade_exits: {value: most_in_cities, source: site}
