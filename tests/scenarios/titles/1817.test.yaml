name: A liquidation that nobody buys leaves its president the loans, less its cash
ruleset: "1817"
given:
  round: {kind: acquisition}
  players: {Al: {cash: 500, shares: {J: 100}}, Bea: {cash: 0}, Cy: {cash: 0}}
  corporations:
    J: {column: 0, cash: 30, loans: 2, stations: [C22], trains: [2]}
then: {players: {Al: {cash: 330, shares: {J: 0}}}, corporations: {J: {floated: false, loans: 0, stations: []}}}
---
name: A company in the acquisition zone that nobody buys stays as it is
ruleset: "1817"
given:
  round: {kind: acquisition}
  players: {Al: {cash: 500, shares: {J: 100}}, Bea: {cash: 0}, Cy: {cash: 0}}
  corporations:
    J: {column: 2, cash: 30, loans: 2, stations: [C22], trains: [2]}
then: {players: {Al: {cash: 500, shares: {J: 100}}}, corporations: {J: {loans: 2}}}
---
name: The bid for a liquidation is shared out, and a short pays its part
ruleset: "1817"
given:
  round: {kind: acquisition}
  players: {Al: {cash: 0, shares: {J: 60}}, Bea: {cash: 0, shares: {R: 100}}, Cy: {cash: 50, shares: {J: -20}}}
  corporations:
    J: {size: 5, column: 0, pool_percent: 20, cash: 10, stations: [C22], trains: [2]}
    R: {price: 100, cash: 200, stations: [B5]}
when:
  - {action: bid_for_company, corporation: J, price: 100}
  - {action: pass}
then: {players: {Al: {cash: 66}, Cy: {cash: 28}}, corporations: {R: {cash: 100, trains: [2], stations: [B5, C22]}}}
---
name: A voluntary sale opens at the worth of all the shares, and inherited loans lower the buyer's price
ruleset: "1817"
given:
  round: {kind: acquisition}
  players: {Al: {cash: 0, shares: {J: 40}}, Bea: {cash: 0, shares: {R: 40}}, Cy: {cash: 0}}
  corporations:
    J: {size: 5, price: 45, loans: 1, stations: [C22]}
    R: {size: 5, price: 100, cash: 100, stations: [B5], trains: [2]}
when:
  - {action: offer_for_sale, corporation: J}
  - {action: bid_for_company, corporation: J, price: 230}
  - {action: pass}
then: {players: {Al: {cash: 92}}, corporations: {R: {cash: 5, loans: 1, price: 90}}}
---
name: A bid below that worth is refused
ruleset: "1817"
given:
  round: {kind: acquisition}
  players: {Al: {cash: 0, shares: {J: 40}}, Bea: {cash: 0, shares: {R: 40}}, Cy: {cash: 0}}
  corporations:
    J: {size: 5, price: 45, stations: [C22]}
    R: {size: 5, price: 100, cash: 100, stations: [B5]}
when:
  - {action: offer_for_sale, corporation: J}
  - {action: bid_for_company, corporation: J, price: 220}
then: {refused: acquisition}
---
name: The target's president may bid only the least
ruleset: "1817"
given:
  round: {kind: acquisition}
  players: {Al: {cash: 0, shares: {J: 100, R: 100}}, Bea: {cash: 0}, Cy: {cash: 0}}
  corporations:
    J: {column: 2, stations: [C22]}
    R: {price: 100, cash: 100, stations: [B5]}
when:
  - {action: bid_for_company, corporation: J, price: 20}
then: {refused: acquisition, for_sale: J}
---
name: A buyer repays the loans over its limit, with no move in its price
ruleset: "1817"
given:
  round: {kind: acquisition}
  players: {Al: {cash: 0, shares: {J: 100}}, Bea: {cash: 0, shares: {R: 100}}, Cy: {cash: 0}}
  corporations:
    J: {column: 2, loans: 2, stations: [C22]}
    R: {price: 100, cash: 210, loans: 2, stations: [B5], trains: [2]}
