# Titles that cannot be played can still order a round, score a position and state a rule.
name: In 1846 the lowest price operates first in the first round
ruleset: "1846"
given:
  round:
    operating_round: 1
    companies: [{id: High, price: 100, column: 9}, {id: Low, price: 40, column: 3}]
then: {order: [Low, High]}
---
name: In later rounds the highest does
ruleset: "1846"
given:
  round:
    operating_round: 2
    companies: [{id: High, price: 100, column: 9}, {id: Low, price: 40, column: 3}]
then: {order: [High, Low]}
---
name: A town uses up one of a train's stops in 1856
ruleset: "1856"
given:
  position:
    company: Red
    trains: [2]
    layout: pointy
    hexes:
      A1: {color: yellow, code: "city=revenue:20;path=a:4,b:_0", tokens: [Red]}
      A3: {color: yellow, code: "town=revenue:10;path=a:1,b:_0;path=a:4,b:_0"}
      A5: {color: yellow, code: "city=revenue:40;path=a:1,b:_0"}
then: {revenue: 30}
---
name: A position with no map of its own lies on the ruleset's
ruleset: "1889"
given:
  position: {company: IR, phase: 2, trains: [2], hexes: {E2: {tile: 57, rotation: 1, tokens: [IR]}}}
then: {revenue: 50}
---
name: An option changes only the rule that it names
ruleset: 1889+small-bank
then:
  rules: {bank_size: 5000, float_percent: 50, trains: {2: {count: 6}}}
