id: lots-one-each
name: One lot for each player
summary: One lot for each player.
portable: true

opening_auction: {lots: one_each, multiples: false}