when:
  - {action: bid_for_company, corporation: J, price: 10}
then: {corporations: {R: {cash: 0, loans: 2, price: 100}}}
---
name: A buyer with stations in both New York cities takes one back
ruleset: "1817"
given:
  round: {kind: acquisition}
  players: {Al: {cash: 0, shares: {J: 100}}, Bea: {cash: 0, shares: {R: 100}}, Cy: {cash: 0}}
  corporations:
    J: {column: 0, stations: [E22.0]}
    R: {price: 100, cash: 10, loans: 2, stations: [E22.1], trains: [2]}
when:
  - {action: bid_for_company, corporation: J, price: 10}
  - {action: remove_station, hex: E22, stop: 1}
then: {corporations: {R: {stations: [E22.0], stations_left: 1}}}
---
name: The golden parachute pays a president whose company goes to the bank
ruleset: 1817+volatility
given:
  round: {kind: acquisition}
  players: {Al: {cash: 0, shares: {J: 100}}, Bea: {cash: 0}, Cy: {cash: 0}}
  corporations:
    J: {column: 0, stations: [C22], privates: [P20]}
then: {players: {Al: {cash: 100}}}
---
name: It pays nothing when the president's other company is the buyer
ruleset: 1817+volatility
given:
  round: {kind: acquisition}
  players: {Al: {cash: 0, shares: {J: 100, R: 100}}, Bea: {cash: 0}, Cy: {cash: 0}}
  corporations:
    J: {column: 0, stations: [C22], privates: [P20]}
    R: {price: 100, cash: 10, loans: 2, stations: [B5], trains: [2]}
when:
  - {action: bid_for_company, corporation: J, price: 10}
then: {players: {Al: {cash: 10}}}
---
name: A company that cannot pay interest hands its cash and the bill to its president
ruleset: "1817"
given:
  round: {kind: operating, to_act: J, step: interest}
  players: {Al: {cash: 50, shares: {J: 100}}, Bea: {cash: 0, shares: {R: 100}}, Cy: {cash: 0}}
  corporations:
    J: {price: 100, cash: 4, loans: 2, stations: [C22], trains: [2]}
    R: {price: 50, stations: [B5]}
then: {players: {Al: {cash: 44}}, corporations: {J: {column: 0, cash: 0}}, round: {to_act: R}}
---
name: A company that ends its turn with no train pays its interest and is liquidated
ruleset: "1817"
given:
  round: {kind: operating, to_act: J, step: interest}
  players: {Al: {cash: 0, shares: {J: 100}}, Bea: {cash: 0, shares: {R: 100}}, Cy: {cash: 0}}
  corporations:
    J: {price: 100, cash: 30, loans: 2, stations: [C22]}
    R: {price: 50, stations: [B5]}
then: {corporations: {J: {column: 0, cash: 20}}}
---
name: A bankrupt's companies are liquidated, though another could have taken them over
ruleset: "1817"
given:
  round: {kind: operating, to_act: J, revenue: 500}
  players: {Al: {cash: 0, shares: {J: 40}}, Bea: {cash: 0, shares: {J: -20, R: 40}}, Cy: {cash: 0, shares: {R: 40}}}
  corporations:
    J: {size: 5, price: 100, pool_percent: 20, stations: [C22], trains: [2]}
    R: {size: 5, price: 50, president: Bea, stations: [B5]}
when:
  - {action: dividend, kind: payout}
  - {action: bankrupt, by: Bea}
then: {players: {Bea: {out: true, cash: 0}}, corporations: {R: {column: 0, president: none}, J: {pool_percent: 0}}}
---
name: The bank buys treasury shares to close the pool's shorts
ruleset: "1817"
given:
  round: {kind: stock}
  players: {Al: {cash: 100, shares: {J: 60}}, Bea: {cash: 0}, Cy: {cash: 0}}
  corporations:
    J: {size: 5, price: 100, ipo_percent: 60, pool_percent: -20, stations: [C22]}
