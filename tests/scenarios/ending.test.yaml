name: A bank that breaks in an operating round ends the game with that set
ruleset: "1889"
given:
  round: {kind: operating, to_act: IR, revenue: 100}
  bank: 40
  players: {Aiko: {cash: 0, shares: {IR: 50}}, Ben: {}}
  corporations: {IR: {par: 100, trains: [3]}}
when:
  - {action: dividend, kind: payout}
  - {skip_to: end}
then:
  end: bank
  round: {kind: operating, cycle: 2, number: 2}
  players: {Aiko: {worth: 550}}  # 50, and five shares that rose to 110 and fell back to 100
---
name: A bank that can just pay is not broken
ruleset: "1889"
given:
  round: {kind: operating, to_act: IR, revenue: 100}
  bank: 50
  players: {Aiko: {shares: {IR: 50}}, Ben: {}}
  corporations: {IR: {par: 100, trains: [3]}}
when:
  - {action: dividend, kind: payout}
  - {skip_to: next_cycle}
then: {end: false, bank: 0, round: {kind: stock, cycle: 3}}
---
name: A bank that breaks in a stock round leaves one set to play
ruleset: "1830"
given:
  round: {kind: stock, to_act: Aiko}
  bank: 50
  players: {Aiko: {shares: {PRR: 60}}, Ben: {}}
  corporations: {PRR: {par: 100, trains: [5]}}
when:
  - {action: sell_shares, corporation: PRR, percent: 10}
  - {skip_to: end}
then: {end: bank, round: {kind: operating, cycle: 2, number: 3}}
---
name: Bankruptcy ends the game at once
ruleset: "1889"
given:
  round: {kind: operating, to_act: IR, step: trains}
  phase: 5
  players: {Aiko: {cash: 10, shares: {IR: 20}}, Ben: {}}
  corporations: {IR: {par: 65, pool_percent: 50}}
  hexes: {E2: {tile: 57, rotation: 1}}
when:
  - {action: bankrupt}
then: {end: bankrupt}
---
name: A president who can pay may not go bankrupt
ruleset: "1889"
given:
  round: {kind: operating, to_act: IR, step: trains}
  phase: 5
  players: {Aiko: {cash: 450, shares: {IR: 20}}, Ben: {}}
  corporations: {IR: {par: 65, pool_percent: 50}}
  hexes: {E2: {tile: 57, rotation: 1}}
when:
  - {action: bankrupt}
then: {refused: bankruptcy, end: false}
