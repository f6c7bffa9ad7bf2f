name: In 1870 a bankrupt's last sales leave the prices where they were for scoring
ruleset: ../rules/1870-train-needed.yaml
given:
  round: {kind: operating, to_act: MP, step: trains}
  phase: 5
  players: {Ann: {cash: 10, shares: {MP: 30, ATSF: 10}}, Ben: {cash: 0, shares: {ATSF: 50}}}
  corporations: {MP: {par: 100, cash: 0, pool_percent: 30}, ATSF: {par: 100}}
when:
  - {action: bankrupt}
then:
  end: bankrupt
  corporations: {MP: {price: 100, pool_percent: 40}, ATSF: {price: 100, pool_percent: 10}}
  players: {Ben: {worth: 500}}
---
name: In 1850 only the bankrupt's sale of the operating company lowers a price
ruleset: ../rules/1850-train-needed.yaml
given:
  round: {kind: operating, to_act: CBQ, step: trains}
  phase: 6
  players: {Ann: {cash: 10, shares: {CBQ: 30, RI: 10}}, Ben: {cash: 0, shares: {RI: 50}}}
  corporations: {CBQ: {par: 100, cash: 0, pool_percent: 30}, RI: {par: 100}}
when:
  - {action: bankrupt}
then:
  end: bankrupt
  corporations: {CBQ: {price: 90, pool_percent: 40}, RI: {price: 100, pool_percent: 10}}
  players: {Ben: {worth: 500}}
