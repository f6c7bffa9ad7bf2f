name: Starting a corporation takes in a minor, for a share and a home
ruleset: 18eu
given:
  round: {kind: stock, to_act: Al}
  players: {Al: {cash: 200}, Bea: {}, Cy: {}}
  corporations: {"2": {president: Al, cash: 30, trains: ["2"]}}
when:
  - {action: par, corporation: BNR, price: 100}
  - {action: exchange_minor, minor: "2", corporation: BNR}
then:
  players: {Al: {cash: 0, shares: {BNR: 30}}}
  corporations: {"2": {closed: true}, BNR: {cash: 130, trains: ["2"], stations: [C8], floated: false}}
---
name: Before phase 5 a player with no minor starts nothing
ruleset: 18eu
given:
  round: {kind: stock, to_act: Al}
  players: {Al: {cash: 200}, Bea: {}, Cy: {}}
when:
  - {action: par, corporation: BNR, price: 100}
then: {refused: acquisition}
---
name: From phase 5 the home is any free city
ruleset: 18eu
given:
  phase: "5"
  round: {kind: stock, to_act: Al}
  players: {Al: {cash: 200}, Bea: {}, Cy: {}}
when:
  - {action: par, corporation: BNR, price: 100}
  - {action: place_station, hex: F9}
then:
  players: {Al: {shares: {BNR: 20}}}
  corporations: {BNR: {cash: 100, stations: [F9]}}
---
name: Hamburg takes no station
ruleset: 18eu
given:
  phase: "5"
  round: {kind: stock, to_act: Al}
  players: {Al: {cash: 200}, Bea: {}, Cy: {}}
when:
  - {action: par, corporation: BNR, price: 100}
  - {action: place_station, hex: G2}
then: {refused: stations}
---
name: Floating in phase 5 sells the other half to the pool
ruleset: 18eu
given:
  phase: "5"
  round: {kind: stock, to_act: Al}
  players: {Al: {cash: 100, shares: {BNR: 40}}, Bea: {}, Cy: {}}
  corporations: {BNR: {par: 100, cash: 300, stations: [F9]}}
when:
  - {action: buy_share, corporation: BNR}
then:
  corporations: {BNR: {cash: 900, pool_percent: 50, ipo_percent: 0}}
---
name: Floating in phase 4 leaves them in the treasury
ruleset: 18eu
given:
  phase: "4"
  round: {kind: stock, to_act: Al}
  players: {Al: {cash: 100, shares: {BNR: 40}}, Bea: {}, Cy: {}}
  corporations: {BNR: {par: 100, cash: 300, stations: [F9]}}
when:
  - {action: buy_share, corporation: BNR}
then:
  corporations: {BNR: {cash: 400, pool_percent: 0, ipo_percent: 50}}
---
name: An exchange may pass 60%, and give a second station on one hex
ruleset: 18eu
given:
  round: {kind: stock, to_act: Al}
  players: {Al: {cash: 0, shares: {BNR: 60}}, Bea: {}, Cy: {}}
  corporations:
    "1": {president: Al, cash: 15, trains: ["2"]}
    "15": {president: Al}
    "3": {closed: true}
    BNR: {par: 100, operated: false, stations: [A10.1]}
when:
  - {action: exchange_minor, minor: "1", corporation: BNR}
  - {action: place_station, hex: A10, stop: 0}
then:
  players: {Al: {shares: {BNR: 70}}}
  corporations: {"1": {closed: true}, BNR: {cash: 15, trains: ["2"], stations: [A10.0, A10.1]}}
---
name: A minor with no track to the corporation is not exchanged
ruleset: 18eu
given:
  round: {kind: stock, to_act: Al}
  players: {Al: {cash: 0, shares: {BNR: 60}}, Bea: {}, Cy: {}}
  corporations:
    "1": {president: Al, cash: 15, trains: ["2"]}
    "15": {president: Al}
    "3": {closed: true}
    BNR: {par: 100, operated: false, stations: [A10.1]}
when:
  - {action: exchange_minor, minor: "15", corporation: BNR}
then: {refused: acquisition_reach}
---
name: A corporation that has operated takes no minor in a stock round
ruleset: 18eu
given:
  round: {kind: stock, to_act: Al}
  players: {Al: {shares: {BNR: 50}}, Bea: {}, Cy: {}}
  corporations:
    "1": {president: Al}
    "3": {closed: true}
    BNR: {par: 100, stations: [A10.1]}
when:
  - {action: exchange_minor, minor: "1", corporation: BNR}
then: {refused: acquisition}
---
name: For a pool share in the final exchange, the minor's things go to the bank
ruleset: 18eu
given:
  phase: "5"
  round: {kind: final_exchange, to_act: Al}
  players: {Al: {shares: {BNR: 50}}, Bea: {}, Cy: {}}
  corporations:
    "1": {president: Al, cash: 40, trains: ["3"]}
    "15": {president: Al}
    "14": {president: Bea}
    "3": {closed: true}
    BNR: {par: 100, pool_percent: 50, stations: [A10.1]}
