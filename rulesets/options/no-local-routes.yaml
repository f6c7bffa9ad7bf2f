id: no-local-routes
name: No local routes
summary: A route needs at least two stops, so a company can be cut off completely.
source: {work: lost-atlas, at: p. 4}
portable: true
requires: {rules: [route_min_stops]}

route_min_stops: 2
