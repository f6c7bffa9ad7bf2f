name: SC's private and one par price start SC, which chooses a home
ruleset: "1882"
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {cash: 100, privates: [SC]}, Ben: {}}
when:
  - {action: par, corporation: SC, price: 100}
  - {action: place_station, hex: D4}
then: {players: {Ann: {cash: 0, shares: {SC: 20}, privates: []}}, corporations: {SC: {stations: [D4]}}}
---
name: Nobody else may start SC
ruleset: "1882"
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {cash: 400}, Ben: {privates: [SC]}}
when:
  - {action: par, corporation: SC, price: 100}
then: {refused: privates}
---
name: Starting SC releases the reserve of the next train
ruleset: "1882"
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {cash: 100, privates: [SC]}, Ben: {}}
  bank_trains: {"2": 0}
when:
  - {action: par, corporation: SC, price: 100}
  - {action: place_station, hex: D4}
then: {bank_trains: {"3": 5, "4": 3}}
---
name: SC leaves the game if a company buys its private
ruleset: "1882"
given:
  round: {kind: operating, to_act: GT, step: track}
  players: {Ann: {shares: {GT: 60}}, Ben: {privates: [SC]}}
  corporations: {GT: {par: 100, cash: 200}}
  phase: 3
when:
  - {action: buy_private, private: SC, price: 50}
then: {corporations: {SC: {closed: true}}}
---
name: CN cannot start without a neutral station
ruleset: "1882"
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {cash: 400}, Ben: {}}
when:
  - {action: par, corporation: CN, price: 100}
then: {refused: neutral_stations}
---
name: With one, it can, and the station is its own
ruleset: "1882"
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {cash: 400}, Ben: {}}
  neutral_stations: [D4]
when:
  - {action: par, corporation: CN, price: 100}
then: {corporations: {CN: {stations: [D4]}}}
---
name: NWR moves a home, and a neutral station takes its place
ruleset: "1882"
given:
  round: {kind: operating, to_act: GT, step: track}
  players: {Ann: {shares: {GT: 60}}, Ben: {}}
  corporations: {GT: {par: 100, cash: 200, privates: [NWR]}}
  phase: 3
when:
  - {action: lift_station, hex: L8, private: NWR}
  - {action: place_station, hex: D4}
  - {action: lay_tile, hex: D4, tile: "57", rotation: 2}
then: {neutral_stations: [L8.0], corporations: {GT: {cash: 220, stations: [D4]}}}
---
name: The station goes only to the north-west
ruleset: "1882"
given:
  round: {kind: operating, to_act: GT, step: track}
  players: {Ann: {shares: {GT: 60}}, Ben: {}}
  corporations: {GT: {par: 100, cash: 200, privates: [NWR]}}
  phase: 3
when:
  - {action: lift_station, hex: L8, private: NWR}
  - {action: place_station, hex: K3}
then: {refused: station_move}
---
name: The train drawn for the rebellion clears yellow tiles from the north-west alone
ruleset: "1882"
given:
  round: {kind: operating, to_act: GT, step: trains}
  players: {Ann: {shares: {GT: 60}}, Ben: {}}
  corporations: {GT: {par: 100, cash: 700, stations: [L8]}}
  hexes: {D4: {tile: "57", rotation: 2}, K7: {tile: "9", rotation: 0}}
  seed: 1  # This seed draws the 3-train.
  bank_trains: {"2": 0}
when:
  - {action: buy_train, train: "3"}
then: {hexes: {D4: {tile: none}, K7: {tile: "9"}}}
---
name: Another train clears nothing
ruleset: "1882"
given:
  round: {kind: operating, to_act: GT, step: trains}
  players: {Ann: {shares: {GT: 60}}, Ben: {}}
  corporations: {GT: {par: 100, cash: 700, stations: [L8]}}
  hexes: {D4: {tile: "57", rotation: 2}, K7: {tile: "9", rotation: 0}}
  seed: 2  # This seed draws the 4-train.
  bank_trains: {"2": 0}
when:
  - {action: buy_train, train: "3"}
then: {hexes: {D4: {tile: "57"}}}
---
name: A reserve train sold first does not bring the rebellion
ruleset: "1882"
given:
  round: {kind: operating, to_act: GT, step: trains}
  players: {Ann: {shares: {GT: 60}}, Ben: {}}
  corporations: {GT: {par: 100, cash: 700, stations: [L8]}}
  hexes: {D4: {tile: "57", rotation: 2}, K7: {tile: "9", rotation: 0}}
  seed: 1  # This seed draws the 3-train.
  bank_trains: {"2": 0, "3": 5}
when:
  - {action: buy_train, train: "3"}
then: {phase: "3", hexes: {D4: {tile: "57"}}}
