id: 18nl
name: 18NL
designer: Helmut Ohley
extends: "1830"
include: [../maps/18nl.yaml, ../components/18nl.yaml]
source: list
summary: The Netherlands.

# Every other answer that the Rules Difference List gives for this title is the same as 1830's.
players: {value: {min: 3, max: 6}, source: site}
currency: {value: "ƒ{}", source: site}
starting_cash: {replace: true, "3": 800, "4": 600, "5": 480, "6": 400}
certificate_limit: {replace: true, "3": 22, "4": 18, "5": 14, "6": 12}
unsold_private: {discount: 5, applies_to: first_two}
buys_per_turn:
  state: disputed
  readings:
    - {value: {multi_buy: pool, otherwise: 1}, source: list}
    - {value: {multi_buy: any, otherwise: 1}, source: site}
  assume: {multi_buy: any, otherwise: 1}
holding_limit: 60
holding_limit_exceptions:
  state: disputed
  readings:
    - {value: none, source: list}
    - {value: {market_zone: true}, source: site}
  assume: {market_zone: true}
stack_arrival: bottom
tile_lays: 1
upgrade_rule: permissive
town_upgrades: {single: town, double: town}
closed_hexes: {value: {hexes: [H13], until: home_placed}, source: site}
best_revenue_required: not_required
train_trading:
  state: disputed
  readings:
    - {value: {min_price: 1, from: "3"}, source: list}
    - {value: {min_price: 1}, source: site}
  assume: {min_price: 1}
forced_train:
  state: disputed
  readings:
    - {value: {choice: any, pool: true, from_company: up_to_face}, source: list}
    - {value: {choice: cheapest, pool: true, from_company: up_to_face}, source: site}
  assume: {choice: cheapest, pool: true, from_company: up_to_face}
private_player_trade:
  state: disputed
  readings:
    - {value: {when: either_turn, first_round: false}, source: list, note: Not the HSM or SZB.}
    - {value: never, source: site}
  assume: never
closes_on_use:
  value: some
  note: Use closes the DV. The HSM and SZB privates close with their companies' first trains.
company_cash_visible: {state: unspecified}
deals_visible: open
features:
  source: site
  large_presidency: One company has a 30% president's certificate.

options: {optional-6-train: {delete: true}, multiple-brown-from-ipo: {delete: true}}
