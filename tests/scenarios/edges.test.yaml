name: In two-player 18Chesapeake the pool's only share leaves the game, and its buyer gets nothing
ruleset: 18Chesapeake
given:
  round: {kind: stock, to_act: Bea}
  players: {Al: {shares: {PRR: 50}}, Bea: {cash: 200, shares: {PRR: 40}}}
  corporations: {PRR: {par: 95, pool_percent: 10}}
when: [{action: buy_share, corporation: PRR, from: pool}]
then: {players: {Bea: {cash: 200, shares: {PRR: 40}}}, corporations: {PRR: {pool_percent: 0}}}
---
name: A purchase that floats it finds the pool empty, so no share leaves
ruleset: 18Chesapeake
given:
  round: {kind: stock, to_act: Bea}
  players: {Al: {shares: {PRR: 50}}, Bea: {cash: 200}}
  corporations: {PRR: {par: 95}}
when: [{action: buy_share, corporation: PRR}]
then: {players: {Bea: {cash: 105}}, corporations: {PRR: {floated: true, pool_percent: 40}}}
---
name: A player over the holding limit who may sell no more of that company may pass
ruleset: "1889"
given:
  round: {kind: stock, to_act: Al}
  players: {Al: {shares: {TR: 90, KU: 10}}, Bea: {shares: {KU: 30}}}
  corporations: {TR: {par: 90}, KU: {par: 65}}
when: [{action: sell_shares, corporation: TR, percent: 20}, {action: pass}]
then: {round: {to_act: Bea}}
---
name: But not before that sale
ruleset: "1889"
given:
  round: {kind: stock, to_act: Al}
  players: {Al: {shares: {TR: 90}}, Bea: {}}
  corporations: {TR: {par: 90}}
when: [{action: pass}]
then: {refused: holding_limit}
---
name: An owner with no cash has a stock turn in which to exchange
ruleset: "1830"
given:
  round: {kind: stock, cycle: 1, to_act: Cy}
  players: {Al: {cash: 0, privates: [MH]}, Bea: {}, Cy: {}}
when: [{action: pass}, {action: exchange, private: MH, corporation: NYC}]
then: {players: {Al: {shares: {NYC: 10}}}, round: {to_act: Bea}}
---
name: With nothing to exchange, that turn is skipped
ruleset: "1830"
given:
  round: {kind: stock, cycle: 1, to_act: Cy}
  players: {Al: {cash: 0, privates: [SV]}, Bea: {}, Cy: {}}
when: [{action: pass}]
then: {round: {to_act: Bea}}
---
name: A share of a company that has not started cannot be sold
ruleset: "1830"
given:
  round: {kind: stock, to_act: Al}
  players: {Al: {shares: {PRR: 10}}, Bea: {}}
when: [{action: sell_shares, corporation: PRR, percent: 10}]
then: {refused: shares, corporations: {PRR: {ipo_percent: 90, price: none}}}
---
name: A station in a reserved home is refused for that reason, though the step was skipped
ruleset: "1889"
given:
  round: {kind: operating, to_act: KO, step: station}
  players: {Al: {shares: {KO: 60}}, Bea: {}}
  corporations: {KO: {par: 65, cash: 200, trains: [2]}}
  hexes: {J3: {tile: 9, rotation: 2}, I2: {tile: 57, rotation: 2}}
when: [{action: place_station, hex: I2}]
then: {refused: stations}
---
name: A station can be told by its city
ruleset: "1830"
given:
  round: {kind: operating, to_act: NYNH}
  players: {Al: {shares: {NYNH: 60}}, Bea: {}}
  corporations: {NYNH: {par: 67}}
then: {corporations: {NYNH: {stations: [G19.0]}}}
---
name: A company over the new train limit discards, and may then buy a private at half its face
ruleset: "1830"
given:
  round: {kind: operating, to_act: PRR, step: trains}
  bank_trains: {3: 0}
  players: {Al: {shares: {PRR: 60}}, Bea: {cash: 0, privates: [CS]}}
  corporations: {PRR: {par: 100, cash: 400, trains: [3, 3, 3]}}
when:
  - {action: buy_train, train: 4}
  - {action: discard_train, train: 3}
  - {action: buy_private, private: CS, price: 20}
then: {pool_trains: [3], players: {Bea: {cash: 20}}, corporations: {PRR: {trains: [3, 3, 4], cash: 80}}}
---
name: The players may agree to stop
ruleset: "1889"
when: [{action: end_game}]
then: {end: manually_ended}
