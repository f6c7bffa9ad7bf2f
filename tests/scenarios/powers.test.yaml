name: Two joined tiles are laid free, and the turn's own lay is left
ruleset: rules/powers.yaml
given:
  phase: 3
  round: {kind: operating, to_act: IR, step: track}
  players: {Al: {shares: {IR: 60}}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2], privates: [PAIR]}
    KO: {par: 65}
  hexes: {E2: {tile: 5, rotation: 4}}
when:
  - {action: lay_tile, private: PAIR, hex: G6, tile: 9, rotation: 0}
  - {action: lay_tile, private: PAIR, hex: G8, tile: 9, rotation: 0}
then: {corporations: {IR: {cash: 300}}, round: {step: track}}
---
name: The second of two tiles must join the first
ruleset: rules/powers.yaml
given:
  phase: 3
  round: {kind: operating, to_act: IR, step: track}
  players: {Al: {shares: {IR: 60}}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2], privates: [PAIR]}
    KO: {par: 65}
  hexes: {E2: {tile: 5, rotation: 4}}
when:
  - {action: lay_tile, private: PAIR, hex: G6, tile: 9, rotation: 1}
  - {action: lay_tile, private: PAIR, hex: G8, tile: 9, rotation: 0}
then: {refused: privates}
---
name: Stopping after one tile forfeits the other
ruleset: rules/powers.yaml
given:
  phase: 3
  round: {kind: operating, to_act: IR, step: track}
  players: {Al: {shares: {IR: 60}}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2], privates: [PAIR]}
    KO: {par: 65}
  hexes: {E2: {tile: 5, rotation: 4}}
when:
  - {action: lay_tile, private: PAIR, hex: G6, tile: 9, rotation: 0}
  - {action: pass}
  - {action: lay_tile, private: PAIR, hex: G8, tile: 9, rotation: 0}
then: {refused: privates}
---
name: A link is built with a tile on each of its hexes
ruleset: rules/powers.yaml
given:
  phase: 3
  round: {kind: operating, to_act: IR, step: track}
  players: {Al: {shares: {IR: 60}}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2], privates: [LINK]}
    KO: {par: 65}
  hexes: {E2: {tile: 5, rotation: 4}}
when:
  - {action: lay_tile, private: LINK, hex: F3, tile: 57, rotation: 2}
  - {action: lay_tile, private: LINK, hex: G4, tile: 57, rotation: 2}
then: {hexes: {G4: {tile: 57}}}
---
name: A link that is begun must be finished
ruleset: rules/powers.yaml
given:
  phase: 3
  round: {kind: operating, to_act: IR, step: track}
  players: {Al: {shares: {IR: 60}}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2], privates: [LINK]}
    KO: {par: 65}
  hexes: {E2: {tile: 5, rotation: 4}}
when:
  - {action: lay_tile, private: LINK, hex: F3, tile: 57, rotation: 2}
  - {action: pass}
then: {refused: privates}
---
name: A link lays no track that leads elsewhere
ruleset: rules/powers.yaml
given:
  phase: 3
  round: {kind: operating, to_act: IR, step: track}
  players: {Al: {shares: {IR: 60}}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2], privates: [LINK]}
    KO: {par: 65}
  hexes: {E2: {tile: 5, rotation: 4}}
when:
  - {action: lay_tile, private: LINK, hex: F3, tile: 57, rotation: 0}
then: {refused: privates}
---
name: A player's private serves the player's company, as its lay, and closes on use
ruleset: rules/powers.yaml
given:
  phase: 3
  round: {kind: operating, to_act: IR, step: track}
  players: {Al: {shares: {IR: 60}, privates: [LENT]}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2]}
    KO: {par: 65}
  hexes: {E2: {tile: 5, rotation: 4}}
when:
  - {action: lay_tile, private: LENT, hex: G6, tile: 9, rotation: 0}
then: {corporations: {IR: {cash: 250}}, players: {Al: {privates: []}}, round: {step: routes}}
---
name: A player's private does not serve a rival's company
ruleset: rules/powers.yaml
given:
  phase: 3
  round: {kind: operating, to_act: KO, step: track}
  players: {Al: {shares: {IR: 60}, privates: [LENT]}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2]}
    KO: {par: 65, cash: 300}
  hexes: {E2: {tile: 5, rotation: 4}}
when:
  - {action: lay_tile, private: LENT, hex: G6, tile: 9, rotation: 0}
then: {refused: privates}
---
name: A lay that needs a route is refused without one
ruleset: rules/powers.yaml
given:
  phase: 3
  round: {kind: operating, to_act: IR, step: track}
  players: {Al: {shares: {IR: 60}}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2], privates: [MINE]}
    KO: {par: 65}
  hexes: {E2: {tile: 5, rotation: 4}}
