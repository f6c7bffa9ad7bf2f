id: bound
extends: "1889"
summary: 1889 with a destination for one company, in each of the forms that other titles give it.

corporations: {UR: {destination: B7}}
destinations: {reached_by: open_track}
rounds:
  operating: {steps: [home_stations, track, destinations, station, routes, dividend, trains]}

options:
  station: {destinations: {station: compulsory, bonus: doubled_from_home}}
  any-track: {destinations: {reached_by: track, tested: every_turn, cash: 100}}
  by-train:
    destinations:
      reached_by: train
      station: optional
      station_space: outside
      spare_station: 100
      bonus: doubled_at_end
  by-station: {destinations: {reached_by: station, cash: 100}}
