id: 1846-dividends
name: Dividends as in 1846
summary: A company may pay half, and its price moves by how much it pays.
source: {work: site, at: "1846"}
portable: true
requires: {rules: [dividend_move]}

partial_payout: {replace: true, percent: 50, rounding: holders}
dividend_move:
  replace: true
  one_space: 100
  two_spaces: 200
  three_spaces: 300
  jump_prices: {"3": 165}
withhold_move: left_below_half
