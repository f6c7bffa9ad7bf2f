# What release 1 said of 21moon, for rulesets of that time which extend it.
sale_price_drop:
  replace: true
  value: {per: block, direction: down, seller: any, ledge: none, max_steps: unlimited, only_after: start}
  source: site
