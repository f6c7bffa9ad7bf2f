id: 1836jr30
name: 1836Jr30
designer: David G. D. Hecht
include:
  - ../presets/site.yaml
  - ../presets/site-1830.yaml
  - ../presets/plain.yaml
  - ../maps/1836jr30.yaml
  - ../components/1836jr30.yaml
  - ../components/classic-rounds.yaml
source: site
summary: Netherlands.

players: {min: 2, max: 4}
currency: "{} F"
starting_cash: {"2": 900, "3": 600, "4": 450}
bank_size: 6000
certificate_limit: {"2": 20, "3": 13, "4": 10}
buys_per_turn: {multi_buy: pool, otherwise: 1}
bank_trains_per_turn: {limit: 1, per_type: true}
top_of_market: nothing
bonuses:
  ports: {at: [port], again: [port], instead: true, per: [station]}
route_places: {minor: [port]}
features:
  ports: >-
    A port pays once for each of the company's stations on the route, and needs two other stops.

options:
  multiple-brown-from-ipo:
    name: Several brown shares from the initial offering
    summary: The several brown-zone shares bought in one turn need not come from the pool.
    buys_per_turn: {multi_buy: any, otherwise: 1}
