id: removals
name: Things left out at random
summary: Things left out at random.
portable: true

removals:
  privates: {privates: [TR], count: 1}
  kept: {privates: [MF], count: 1, keeps: true}
  companies: {corporations: [IR], count: 1, home_station: true, second_stations: {IR: {hex: F9, when: green}}}
seating: random
