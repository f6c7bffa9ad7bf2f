name: Two players draft face up, and the second may not begin with a pass
ruleset: "1846-2p"
given: {players: {A: {}, B: {}}}
when:
  - {action: pass}
then: {refused: draft}
---
name: A minor costs its surcharge, and operates if both then pass
ruleset: "1846-2p"
given: {players: {A: {}, B: {}}}
when:
  - {action: pick, private: MS}
  - {action: pass}
  - {action: pass}
then:
  players: {B: {cash: 460}}
  corporations: {MS: {cash: 60}}
  round: {kind: operating, cycle: 0, to_act: MS}