then: {corporations: {J: {cash: 100, ipo_percent: 40, pool_percent: 0}}}
---
name: Two 5-share companies merge at the mean, and shorts cancel against shares
ruleset: "1817"
given:
  round: {kind: merger}
  players: {Al: {cash: 0, shares: {J: 40, R: -20}}, Bea: {cash: 0, shares: {R: 60}}, Cy: {cash: 0}}
  corporations:
    J: {size: 5, price: 100, loans: 1, stations: [C22]}
    R: {size: 5, price: 65, pool_percent: 20, loans: 2, stations: [B5]}
when:
  - {action: merge, corporation: R}
then: {players: {Al: {shares: {J: 10}}}, corporations: {J: {size: 10, price: 80, president: Bea, pool_percent: 10, loans: 3}}}
---
name: Companies of different sizes cannot merge
ruleset: "1817"
given:
  round: {kind: merger}
  players: {Al: {cash: 0, shares: {J: 100}}, Bea: {cash: 0, shares: {R: 60}}, Cy: {cash: 0}}
  corporations:
    J: {price: 100, stations: [C22]}
    R: {size: 5, price: 65, stations: [B5]}
when:
  - {action: merge, corporation: R}
then: {refused: mergers}
---
name: A converted company that cannot pay for its station is liquidated
ruleset: "1817"
given:
  round: {kind: merger}
  players: {Al: {cash: 0, shares: {J: 100}}, Bea: {cash: 0, shares: {R: 100}}, Cy: {cash: 0}}
  corporations:
    J: {price: 100, cash: 49, stations: [C22]}
    R: {price: 65, stations: [B5]}
when:
  - {action: convert}
  - {action: pass}
then: {corporations: {J: {size: 5, column: 0, stations_left: 0}}}
---
name: The station subsidy pays for it
ruleset: 1817+volatility
given:
  round: {kind: merger}
  players: {Al: {cash: 0, shares: {J: 100}}, Bea: {cash: 0, shares: {R: 100}}, Cy: {cash: 0}}
  corporations:
    J: {price: 100, stations: [C22], privates: [P21]}
    R: {price: 65, stations: [B5]}
when:
  - {action: convert}
  - {action: pass}
then: {corporations: {J: {price: 100, cash: 0, stations_left: 1}}}
---
name: After a conversion the president buys several shares, and another player one
ruleset: "1817"
given:
  round: {kind: merger}
  players: {Al: {cash: 300, shares: {J: 40}}, Bea: {cash: 300}, Cy: {cash: 0}}
  corporations:
    J: {size: 5, price: 100, stations: [C22]}
when:
  - {action: convert}
  - {action: buy_share, corporation: J}
  - {action: buy_share, corporation: J}
  - {action: pass}
  - {action: buy_share, corporation: J}
then: {players: {Al: {shares: {J: 40}}, Bea: {shares: {J: 10}}}, round: {to_act: J, step: offer_loans}}
---
name: A new company that has not paid for its stations is liquidated as the round ends
ruleset: "1817"
given:
  round: {kind: stock, to_act: Al}
  phase: 6
  players: {Al: {cash: 100}, Bea: {cash: 0, shares: {R: 100}}, Cy: {cash: 0}}
  corporations:
    R: {price: 65, loans: 2, stations: [B5]}
when:
  - {action: bid_for_company, corporation: J, price: 100}
  - {action: place_station, hex: C22}
  - {action: pass}
then: {corporations: {J: {size: 10, column: 0, cash: 100}}}
---
name: A loan in the stock round pays for them
ruleset: "1817"
given:
  round: {kind: stock, to_act: Al}
  phase: 6
  players: {Al: {cash: 100}, Bea: {cash: 0}, Cy: {cash: 0}}
  priority: Al
