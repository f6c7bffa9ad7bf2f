name: The fifth share sold still pays the treasury, at par
ruleset: "1856"
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {cash: 100, shares: {GW: 40}}, Ben: {}, Cy: {}}
  corporations: {GW: {par: 70, price: 90}}
when: [{action: buy_share, corporation: GW}]
then: {players: {Ann: {cash: 30}}, corporations: {GW: {cash: 70, escrow: 0}}}
---
name: The sixth goes into escrow
ruleset: "1856"
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {cash: 100, shares: {GW: 50}}, Ben: {}, Cy: {}}
  corporations: {GW: {par: 70}}
when: [{action: buy_share, corporation: GW}]
then: {corporations: {GW: {cash: 0, escrow: 70}}}
---
name: A company started after the last 4-train has no escrow
ruleset: "1856"
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {cash: 100, shares: {GW: 50}}, Ben: {}, Cy: {}}
  corporations: {GW: {par: 70}}
  phase: 4
  bank_trains: {"4": 0}
when: [{action: buy_share, corporation: GW}]
then: {corporations: {GW: {cash: 70, escrow: 0}}}
---
name: One started after the last 5-train gets ten times par at 60%
ruleset: "1856"
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {cash: 100, shares: {GW: 50}}, Ben: {}, Cy: {}}
  corporations: {GW: {par: 70}}
  phase: 5
  bank_trains: {"5": 0}
when: [{action: buy_share, corporation: GW}]
then: {corporations: {GW: {cash: 700, floated: true}}}
---
name: One that started earlier keeps its terms
ruleset: "1856"
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {cash: 100, shares: {GW: 50}}, Ben: {}, Cy: {}}
  corporations: {GW: {par: 70, cash: 350, escrow: 0}}
  phase: 5
  bank_trains: {"5": 0}
when: [{action: buy_share, corporation: GW}]
then: {corporations: {GW: {cash: 350, escrow: 70, floated: true}}}
---
name: The last 2-train stops a company of which only 20% is sold
ruleset: "1856"
given:
  round: {kind: operating, to_act: GW, step: trains}
  players: {Ann: {shares: {GW: 20, CA: 20, GT: 30}}, Ben: {}, Cy: {}}
  corporations: {GW: {par: 100, cash: 100}, CA: {par: 80, operated: false}, GT: {par: 70, operated: false}}
  bank_trains: {"2": 1}
when: [{action: buy_train, train: "2", price: 100}]
then: {corporations: {GW: {floated: true}, CA: {floated: false}, GT: {floated: true}}}
---
name: The last but one does not
ruleset: "1856"
given:
  round: {kind: operating, to_act: GW, step: trains}
  players: {Ann: {shares: {GW: 20, CA: 20}}, Ben: {}, Cy: {}}
  corporations: {GW: {par: 100, cash: 100}, CA: {par: 80, operated: false}}
  bank_trains: {"2": 2}
when: [{action: buy_train, train: "2", price: 100}]
then: {corporations: {CA: {floated: true}}}
---
name: The share just bought cannot be sold
ruleset: "1856"
given:
  round: {kind: stock, cycle: 2, to_act: Ben}
  players: {Ann: {shares: {GW: 30}}, Ben: {shares: {GW: 10}}, Cy: {}}
  corporations: {GW: {par: 70}}
when: [{action: buy_share, corporation: GW}, {action: sell_shares, corporation: GW, percent: 20}]
then: {refused: sell_just_bought}
---
name: An older one can
ruleset: "1856"
given:
  round: {kind: stock, cycle: 2, to_act: Ben}
  players: {Ann: {shares: {GW: 30}}, Ben: {shares: {GW: 10}}, Cy: {}}
  corporations: {GW: {par: 70}}