when:
  - {action: exchange_minor, minor: "1", corporation: BNR, from: pool}
then:
  pool_trains: ["3"]
  round: {to_act: Bea}
  players: {Al: {shares: {BNR: 60}}}
  corporations: {BNR: {cash: 0, trains: [], stations: [A10.1]}}
---
name: A minor that can be exchanged must be
ruleset: 18eu
given:
  phase: "5"
  round: {kind: final_exchange, to_act: Al}
  players: {Al: {shares: {BNR: 50}}, Bea: {}, Cy: {}}
  corporations:
    "1": {president: Al, cash: 40, trains: ["3"]}
    "15": {president: Al}
    "14": {president: Bea}
    "3": {closed: true}
    BNR: {par: 100, pool_percent: 50, stations: [A10.1]}
when:
  - {action: pass}
then: {refused: final_exchange}
---
name: While the treasury has a share, no pool share is taken instead
ruleset: 18eu
given:
  phase: "5"
  round: {kind: final_exchange, to_act: Al}
  players: {Al: {shares: {BNR: 50}}, Bea: {}, Cy: {}}
  corporations:
    "1": {president: Al}
    "3": {closed: true}
    BNR: {par: 100, pool_percent: 40, stations: [A10.1]}
when:
  - {action: exchange_minor, minor: "1", corporation: BNR, from: pool}
then: {refused: acquisition}
---
name: A pass in the final exchange closes all of a player's minors
ruleset: 18eu
given:
  phase: "5"
  round: {kind: final_exchange, to_act: Al}
  players: {Al: {}, Bea: {}, Cy: {}}
  corporations: {"14": {president: Al, trains: ["3"]}, "15": {president: Al}}
when:
  - {action: pass}
then:
  pool_trains: ["3"]
  round: {kind: stock}
  corporations: {"14": {closed: true}, "15": {closed: true}}
---
name: A company with no train buys no Pullman
ruleset: 18eu
given:
  phase: "3"
  round: {kind: operating, to_act: BNR, step: trains}
  players: {Al: {shares: {BNR: 50}}, Bea: {}, Cy: {}}
  corporations: {BNR: {par: 100, cash: 600, stations: [F9]}}
when:
  - {action: buy_train, train: P, price: 100}
then: {refused: car_ownership}
---
name: A Pullman needs a train, and one is the most
ruleset: 18eu
given:
  phase: "3"
  round: {kind: operating, to_act: BNR, step: trains}
  players: {Al: {shares: {BNR: 50}}, Bea: {}, Cy: {}}
  corporations: {BNR: {par: 100, cash: 600, stations: [F9]}}
when:
  - {action: buy_train, train: "3", price: 200}
  - {action: buy_train, train: P, price: 100}
  - {action: buy_train, train: P, price: 100}
then: {refused: car_ownership}
---
name: A Pullman goes to the pool when its train rusts, or its owner is over the limit
ruleset: 18eu
given:
  phase: "3"
  bank_trains: {"3": 0}
  round: {kind: operating, to_act: BNR, step: trains}
  players: {Al: {shares: {BNR: 50}}, Bea: {shares: {DR: 50}}, Cy: {}}
  corporations:
    "14": {president: Cy, trains: ["3", P]}
    "15": {president: Cy, trains: ["2", P]}
    BNR: {par: 100, cash: 400, stations: [F9]}
    DR: {par: 90, trains: ["3", P]}
when:
  - {action: buy_train, train: "4", price: 300}
then:
  pool_trains: [P, P]
  corporations: {"14": {trains: ["3"]}, "15": {trains: []}, DR: {trains: ["3", P]}}
---
name: Its owner may give a Pullman up, but no train
ruleset: 18eu
given:
  round: {kind: operating, to_act: BNR, step: return_car}
  players: {Al: {shares: {BNR: 50}}, Bea: {}, Cy: {}}
  corporations: {BNR: {par: 100, cash: 100, trains: ["3", P]}}
when:
  - {action: discard_train, train: P}
then:
  pool_trains: [P]
  corporations: {BNR: {cash: 100, trains: ["3"]}}
---
name: The step for giving up a Pullman takes no train
ruleset: 18eu
given:
  round: {kind: operating, to_act: BNR, step: return_car}
  players: {Al: {shares: {BNR: 50}}, Bea: {}, Cy: {}}
  corporations: {BNR: {par: 100, cash: 100, trains: ["3", P]}}
when:
  - {action: discard_train, train: "3"}
then: {refused: train_return}
---
name: Discards wait until the buyer's turn is over
ruleset: 18eu
given:
  phase: "3"
  bank_trains: {"3": 0}
  round: {kind: operating, to_act: BNR, step: trains}
  players: {Al: {shares: {BNR: 50}}, Bea: {}, Cy: {}}
  corporations: {"14": {president: Cy, trains: ["3", "3"]}, BNR: {par: 100, cash: 400}}
when:
  - {action: buy_train, train: "4", price: 300}
  - {by: BNR, action: pass}
  - {by: BNR, action: pass}
then:
  round: {to_act: "14", step: discard}