when:
  - {action: lay_tile, private: MINE, hex: G6, tile: 9, rotation: 0}
then: {refused: tile_lay_reach}
---
name: A tile brings a marker, and the power waits for the next round
ruleset: rules/powers.yaml
given:
  phase: 3
  round: {kind: operating, to_act: IR, step: track}
  players: {Al: {shares: {IR: 60}}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2], privates: [MINE]}
    KO: {par: 65}
  hexes: {E2: {tile: 5, rotation: 4}, F3: {tile: 6, rotation: 0}}
when:
  - {action: lay_tile, private: MINE, hex: F5, tile: 9, rotation: 0}
  - {action: lay_tile, private: MINE, hex: F7, tile: 9, rotation: 0}
then: {refused: privates, corporations: {IR: {cash: 300, markers: [F5]}}}
---
name: An extra station is free, and leaves the supply alone
ruleset: rules/powers.yaml
given:
  phase: 3
  round: {kind: operating, to_act: IR, step: track}
  players: {Al: {shares: {IR: 60}}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2], privates: [STATION]}
    KO: {par: 65}
  hexes: {E2: {tile: 5, rotation: 4}, F3: {tile: 57, rotation: 2}, G4: {tile: 57, rotation: 2}}
when:
  - {action: place_station, private: STATION, hex: F3}
  - {action: pass}
  - {action: place_station, hex: G4}
then: {corporations: {IR: {cash: 260, stations: [E2, F3, G4]}}}
---
name: A space is kept for a private that a player holds
ruleset: rules/powers.yaml
given:
  phase: 3
  round: {kind: operating, to_act: IR, step: track}
  players: {Al: {shares: {IR: 60}, privates: [STATION]}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2]}
    KO: {par: 65}
  hexes: {E2: {tile: 5, rotation: 4}, F3: {tile: 57, rotation: 2}, G4: {tile: 57, rotation: 2}}
when:
  - {action: pass}
  - {action: place_station, hex: F3}
then: {refused: stations}
---
name: The kept space is freed by the private's sale
ruleset: rules/powers.yaml
given:
  phase: 3
  round: {kind: operating, to_act: IR, step: track}
  players: {Al: {shares: {IR: 60}, privates: [STATION]}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2]}
    KO: {par: 65}
  hexes: {E2: {tile: 5, rotation: 4}, F3: {tile: 57, rotation: 2}}
when:
  - {action: buy_private, private: STATION, price: 40}
  - {action: pass}
  - {action: place_station, hex: F3}
then: {corporations: {IR: {stations: [E2, F3]}}}
---
name: A remote station holds the station step open, and ends it
ruleset: rules/powers.yaml
given:
  phase: 3
  round: {kind: operating, to_act: IR, step: track}
  players: {Al: {shares: {IR: 60}}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2], privates: [REMOTE]}
    KO: {par: 65}
  hexes: {E2: {tile: 5, rotation: 4}}
when:
  - {action: pass}
  - {action: place_station, private: REMOTE, hex: G4}
then: {corporations: {IR: {cash: 300, stations: [E2, G4]}}, round: {step: routes}}
---
name: A station for a trackless hex is refused where there is track
ruleset: rules/powers.yaml
given:
  phase: 3
  round: {kind: operating, to_act: IR, step: track}
  players: {Al: {shares: {IR: 60}}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2], privates: [REMOTE]}
    KO: {par: 65}
  hexes: {E2: {tile: 5, rotation: 4}}
when:
  - {action: pass}
  - {action: place_station, private: REMOTE, hex: C4}
then: {refused: privates}
---
name: A company's marker adds to its route
ruleset: rules/powers.yaml
given:
  phase: 3
  round: {kind: operating, to_act: IR, step: routes}
  players: {Al: {shares: {IR: 60}}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2], privates: [BOAT]}
    KO: {par: 65}
  hexes: {E2: {tile: 5, rotation: 4}}
when:
  - {action: assign, private: BOAT, hex: F1}
  - {action: run_routes}
then: {revenue: 90}
---
name: A marker elsewhere adds nothing
ruleset: rules/powers.yaml
given:
  phase: 3
  round: {kind: operating, to_act: IR, step: routes}
  players: {Al: {shares: {IR: 60}}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2], privates: [BOAT]}
    KO: {par: 65}
  hexes: {E2: {tile: 5, rotation: 4}}
when:
  - {action: assign, private: BOAT, hex: J1}
  - {action: run_routes}
