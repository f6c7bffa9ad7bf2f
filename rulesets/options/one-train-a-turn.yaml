id: one-train-a-turn
name: One train a turn
summary: A company may buy only one train from the bank in a turn, as in 1850.
source: {work: site, at: "1850"}
portable: true

bank_trains_per_turn: {limit: 1}
