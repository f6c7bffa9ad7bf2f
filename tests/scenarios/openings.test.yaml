name: A hidden draft begins with the last seat, and nobody pays yet
ruleset: 1889+draft
given: {players: {A: {}, B: {}}}
then: {round: {to_act: B, step: draft}}
---
name: An open draft is paid for at once, and goes backwards
ruleset: 1889+rules/open-draft.yaml
given: {players: {A: {}, B: {}, C: {}}}
when: [{action: pick, private: ER}]
then: {players: {C: {cash: 380, privates: [ER]}}, round: {to_act: B}}
---
name: The very first turn cannot be a pass
ruleset: 1889+rules/open-draft.yaml
given: {players: {A: {}, B: {}}}
when: [{action: pass}]
then: {refused: draft}
---
name: A private that is taken cannot be taken again
ruleset: 1889+rules/open-draft.yaml
given: {players: {A: {}, B: {}}}
when: [{action: pick, private: ER}, {action: pick, private: ER}]
then: {refused: draft}
---
name: If all pass with several left, a set of operating rounds pays the privates sold
ruleset: 1889+rules/open-draft.yaml
given: {players: {A: {}, B: {}}}
when: [{action: pick, private: ER}, {action: pass}, {action: pass}]
then: {players: {B: {cash: 390}}, round: {to_act: B, step: draft}}
---
name: Each pass cuts the price of the last private
ruleset: 1889+rules/open-draft.yaml
given: {players: {A: {}, B: {}}}
when:
  - {action: pick, private: TR}
  - {action: pick, private: MF}
  - {action: pick, private: ER}
  - {action: pick, private: SMR}
  - {action: pass}
  - {action: pass}
then: {lots: {DR: 40}, players: {B: {cash: 360}}}
---
name: At nothing the next player gets it, and the first seat opens the stock round
ruleset: 1889+rules/open-draft.yaml
given: {players: {A: {}, B: {}}}
when:
  - {action: pick, private: TR}
  - {action: pick, private: MF}
  - {action: pick, private: ER}
  - {action: pick, private: SMR}
  - {action: pass}
  - {action: pass}
  - {action: pass}
  - {action: pass}
  - {action: pass}
  - {action: pass}
then:
  players: {B: {cash: 360, privates: [TR, ER, DR]}}
  round: {kind: stock, to_act: A}
---
name: In a snake the last seat picks twice
ruleset: 1889+rules/snake-draft.yaml
given: {players: {A: {}, B: {}, C: {}}}
when: [{action: pick, private: TR}, {action: pick, private: MF}, {action: pick, private: ER}]
then: {round: {to_act: C}}
---
name: A pass of the first of two turns gives up both
ruleset: 1889+rules/snake-draft.yaml
given: {players: {A: {}, B: {}, C: {}}}
when: [{action: pick, private: TR}, {action: pick, private: MF}, {action: pass}]
then: {round: {to_act: B}}
---
name: The draft ends after its last pick
ruleset: 1889+rules/snake-draft.yaml
given: {players: {A: {}, B: {}, C: {}}}
when:
  - {action: pick, private: TR}
  - {action: pick, private: MF}
  - {action: pick, private: ER}
  - {action: pick, private: SMR}
then: {round: {kind: stock, to_act: A}}
---
name: A pass before the first bid does not put a player out
ruleset: 1889+rules/lots-in-order.yaml
given: {players: {A: {}, B: {}, C: {}}}
when:
  - {action: pass}
  - {action: bid, private: TR, price: 20}
  - {action: pass}
  - {action: bid, private: TR, price: 25}
  - {action: pass}
then:
  players: {A: {cash: 395, privates: [TR]}}
  round: {to_act: B}
  lots: {MF: 30}
---
name: A later lot must wait
ruleset: 1889+rules/lots-in-order.yaml
given: {players: {A: {}, B: {}, C: {}}}
when: [{action: bid, private: MF, price: 30}]
then: {refused: opening_auction}
---
name: A price that has fallen is taken by the first to accept it
ruleset: 1889+rules/lots-in-order.yaml
given: {players: {A: {}, B: {}, C: {}}}
when:
  - {action: pass}
  - {action: pass}
  - {action: pass}
  - {action: pass}
  - {action: bid, private: TR, price: 15}
then: {players: {B: {cash: 405, privates: [TR]}}, round: {to_act: C}}
---
name: At nothing the opener takes the lot
ruleset: 1889+rules/lots-in-order.yaml
given: {players: {A: {}, B: {}}}
when:
  - {action: pass}
  - {action: pass}
  - {action: pass}
  - {action: pass}
  - {action: pass}
  - {action: pass}
  - {action: pass}
  - {action: pass}
