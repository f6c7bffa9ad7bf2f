name: The Midland's tile is free and extra
ruleset: "18GA"
given:
  phase: 3
  round: {kind: operating, to_act: GA, step: track}
  players: {Al: {shares: {GA: 60}}, Bea: {}, Cy: {}}
  corporations:
    GA: {par: 90, cash: 300, privates: [MRC]}
when:
  - {action: lay_tile, private: MRC, hex: F12, tile: 9, rotation: 2}
then: {corporations: {GA: {cash: 300}}, round: {step: track}}
---
name: The Waycross station is free and needs no track
ruleset: "18GA"
given:
  phase: 3
  round: {kind: operating, to_act: GA, step: track}
  players: {Al: {shares: {GA: 60}}, Bea: {}, Cy: {}}
  corporations:
    GA: {par: 90, cash: 0, privates: [W&SR]}
when:
  - {action: pass}
  - {action: place_station, private: W&SR, hex: I9}
then: {corporations: {GA: {stations: [D10, I9]}}}
---
name: The Waycross station waits for the station step
ruleset: "18GA"
given:
  phase: 3
  round: {kind: operating, to_act: GA, step: track}
  players: {Al: {shares: {GA: 60}}, Bea: {}, Cy: {}}
  corporations:
    GA: {par: 90, cash: 0, privates: [W&SR]}
when:
  - {action: place_station, private: W&SR, hex: I9}
then: {refused: power_timing}
---
name: The Ocilla Southern brings a 2-train
ruleset: "18GA"
given:
  phase: 3
  round: {kind: operating, to_act: GA, step: track}
  players: {Al: {shares: {GA: 60}}, Bea: {privates: [OSR]}, Cy: {}}
  corporations:
    GA: {par: 90, cash: 300}
when:
  - {action: buy_private, private: OSR, price: 50}
then: {corporations: {GA: {cash: 250, trains: [2]}}}
---
name: The Ocilla Southern brings nothing once the 2-trains have rusted
ruleset: "18GA"
given:
  phase: 4
  round: {kind: operating, to_act: GA, step: track}
  players: {Al: {shares: {GA: 60}}, Bea: {privates: [OSR]}, Cy: {}}
  corporations:
    GA: {par: 90, cash: 300}
when:
  - {action: buy_private, private: OSR, price: 50}
then: {corporations: {GA: {trains: []}}}
---
name: The Ocilla Southern's train cannot be sold
ruleset: "18GA"
given:
  phase: 3
  round: {kind: operating, to_act: GA, step: track}
  players: {Al: {shares: {GA: 60}}, Bea: {privates: [OSR], shares: {SAL: 60}}, Cy: {}}
  corporations:
    GA: {par: 90, cash: 300}
    SAL: {par: 70, cash: 300}
when:
  - {action: buy_private, private: OSR, price: 50}
  - {skip_to: next_turn}
  - {action: pass}
  - {action: buy_train, train: 2, price: 1, source: GA}
then: {refused: privates}
---
name: With the cotton port GA places two homes
ruleset: "18GA+cotton-port"
given:
  phase: 3
  round: {kind: operating}
  players: {Al: {shares: {GA: 60}}, Bea: {}, Cy: {}}
  corporations:
    GA: {par: 90, operated: false}
then: {corporations: {GA: {stations: [D10, E15]}}}
