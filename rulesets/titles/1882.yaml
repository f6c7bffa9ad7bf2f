id: "1882"
name: "1882"
aliases: ["1882: Assiniboia"]
designer: Marc Voyer
include:
  - ../presets/site.yaml
  - ../presets/site-1830.yaml
  - ../presets/plain.yaml
  - ../maps/1882.yaml
  - ../components/1882.yaml
  - ../components/classic-rounds.yaml
source: site
summary: Assiniboia, Canada.

players: {min: 2, max: 6}
currency: "${}"
starting_cash: {"2": 900, "3": 600, "4": 450, "5": 360, "6": 300}
bank_size: 9000
certificate_limit: {"2": 20, "3": 14, "4": 11, "5": 10, "6": 9}
unsold_private: {discount: 5, applies_to: all}
advance_bids: {multiples: true}
buys_per_turn: {multi_buy: any, otherwise: 1}
tile_lays: {tiles: 2, upgrades: alone, fees: [0, 20]}
track_rewards: {hexes: [B4, C3, C5, D4, D6, E3, E5, E7, F6], amount: 20}
home_reservation: one_space
homes: {SC: {placed: president_bought, chosen: free_space, replaces_neutral: true}}
neutral_stations: {companies: [CNR, HBR, GT, QLL, SC], belong_to: CN}
bonuses:
  hudson-bay: {amount: 100, between: [[B12], [I1, B2]]}
bank_trains_per_turn: unlimited
discarded_trains: removed
traded_in_train: removed
top_of_market: any_round
end_precedence: soonest
events:
  rebellion:
    when: [train_sold]
    if: {train_drawn_from: ["3", "4", "5", "6"], copy: 1}
    do: {kind: remove_tiles, hexes: [B4, C3, C5, D4, D6, E3, E5, E7, F6], color: yellow}
features:
  neutral_stations: >-
    Five companies each have a free neutral station, which blocks nobody and serves as a station of
    the Canadian National.
  rebellion: >-
    A train drawn at set-up brings the North-West Rebellion, which removes the yellow tiles in that
    region.
  rivers: >-
    Joining track across a river costs 20 to 60, and a yellow tile in the north-west earns its
    builder 20.
  saskatchewan_central: >-
    One private is traded for the presidency of a company that chooses its own home and adds a train
    to the bank.
