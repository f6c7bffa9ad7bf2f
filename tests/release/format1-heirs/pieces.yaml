tiles: {7: 3, 8: 5, 9: 4, 4: 1, 58: 1, 5: 2, 6: 3, 57: 3, 23: 1, 24: 1, 26: 1, 27: 1, 14: 2, 15: 3, 619: 2}
corporations:
  NR: {name: Norwick Railway, home: B2, stations: 2}
  SC: {name: Salt Coast Line, home: B6, stations: 3}
  HR: {name: Highcliff Railway, home: D2, stations: 2}
  EH: {name: Eastmouth Harbour, home: E5, stations: 2}
privates:
  Tram: {name: Kingstown Tramway, price: 20, income: 5}
  Quarry:
    price: 50
    income: 10
    powers:
      blasting:
        when: [always]
        if: {owner: corporation}
        do: {kind: terrain_discount, terrain: mountain, amount: 60}
rounds:
  auction:
    label: Auction
    turns: once
    steps: [waterfall_auction]
    anytime: [powers]
  stock:
    label: SR
    turns: players
    steps: [trade_shares]
    anytime: [powers]
    after: [sold_out_rise]
  operating:
    label: OR
    turns: operating
    before: [private_income, home_stations]
    steps: [home_stations, track, station, routes, dividend, trains, last_call]
    anytime: [buy_privates, powers]
sequence:
  opening: [auction]
  cycle:
  - stock
  - {round: operating, times: phase}
certificates:
  major: {share: 10, president: 20}
