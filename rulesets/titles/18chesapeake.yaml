id: 18chesapeake
name: 18Chesapeake
aliases: ["18Chesapeake: The Birth of American Railroads"]
designer: Scott Petersen
extends: "1830"
include: [../maps/18chesapeake.yaml, ../components/18chesapeake.yaml]
source: list
summary: Chesapeake Bay.

# Every other answer that the Rules Difference List gives for this title is the same as 1830's.
advance_bids: {multiples: true}
bids_commit_cash: {value: leading, source: site}
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
certificate_limit: {"2": 20}
holding_limit: 60
holding_limit_exceptions: {value: none, source: site}
sell_just_bought: forbidden
operating_order: {like: rest}
stack_arrival: bottom
upgrade_rule: semi_restrictive
unlimited_tiles: ["7", "8", "9"]
token_costs: [0, 40, 60, 80]
train_trading: {replace: true, min_price: 1}
forced_train: {replace: true, choice: cheapest, pool: true, from_company: up_to_face}
private_player_trade: {like: rest}
closes_on_use: with_company
player_cash_visible: open
company_cash_visible: open
deals_visible: open
bank_cash_visible: open
bank_size: 8000
phases: {source: site, D: {tile_colors: [yellow, green, brown, gray]}}
trains:
  source: site
  "2": {count: 7}
  "3": {count: 6}
  "4": {count: 5}
  "5": {price: 500}
  D: {price: 900, trade_in: {"4": 200, "5": 200, "6": 200}}
train_export: {source: site, after: [cycle_ends, auction_stalls], trains: ["2", "3", "4"]}
features:
  source: site
  random_presidency: One private brings the presidency of a company drawn at random.

by_players:
  "2":
    certificates: {source: site, major: {president: 30}}
    unsold_at_float: {value: pool, source: site}
    events:
      source: site
      shrink: {when: [buying_share], if: {by_president: false}, do: {kind: retire_pool_share}}

options: {optional-6-train: {delete: true}, multiple-brown-from-ipo: {delete: true}}
