name: The ferry joins Dalian and Yantai
ruleset: "1888"
given:
  phase: 3
  round: {kind: operating, to_act: LYR, step: track}
  players: {Al: {shares: {LYR: 60}}, Bea: {}, Cy: {}}
  corporations:
    LYR: {par: 90, cash: 300, privates: [YRF]}
when:
  - {action: lay_tile, private: YRF, hex: F16, tile: L40b, rotation: 0}
  - {action: lay_tile, private: YRF, hex: E17, tile: L40a, rotation: 0}
then: {hexes: {E17: {tile: L40a}}, corporations: {LYR: {cash: 300, stations: [F16]}}}
---
name: The ferry is not left half built
ruleset: "1888"
given:
  phase: 3
  round: {kind: operating, to_act: LYR, step: track}
  players: {Al: {shares: {LYR: 60}}, Bea: {}, Cy: {}}
  corporations:
    LYR: {par: 90, cash: 300, privates: [YRF]}
when:
  - {action: lay_tile, private: YRF, hex: F16, tile: L40b, rotation: 0}
  - {action: pass}
then: {refused: privates}
---
name: The Forbidden City is exchanged, in anybody's turn, for a company in Beijing
ruleset: "1888"
given:
  phase: 3
  round: {kind: stock, to_act: Al}
  players: {Al: {shares: {JHR: 60}}, Bea: {privates: [FC]}, Cy: {}}
  corporations:
    JHR: {par: 90, cash: 300}
when:
  - {action: exchange, by: Bea, private: FC, corporation: JHR}
then: {players: {Bea: {shares: {JHR: 10}, privates: []}}, round: {to_act: Al}}
---
name: The Forbidden City is not exchanged for a company elsewhere
ruleset: "1888"
given:
  phase: 3
  round: {kind: stock, to_act: Al}
  players: {Al: {shares: {LYR: 60}}, Bea: {privates: [FC]}, Cy: {}}
  corporations:
    LYR: {par: 90, cash: 300}
when:
  - {action: exchange, by: Bea, private: FC, corporation: LYR}
then: {refused: privates}
---
name: In the north the exchange is the owner's whole turn
ruleset: "1888+north"
given:
  phase: 3
  round: {kind: stock, to_act: Bea}
  players: {Al: {shares: {JHR: 60}}, Bea: {privates: [FC]}, Cy: {}}
  corporations:
    JHR: {par: 90, cash: 300}
when:
  - {action: exchange, by: Bea, private: FC, corporation: JHR}
then: {players: {Bea: {shares: {JHR: 10}}}, round: {to_act: Cy}}
---
name: In the north the exchange waits for the owner's turn
ruleset: "1888+north"
given:
  phase: 3
  round: {kind: stock, to_act: Al}
  players: {Al: {shares: {JHR: 60}}, Bea: {privates: [FC]}, Cy: {}}
  corporations:
    JHR: {par: 90, cash: 300}
when:
  - {action: exchange, by: Bea, private: FC, corporation: JHR}
then: {refused: buys_per_turn}