when:
  - {action: bid_for_company, corporation: J, price: 100}
  - {action: place_station, hex: C22}
  - {action: take_loan, corporation: J}
then: {corporations: {J: {price: 45, cash: 50, stations_left: 3}}}
---
name: No loan follows a buy-back
ruleset: "1817"
given:
  round: {kind: stock, to_act: Al}
  players: {Al: {cash: 0, shares: {J: 40}}, Bea: {cash: 0}, Cy: {cash: 0}}
  corporations:
    J: {size: 5, price: 50, cash: 100, pool_percent: 40, stations: [C22]}
when:
  - {action: redeem_share, corporation: J}
  - {action: take_loan, corporation: J}
then: {refused: loans}
---
name: A company held over 100% rises once, and falls for its pool share
ruleset: "1817"
given:
  round: {kind: stock}
  players: {Al: {cash: 0, shares: {J: 60}}, Bea: {cash: 0, shares: {J: 60}}, Cy: {cash: 0, shares: {J: -40}}}
  corporations:
    J: {size: 5, price: 100, pool_percent: 20, loans: 5, stations: [C22]}
when:
  - {skip_to: next_round}
then: {corporations: {J: {price: 100}}}
---
name: With the short squeeze it rises twice
ruleset: 1817+short-squeeze
given:
  round: {kind: stock}
  players: {Al: {cash: 0, shares: {J: 60}}, Bea: {cash: 0, shares: {J: 60}}, Cy: {cash: 0, shares: {J: -40}}}
  corporations:
    J: {size: 5, price: 100, pool_percent: 20, loans: 5, stations: [C22]}
when:
  - {skip_to: next_round}
then: {corporations: {J: {price: 110}}}
---
name: A 10-share company takes a sixth short
ruleset: "1817"
given:
  round: {kind: stock, to_act: Al}
  players: {Al: {cash: 0}, Bea: {cash: 0, shares: {J: 40}}, Cy: {cash: 0, shares: {J: -50}}}
  corporations:
    J: {size: 10, price: 100, pool_percent: 50, stations: [C22]}
when:
  - {action: sell_short, corporation: J}
then: {players: {Al: {shares: {J: -10}}}}
---
name: With five shorts it does not
ruleset: 1817+five-shorts
given:
  round: {kind: stock, to_act: Al}
  players: {Al: {cash: 0}, Bea: {cash: 0, shares: {J: 40}}, Cy: {cash: 0, shares: {J: -50}}}
  corporations:
    J: {size: 10, price: 100, pool_percent: 50, stations: [C22]}
when:
  - {action: sell_short, corporation: J}
then: {refused: shorts}
---
name: An obsolete train counts towards the limit, and leaves the game if discarded
ruleset: "1817"
given:
  round: {kind: operating, to_act: J, step: trains}
  phase: 3
  bank_trains: {3: 0}
  players: {Al: {cash: 0, shares: {J: 100}}, Bea: {cash: 0, shares: {R: 100}}, Cy: {cash: 0}}
  corporations:
    J: {price: 100, cash: 400, stations: [C22]}
    R: {price: 65, stations: [B5], trains: [2+, 3, 3, 3]}
when:
  - {action: buy_train, train: 4, price: 400}
  - {action: discard_train, by: R, train: 2+}
then: {pool_trains: [], corporations: {R: {trains: [3, 3, 3], obsolete: []}}}
---
name: The loan shark's interest is due even with no loans
ruleset: 1817+volatility
given:
  round: {kind: operating, to_act: J, step: interest}
  players: {Al: {cash: 0, shares: {J: 100}}, Bea: {cash: 0}, Cy: {cash: 0}}
  corporations:
    J: {price: 100, cash: 30, stations: [C22], trains: [2], privates: [P12]}
