id: lots-in-tiers
name: Lots in rows
summary: Lots in rows.
portable: true

opening_auction: {lots: tiers, least_bid: 0, opener: must_bid, next_turn: after_winner, tip: [TR]}
