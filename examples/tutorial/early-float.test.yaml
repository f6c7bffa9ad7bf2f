# yaml-language-server: $schema=scenario.schema.json
name: The third share floats a company with the price of three shares
ruleset: isle.yaml+early-float.yaml
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {shares: {NR: 20}}, Ben: {}}
  corporations: {NR: {par: 70, cash: 140}}
when:
  - {player: Ann, action: buy_share, corporation: NR}
then:
  corporations: {NR: {floated: true, cash: 210}}
