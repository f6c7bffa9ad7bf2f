# What release 1 said of system18, for rulesets of that time which extend it.
stock_turn_order: {value: sell_buy_sell, source: site}
sale_price_drop:
  replace: true
  value: {per: share, direction: down, seller: any, ledge: none, max_steps: unlimited, only_after: start}
  source: site
float_percent: {value: 60, source: site, basis: assumed}
capitalisation: {value: full, source: site, basis: assumed}
