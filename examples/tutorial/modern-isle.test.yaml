# yaml-language-server: $schema=scenario.schema.json
name: A loan pays for a train, lowers the price and costs interest
ruleset: modern-isle.yaml
given:
  round: {kind: operating, to_act: NR, step: trains}
  players: {Ann: {shares: {NR: 60}}, Ben: {}}
  corporations: {NR: {par: 70, cash: 40, trains: [2]}}
when:
  - {action: take_loan}
  - {action: buy_train, train: 2, price: 80}
  - {action: pass}
then:
  corporations: {NR: {loans: 1, price: 60, cash: 5}}  # 40 + 50 - 80 - 5
---
name: A short seller gets the price now, and owes a share
ruleset: modern-isle.yaml
given:
  round: {kind: stock, to_act: Ben}
  players: {Ann: {shares: {NR: 60}}, Ben: {cash: 0}}
  corporations: {NR: {par: 70}}
when:
  - {action: sell_short, corporation: NR}
then:
  players: {Ben: {cash: 70, shares: {NR: -20}}}
---
name: Converting halves the president's stake and drops the price two rows
ruleset: modern-isle.yaml
given:
  round: {kind: stock, to_act: Ann}
  players: {Ann: {shares: {NR: 60}}, Ben: {}}
  corporations: {NR: {par: 90}}
when:
  - {action: convert, corporation: NR}
then:
  players: {Ann: {shares: {NR: 30}}}
  corporations: {NR: {price: 70}}
