id: 18chesapeake-otr
name: "18Chesapeake: Off the Rails"
aliases: [OTR]
designer: Scott Petersen
extends: 18chesapeake
include: [../maps/18chesapeake-otr.yaml, ../components/18chesapeake-otr.yaml]
source: site
summary: 18xx.games lists it as a variant of 18Chesapeake.

# The map, privates, auction and rules for two players are 18Chesapeake's.
bank_size: 12000
float_percent: 50
stock_turn_order: sell_buy_sell
buys_per_turn: {multi_buy: any, otherwise: 1}
holding_limit_exceptions: {market_zone: true}
sell_just_bought: allowed
operating_order: {replace: true, groups: [{by: price}], ties: [rightmost, highest_row, top_of_stack]}
train_export: none
top_of_market: any_round
end_precedence: soonest
