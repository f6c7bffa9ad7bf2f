id: lots-of-minors
name: An auction of the minors
summary: An auction of the minors.
portable: true

opening_auction: {of: minors, lots: chosen, least_bid: 100, opener: must_choose, price_drop: 10}