when: [{action: buy_share, corporation: GW}, {action: sell_shares, corporation: GW, percent: 10}]
then: {players: {Ben: {shares: {GW: 10}}}}
---
name: The CGR cannot be started
ruleset: "1856"
given: {round: {kind: stock, to_act: Ann}, players: {Ann: {}, Ben: {}, Cy: {}}}
when: [{action: par, corporation: CGR, price: 100}]
then: {refused: nationalisation}
---
name: Three debtors make twenty shares, at the mean of the two higher prices, and operate next
ruleset: "1856"
given:
  round: {kind: operating, to_act: GW, step: trains}
  players:
    Ann: {shares: {GW: 60, GT: 30, WR: 20}}
    Ben: {shares: {CA: 60, GT: 10, WR: 20}}
    Cy: {shares: {CA: 30, GT: 60, WR: 40}}
  corporations:
    GW: {par: 100, price: 200, cash: 700}
    CA: {par: 100, price: 150, cash: 130, loans: 2, pool_percent: 10, stations: [D17]}
    GT: {par: 100, price: 125, cash: 20, loans: 1, trains: ["5"], stations: [P9, N11.1]}
    WR: {par: 70, loans: 1, stations: [O16]}
  phase: 5
  bank_trains: {"5": 0}
when:
  - {action: buy_train, train: "6", price: 700}
  - {action: merge, by: CA, corporation: CGR}
  - {action: merge, by: GT, corporation: CGR}
  - {action: merge, by: WR, corporation: CGR}
then:
  players: {Ann: {shares: {CGR: 10}}, Ben: {shares: {CGR: 20}}, Cy: {shares: {CGR: 30}, certificates: 3}}
  corporations:
    CA: {closed: true}
    CGR:
      {size: 20, price: 125, row: 0, president: Cy, pool_percent: 10, cash: 50, loans: 0, trains: ["5"],
       stations: [D17, P9, O16, N11.1], stations_left: 6}
  round: {to_act: CGR}
---
name: A president may pay instead, and then no CGR forms
ruleset: "1856"
given:
  round: {kind: operating, to_act: GW, step: trains}
  players: {Ann: {shares: {GW: 60}}, Ben: {cash: 70, shares: {CA: 60}}, Cy: {}}
  corporations: {GW: {par: 100, cash: 700}, CA: {par: 70, cash: 130, loans: 2}}
  phase: 5
  bank_trains: {"5": 0}
when: [{action: buy_train, train: "6", price: 700}, {action: pass, by: CA}]
then: {players: {Ben: {cash: 0}}, corporations: {CA: {cash: 0, loans: 0}, CGR: {closed: true}}}
---
name: But only from cash in hand
ruleset: "1856"
given:
  round: {kind: operating, to_act: GW, step: trains}
  players: {Ann: {shares: {GW: 60}}, Ben: {cash: 69, shares: {CA: 60}}, Cy: {}}
  corporations: {GW: {par: 100, cash: 700}, CA: {par: 70, cash: 130, loans: 2}}
  phase: 5
  bank_trains: {"5": 0}
when: [{action: buy_train, train: "6", price: 700}, {action: pass, by: CA}]
then: {refused: cash}
---
name: A buyer that merges loses its turn, and the CGR waits for the next round at no less than 100
ruleset: "1856"
given:
  round: {kind: operating, to_act: GW, step: trains}
  players: {Ann: {shares: {GW: 60}}, Ben: {shares: {CA: 60}}, Cy: {}}
  corporations: {GW: {par: 80, cash: 700, loans: 1}, CA: {par: 70}}
  phase: 5
  bank_trains: {"5": 0}
