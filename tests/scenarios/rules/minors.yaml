id: minors
name: Two minors
summary: Two small railways with no share price, which pay half to their owners.
portable: true

certificates:
  minor:
    share: 100
    president: 100
    priced: false
    pays: half
    skips: [station, trains, last_call, buy_privates]
corporations:
  M1: {kind: minor, home: G4, stations: 1}
  M2: {kind: minor, home: J11, stations: 1}
operating_order: {groups: [{kinds: [minor], by: number}, {by: price}]}
