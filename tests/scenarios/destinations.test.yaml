name: The destination station goes into a full city, and counts it twice from home
ruleset: rules/bound.yaml+station
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {shares: {KO: 50}}}
  corporations:
    UR: {par: 100, cash: 40, home: B3, stations: [B3], trains: [3]}
    KO: {par: 65, home: B7, stations: [B7]}
  layout: pointy
  hexes:
    B3: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B5: {color: gray, code: "city=revenue:10;path=a:1,b:_0;path=a:4,b:_0"}
    B7: {color: gray, code: "city=revenue:50;path=a:1,b:_0"}
    D3: {color: gray, code: "city=revenue:10"}
when: [{action: pass}, {action: place_destination_station}, {action: run_routes}]
then: {revenue: 130, corporations: {UR: {arrived: true, stations: [B3, B7], cash: 40}}}
---
name: A compulsory station cannot be declined
ruleset: rules/bound.yaml+station
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {shares: {KO: 50}}}
  corporations:
    UR: {par: 100, cash: 40, home: B3, stations: [B3], trains: [3]}
    KO: {par: 65, home: B7, stations: [B7]}
  layout: pointy
  hexes:
    B3: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B5: {color: gray, code: "city=revenue:10;path=a:1,b:_0;path=a:4,b:_0"}
    B7: {color: gray, code: "city=revenue:50;path=a:1,b:_0"}
    D3: {color: gray, code: "city=revenue:10"}
when: [{action: pass}, {action: pass}]
then: {refused: destinations}
---
name: A route that leaves out the home earns no bonus
ruleset: rules/bound.yaml+station
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {shares: {KO: 50}}}
  corporations:
    UR: {par: 100, cash: 40, home: B3, stations: [B3], trains: [2]}
    KO: {par: 65, home: B7, stations: [B7]}
  layout: pointy
  hexes:
    B3: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B5: {color: gray, code: "city=revenue:10;path=a:1,b:_0;path=a:4,b:_0"}
    B7: {color: gray, code: "city=revenue:50;path=a:1,b:_0"}
    D3: {color: gray, code: "city=revenue:10"}
when: [{action: pass}, {action: place_destination_station}, {action: run_routes}]
then: {revenue: 60}
---
name: A full city on the way keeps a company from its destination
ruleset: rules/bound.yaml+station
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {shares: {KO: 50}}}
  corporations:
    UR: {par: 100, cash: 40, home: B3, stations: [B3], trains: [3]}
    KO: {par: 65, home: B5, stations: [B5]}
  layout: pointy
  hexes:
    B3: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B5: {color: gray, code: "city=revenue:10;path=a:1,b:_0;path=a:4,b:_0"}
    B7: {color: gray, code: "city=revenue:50;path=a:1,b:_0"}
    D3: {color: gray, code: "city=revenue:10"}
when: [{action: pass}]
then: {corporations: {UR: {arrived: false}}, round: {step: routes}}
---
name: Any track will do past a full city, and in another company's turn
ruleset: rules/bound.yaml+any-track
given:
  round: {kind: operating, to_act: KO, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {shares: {KO: 50}}}
  corporations:
    UR: {par: 100, cash: 40, home: B3, stations: [B3], trains: [3]}
    KO: {par: 65, home: B5, stations: [B5]}
  layout: pointy
  hexes:
    B3: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B5: {color: gray, code: "city=revenue:10;path=a:1,b:_0;path=a:4,b:_0"}
    B7: {color: gray, code: "city=revenue:50;path=a:1,b:_0"}
    D3: {color: gray, code: "city=revenue:10"}
when: [{action: pass}]
then: {corporations: {UR: {arrived: true, cash: 140}}}
---
name: A company is otherwise tested only in its own turn
ruleset: rules/bound.yaml
given:
  round: {kind: operating, to_act: KO, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {shares: {KO: 50}}}
  corporations:
    UR: {par: 100, cash: 40, home: B3, stations: [B3], trains: [3]}
    KO: {par: 65, home: D3, stations: [D3]}
  layout: pointy
  hexes:
    B3: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B5: {color: gray, code: "city=revenue:10;path=a:1,b:_0;path=a:4,b:_0"}
    B7: {color: gray, code: "city=revenue:50;path=a:1,b:_0"}
    D3: {color: gray, code: "city=revenue:10"}