when: [{action: buy_train, train: "6", price: 700}, {action: merge, by: GW, corporation: CGR}]
then: {corporations: {CGR: {size: 10, price: 100, ipo_percent: 70, trains: ["6"]}}, round: {to_act: CA}}
---
name: With both cities of a hex the CGR removes one, and it discards its 4s before a permanent train
ruleset: "1856"
given:
  round: {kind: operating, to_act: GW, step: trains}
  players: {Ann: {shares: {GW: 60}}, Ben: {shares: {CA: 60}}, Cy: {shares: {GT: 60}}}
  corporations:
    GW: {par: 100, cash: 700}
    CA: {par: 80, loans: 1, trains: ["4", "5"], stations: [D17, N17.0]}
    GT: {par: 70, loans: 1, trains: ["4", "5"], stations: [P9, N17.1]}
  bank_trains: {"5": 0}
when:
  - {action: buy_train, train: "6", price: 700}
  - {action: merge, by: CA, corporation: CGR}
  - {action: merge, by: GT, corporation: CGR}
  - {action: remove_station, hex: N17, stop: 0}
  - {action: discard_train, train: "4"}
  - {action: discard_train, train: "4"}
then:
  corporations: {CGR: {president: Ben, stations: [D17, P9, N17.1], stations_left: 7, trains: ["5", "5"]}}
  pool_trains: ["4", "4"]
---
name: It may not discard one of two permanent trains
ruleset: "1856"
given:
  round: {kind: operating, to_act: GW, step: trains}
  players: {Ann: {shares: {GW: 60}}, Ben: {shares: {CA: 60}}, Cy: {shares: {GT: 60}}}
  corporations:
    GW: {par: 100, cash: 700}
    CA: {par: 80, loans: 1, trains: ["4", "5"]}
    GT: {par: 70, loans: 1, trains: ["4", "5"]}
  bank_trains: {"5": 0}
when:
  - {action: buy_train, train: "6", price: 700}
  - {action: merge, by: CA, corporation: CGR}
  - {action: merge, by: GT, corporation: CGR}
  - {action: discard_train, train: "5"}
then: {refused: nationalisation}
---
name: A president with one share buys the other, and the offering keeps its certificate
ruleset: "1856"
given:
  round: {kind: operating, number: 3, to_act: GW, step: trains}
  players: {Ann: {shares: {GW: 60}}, Ben: {cash: 100, shares: {CA: 30}}, Cy: {}}
  corporations: {CA: {par: 100, loans: 1, floated: true}, GW: {par: 70, cash: 700}}
  phase: 5
  bank_trains: {"5": 0}
  priority: Ben
when:
  - {action: buy_train, train: "6", price: 700}
  - {action: merge, by: CA, corporation: CGR}
  - {action: buy_share, by: Ben, corporation: CGR}
then: {players: {Ben: {cash: 0, shares: {CGR: 20}}}, corporations: {CGR: {ipo_percent: 80, cash: 0}}}
---
name: That president may not pass
ruleset: "1856"
given:
  round: {kind: operating, number: 3, to_act: GW, step: trains}
  players: {Ann: {shares: {GW: 60}}, Ben: {cash: 100, shares: {CA: 30}}, Cy: {}}
  corporations: {CA: {par: 100, loans: 1, floated: true}, GW: {par: 70, cash: 700}}
  phase: 5
  bank_trains: {"5": 0}
  priority: Ben
when:
  - {action: buy_train, train: "6", price: 700}
  - {action: merge, by: CA, corporation: CGR}
  - {action: pass, by: Ben}
then: {refused: nationalisation}
---
name: If the share cannot be paid for the game ends, and no cash is lost
ruleset: "1856"
given:
  round: {kind: operating, number: 3, to_act: GW, step: trains}
  players: {Ann: {shares: {GW: 60}}, Ben: {cash: 99, shares: {CA: 30}}, Cy: {}}
  corporations: {CA: {par: 100, loans: 1, floated: true}, GW: {par: 70, cash: 700}}
  phase: 5
  bank_trains: {"5": 0}
  priority: Ben
