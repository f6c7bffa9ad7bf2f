# What release 1 said of 1822ca, for rulesets of that time which extend it.
company_purchases:
  replace: true
  value: {privates: true, companies: true, own_shares: never, other_shares: false}
  source: list
company_sales: {value: allowed, source: list}
