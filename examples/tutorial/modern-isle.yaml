# yaml-language-server: $schema=ruleset.schema.json
id: modern-isle
name: 18Isle Modern
extends: isle.yaml
source: The rules18xx tutorial
summary: 18Isle with loans, short sales, and companies that grow from five shares to ten.

certificates: {major: {share: 20, president: 40}}
conversion: {grows: five_to_ten, when: stock_round, price: two_spaces_down, new_shares: pool}
loans:
  amount: 50
  taken: by_choice
  limit: 4
  interest: 5
  interest_due: after_trains
  price_move: left
  repayment: by_choice
  unpaid: president_pays
  at_end: nothing
shorts: {per_turn: 1, owes_dividends: true, after_operating: true}