when: [{action: buy_train, train: "6", price: 700}, {action: merge, by: CA, corporation: CGR}]
then: {end: bankrupt, players: {Ben: {cash: 99, worth: 199}}}
---
name: Another holder who buys first takes the presidency
ruleset: "1856"
given:
  round: {kind: operating, number: 3, to_act: GW, step: trains}
  players: {Ann: {shares: {GW: 60}}, Ben: {cash: 0, shares: {CA: 30}}, Cy: {cash: 100, shares: {CA: 20}}}
  corporations: {CA: {par: 100, loans: 1, floated: true}, GW: {par: 70, cash: 700}}
  phase: 5
  bank_trains: {"5": 0}
  priority: Cy
when:
  - {action: buy_train, train: "6", price: 700}
  - {action: merge, by: CA, corporation: CGR}
  - {action: buy_share, by: Cy, corporation: CGR}
then:
  players: {Ben: {shares: {CGR: 10}}, Cy: {shares: {CGR: 20}}}
  corporations: {CGR: {president: Cy, ipo_percent: 70}}
---
name: The CGR runs a borrowed D, withholds, keeps its price and gives the train back
ruleset: "1856"
given:
  round: {kind: operating, to_act: CGR, step: borrow_train}
  players: {Ann: {shares: {CGR: 60}}, Ben: {}, Cy: {}}
  corporations: {CGR: {price: 110, row: 0, stations: [N3]}}
  phase: 6
  hexes: {N3: {tile: "57", rotation: 1}}
when: [{action: borrow_train}, {action: run_routes}]
then: {corporations: {CGR: {cash: 80, price: 110, trains: []}}, phase: "6"}
---
name: With more than 1100 it must buy a permanent train
ruleset: "1856"
given:
  round: {kind: operating, to_act: CGR, step: trains}
  players: {Ann: {shares: {CGR: 60}}, Ben: {}, Cy: {}}
  corporations: {CGR: {price: 110, cash: 1101}}
  phase: 6
when: [{action: pass}]
then: {refused: nationalisation}
---
name: With more than 750 and a 4 it must too
ruleset: "1856"
given:
  round: {kind: operating, to_act: CGR, step: trains}
  players: {Ann: {shares: {CGR: 60}}, Ben: {}, Cy: {}}
  corporations: {CGR: {price: 110, cash: 751, trains: ["4"]}}
  phase: 6
when: [{action: pass}]
then: {refused: nationalisation}
---
name: With 1100 it need not, though it has a route and no train
ruleset: "1856"
given:
  round: {kind: operating, to_act: CGR, step: trains}
  players: {Ann: {shares: {CGR: 60}}, Ben: {}, Cy: {}}
  corporations: {CGR: {price: 110, cash: 1100, stations: [N3]}}
  phase: 6
  hexes: {N3: {tile: "57", rotation: 1}}
when: [{action: pass}]
then: {corporations: {CGR: {cash: 1100, trains: []}}}
---
name: It buys no 4-train
ruleset: "1856"
given:
  round: {kind: operating, to_act: CGR, step: trains}
  players: {Ann: {shares: {CGR: 60}}, Ben: {}, Cy: {}}
  corporations: {CGR: {price: 110, cash: 700}}
  phase: 6
  pool_trains: ["4"]
when: [{action: buy_train, train: "4", price: 350, source: pool}]
then: {refused: permanent_trains_only}
---
name: Of twenty shares, each holder's dividend is rounded up
ruleset: "1856"
given:
  round: {kind: operating, to_act: CGR, step: routes}
  players: {Ann: {cash: 0, shares: {CGR: 15}}, Ben: {}, Cy: {}}
  corporations: {CGR: {price: 110, row: 0, size: 20, pool_percent: 5, trains: ["5"], stations: [N3]}}
  phase: 6
  hexes: {N3: {tile: "5", rotation: 0}}
when: [{action: run_routes}, {action: dividend, kind: payout}]
then: {players: {Ann: {cash: 8}}, corporations: {CGR: {cash: 3, price: 125}}}
---
name: A sale does not move the price of a CGR that has had no permanent train
ruleset: "1856"
given:
  round: {kind: stock, cycle: 5, to_act: Ann}
  players: {Ann: {shares: {CGR: 60}}, Ben: {}, Cy: {}}
  corporations: {CGR: {price: 110, row: 0}}
  phase: 6
