name: A right is paid for partly to its private's company, and adds to the route
ruleset: 1889+rules/rights.yaml
given:
  phase: 3
  round: {kind: operating, to_act: IR, step: routes}
  players: {Al: {shares: {IR: 60}}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2]}
    KO: {par: 65, privates: [SMR]}
  hexes: {E2: {tile: 5, rotation: 4}}
when:
  - {action: buy_right, right: bridge}
  - {action: run_routes}
then: {revenue: 60, corporations: {IR: {cash: 250, rights: [bridge]}, KO: {cash: 40}}}
---
name: Without the right the route earns nothing more
ruleset: 1889+rules/rights.yaml
given:
  phase: 3
  round: {kind: operating, to_act: IR, step: routes}
  players: {Al: {shares: {IR: 60}}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2]}
    KO: {par: 65, privates: [SMR]}
  hexes: {E2: {tile: 5, rotation: 4}}
when:
  - {action: run_routes}
then: {revenue: 50}
---
name: A right is not sold while a player has its private
ruleset: 1889+rules/rights.yaml
given:
  phase: 3
  round: {kind: operating, to_act: IR, step: track}
  players: {Al: {shares: {IR: 60}, privates: [SMR]}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2]}
    KO: {par: 65}
  hexes: {E2: {tile: 5, rotation: 4}}
when:
  - {action: buy_right, right: bridge}
then: {refused: rights}
---
name: A right comes free with its private
ruleset: 1889+rules/rights.yaml
given:
  phase: 3
  round: {kind: operating, to_act: IR, step: track}
  players: {Al: {shares: {IR: 60}, privates: [SMR]}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2]}
    KO: {par: 65}
  hexes: {E2: {tile: 5, rotation: 4}}
when:
  - {action: buy_private, private: SMR, price: 80}
then: {corporations: {IR: {cash: 220, rights: [bridge]}}}
---
name: A right in place of a station holds that step open, and doubles a stop
ruleset: 1889+rules/rights.yaml
given:
  phase: 3
  round: {kind: operating, to_act: IR, step: track}
  players: {Al: {shares: {IR: 60}}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2]}
    KO: {par: 65}
  hexes: {E2: {tile: 5, rotation: 4}}
when:
  - {action: pass}
  - {action: buy_right, right: edge}
  - {action: run_routes}
then: {revenue: 70}
---
name: A right in place of a station is not bought while laying track
ruleset: 1889+rules/rights.yaml
given:
  phase: 3
  round: {kind: operating, to_act: IR, step: track}
  players: {Al: {shares: {IR: 60}}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2]}
    KO: {par: 65}
  hexes: {E2: {tile: 5, rotation: 4}}
when:
  - {action: buy_right, right: edge}
then: {refused: rights}
---
name: A right that needs track is refused without it
ruleset: 1889+rules/rights.yaml
given:
  phase: 3
  round: {kind: operating, to_act: IR, step: track}
  players: {Al: {shares: {IR: 60}}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2]}
    KO: {par: 65}
  hexes: {E2: {tile: 5, rotation: 4}}
when:
  - {action: buy_right, right: toll}
then: {refused: rights}
---
name: A toll takes the turn's tile and opens its hex
ruleset: 1889+rules/rights.yaml
given:
  phase: 3
  round: {kind: operating, to_act: AR, step: track}
  players: {Al: {shares: {AR: 60}}, Bea: {shares: {KO: 60}}}
  corporations:
    AR: {par: 100, cash: 300, trains: [2]}
    KO: {par: 65}
  hexes: {K8: {tile: 57, rotation: 1}}
when:
  - {action: buy_right, right: toll}
  - {action: run_routes}
then: {revenue: 40, corporations: {AR: {cash: 220}}}
---
name: A company without the toll has no route there
ruleset: 1889+rules/rights.yaml
given:
  phase: 3
  round: {kind: operating, to_act: AR, step: track}
  players: {Al: {shares: {AR: 60}}, Bea: {shares: {KO: 60}}}
  corporations:
    AR: {par: 100, cash: 300, trains: [2]}
    KO: {par: 65}
  hexes: {K8: {tile: 57, rotation: 1}}
when:
  - {action: pass}
then: {corporations: {AR: {price: 90}}}
