id: east-west
name: East-west bonus
summary: A route that joins the west of the map to the east earns 40 more.
source: {work: site, at: "1846's east-west runs; the flat 40 is a house rule"}
portable: true
requires: {rules: [map]}

route_bonuses: {between_areas: true}
bonuses:
  east-west: {amount: 40, between: [[west_edge], [east_edge]]}
