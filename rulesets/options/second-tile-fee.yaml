id: second-tile-fee
name: A second tile for a fee
summary: As in 1867, a company may lay a second tile on another hex for 20, and one of the two may be an upgrade.
portable: true
source: {work: site, at: "1867"}
tile_lays: {replace: true, tiles: 2, upgrades: one, fees: [0, 20], placement: different_hexes}
