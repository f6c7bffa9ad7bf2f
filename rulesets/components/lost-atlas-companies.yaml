# The companies of Railways of the Lost Atlas. A minor's home is on the map tile that brings it in.
certificates:
  minor: {share: 20, president: 40}
  major: {share: 10, president: 20}

corporations:
  source: {work: lost-atlas, at: p. 24}
  Expansive: {kind: minor, stations: [0, 40]}
  Mining: {name: Eastern Mining, kind: minor, stations: [0]}
  Agricultural:
    kind: minor
    stations: [0]
    powers: {farmland: {when: [always], do: {kind: lay_after_upgrade}}}
  Resourceful:
    kind: minor
    stations: [0]
    powers:
      last_run:
        when: [always]
        do:
          kind: last_run
          kept_until_run: {value: false, basis: assumed, note: "Resourceful loses a rusted train in its next turn, run or not."}
          counts_as_owned: {value: true, basis: assumed, note: That train counts as owned for Express.}
          excuses_purchase: {value: false, basis: assumed, note: It is gone before the company must own a train.}
  Express:
    kind: minor
    stations: [0]
    powers: {express: {when: [always], do: {kind: lone_train_stops, stops: 1}}}
  Suburban:
    kind: minor
    stations: [0]
    powers:
      suburbs:
        when: [own_turn]
        do:
          kind: city_markers
          count: 2
          amount: 10
          bars_station: {value: false, basis: assumed, note: Suburban may add a station to a city that has its suburb.}
          kept_under_station: {value: true, basis: assumed, note: A suburb still pays once Suburban has a station there.}
  Port: {name: Northern Port, kind: minor, stations: [0]}
  Tunneling:
    kind: minor
    stations: [0]
    powers: {tunnels: {when: [always], do: {kind: terrain_reward, terrain: mountain, amount: 60}}}
  Bridging:
    kind: minor
    stations: [0]
    powers: {bridges: {when: [always], do: {kind: bridges}}}
  Overnight:
    kind: minor
    stations: [0]
    powers:
      overnight:
        when: [always]
        do:
          kind: pass_full_cities
          may_end: {value: true, basis: assumed, note: "Overnight may instead end a route at a full city and count it, as anyone may. The cities that it passes never count as stops."}
  Spacious:
    kind: minor
    stations: [0]
    powers: {sheds: {when: [always], do: {kind: extra_trains, trains: 1}}}
  Adaptive:
    kind: minor
    stations: [0]
    powers: {any_home: {when: [floated], do: {kind: any_home}}}
  Consortium: {stations: [0, 0, 60, 60]}
  Union: {stations: [0, 0, 60, 60]}
  System: {stations: [0, 0, 60, 60]}
  International: {stations: [0, 0, 60, 60]}
  Federation: {stations: [0, 0, 60, 60]}
  Experiment: {stations: [0, 0, 60, 60]}