when: [{action: pass}]
then: {corporations: {UR: {arrived: false}}}
---
name: A train that is too short does not arrive
ruleset: rules/bound.yaml+by-train
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {shares: {KO: 50}}}
  corporations:
    UR: {par: 100, cash: 40, home: B3, stations: [B3], trains: [2]}
    KO: {par: 65, home: B7, stations: [B7]}
  layout: pointy
  hexes:
    B3: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B5: {color: gray, code: "city=revenue:10;path=a:1,b:_0;path=a:4,b:_0"}
    B7: {color: gray, code: "city=revenue:50;path=a:1,b:_0"}
    D3: {color: gray, code: "city=revenue:10"}
when: [{action: pass}]
then: {corporations: {UR: {arrived: false}}}
---
name: A train that is long enough arrives, and its end counts twice
ruleset: rules/bound.yaml+by-train
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {shares: {KO: 50}}}
  corporations:
    UR: {par: 100, cash: 40, home: B3, stations: [B3], trains: [3]}
    KO: {par: 65, home: B7, stations: [B7]}
  layout: pointy
  hexes:
    B3: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B5: {color: gray, code: "city=revenue:10;path=a:1,b:_0;path=a:4,b:_0"}
    B7: {color: gray, code: "city=revenue:50;path=a:1,b:_0"}
    D3: {color: gray, code: "city=revenue:10"}
when: [{action: pass}, {action: place_destination_station}, {action: run_routes}]
then: {revenue: 130, corporations: {UR: {stations: [B3, B7]}}}
---
name: Who declines the station has no bonus
ruleset: rules/bound.yaml+by-train
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {shares: {KO: 50}}}
  corporations:
    UR: {par: 100, cash: 40, home: B3, stations: [B3], trains: [3]}
    KO: {par: 65, home: B7, stations: [B7]}
  layout: pointy
  hexes:
    B3: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B5: {color: gray, code: "city=revenue:10;path=a:1,b:_0;path=a:4,b:_0"}
    B7: {color: gray, code: "city=revenue:50;path=a:1,b:_0"}
    D3: {color: gray, code: "city=revenue:10"}
when: [{action: pass}, {action: pass}, {action: run_routes}]
then: {revenue: 80, corporations: {UR: {arrived: true, stations: [B3]}}}
---
name: A station on the destination is paid for by the bank
ruleset: rules/bound.yaml+by-station
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {shares: {KO: 50}}}
  corporations:
    UR: {par: 100, cash: 40, home: B3, stations: [B3], trains: [3]}
    KO: {par: 65, home: D3, stations: [D3]}
  layout: pointy
  hexes:
    B3: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B5: {color: gray, code: "city=revenue:10;path=a:1,b:_0;path=a:4,b:_0"}
    B7: {color: gray, code: "city=revenue:50;path=a:1,b:_0"}
    D3: {color: gray, code: "city=revenue:10"}
when: [{action: pass}, {action: place_station, hex: B7}]
then: {corporations: {UR: {arrived: true, cash: 100}}}
---
name: A station elsewhere is not
ruleset: rules/bound.yaml+by-station
given:
  round: {kind: operating, to_act: UR, step: track}
  players: {Ann: {shares: {UR: 50}}, Ben: {shares: {KO: 50}}}
  corporations:
    UR: {par: 100, cash: 40, home: B3, stations: [B3], trains: [3]}
    KO: {par: 65, home: D3, stations: [D3]}
  layout: pointy
  hexes:
    B3: {color: gray, code: "city=revenue:20;path=a:4,b:_0"}
    B5: {color: gray, code: "city=revenue:10;path=a:1,b:_0;path=a:4,b:_0"}
    B7: {color: gray, code: "city=revenue:50;path=a:1,b:_0"}
    D3: {color: gray, code: "city=revenue:10"}
when: [{action: pass}, {action: place_station, hex: B5}]
then: {corporations: {UR: {arrived: false, cash: 0}}}