then: {corporations: {J: {cash: 20}}}
---
name: The inventor is paid once for each type of train
ruleset: 1817+volatility
given:
  round: {kind: operating, to_act: J, step: trains}
  players: {Al: {cash: 0, shares: {J: 100}}, Bea: {cash: 0}, Cy: {cash: 0}}
  corporations:
    J: {price: 100, cash: 200, stations: [C22], privates: [P14]}
when:
  - {action: buy_train, train: 2, price: 100}
  - {action: buy_train, train: 2, price: 100}
then: {corporations: {J: {cash: 20}}}
---
name: A ranch is a tile that points at a city, with a marker
ruleset: 1817+volatility
given:
  round: {kind: operating, to_act: J, step: track}
  players: {Al: {cash: 0, shares: {J: 100}}, Bea: {cash: 0}, Cy: {cash: 0}}
  corporations:
    J: {price: 100, cash: 50, stations: [D7], privates: [P22]}
  hexes: {D7: {tile: 57, rotation: 1}}
when:
  - {action: lay_tile, private: P22, hex: D5, tile: 9, rotation: 1}
then: {corporations: {J: {markers: [D5]}}}
---
name: A city takes only one bridge
ruleset: "1817"
given:
  round: {kind: operating, to_act: J, step: track}
  players: {Al: {cash: 0, shares: {J: 100}}, Bea: {cash: 0}, Cy: {cash: 0}}
  corporations:
    J: {price: 100, stations: [C22], privates: [UBC]}
when:
  - {action: assign, private: UBC, hex: H3}
  - {action: assign, private: UBC, hex: H3}
then: {refused: privates}
---
name: Nieuw Zeeland is no home before the first 3-train
ruleset: 1817wo
given:
  round: {kind: stock, to_act: Al}
  players: {Al: {cash: 100}, Bea: {cash: 0}, Cy: {cash: 0}}
when:
  - {action: bid_for_company, corporation: R, price: 100}
  - {action: place_station, hex: L9}
then: {refused: havens}
---
name: A company that starts there must have five shares
ruleset: 1817wo
given:
  round: {kind: stock, to_act: Al}
  phase: 3
  players: {Al: {cash: 100}, Bea: {cash: 0}, Cy: {cash: 0}}
when:
  - {action: bid_for_company, corporation: R, price: 100}
  - {action: place_station, hex: L9}
  - {action: choose, choice: 2}
then: {refused: havens}
---
name: It places a second station once it has bought it
ruleset: 1817wo
given:
  round: {kind: stock, to_act: Al}
  phase: 4
  players: {Al: {cash: 100}, Bea: {cash: 0}, Cy: {cash: 0}}
when:
  - {action: bid_for_company, corporation: R, price: 100}
  - {action: place_station, hex: L9}
  - {action: place_station, hex: C4}
then: {corporations: {R: {cash: 50, stations: [L9, C4.0], stations_left: 0}}}
---
name: It pays interest on one loan fewer
ruleset: 1817wo
given:
  round: {kind: operating, to_act: R, step: interest}
  players: {Al: {cash: 0, shares: {R: 100}}, Bea: {cash: 0}, Cy: {cash: 0}}
  corporations:
    R: {price: 100, cash: 130, loans: 2, stations: [L9], trains: [2]}
then: {corporations: {R: {cash: 125}}}
---
name: With no loans it receives 20
ruleset: 1817wo
given:
  round: {kind: operating, to_act: R, step: interest}
  players: {Al: {cash: 0, shares: {R: 100}}, Bea: {cash: 0}, Cy: {cash: 0}}
  corporations:
    R: {price: 100, stations: [L9], trains: [2]}
then: {corporations: {R: {cash: 20}}}
---
name: The first 8-train in the second round leaves a last set of three
ruleset: "1817"
given:
  round: {kind: operating, number: 2, to_act: J, step: trains}
  phase: 7
  bank_trains: {7: 0}
  players: {Al: {cash: 0, shares: {J: 100}}, Bea: {cash: 0}, Cy: {cash: 0}}
  corporations:
    J: {price: 100, cash: 1100, stations: [C22]}
