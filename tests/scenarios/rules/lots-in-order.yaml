id: lots-in-order
name: Lots in order, with a falling price
summary: Lots in order, with a falling price.
portable: true

opening_auction: {lots: in_order, price_drop: 5, next_turn: after_winner}
