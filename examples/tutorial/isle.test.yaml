# yaml-language-server: $schema=scenario.schema.json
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
  revenue: 50  # Norwick 20 and the ferry 30
  players: {Ann: {cash: 25}}
  corporations: {NR: {price: 80}}
