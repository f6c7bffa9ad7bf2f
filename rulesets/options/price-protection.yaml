id: price-protection
name: Price protection
summary: >-
  As in 1870, a sale lowers the price only after the turn, and not at all if the president buys the
  whole block. Play then goes on from that president's left.
portable: true
source: {work: site, at: "1870"}
price_protection:
  buys: whole_block
  barred: sold_this_round
  over_holding_limit: true
  play_resumes: after_protector
  forced_sales: protected