then: {revenue: 50}
---
name: A marker moves only once in a round
ruleset: rules/powers.yaml
given:
  phase: 3
  round: {kind: operating, to_act: IR, step: routes}
  players: {Al: {shares: {IR: 60}}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2], privates: [BOAT]}
    KO: {par: 65}
  hexes: {E2: {tile: 5, rotation: 4}}
when:
  - {action: assign, private: BOAT, hex: J1}
  - {action: assign, private: BOAT, hex: F1}
then: {refused: privates}
---
name: A player assigns a marker's hex and company as the round begins
ruleset: rules/powers.yaml
given:
  phase: 3
  round: {kind: operating}
  players: {Al: {shares: {IR: 60}, privates: [BOAT]}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2]}
    KO: {par: 65}
  hexes: {E2: {tile: 5, rotation: 4}}
when:
  - {action: assign, private: BOAT, hex: F1}
  - {action: assign, private: BOAT, corporation: IR}
  - {action: pass}
  - {action: run_routes}
then: {revenue: 90}
---
name: A marker assigned to one company does not pay another
ruleset: rules/powers.yaml
given:
  phase: 3
  round: {kind: operating}
  players: {Al: {shares: {IR: 60}, privates: [BOAT]}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2]}
    KO: {par: 65}
  hexes: {E2: {tile: 5, rotation: 4}}
when:
  - {action: assign, private: BOAT, hex: F1}
  - {action: assign, private: BOAT, corporation: KO}
  - {action: pass}
  - {action: run_routes}
then: {revenue: 50}
---
name: A private adds a bonus to its company's routes
ruleset: rules/powers.yaml
given:
  phase: 3
  round: {kind: operating, to_act: IR, step: routes}
  players: {Al: {shares: {IR: 60}}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2], privates: [BONUS]}
    KO: {par: 65}
  hexes: {E2: {tile: 5, rotation: 4}}
when:
  - {action: run_routes}
then: {revenue: 80}
---
name: A bonus does nothing while a player holds the private
ruleset: rules/powers.yaml
given:
  phase: 3
  round: {kind: operating, to_act: IR, step: routes}
  players: {Al: {shares: {IR: 60}, privates: [BONUS]}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2]}
    KO: {par: 65}
  hexes: {E2: {tile: 5, rotation: 4}}
when:
  - {action: run_routes}
then: {revenue: 50}
---
name: A private brings a train, and one company may buy it early
ruleset: rules/powers.yaml
given:
  phase: 2
  round: {kind: operating, to_act: IR, step: track}
  players: {Al: {shares: {IR: 60}, privates: [TRAIN]}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2]}
    KO: {par: 65}
  hexes: {E2: {tile: 5, rotation: 4}}
when:
  - {action: buy_private, private: TRAIN, price: 50}
then: {corporations: {IR: {cash: 250, trains: [2, 2]}}}
---
name: The early price has its own limit
ruleset: rules/powers.yaml
given:
  phase: 2
  round: {kind: operating, to_act: IR, step: track}
  players: {Al: {shares: {IR: 60}, privates: [TRAIN]}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2]}
    KO: {par: 65}
  hexes: {E2: {tile: 5, rotation: 4}}
when:
  - {action: buy_private, private: TRAIN, price: 51}
then: {refused: private_buy_in}
---
name: A company at the train limit gets no train
ruleset: rules/powers.yaml
given:
  phase: 3
  round: {kind: operating, to_act: IR, step: track}
  players: {Al: {shares: {IR: 60}, privates: [TRAIN]}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2, 2, 3, 3]}
    KO: {par: 65}
  hexes: {E2: {tile: 5, rotation: 4}}
when:
  - {action: buy_private, private: TRAIN, price: 40}
then: {corporations: {IR: {trains: [2, 2, 3, 3]}}}
---
name: A private halves a train's price, and closes
ruleset: rules/powers.yaml
given:
  phase: 3
  round: {kind: operating, to_act: IR, step: trains}
  players: {Al: {shares: {IR: 60}}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 100, trains: [2], privates: [HALF]}
    KO: {par: 65}
  hexes: {E2: {tile: 5, rotation: 4}}
when:
  - {action: buy_train, train: 3, price: 90, private: HALF}
then: {corporations: {IR: {cash: 10, trains: [2, 3], privates: []}}}
---
name: The half price needs the private to be named
ruleset: rules/powers.yaml
given:
  phase: 3
  round: {kind: operating, to_act: IR, step: trains}
  players: {Al: {shares: {IR: 60}}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2], privates: [HALF]}
    KO: {par: 65}
  hexes: {E2: {tile: 5, rotation: 4}}
when:
  - {action: buy_train, train: 3, price: 90}
