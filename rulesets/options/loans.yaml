id: loans
name: Loans
summary: >-
  Much as in 1817, a company may borrow at a rate that rises with everybody's loans, and each loan
  lowers its price until it is repaid. Its president pays any interest that it cannot.
portable: true
source: {work: site, at: "1817"}
loans:
  amount: 100
  taken: by_choice
  limit: {value: 5, basis: assumed, note: "1817 allows one for each share, which would be ten here."}
  interest: {step: 5, per_loans: 5, most: 70}
  interest_due: after_trains
  for_interest: true
  price_move: left
  repayment: by_choice
  same_turn: repay_first
  unpaid: {value: president_pays, basis: assumed, note: 1817 also liquidates the company.}
  at_end: nothing
