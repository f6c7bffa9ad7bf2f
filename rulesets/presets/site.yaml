# For a title that is known only from 18xx.games. The title then states where it differs.
id: site
name: The usual rules of 18xx.games
source: site
summary: What 18xx.games does for a title that does not say otherwise.

unsold_private: {discount: 5, applies_to: first}
advance_bids: {opening_margin: 5, step: 5}
buys_per_turn: 1
holding_limit: 60
sold_out_move: {move: up}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
company_sales: none
operating_order: {groups: [{by: price}], ties: [rightmost, highest_row, top_of_stack]}
stack_arrival: bottom
tile_lays: 1
tokens_per_turn: 1
route_min_stops: 2
end_in_blocked_city: allowed
pass_blocked_city: forbidden
same_hex_twice: allowed
town_counting: counted
end_at_town: true
train_distance: stops
double_heading: forbidden
dividend_move: {one_space: any}
withhold_move: left
partial_payout: none
must_own_train: if_route
forced_train: {choice: cheapest, pool: true, from_company: up_to_face}
bankruptcy: ends_game