then: {refused: trains}
---
name: A choice on buying a private pays cash, and gives no discount
ruleset: rules/powers.yaml
given:
  phase: 3
  round: {kind: operating, to_act: IR, step: track}
  players: {Al: {shares: {IR: 60}, privates: [PICK]}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2]}
    KO: {par: 65}
  hexes: {E2: {tile: 5, rotation: 4}, F3: {tile: 6, rotation: 0}}
when:
  - {action: buy_private, private: PICK, price: 40}
  - {action: choose, private: PICK, choice: cash}
  - {action: lay_tile, hex: F5, tile: 9, rotation: 0}
then: {corporations: {IR: {cash: 205}}}
---
name: The other choice cuts the cost of building
ruleset: rules/powers.yaml
given:
  phase: 3
  round: {kind: operating, to_act: IR, step: track}
  players: {Al: {shares: {IR: 60}, privates: [PICK]}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2]}
    KO: {par: 65}
  hexes: {E2: {tile: 5, rotation: 4}, F3: {tile: 6, rotation: 0}}
when:
  - {action: buy_private, private: PICK, price: 40}
  - {action: choose, private: PICK, choice: hills}
  - {action: lay_tile, hex: F5, tile: 9, rotation: 0}
then: {corporations: {IR: {cash: 210}}}
---
name: No reward is paid for a tile on another hex
ruleset: rules/powers.yaml
given:
  phase: 3
  round: {kind: operating, to_act: IR, step: track}
  players: {Al: {shares: {IR: 60}}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2], privates: [REWARD]}
    KO: {par: 65}
  hexes: {E2: {tile: 5, rotation: 4}}
when:
  - {action: lay_tile, hex: F3, tile: 57, rotation: 2}
then: {corporations: {IR: {cash: 300}}}
---
name: A reward is paid for a tile on the named hex
ruleset: rules/powers.yaml
given:
  phase: 3
  round: {kind: operating, to_act: IR, step: track}
  players: {Al: {shares: {IR: 60}}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2], privates: [REWARD]}
    KO: {par: 65}
  hexes: {E2: {tile: 5, rotation: 4}, F3: {tile: 6, rotation: 0}}
when:
  - {action: lay_tile, hex: F5, tile: 9, rotation: 0}
then: {corporations: {IR: {cash: 240}}}
---
name: A marker and a bonus outlive the closing of their privates
ruleset: rules/powers.yaml
given:
  phase: 4
  bank_trains: {4: 0}
  round: {kind: operating, to_act: IR, step: routes}
  players: {Al: {shares: {IR: 60}}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 450, trains: [4], privates: [BOAT, BONUS]}
    KO: {par: 65, trains: [4]}
  hexes: {E2: {tile: 5, rotation: 4}}
when:
  - {action: assign, private: BOAT, hex: F1}
  - {action: run_routes}
  - {action: dividend, kind: payout}
  - {action: buy_train, train: 5, price: 450}
  - {skip_to: next_round}
  - {action: pass}
  - {action: run_routes}
then: {revenue: 150, corporations: {IR: {privates: []}}}
---
name: A private sold to the bank leaves the turn's purchase
ruleset: 1889+rules/private-sales.yaml
given:
  round: {kind: stock, to_act: Al}
  players: {Al: {cash: 110, privates: [SMR]}, Bea: {cash: 100}}
when:
  - {action: sell_private, private: SMR}
  - {action: par, corporation: IR, price: 65}
then: {players: {Al: {cash: 0, privates: []}}}
---
name: A private pays for each train that rusts
ruleset: rules/powers.yaml
given:
  phase: 3
  bank_trains: {3: 0}
  round: {kind: operating, to_act: IR, step: trains}
  players: {Al: {shares: {IR: 60}}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2, 2, 3], privates: [SCRAP]}
    KO: {par: 65, trains: [2]}
  hexes: {E2: {tile: 5, rotation: 4}}
when:
  - {action: buy_train, train: 4, price: 300}
then: {corporations: {IR: {cash: 60, trains: [3, 4]}}}
---
name: A private changes the fee of the turn's tile
ruleset: rules/powers.yaml
given:
  phase: 3
  round: {kind: operating, to_act: IR, step: track}
  players: {Al: {shares: {IR: 60}}, Bea: {shares: {KO: 60}}}
  corporations:
    IR: {par: 100, cash: 300, trains: [2], privates: [SCRAP]}
    KO: {par: 65}
  hexes: {E2: {tile: 5, rotation: 4}}
when:
  - {action: lay_tile, hex: F3, tile: 57, rotation: 2}
then: {corporations: {IR: {cash: 290}}}
