# The players' debts of 1822, on the board of 1889.
id: borrowing-players
extends: "1889"
bankruptcy: debt
