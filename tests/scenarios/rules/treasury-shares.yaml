id: treasury-shares
name: Treasury shares
summary: Companies are paid share by share, and issue and redeem as in 1846.
portable: true

capitalisation: incremental
float_percent: 20
company_purchases: {own_shares: operating_round}
company_sales: sell_or_buy
issuing: {price: one_space_left, drop: none, most: players_less_pool}
redeeming: {price: one_space_right}
company_limit: 3
certificate_limit_changes: {counts: companies, table: {"6": {"2": 1, "3": 16}, "7": {"2": 2, "3": 19}}}
market: {zones: {closes: [[10, 0, 0]]}}
closing_company: {trains: removed}
