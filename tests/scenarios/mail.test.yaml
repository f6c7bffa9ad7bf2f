name: A company with a train is paid the value of its home, and one without is not
ruleset: 1889+mail
given:
  round: {kind: operating}
  players: {Al: {shares: {KO: 60}}, Bea: {shares: {IR: 60}}}
  corporations: {KO: {par: 100, trains: [2]}, IR: {par: 65}}
  hexes: {E2: {tile: 57, rotation: 1}}
when: [{skip_to: next_turn}]
then: {round: {to_act: IR}, corporations: {KO: {cash: 30}, IR: {cash: 0}}}
