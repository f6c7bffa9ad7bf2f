id: "2038"
name: "2038"
designer: James Hlavaty, Thomas Lehmann
source: list
summary: The asteroid belt.

players: {min: 3, max: 6}
starting_cash: {"3": 600, "4": 450, "5": 360, "6": 300}
unsold_private: no_discount
first_round_sales: president_only
advance_bids: {opening_margin: 0, step: 5}
stock_turn_order: sell_buy
buys_per_turn: {like: rest}
first_sale: president_until_operated
pool_limit: 50
certificate_limit:
  value: {"3": 22, "4": 16, "5": 13, "6": 11}
  note: "Short game: 17, 13, 10 and 9 for 3 to 6 players."
holding_limit: 60
sale_price_drop: {per: block, direction: down}
sold_out_move: {move: up}
sell_just_bought: forbidden
company_purchases: {privates: true}
stock_round_end: {ends_on: no_trade, priority: after_last_actor}
float_percent: {by_kind: {growth: 20}, otherwise: 50}
capitalisation:
  value: full
  except: Growth companies and the Asteroid League are paid as shares are sold.
starting_price:
  value: chosen_par
  except: Growth companies, the TSI and the Asteroid League have fixed par values.
operating_order: {like: rest, note: Where its minor companies come in the order is not known.}
stack_arrival: bottom
tile_lay_reach: explored
tile_lays: {state: described, note: A company may explore several hexes in a turn.}
upgrade_rule: {state: not_applicable}
town_upgrades: {state: not_applicable}
token_costs: {kind: charter}
tokens_per_turn:
  value: 1
  except: >-
    One base and one refuelling station. Two claims may be placed, or three by the Asteroid League.
token_reach: train_range
home_token_timing: setup
end_in_blocked_city: {like: rest}
pass_blocked_city: allowed
revenue_basis: {value: voyages, note: A mine is worked once a round.}
same_hex_twice: {value: allowed, note: The stops are mines.}
double_heading: {like: rest}
town_counting: {state: not_applicable, note: The game has no towns.}
end_at_town: {state: not_applicable}
best_revenue_required: not_required
dividend_move: {one_space: any, two_spaces: any, half_payout: one_space}
treasury_dividends:
  value: pool
  except: Unissued shares of growth companies and the Asteroid League pay them too.
withhold_move: {like: rest}
partial_payout: {percent: 50, rounding: holders}
train_trading:
  value: {min_price: 1, from: 6/2 or 4/3}
  except: The Asteroid League may not sell its last ship.
must_own_train: always
train_return: {like: rest}
forced_train:
  value: {choice: cheapest, pool: true}
  note: A president who helps may choose a scout or a tug of that type.
minor_must_own_train:
  value: never
  note: Once the Asteroid League exists, a company left without a ship must merge into it.
final_train_available: after_first
bank_trains_per_turn: {like: rest}
private_player_trade: {like: rest}
private_buy_in: {from: 4/3, min_percent: 0, max_percent: 100}
private_blocks_hex: {state: not_applicable}
closes_on_use: never
privates_close: 7/6
private_sale_to_bank: {like: rest}
presidency_in_pool: {like: rest}
presidency_swap_on_sale: {like: rest}
presidency_tie: {like: rest}
phases:
  I: {train_limit: {major: 4, independent: 2}}
  II: {starts_on: ["4/3", "6/2"], train_limit: {major: 4, independent: 2}}
  III: {starts_on: ["5/4", "7/3"], train_limit: {major: 3, independent: 1, league: 4}}
  IV:
    starts_on: ["6/5", "8/4"]
    train_limit: {major: 3, independent: 1, league: 4}
    note: "Phase IV: The Asteroid League must form."
  V: {starts_on: ["7/6", "9/5"], train_limit: {major: 3, league: 4}}
  VI: {starts_on: 9/7, train_limit: {major: 2, league: 3}}
bankruptcy: ends_game
bank_break_in_or: {like: rest}
top_of_market: nothing
bank_break_in_sr: next_set
player_cash_visible: secret
company_cash_visible: open
deals_visible: open
bank_cash_visible: open
bank_size: 10000
trains:
  4/0: {count: 1, rusts_on: 4/3}
  3/2: {count: 10, rusts_on: 5/4}
  5/1: {same_card_as: 3/2, rusts_on: 5/4}
  4/3: {count: 10, rusts_on: 7/6}
  6/2: {same_card_as: 4/3, rusts_on: 7/6}
  5/4: {count: 6, rusts_on: 9/7}
  7/3: {same_card_as: 5/4, rusts_on: 9/7}
  6/5: {count: 5}
  8/4: {same_card_as: 6/5}
  7/6: {count: 2}
  9/5: {same_card_as: 7/6}
  9/7: {count: unlimited, available_from_phase: V}
