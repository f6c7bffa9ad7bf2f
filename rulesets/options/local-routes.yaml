id: local-routes
name: Local routes
summary: A train may run to just one city that holds the company's station.
source: {work: lost-atlas, at: pp. 14-15}
portable: true
requires: {rules: [route_min_stops]}

route_min_stops: 1
