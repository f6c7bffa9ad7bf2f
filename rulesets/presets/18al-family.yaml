# For Mark Derrick's games of the southern United States. The title then states where it differs.
id: 18al-family
name: The rules of the 18AL family
source: list
summary: What the Rules Difference List and 18xx.games say alike of 18AL and 18GA, and mostly of 18TN.

players: {value: {min: 3, max: 5}, source: site}
currency: {value: "${}", source: site}
unsold_private: {discount: 5, applies_to: first}
first_round_sales: {like: rest}
advance_bids: {opening_margin: 5, step: 5}
stock_turn_order: either_order
buys_per_turn: {like: rest}
first_sale: second_round
pool_limit: 50
certificate_limit: {"3": 15, "4": 12, "5": 10}
certificate_limit_exempt: {value: colored_zones, source: site}
holding_limit: 60
sale_price_drop: {per: share, direction: down}
sold_out_move: {move: up, pool_penalty: {value: none, source: site}}
sell_just_bought: allowed
company_purchases: {privates: true}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: 60
capitalisation: full
starting_price: {like: rest}
operating_order: {like: rest}
stack_arrival: bottom
tile_lay_reach: {like: "1830"}
tile_lays: {value: 1, note: A private company's power can add a tile.}
upgrade_rule:
  value: semi_restrictive
  note: John David Galt confirmed this in 2003; a clarification of 1998 had said restrictive.
town_upgrades: {single: town, double: town}
token_costs: {like: rest}
tokens_per_turn: 1
token_reach: {like: rest}
home_token_timing: first_turn
end_in_blocked_city: {like: rest}
pass_blocked_city: {like: rest}
train_distance: {value: stops, source: records}
double_heading: {like: rest}
town_counting: free
end_at_town: {value: true, source: records}
best_revenue_required: if_shareholder_points_out
route_min_stops: {value: 2, source: records}
dividend_move: {one_space: any}
treasury_dividends: pool
withhold_move: {like: rest}
partial_payout: none
train_trading: {min_price: 1}
must_own_train: if_route
train_return: {like: rest}
minor_must_own_train: {like: rest}
final_train_available: {like: rest}
bank_trains_per_turn: {limit: 1, until: "4"}
private_player_trade:
  state: disputed
  note: By the list, the buyer keeps their own purchase when the deal falls in the seller's turn.
  readings:
    - {value: {when: either_turn}, source: list}
    - {value: {when: buyer_turn}, source: site}
  assume: {when: buyer_turn}
private_buy_in: {from: "3", min_percent: 50, max_percent: 150}
privates_close: "5"
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
bankruptcy: ends_game
bank_break_in_or: this_round
top_of_market: this_round
bank_break_in_sr: one_round
company_cash_visible: open
deals_visible: open
bank_size: 8000
last_phase_end: {value: nothing, source: site}
company_sales: {value: none, source: site}
train_export: {value: none, source: site}

# How 18xx.games plays what the Rules Difference List does not ask.
bids_commit_cash: {value: all, source: site}
split_sales: {value: true, source: site}
certificates: {value: {major: {share: 10, president: 20}}, source: site}
emergency_sales: {value: {keep_presidency: buyer}, source: site}
bank_breaks_at: {value: below_zero, source: site}
