# The rounds, kinds of company and finer rules that 1846 shares with the games that follow it.
source: site

rounds:
  draft: {label: Draft, turns: once, steps: [draft]}
  stock: {label: SR, turns: players, steps: [trade_shares], after: [sold_out_rise]}
  operating:
    label: OR
    turns: operating
    before: [private_income]
    steps: [track_and_station, routes, dividend, trains, last_call]
    anytime: [buy_privates, powers]
sequence:
  opening: [draft]
  cycle: [stock, {round: operating, times: phase}]

certificates:
  major: {share: 10, president: 20}
  minor:
    share: 100
    president: 100
    priced: false
    pays: half
    skips: [trains, last_call, buy_privates]

split_sales: false
closing_company: {trains: removed}
issuing: {price: one_space_left, drop: none, most: players_less_pool, first_turn: true}
redeeming: {price: one_space_right}
minimum_tile_cost: 20
emergency_issue: {spaces_lower: 1}
emergency_sales: {keep_presidency: buyer, once_per_company: true, may_close_buyer: false}
bankrupt_assets: {shares_paid: true, cash: company}
all_closed_end: true
end_precedence: soonest
