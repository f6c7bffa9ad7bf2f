name: The lumber terminal goes free on a swamp, with no route
ruleset: "18AL"
given:
  phase: 3
  round: {kind: operating, to_act: WRA, step: track}
  players: {Al: {shares: {WRA: 60}}, Bea: {}, Cy: {}}
  corporations:
    WRA: {par: 90, cash: 300, privates: [BLC]}
when:
  - {action: lay_tile, private: BLC, hex: G2, tile: 445, rotation: 0}
then: {corporations: {WRA: {cash: 300}}, round: {step: track}}
---
name: The coal marker needs a train
ruleset: "18AL"
given:
  phase: 3
  round: {kind: operating, to_act: TAG, step: track}
  players: {Al: {shares: {TAG: 60}}, Bea: {}, Cy: {}}
  corporations:
    TAG: {par: 90, privates: [SNAR]}
when:
  - {action: assign, private: SNAR, hex: E6}
then: {refused: privates}
---
name: The coal marker goes on a field that the company reaches
ruleset: "18AL"
given:
  phase: 3
  round: {kind: operating, to_act: TAG, step: track}
  players: {Al: {shares: {TAG: 60}}, Bea: {}, Cy: {}}
  corporations:
    TAG: {par: 90, trains: [2], privates: [SNAR]}
when:
  - {action: assign, private: SNAR, hex: E6}
then: {corporations: {TAG: {markers: [E6]}}}
---
name: The coal marker cannot go on a field out of reach
ruleset: "18AL"
given:
  phase: 3
  round: {kind: operating, to_act: TAG, step: track}
  players: {Al: {shares: {TAG: 60}}, Bea: {}, Cy: {}}
  corporations:
    TAG: {par: 90, trains: [2], privates: [SNAR]}
when:
  - {action: assign, private: SNAR, hex: H3}
then: {refused: privates}
---
name: A president pays towards the half price of a forced train
ruleset: "18AL"
given:
  phase: 3
  round: {kind: operating, to_act: TAG, step: trains}
  players: {Al: {shares: {TAG: 60}, cash: 100}, Bea: {}, Cy: {}}
  corporations:
    TAG: {par: 90, cash: 10, privates: [NDY]}
when:
  - {action: buy_train, private: NDY, train: 3, price: 90}
then: {corporations: {TAG: {cash: 0, trains: [3], privates: []}}, players: {Al: {cash: 20}}}
---
name: With the hard rust the 7-train removes the 4-trains at once
ruleset: "18AL+hard-rust-t4"
given:
  phase: 6
  round: {kind: operating, to_act: TAG, step: trains}
  players: {Al: {shares: {TAG: 60}}, Bea: {}, Cy: {}}
  corporations:
    TAG: {par: 90, cash: 700, trains: [4]}
  bank_trains: {6: 0}
when:
  - {action: buy_train, train: 7, price: 700}
then: {corporations: {TAG: {trains: [7]}}}
---
name: L&N may start in Decatur
ruleset: "18AL+ln-home-city-moved"
given:
  phase: 3
  round: {kind: operating}
  players: {Al: {shares: {L&N: 60}}, Bea: {}, Cy: {}}
  corporations:
    L&N: {par: 90, cash: 300}
then: {corporations: {L&N: {stations: [C4]}}}