when: [{action: sell_shares, corporation: CGR, percent: 20}]
then: {corporations: {CGR: {price: 110}}}
---
name: With one, a sale moves it, but never onto a closing space
ruleset: "1856"
given:
  round: {kind: stock, cycle: 5, to_act: Ann}
  players: {Ann: {shares: {CGR: 60}}, Ben: {}, Cy: {}}
  corporations: {CGR: {row: 7, column: 0, trains: ["6"]}}
when: [{action: sell_shares, corporation: CGR, percent: 30}]
then: {corporations: {CGR: {price: 30, row: 8}}}
---
name: The offering is closed while the pool holds over half
ruleset: "1856"
given:
  round: {kind: stock, cycle: 5, to_act: Ann}
  players: {Ann: {shares: {CGR: 20}}, Ben: {}, Cy: {}}
  corporations: {CGR: {price: 110, pool_percent: 60}}
  phase: 6
when: [{action: buy_share, corporation: CGR}]
then: {refused: nationalisation}
---
name: Hamilton alone takes the gray tile
ruleset: "1856"
given:
  round: {kind: operating, to_act: THB, step: track}
  players: {Ann: {shares: {THB: 60}}, Ben: {}, Cy: {}}
  corporations: {THB: {par: 100, stations: [L15.0]}}
  phase: 6
  hexes: {L15: {tile: "66", rotation: 0}}
when: [{action: lay_tile, hex: L15, tile: "123", rotation: 5}]
then: {hexes: {L15: {tile: "123"}}, corporations: {THB: {stations: [L15]}}}
---
name: The 8-train rusts the 4s in its variant
ruleset: 1856+eight-train-variant
given:
  round: {kind: operating, to_act: GW, step: trains}
  players: {Ann: {shares: {GW: 60}}, Ben: {}, Cy: {}}
  corporations: {GW: {par: 100, cash: 650, trains: ["4", "4"]}}
  phase: 6
when: [{action: buy_train, train: "8", price: 650, trade_in: "4"}]
then: {phase: "8", corporations: {GW: {trains: ["8"]}}}
---
name: Track from either city of a home hex reaches the destination
ruleset: "1856"
given:
  round: {kind: operating, to_act: THB, step: track}
  players: {Ann: {shares: {THB: 60}}, Ben: {}, Cy: {}}
  corporations: {THB: {par: 100, escrow: 100, stations: [L15.0]}}
  phase: 3
  hexes:
    L15: {tile: "59", rotation: 1}
    L13: {tile: "6", rotation: 0}
    K12: {tile: "9", rotation: 2}
    J11: {tile: "57", rotation: 2}
when: [{action: pass}]
then: {corporations: {THB: {arrived: true, cash: 100, escrow: 0}}}
---
name: In a forced purchase the CGR is helped to the cheapest permanent train, though the pool has a 4
ruleset: "1856"
given:
  round: {kind: operating, to_act: GW, step: trains}
  players: {Ann: {cash: 100, shares: {CGR: 60, GW: 60}}, Ben: {}, Cy: {}}
  corporations:
    GW: {par: 100, price: 200, cash: 550, trains: ["4"]}
    CGR: {price: 110, cash: 50, trains: ["5"], stations: [N3]}
  phase: 6
  pool_trains: ["4"]
  bank_trains: {"5": 0, "6": 1}
  hexes: {N3: {tile: "57", rotation: 1}}
when:
  - {action: buy_train, train: "5", price: 550, from: CGR}
  - {by: CGR, action: buy_train, train: "6", price: 700}
then: {players: {Ann: {cash: 0}}, corporations: {CGR: {cash: 0, trains: ["6"]}}}
