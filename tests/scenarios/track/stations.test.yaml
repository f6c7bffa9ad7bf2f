name: In one step a station may come before the tile
ruleset: island.yaml+one-step
given:
  round: {kind: operating, to_act: UR, step: track_and_station}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 200, stations: [B2]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B4: {color: gray, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0"}
    B6: {code: ""}
    A5: {code: ""}
    C5: {code: ""}
    B8: {code: ""}
when:
  - {action: place_station, hex: B4}
  - {action: lay_tile, hex: B6, tile: "9", rotation: 1}
then: {corporations: {UR: {stations: [B2, B4]}}, hexes: {B6: {tile: "9"}}}
---
name: In two steps it may not
ruleset: island.yaml
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 200, stations: [B2]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B4: {color: gray, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0"}
    B6: {code: ""}
    A5: {code: ""}
    C5: {code: ""}
    B8: {code: ""}
when:
  - {action: place_station, hex: B4}
  - {action: lay_tile, hex: B6, tile: "9", rotation: 1}
then: {refused: turn}
---
name: Prepaid stations are paid for on floating
ruleset: island.yaml+prepaid
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {cash: 100, shares: {UR: 40}}, Ben: {}}
  corporations: {UR: {par: 65}}
when:
  - {action: buy_share, corporation: UR}
then: {corporations: {UR: {cash: 550}}}
---
name: And are placed free
ruleset: island.yaml+prepaid
given:
  round: {kind: operating, to_act: UR, step: station}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 200, stations: [B2]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B4: {color: gray, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0"}
    B6: {code: ""}
    A5: {code: ""}
    C5: {code: ""}
when:
  - {action: place_station, hex: B4}
then: {corporations: {UR: {cash: 200}}}
---
name: A station costs twice its city's value
ruleset: island.yaml+by-value
given:
  round: {kind: operating, to_act: UR, step: station}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 200, stations: [B2]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B4: {color: gray, code: "city=revenue:30;path=a:1,b:_0;path=a:4,b:_0"}
    B6: {code: ""}
    A5: {code: ""}
    C5: {code: ""}
when:
  - {action: place_station, hex: B4}
then: {corporations: {UR: {cash: 140}}}
---
name: A reserved station may be placed with no track, at its remote price
ruleset: island.yaml+reserved
given:
  round: {kind: operating, to_act: UR, step: station}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 200}}
when:
  - {action: place_station, hex: G4}
then: {corporations: {UR: {cash: 140, stations: [B7, G4]}}}
---
name: No other city is open without track
ruleset: island.yaml+reserved
given:
  round: {kind: operating, to_act: UR, step: station}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 200}}
when:
  - {action: place_station, hex: F3}
then: {refused: token_reach}
---
name: Nobody else may take the space
ruleset: island.yaml+reserved
given:
  round: {kind: operating, to_act: IR, step: station}
  players: {Ann: {shares: {IR: 50}}, Ben: {}}
  corporations: {IR: {par: 100, cash: 200}}
  hexes: {E2: {tile: "6", rotation: 5}, F3: {tile: "57", rotation: 2}, G4: {tile: "57", rotation: 2}}
when:
  - {action: place_station, hex: G4}
then: {refused: stations}
---
name: From its phase they may
ruleset: island.yaml+reserved
given:
  round: {kind: operating, to_act: IR, step: trains}
  players: {Ann: {shares: {IR: 50}}, Ben: {}}
  corporations: {IR: {par: 100, cash: 400}}
  hexes: {E2: {tile: "6", rotation: 5}, F3: {tile: "57", rotation: 2}, G4: {tile: "57", rotation: 2}}
  bank_trains: {"2": 0, "3": 0}
  phase: 3
when:
  - {action: buy_train, train: "4"}
  - {action: place_station, hex: G4}
then: {corporations: {IR: {stations: [E2, G4]}}}
---
name: A neutral station is free, and routes pass through it
ruleset: island.yaml+neutral
given:
  round: {kind: operating, to_act: UR, step: station}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 200, stations: [B2], trains: ["3"]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B4: {color: gray, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0"}
    B6: {color: gray, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0"}
    A5: {code: ""}
    C5: {code: ""}
when:
  - {action: place_neutral_station, hex: B4}
  - {action: run_routes}
then: {neutral_stations: [B4.0], revenue: 60, corporations: {UR: {cash: 200, stations: [B2]}}}
---
name: It is the turn's station
ruleset: island.yaml+neutral
given:
  round: {kind: operating, to_act: UR, step: station}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, cash: 200, stations: [B2]}}
  layout: pointy
  hexes:
    B2: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B4: {color: gray, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0"}
    B6: {color: gray, code: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0"}
    A5: {code: ""}
    C5: {code: ""}
when:
  - {action: place_neutral_station, hex: B4}
  - {action: place_station, hex: B6}
then: {refused: true}
---
name: Only the companies named have one
ruleset: island.yaml+neutral
given:
  round: {kind: operating, to_act: IR, step: station}
  players: {Ann: {shares: {IR: 50}}, Ben: {}}
  corporations: {IR: {par: 100, cash: 200}}
  hexes: {E2: {tile: "6", rotation: 5}, F3: {tile: "57", rotation: 2}, G4: {tile: "57", rotation: 2}}
when:
  - {action: place_neutral_station, hex: F3}
then: {refused: neutral_stations}
---
name: A starting station fills its space
ruleset: island.yaml+placeholder
given:
  round: {kind: operating, to_act: IR, step: station}
  players: {Ann: {shares: {IR: 50}}, Ben: {}}
  corporations: {IR: {par: 100, cash: 200}}
  hexes: {E2: {tile: "6", rotation: 5}, F3: {tile: "57", rotation: 2}, G4: {tile: "57", rotation: 2}}
when:
  - {action: place_station, hex: G4}
then: {refused: stations}
---
name: Both homes are placed with the first turn
ruleset: island.yaml+two-homes
given:
  round: {kind: operating, to_act: UR}
  players: {Ann: {shares: {UR: 50}}, Ben: {}}
  corporations: {UR: {par: 100, operated: false}}
then: {corporations: {UR: {stations: [B7, G4]}}}
---
name: A company with no printed home chooses one as it starts
ruleset: island.yaml+free-home
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {cash: 400}, Ben: {}}
when:
  - {action: par, corporation: NR, price: 65}
  - {action: place_station, hex: G4}
then: {corporations: {NR: {stations: [G4]}}}
---
name: But not another's home
ruleset: island.yaml+free-home
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {cash: 400}, Ben: {}}
when:
  - {action: par, corporation: NR, price: 65}
  - {action: place_station, hex: E2}
then: {refused: stations}
---
name: It may take the place of a neutral station
ruleset: island.yaml+free-home
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {cash: 400}, Ben: {}}
  neutral_stations: [G4]
when:
  - {action: par, corporation: NR, price: 65}
  - {action: replace_neutral_station, hex: G4}
then: {neutral_stations: [], corporations: {NR: {stations: [G4]}}}
---
name: But only where there is one
ruleset: island.yaml+free-home
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {cash: 400}, Ben: {}}
when:
  - {action: par, corporation: NR, price: 65}
  - {action: replace_neutral_station, hex: G4}
then: {refused: homes}
