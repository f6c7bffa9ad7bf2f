# 1889 with the forced purchase and the bankruptcy of 1846.
extends: "1889"
must_own_train: always
forced_train: {choice: any, help: if_short, from_company: never}
emergency_issue: {spaces_lower: 1}
bankruptcy: player_out
bankrupt_assets: {cash: company, shares_paid: true}
receivership:
  {cause: bankruptcy, run_by: automatic, withholds: true, buys_train: true, ends: new_president}
