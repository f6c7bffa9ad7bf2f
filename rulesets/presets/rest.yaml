id: rest
name: Rest
source: list
summary: What the Rules Difference List answers for the titles that a question does not name.

first_round_sales: forbidden
buys_per_turn: 1
starting_price: chosen_par
operating_order: {groups: [{by: price}], ties: [rightmost, top_of_stack]}
token_costs: [0, 40, 100]
token_reach: connected
end_in_blocked_city: allowed
pass_blocked_city: forbidden
double_heading: forbidden
route_min_stops:
  value: 2
  basis: assumed
  note: Two stops is the usual minimum, and no exception is known.
withhold_move: left
train_return: never
forced_train: {choice: cheapest, pool: true}
minor_must_own_train: {state: not_applicable}
final_train_available: sold_out
bank_trains_per_turn: unlimited
private_player_trade: never
private_buy_in: {state: not_applicable}
private_sale_to_bank: never
presidency_in_pool: never
presidency_swap_on_sale: true
presidency_tie: left_of_seller
bank_break_in_or: this_set
bank_cash_visible: {state: unspecified, assume: open}
