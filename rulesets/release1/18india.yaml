# What release 1 said of 18india, for rulesets of that time which extend it.
stock_turn_order: {value: sell_buy, source: site}
sell_just_bought: {value: forbidden, source: site}
