name: CdH lays a city on J8 for its terrain, and a free station follows
ruleset: 1836jr30
given:
  round: {kind: operating, to_act: B, step: track}
  players: {Ann: {shares: {B: 60}}, Ben: {}}
  corporations: {B: {par: 100, cash: 250, privates: [CdH]}}
  phase: 3
when:
  - {action: lay_tile, hex: J8, tile: "57", rotation: 0, private: CdH}
  - {action: place_station, hex: J8}
then: {corporations: {B: {cash: 190, stations: [H6, J8]}}}
---
name: E-SF waives the cost of B8
ruleset: 1836jr30
given:
  round: {kind: operating, to_act: B, step: track}
  players: {Ann: {shares: {B: 60}}, Ben: {}}
  corporations: {B: {par: 100, cash: 200, privates: [E-SF]}}
  phase: 3
when:
  - {action: lay_tile, hex: B8, tile: "56", rotation: 3, private: E-SF}
then: {corporations: {B: {cash: 200}}}
---
name: One train of a type is bought from the bank in a turn
ruleset: 1836jr30
given:
  round: {kind: operating, to_act: B, step: trains}
  players: {Ann: {shares: {B: 60}}, Ben: {}}
  corporations: {B: {par: 100, cash: 500}}
when:
  - {action: buy_train, train: "2"}
  - {action: buy_train, train: "2"}
then: {refused: true}
---
name: But the next type may follow
ruleset: 1836jr30
given:
  round: {kind: operating, to_act: B, step: trains}
  players: {Ann: {shares: {B: 60}}, Ben: {}}
  corporations: {B: {par: 100, cash: 500}}
  bank_trains: {"2": 1}
when:
  - {action: buy_train, train: "2"}
  - {action: buy_train, train: "3"}
then: {corporations: {B: {trains: ["2", "3"]}}}
