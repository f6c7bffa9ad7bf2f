# The companies, rounds and finer rules of 18EU, designed by David Hecht.
source: site

rounds:
  auction: {label: Auction, turns: once, steps: [lot_auction]}
  final_exchange: {label: FER, turns: minor_owners, steps: [final_exchange]}
  stock: {label: SR, turns: players, before: [discard], steps: [trade_shares], after: [sold_out_rise]}
  operating:
    label: OR
    turns: operating
    steps: [track, station, routes, dividend, return_car, trains, issue_or_redeem, discard]
sequence:
  opening: [auction]
  cycle:
    - {round: final_exchange, from_train: "5", once: true}
    - {round: stock, from_cycle: 2}
    - {round: operating, times: phase}

certificates:
  major: {share: 10, president: 20}
  minor: {share: 100, president: 100, priced: false, pays: half, skips: [station, issue_or_redeem]}

corporations:
  "1": {name: Chemin de Fer du Nord, kind: minor, home: A10, home_city: 0, stations: 1, starting_trains: ["2"]}
  "2": {name: État Belge, kind: minor, home: C8, stations: 1, starting_trains: ["2"]}
  "3": {name: Paris-Lyon-Méditerranée, kind: minor, home: A10, home_city: 1, stations: 1, starting_trains: ["2"]}
  "4": {name: Leipzig-Dresdner-Bahn, kind: minor, home: J7, stations: 1, starting_trains: ["2"]}
  "5": {name: Ferrovia Adriatica, kind: minor, home: H19, stations: 1, starting_trains: ["2"]}
  "6": {name: Kaiser-Ferdinand-Nordbahn, kind: minor, home: K14, home_city: 1, stations: 1, starting_trains: ["2"]}
  "7": {name: Berlin-Potsdamer-Bahn, kind: minor, home: J5, home_city: 1, stations: 1, starting_trains: ["2"]}
  "8": {name: Ungarische Staatsbahn, kind: minor, home: M16, stations: 1, starting_trains: ["2"]}
  "9": {name: Berlin-Stettiner-Bahn, kind: minor, home: J5, home_city: 0, stations: 1, starting_trains: ["2"]}
  "10": {name: Strade Ferrate Alta Italia, kind: minor, home: E18, stations: 1, starting_trains: ["2"]}
  "11": {name: Südbahn, kind: minor, home: K14, home_city: 0, stations: 1, starting_trains: ["2"]}
  "12": {name: Hollandsche Maatschappij, kind: minor, home: D3, stations: 1, starting_trains: ["2"]}
  "13": {name: Ludwigsbahn, kind: minor, home: G12, stations: 1, starting_trains: ["2"]}
  "14": {name: Ligne Strasbourg-Bâle, kind: minor, home: D13, stations: 1, starting_trains: ["2"]}
  "15": {name: Grand Central, kind: minor, home: B17, stations: 1, starting_trains: ["2"]}
  BNR: {name: Belgian National Railways, stations: 5}
  DR: {name: Dutch Railways, stations: 5}
  FS: {name: Italian State Railways, stations: 5}
  RBSR: {name: Royal Bavarian State Railroad, stations: 5}
  RPR: {name: Royal Prussian Railway, stations: 5}
  AIRS: {name: Austrian Imperial Royal State, stations: 5}
  SNCF: {name: SNCF, stations: 5}
  GSR: {name: German State Railways, stations: 5}
privates: {}

homes_by_kind: {major: {chosen: free_space}}
starting_stations: {G2: {blocks: false}}
consent_hexes: {"2": [C8], "3": [B11], "7": [I6], "10": [F19, F21]}
tile_lays_by_kind: {minor: {tiles: 1, upgrades: never, first_turn_extra: 1}}
terrain_paid_again: {"120": 60}
split_sales: false
issuing: {first_turn: false}
redeeming: {first_turn: false}
emergency_sales: {once_per_company: true, buyer_has_operated: true}
car_ownership: {most: 1, traded: false}

bonuses:
  red-to-red-green:
    {amount: 10, between: [[red], [red]], looks_at: ends, per: [station], most: 10, phases: ["3", "4"]}
  red-to-red-brown:
    {amount: 20, between: [[red], [red]], looks_at: ends, per: [station], most: 80, phases: ["5", "6"]}
  red-to-red-gray:
    {amount: 30, between: [[red], [red]], looks_at: ends, per: [station], most: 150, phases: ["8"]}
