# The rounds of a game in the manner of 1830: an auction, then stock rounds and sets of operating rounds.
rounds:
  source: site
  auction: {label: Auction, turns: once, steps: [waterfall_auction], anytime: [powers]}
  stock: {label: SR, turns: players, steps: [trade_shares], anytime: [powers], after: [sold_out_rise]}
  operating:
    label: OR
    turns: operating
    before: [private_income, home_stations]
    steps: [home_stations, track, station, routes, dividend, trains, last_call]
    anytime: [buy_privates, powers]

sequence:
  source: site
  opening: [auction]
  cycle: [stock, {round: operating, times: phase}]
