name: A route from the west of the map to the east earns the east-west bonus
ruleset: 1889+east-west
given:
  round: {kind: operating, to_act: IR, step: routes}
  phase: "5"
  players: {Aiko: {shares: {IR: 50}}, Ben: {}}
  corporations: {IR: {par: 100, trains: [5], stations: [F3]}}
  hexes:
    F3: {tile: 6, rotation: 3}
    G4: {tile: 6, rotation: 2}
    H3: {tile: 9, rotation: 1}
    I2: {tile: 57, rotation: 1}
when:
  - {action: run_routes}
then:
  revenue: 200  # Imabari 60, three cities of 20, Sakaide 40, and the bonus of 40