when:
  - {action: buy_train, train: 8, price: 1100}
  - {skip_to: end}
then: {end: last_phase, round: {kind: acquisition, cycle: 3, number: 3}}
---
name: In the first round it leaves a last set of two
ruleset: "1817"
given:
  round: {kind: operating, to_act: J, step: trains}
  phase: 7
  bank_trains: {7: 0}
  players: {Al: {cash: 0, shares: {J: 100}}, Bea: {cash: 0}, Cy: {cash: 0}}
  corporations:
    J: {price: 100, cash: 1100, stations: [C22]}
when:
  - {action: buy_train, train: 8, price: 1100}
  - {skip_to: end}
then: {end: last_phase, round: {kind: acquisition, cycle: 3, number: 2}}
---
name: The other president may sell the share that the game's first merger round brings
ruleset: "1817"
given:
  round: {kind: merger, cycle: 1, number: 1}
  players: {Al: {cash: 110, shares: {J: 100}}, Bea: {cash: 0, shares: {R: 100}}, Cy: {cash: 0}}
  corporations:
    J: {price: 60, stations: [C22], operated: true}
    R: {price: 50, stations: [B5], operated: true}
when:
  - {action: merge, corporation: R}
  - {player: Bea, action: sell_shares, corporation: J, percent: 20}
then: {players: {Al: {cash: 0}, Bea: {cash: 110}}, corporations: {J: {pool_percent: 20, price: 110}}}
---
name: A survivor whose price does not change keeps its place in the pile
ruleset: "1817"
given:
  round: {kind: merger}
  players: {Al: {cash: 0, shares: {J: 40, R: 40}}, Bea: {cash: 0, shares: {H: 100}}, Cy: {cash: 0}}
  corporations:
    J: {size: 5, price: 100, stations: [C22]}
    H: {price: 100, stations: [B17]}
    R: {size: 5, price: 100, stations: [B5]}
when:
  - {action: merge, corporation: R}
then: {order: [J, H]}
---
name: One whose price changes goes under the pile
ruleset: "1817"
given:
  round: {kind: merger}
  players: {Al: {cash: 0, shares: {J: 40, R: 40}}, Bea: {cash: 0, shares: {H: 100}}, Cy: {cash: 0}}
  corporations:
    J: {size: 5, price: 110, stations: [C22]}
    H: {price: 100, stations: [B17]}
    R: {size: 5, price: 100, stations: [B5]}
when:
  - {action: merge, corporation: R}
then: {order: [H, J]}
---
name: A president who was skipped in the share dealing may sell after losing the presidency
ruleset: "1817"
given:
  round: {kind: merger}
  players: {Al: {cash: 0, shares: {J: 40}}, Bea: {cash: 100, shares: {J: 40}}, Cy: {cash: 0}}
  corporations:
    J: {size: 5, price: 100, president: Al, stations: [C22]}
when:
  - {action: convert}
  - {player: Bea, action: buy_share, corporation: J}
  - {player: Al, action: sell_shares, corporation: J, percent: 20}
then: {players: {Al: {cash: 200}}, corporations: {J: {president: Bea}}}
---
name: One who has bought all that they could has finished
ruleset: "1817"
given:
  round: {kind: merger}
  players: {Al: {cash: 100, shares: {J: 40}}, Bea: {cash: 100, shares: {J: 40}}, Cy: {cash: 0}}
  corporations:
    J: {size: 5, price: 100, president: Al, stations: [C22]}
when:
  - {action: convert}
  - {player: Al, action: buy_share, corporation: J}
  - {player: Bea, action: buy_share, corporation: J}