---
name: Another player's company builds on a reserved hex only by consent
ruleset: 18eu
given:
  round: {kind: operating, to_act: "1"}
  players: {Al: {}, Bea: {}, Cy: {}}
  corporations: {"1": {president: Al}, "3": {president: Bea}}
  hexes: {B9: {tile: "7", rotation: 0}}
when:
  - {by: Bea, action: consent, hex: B11}
  - {action: lay_tile, hex: B11, tile: "9", rotation: 0}
then:
  hexes: {B11: {tile: "9"}}
---
name: Without consent, another player's company may not build on a reserved hex
ruleset: 18eu
given:
  round: {kind: operating, to_act: "1"}
  players: {Al: {}, Bea: {}, Cy: {}}
  corporations: {"1": {president: Al}, "3": {president: Bea}}
  hexes: {B9: {tile: "7", rotation: 0}}
when:
  - {action: lay_tile, hex: B11, tile: "9", rotation: 0}
then: {refused: consent_hexes}
---
name: Only the owner of the minor can consent
ruleset: 18eu
given:
  round: {kind: operating, to_act: "1"}
  players: {Al: {}, Bea: {}, Cy: {}}
  corporations: {"1": {president: Al}, "3": {president: Bea}}
  hexes: {B9: {tile: "7", rotation: 0}}
when:
  - {by: Cy, action: consent, hex: B11}
then: {refused: consent_hexes}
---
name: The owner's other company needs no consent
ruleset: 18eu
given:
  round: {kind: operating, to_act: "1"}
  players: {Al: {}, Bea: {}, Cy: {}}
  corporations: {"1": {president: Al}, "3": {president: Al}}
  hexes: {B9: {tile: "7", rotation: 0}}
when:
  - {action: lay_tile, hex: B11, tile: "9", rotation: 0}
then:
  hexes: {B11: {tile: "9"}}
---
name: A bankrupt's corporation with no heir is wiped, and the minors' trains go to the pool
ruleset: 18eu
given:
  phase: "5"
  round: {kind: operating, to_act: BNR, step: trains}
  players: {Al: {cash: 10, shares: {BNR: 40}}, Bea: {shares: {BNR: 10}}, Cy: {}}
  corporations:
    "14": {president: Al, cash: 20, trains: ["3"]}
    "15": {closed: true}
    BNR: {par: 100, pool_percent: 50, stations: [B17]}
  hexes: {B17: {tile: "202", rotation: 1}, B15: {tile: "9", rotation: 0}, B13: {tile: "4", rotation: 0}}
when:
  - {action: bankrupt}
then:
  pool_trains: ["3"]
  players: {Al: {out: true, cash: 0}, Bea: {shares: {BNR: 0}}}
  corporations: {"14": {closed: true}, BNR: {president: none, ipo_percent: 100, stations: []}}
---
name: A corporation in its first turn may be sold to pay for its own train
ruleset: 18eu
given:
  phase: "5"
  round: {kind: operating, to_act: BNR, step: trains}
  players: {Al: {cash: 0, shares: {BNR: 50, DR: 50}}, Bea: {}, Cy: {}}
  corporations:
    "15": {closed: true}
    BNR: {par: 100, cash: 410, operated: false, stations: [B17]}
    DR: {par: 82, operated: false, stations: [F9]}
  hexes: {B17: {tile: "202", rotation: 1}, B15: {tile: "9", rotation: 0}, B13: {tile: "4", rotation: 0}}
when:
  - {player: Al, action: sell_shares, corporation: BNR, percent: 10}
  - {action: buy_train, train: "5"}
then:
  players: {Al: {cash: 10, shares: {BNR: 40}}}
  corporations: {BNR: {trains: ["5"]}}
---
name: Another that has not operated may not
ruleset: 18eu
given:
  phase: "5"
  round: {kind: operating, to_act: BNR, step: trains}
  players: {Al: {cash: 0, shares: {BNR: 50, DR: 50}}, Bea: {}, Cy: {}}
  corporations:
    "15": {closed: true}
    BNR: {par: 100, cash: 410, operated: false, stations: [B17]}
    DR: {par: 82, operated: false, stations: [F9]}
  hexes: {B17: {tile: "202", rotation: 1}, B15: {tile: "9", rotation: 0}, B13: {tile: "4", rotation: 0}}
when:
  - {player: Al, action: sell_shares, corporation: DR, percent: 10}
then: {refused: first_sale}
---
name: When brown joins the cities of Berlin, a corporation in both takes a station back
ruleset: 18eu
given:
  phase: "5"
  round: {kind: operating, to_act: BNR}
  players: {Al: {shares: {BNR: 50}}, Bea: {}, Cy: {}}
  corporations:
    "7": {closed: true}
    "9": {closed: true}
    BNR: {par: 100, trains: ["5"], stations: [J5.0, J5.1]}
  hexes: {J5: {tile: "581", rotation: 0}}
when:
  - {action: lay_tile, hex: J5, tile: "584", rotation: 0}
then:
  corporations: {BNR: {stations: [J5], stations_left: 4}}
