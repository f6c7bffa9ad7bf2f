id: shorts
name: Short selling
summary: >-
  As in 1817, a player may sell a share that they do not have, and then owes its dividends until
  buying one back. A short lowers the price and fills the pool as any sale would.
portable: true
source: {work: site, at: "1817"}
shorts: {per_turn: 1, owes_dividends: true, must_close: false, after_operating: true, limit: per_share}
