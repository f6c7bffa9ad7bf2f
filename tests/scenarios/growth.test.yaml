name: Converting halves each holding, drops the price two rows and sells five shares to the bank
ruleset: 1889+conversion
given:
  round: {kind: stock, to_act: Al}
  players: {Al: {shares: {IR: 60}}, Bea: {shares: {IR: 20}}}
  corporations: {IR: {par: 100}}
when:
  - {action: convert, corporation: IR}
then: {players: {Al: {shares: {IR: 30}}}, corporations: {IR: {size: 10, price: 80, cash: 400, pool_percent: 50}}}
---
name: Only the president converts
ruleset: 1889+conversion
given:
  round: {kind: stock, to_act: Al}
  players: {Al: {shares: {IR: 20}}, Bea: {shares: {IR: 60}}}
  corporations: {IR: {par: 100}}
when:
  - {action: convert, corporation: IR}
then: {refused: conversion}
---
name: A company of ten shares converts no further
ruleset: 1889+conversion
given:
  round: {kind: stock, to_act: Al}
  players: {Al: {shares: {IR: 60}}, Bea: {cash: 0}}
  corporations: {IR: {par: 100, size: 10}}
when:
  - {action: convert, corporation: IR}
then: {refused: conversion}
---
name: The winner pays the whole bid, and the price is half of it, rounded down
ruleset: rules/named-auctions.yaml
given:
  round: {kind: stock, to_act: Al}
  players: {Al: {cash: 300}, Bea: {cash: 300}}
when:
  - {action: bid_for_company, corporation: IR, price: 130}
  - {action: bid_for_company, corporation: IR, price: 155}
  - {action: pass}
then: {players: {Bea: {cash: 145, shares: {IR: 100}}}, corporations: {IR: {price: 75, cash: 155, stations: [E2]}}, round: {to_act: Bea}}
---
name: A bid above the ceiling is refused
ruleset: rules/named-auctions.yaml
given:
  round: {kind: stock, to_act: Al}
  players: {Al: {cash: 500}, Bea: {cash: 0}}
when:
  - {action: bid_for_company, corporation: IR, price: 405}
then: {refused: launch_auction}
---
name: A private pays for part of the bid, and the winner chooses a size
ruleset: rules/named-auctions.yaml
given:
  round: {kind: stock, to_act: Al}
  phase: 3
  players: {Al: {cash: 110, privates: [MF]}, Bea: {cash: 100}}
when:
  - {action: bid_for_company, corporation: IR, price: 130}
  - {action: choose, choice: 5}
  - {action: hand_in, private: MF}
then: {players: {Al: {cash: 10, shares: {IR: 40}}}, corporations: {IR: {cash: 100, privates: [MF]}}}
---
name: A winner may not stop while the bid is unpaid
ruleset: rules/named-auctions.yaml
given:
  round: {kind: stock, to_act: Al}
  players: {Al: {cash: 110, privates: [MF]}, Bea: {cash: 0}}
when:
  - {action: bid_for_company, corporation: IR, price: 130}
  - {action: pass}
then: {refused: launch_auction}
---
name: A bid beyond cash and privates is refused
ruleset: rules/named-auctions.yaml
given:
  round: {kind: stock, to_act: Al}
  players: {Al: {cash: 110, privates: [MF]}, Bea: {cash: 0}}
when:
  - {action: bid_for_company, corporation: IR, price: 145}
then: {refused: cash}
---
name: Two presidents' companies merge at the sum of their prices, and give up a station too many
ruleset: rules/named-auctions.yaml
given:
  round: {kind: merger, to_act: KO}
  players: {Al: {cash: 200, shares: {KO: 100}}, Bea: {shares: {IR: 100}}}
  corporations: {KO: {par: 80, cash: 10, stations: [K4, F9]}, IR: {par: 65, cash: 20, trains: [2]}}
when: [{action: merge, corporation: IR}, {action: remove_station, hex: F9}]
then:
  players: {Al: {cash: 60, shares: {KO: 40}}, Bea: {shares: {KO: 20, IR: 0}}}
  corporations:
    KO: {price: 140, cash: 170, trains: [2], stations: [K4, E2], stations_left: 0}
    IR: {floated: false}
---
name: A president who cannot pay for the other's share cannot merge
ruleset: rules/named-auctions.yaml
given:
  round: {kind: merger}
  players: {Al: {cash: 139, shares: {KO: 100, AR: 100}}, Bea: {shares: {IR: 100}}}
  corporations: {KO: {par: 80}, IR: {par: 65}, AR: {par: 65}}
when: [{action: merge, corporation: IR}]
then: {refused: cash}
