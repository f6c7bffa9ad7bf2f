name: A payout goes to the holders, pool shares pay the treasury, and the price moves right
ruleset: "1889"
given:
  round: {kind: operating, to_act: IR, revenue: 100}
  players: {Aiko: {cash: 0, shares: {IR: 50}}, Ben: {cash: 0, shares: {IR: 10}}}
  corporations: {IR: {par: 100, pool_percent: 20, trains: [2]}}
when:
  - {action: dividend, kind: payout}
then:
  players: {Aiko: {cash: 50}, Ben: {cash: 10}}
  corporations: {IR: {cash: 20, price: 110}}
---
name: Withheld revenue goes to the treasury, and the price moves left
ruleset: "1889"
given:
  round: {kind: operating, to_act: IR, revenue: 100}
  players: {Aiko: {cash: 0, shares: {IR: 50}}, Ben: {}}
  corporations: {IR: {par: 100, trains: [2]}}
when:
  - {action: dividend, kind: withhold}
then:
  players: {Aiko: {cash: 0}}
  corporations: {IR: {cash: 100, price: 90}}
---
name: A tile that joins home to an off-board area gives a route
ruleset: "1889"
given:
  round: {kind: operating, to_act: IR}
  players: {Aiko: {shares: {IR: 50}}, Ben: {}}
  corporations: {IR: {par: 100, trains: [2]}}
when:
  - {action: lay_tile, hex: E2, tile: 57, rotation: 1}
  - {action: run_routes}
then:
  hexes: {E2: {tile: 57}}
  revenue: 50  # Matsuyama 20 and Imabari 30
---
name: Imabari pays more once brown tiles are out
ruleset: "1889"
given:
  round: {kind: operating, to_act: IR}
  players: {Aiko: {shares: {IR: 50}}, Ben: {}}
  corporations: {IR: {par: 100, trains: [5]}}
  hexes: {E2: {tile: 57, rotation: 1}}
then: {phase: 5, revenue: 80}
---
name: Track must connect to a station
ruleset: "1889"
given:
  round: {kind: operating, to_act: IR}
  players: {Aiko: {shares: {IR: 50}}, Ben: {}}
  corporations: {IR: {par: 100, trains: [2]}}
when:
  - {action: lay_tile, hex: H3, tile: 9, rotation: 1}
then: {refused: tile_lay_reach, hexes: {H3: {tile: none}}}
---
name: A second station costs 40
ruleset: "1889"
given:
  round: {kind: operating, to_act: IR}
  players: {Aiko: {shares: {IR: 50}}, Ben: {}}
  corporations: {IR: {par: 100, cash: 100, trains: [2]}}
  hexes: {E2: {tile: 5, rotation: 4}, F3: {tile: 57, rotation: 2}}
when:
  - {action: place_station, hex: F3}
then:
  corporations: {IR: {cash: 60, stations: [E2, F3]}}
---
name: The first 4-train rusts the 2-trains
ruleset: "1889"
given:
  round: {kind: operating, to_act: IR, step: trains}
  players: {Aiko: {shares: {IR: 50}}, Ben: {shares: {UR: 50}}}
  corporations: {IR: {par: 100, cash: 300, trains: [2, 3]}, UR: {par: 65, trains: [2, 2]}}
  bank_trains: {3: 0}
when:
  - {action: buy_train, train: 4}
then:
  phase: 4
  corporations: {IR: {cash: 0, trains: [3, 4]}, UR: {trains: []}}
  bank_trains: {4: 3}
---
name: No 4-train is sold while a 3-train is left
ruleset: "1889"
given:
  round: {kind: operating, to_act: IR, step: trains}
  players: {Aiko: {shares: {IR: 50}}, Ben: {}}
  corporations: {IR: {par: 100, cash: 300, trains: [2, 3]}}
  bank_trains: {3: 1}
when:
  - {action: buy_train, train: 4}
then: {refused: trains, phase: 3}
---
name: The first 5-train closes the privates, but for a player's ferry
ruleset: "1889"
given:
  round: {kind: operating, to_act: IR, step: trains}
  players: {Aiko: {shares: {IR: 50}, privates: [SIR]}, Ben: {privates: [UTF]}, Cleo: {}, Dev: {}}
  corporations: {IR: {par: 100, cash: 450, trains: [4]}}
  bank_trains: {4: 0}
when:
  - {action: buy_train, train: 5}
then:
  players: {Aiko: {privates: []}, Ben: {privates: [UTF]}}
---
name: Privates pay as an operating round begins
ruleset: "1889"
given:
  round: {kind: operating}
  players: {Aiko: {cash: 0, shares: {IR: 50}, privates: [ER, DR]}, Ben: {cash: 0}}
  corporations: {IR: {par: 100, trains: [2]}}
then:
  players: {Aiko: {cash: 25}, Ben: {cash: 0}}
---
name: A president makes up the price of a train that must be bought
ruleset: "1889"
given:
  round: {kind: operating, to_act: IR, step: trains}
  players: {Aiko: {cash: 100, shares: {IR: 50}}, Ben: {}}
  corporations: {IR: {par: 100, cash: 30}}
  hexes: {E2: {tile: 57, rotation: 1}}
when:
  - {action: buy_train, train: 2}
then:
  players: {Aiko: {cash: 50}}
  corporations: {IR: {cash: 0, trains: [2]}}
---
name: On one space, the marker on top operates first
ruleset: "1889"
given:
  round: {kind: stock, to_act: Aiko}
  players: {Aiko: {shares: {IR: 50, AR: 50}}, Ben: {shares: {UR: 50, KO: 20}}}
  corporations: {UR: {par: 70}, IR: {par: 70}, AR: {par: 75}, KO: {par: 100}}
then:
  order: [AR, UR, IR]
---
name: 18Chesapeake exports a train after each set of operating rounds
ruleset: 18chesapeake
given:
  round: {kind: operating}
  players: {Aiko: {shares: {PRR: 60}}, Ben: {}, Cleo: {}}
  corporations: {PRR: {par: 70, trains: [2]}}
  bank_trains: {2: 4}
when:
  - {skip_to: next_cycle}
then:
  bank_trains: {2: 3}