then: {players: {A: {cash: 420, privates: [TR]}}, round: {to_act: B}}
---
name: A bid below face value uses up the subsidy, and the turn passes from the opener
ruleset: 1889+rules/lots-subsidised.yaml
given: {players: {A: {}, B: {}, C: {}}}
when:
  - {action: bid, private: SIR, price: 30}
  - {action: bid, private: SIR, price: 40}
  - {action: pass}
  - {action: pass}
then: {lots: {DR: 50, TR: 10}, players: {B: {cash: 380}}, round: {to_act: B}}
---
name: A bid cannot use more subsidy than is left
ruleset: 1889+rules/lots-subsidised.yaml
given: {players: {A: {}, B: {}, C: {}}}
when: [{action: bid, private: SIR, price: 25}]
then: {refused: opening_auction}
---
name: If all pass, the unsold lots are removed
ruleset: 1889+rules/lots-subsidised.yaml
given: {players: {A: {}, B: {}}}
when: [{action: pass}, {action: pass}]
then: {round: {kind: stock, to_act: A}, players: {A: {privates: []}}}
---
name: With tiers, the tip is not yet open
ruleset: 1889+rules/lots-in-tiers.yaml
given: {players: {A: {}, B: {}, C: {}}}
when: [{action: bid, private: TR, price: 0}]
then: {refused: opening_auction}
---
name: With tiers, the player on turn must open a lot
ruleset: 1889+rules/lots-in-tiers.yaml
given: {players: {A: {}, B: {}, C: {}}}
when: [{action: pass}]
then: {refused: opening_auction}
---
name: Whoever is outbid bids again, and nobody has paid yet
ruleset: 1889+rules/lots-one-each.yaml
given: {players: {A: {}, B: {}}}
when: [{action: bid, private: TR, price: 20}, {action: bid, private: TR, price: 27}]
then: {round: {to_act: A}, lots: {TR: 32}, players: {B: {cash: 420}}}
---
name: Once everybody leads on one lot all pay, and the next player has priority
ruleset: 1889+rules/lots-one-each.yaml
given: {players: {A: {}, B: {}}}
when:
  - {action: bid, private: TR, price: 20}
  - {action: bid, private: TR, price: 27}
  - {action: bid, private: MF, price: 30}
then:
  players: {A: {cash: 390, privates: [MF]}, B: {cash: 393, privates: [TR]}}
  round: {kind: stock, to_act: B}
---
name: A minor that nobody opens is offered cheaper, beginning with its picker
ruleset: 1889+rules/minors.yaml+rules/lots-of-minors.yaml
given: {players: {A: {}, B: {}, C: {}}}
when:
  - {action: put_up, corporation: M2}
  - {action: pass}
  - {action: pass}
  - {action: bid_on_minor, corporation: M2, price: 90}
then:
  corporations: {M2: {president: A}}
  players: {A: {cash: 330}}
  round: {to_act: B}
---
name: A bid of the full price brings its picker back in
ruleset: 1889+rules/minors.yaml+rules/lots-of-minors.yaml
given: {players: {A: {}, B: {}}}
when: [{action: put_up, corporation: M2}, {action: bid_on_minor, corporation: M2, price: 100}]
then: {round: {to_act: A}, lots: {M2: 105}}
---
name: A removed company is closed, and a removed private cannot be bought
ruleset: 1889+rules/removals.yaml
given: {players: {A: {}, B: {}}}
when: [{action: bid, private: TR, price: 20}]
then: {refused: privates, corporations: {IR: {closed: true}, KO: {closed: false}}}
---
name: A minor comes with its private, with cash and a train, and is no further certificate
ruleset: 1889+rules/tied-minor.yaml
given: {players: {A: {}, B: {}}}
when: [{action: bid, private: TR, price: 100}]
then:
  corporations: {M1: {president: A, cash: 60, trains: ["2"]}}
  players: {A: {cash: 320, certificates: 1, worth: 340}}
  bank_trains: {"2": 6}
---
name: A corporation that buys the private takes over the minor
ruleset: 1889+rules/tied-minor.yaml
given:
  phase: "3"
  round: {kind: operating, to_act: KO, step: track}
  players: {A: {privates: [TR]}, B: {shares: {KO: 50}}}
  corporations:
    KO: {par: 70, cash: 400, trains: []}
    M1: {president: A, cash: 60, trains: ["3"], stations: [F9]}
