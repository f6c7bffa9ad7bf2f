format: 1
name: One tile joins Norwick to the West Ferry
ruleset: isle.yaml
given:
  round: {kind: operating, to_act: NR}
  players: {Ann: {cash: 0, shares: {NR: 50}}, Ben: {}}
  corporations: {NR: {par: 70, trains: [2]}}
when:
  - {action: lay_tile, hex: B2, tile: 57, rotation: 1}
  - {action: run_routes}
  - {action: dividend, kind: payout}
then:
  revenue: 50
  players: {Ann: {cash: 25}}
---
name: The holding limit refuses an eighth share
ruleset: isle.yaml+early-float.yaml
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {shares: {NR: 70}}, Ben: {}}
  corporations: {NR: {par: 70}}
when: [{player: Ann, action: buy_share, corporation: NR, from: ipo}]
then: {refused: holding_limit}
---
name: A saved game starts with each player's cash
given: {game: isle-game.json, action: 0}
then: {bank: 2800}
