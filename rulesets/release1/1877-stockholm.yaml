# What release 1 said of 1877-stockholm, for rulesets of that time which extend it.
sale_price_drop:
  replace: true
  value: {per: share, direction: left, seller: any, ledge: none, max_steps: unlimited, only_after: start}
  source: site
top_of_market: {value: this_round, source: site}