when: [{action: buy_private, private: TR, price: 20}]
then:
  corporations: {KO: {cash: 440, trains: ["3"], stations: [K4, F9]}, M1: {closed: true}}
---
name: It needs room for the minor's train
ruleset: 1889+rules/tied-minor.yaml
given:
  phase: "3"
  round: {kind: operating, to_act: KO, step: track}
  players: {A: {privates: [TR]}, B: {shares: {KO: 50}}}
  corporations:
    KO: {par: 70, cash: 400, trains: ["2", "2", "2", "2"]}
    M1: {president: A, cash: 60, trains: ["3"], stations: [F9]}
when: [{action: buy_private, private: TR, price: 20}]
then: {refused: phases}
---
name: A minor folds on its event, and its cash goes to the corporation named
ruleset: 1889+rules/tied-minor.yaml
given:
  phase: "3"
  round: {kind: operating, to_act: KO, step: trains}
  players: {A: {privates: [TR]}, B: {shares: {KO: 50}}}
  corporations:
    KO: {par: 70, cash: 400, trains: []}
    M1: {president: A, cash: 60, trains: ["3"], stations: [F9]}
  bank_trains: {"3": 0}
when: [{action: buy_train, train: "4", price: 300}]
then: {corporations: {KO: {cash: 160}, M1: {closed: true}}, players: {A: {privates: []}}}
---
name: A round follows each operating round from its phase
ruleset: 1889+rules/more-rounds.yaml
given:
  phase: "3"
  round: {kind: operating, to_act: KO, step: trains}
  players: {A: {}, B: {shares: {KO: 50}}}
  corporations: {KO: {par: 70, cash: 900, trains: ["3"]}}
when: [{action: pass}]
then: {round: {kind: extra, number: 1}}
---
name: The set goes on after it
ruleset: 1889+rules/more-rounds.yaml
given:
  phase: "3"
  round: {kind: operating, to_act: KO, step: trains}
  players: {A: {}, B: {shares: {KO: 50}}}
  corporations: {KO: {par: 70, cash: 900, trains: ["3"]}}
when: [{action: pass}, {action: pass}, {action: pass}]
then: {round: {kind: operating, number: 2}}
---
name: It is left out once its phases are over
ruleset: 1889+rules/more-rounds.yaml
given:
  phase: "5"
  round: {kind: operating, to_act: KO, step: trains}
  players: {A: {}, B: {shares: {KO: 50}}}
  corporations: {KO: {par: 70, cash: 900, trains: ["5"]}}
when: [{action: pass}]
then: {round: {kind: operating, number: 2}}
---
name: A round that comes once pays in the first cycle only
ruleset: 1889+rules/more-rounds.yaml
given: {players: {A: {}, B: {}}}
when:
  - {action: bid, private: TR, price: 20}
  - {action: bid, private: MF, price: 30}
  - {action: bid, private: ER, price: 40}
  - {action: bid, private: SMR, price: 50}
  - {action: bid, private: DR, price: 60}
  - {action: pass}
  - {action: pass}
then: {round: {kind: stock, cycle: 2}, players: {A: {cash: 360}}}
---
name: The bank pays par for the shares that come with privates
ruleset: 1889+rules/drawn-shares.yaml
given: {players: {A: {}, B: {}}}
when:
  - {action: bid, private: TR, price: 20}
  - {action: bid, private: MF, price: 30}
  - {action: par, corporation: KO, price: 70}
then: {corporations: {KO: {cash: 210}}, players: {A: {shares: {KO: 10}}, B: {shares: {KO: 20}}}}
---
name: An event comes with the train that was drawn
ruleset: 1889+rules/drawn-shares.yaml
given:
  round: {kind: operating, to_act: KO, step: trains}
  players: {A: {privates: [ER]}, B: {shares: {KO: 50}}}
  corporations: {KO: {par: 70, cash: 900}}
  bank_trains: {"2": 0}
when: [{action: buy_train, train: "3", price: 180}]
then: {players: {A: {privates: []}}}
---
name: Another train does not bring it
ruleset: 1889+rules/drawn-shares.yaml
given:
  round: {kind: operating, to_act: KO, step: trains}
  players: {A: {privates: [ER]}, B: {shares: {KO: 50}}}
  corporations: {KO: {par: 70, cash: 900}}
when: [{action: buy_train, train: "2", price: 80}]
then: {players: {A: {privates: [ER]}}}
---
name: A draw that keeps a private leaves it for sale
ruleset: 1889+rules/removals.yaml
given: {players: {A: {}, B: {}}}
when: [{action: bid, private: MF, price: 30}]
then: {refused: false}
