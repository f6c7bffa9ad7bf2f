# For a cousin of 1830 that is known only from 18xx.games. Include it after site.yaml.
id: site-1830
name: The rules of 1830 on 18xx.games
source: site
summary: What the close cousins of 1830 share, as 18xx.games plays them.

bids_commit_cash: all
first_round_sales: forbidden
first_sale: second_round
stock_turn_order: sell_buy_sell
split_sales: true
sell_just_bought: allowed
pool_limit: 50
certificate_limit_exempt: colored_zones
holding_limit_exceptions: {market_zone: true}
sale_price_drop: {per: share, direction: down}
certificates: {major: {share: 10, president: 20}}
starting_price: chosen_par
float_percent: 60
capitalisation: full
company_purchases: {privates: true}
private_player_trade: never
private_buy_in: {from: "3", min_percent: 50, max_percent: 200}
private_blocks_hex: true
privates_close: "5"
home_token_timing: first_turn
tile_lay_reach: connected
upgrade_rule: permissive
town_upgrades: never
token_costs: [0, 40, 100]
token_reach: connected
treasury_dividends: pool
best_revenue_required: not_required
train_trading: {min_price: 1}
train_export: none
emergency_sales: {keep_presidency: buyer}
bank_break_in_or: this_set
bank_break_in_sr: next_set
bank_breaks_at: below_zero
last_phase_end: nothing