then: {round: {to_act: J, step: offer_loans}}
---
name: The share that a short brings can be bought, though the pool is short too
ruleset: "1817"
given:
  round: {kind: stock, to_act: Al}
  players: {Al: {cash: 0}, Bea: {cash: 100, shares: {J: 40}}, Cy: {cash: 0, shares: {J: 60}}, Di: {cash: 0, shares: {J: 20}}}
  corporations:
    J: {size: 5, price: 100, ipo_percent: 0, pool_percent: -20, stations: [C22]}
when:
  - {action: sell_short, corporation: J}
  - {action: pass}
  - {player: Bea, action: buy_share, corporation: J, from: pool}
then: {players: {Bea: {shares: {J: 60}}}, corporations: {J: {pool_percent: -20}}}
---
name: Any sale cancels it against the pool's short
ruleset: "1817"
given:
  round: {kind: stock, to_act: Al}
  players: {Al: {cash: 0, shares: {R: 20}}, Bea: {cash: 100, shares: {J: 40, R: 40}}, Cy: {cash: 0, shares: {J: 60}}, Di: {cash: 0, shares: {J: 20}}}
  corporations:
    J: {size: 5, price: 100, ipo_percent: 0, pool_percent: -20, stations: [C22]}
    R: {size: 5, price: 50, stations: [B5]}
when:
  - {action: sell_short, corporation: J}
  - {action: sell_shares, corporation: R, percent: 20}
  - {action: pass}
  - {player: Bea, action: buy_share, corporation: J, from: pool}
then: {refused: shares}
---
name: The inventor is paid for a discard, as for a purchase
ruleset: 1817+volatility
given:
  round: {kind: operating, to_act: J, step: trains}
  phase: 3
  bank_trains: {3: 0}
  players: {Al: {cash: 0, shares: {J: 100}}, Bea: {cash: 0, shares: {R: 100}}, Cy: {cash: 0}}
  corporations:
    J: {price: 100, cash: 400, stations: [C22]}
    R: {price: 65, stations: [B5], trains: [3, 3, 3, 3], privates: [P14]}
when:
  - {action: buy_train, train: 4, price: 400}
  - {action: discard_train, by: R, train: 3}
then: {corporations: {R: {cash: 70}}}
---
name: No company is started while the only free city is Nieuw Zeeland, and that is closed
ruleset: 1817wo
given:
  round: {kind: stock, to_act: Al}
  players: {Al: {cash: 100}, Bea: {cash: 0, shares: {H: 40, GT: 40}}, Cy: {cash: 0}}
  corporations:
    H: {size: 10, price: 50, extra_stations: 6, stations: [A6, C2, C4.0, D7, F1, G4, G8]}
    GT: {size: 10, price: 50, extra_stations: 5, stations: [C4.1, F1, I2, I6, K4, K8]}
when:
  - {action: bid_for_company, corporation: R, price: 100}
then: {refused: havens}
---
name: An exported 8-train fixes the end as a purchase does
ruleset: "1817"
given:
  round: {kind: operating, number: 2, to_act: J, step: trains}
  phase: 7
  bank_trains: {7: 0}
  players: {Al: {cash: 0, shares: {J: 100}}, Bea: {cash: 0}, Cy: {cash: 0}}
  corporations:
    J: {price: 100, stations: [C22], trains: [7]}
when:
  - {skip_to: end}
then: {end: last_phase, round: {kind: acquisition, cycle: 3, number: 3}}
---
name: With modern trains a 7-train earns 10 more at each of its company's stations
ruleset: 1817+modern-trains
given:
  round: {kind: operating, to_act: J, step: routes}
  players: {Al: {cash: 0, shares: {J: 100}}, Bea: {cash: 0}, Cy: {cash: 0}}
  corporations:
    J: {price: 100, extra_stations: 1, stations: [G18, F19], trains: [7]}
  hexes: {F19: {tile: 6, rotation: 5}, G20: {tile: 7, rotation: 1}}
when:
  - {action: run_routes}
then: {revenue: 70}
