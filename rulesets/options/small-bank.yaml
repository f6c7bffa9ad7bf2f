id: small-bank
name: Small bank
summary: The bank holds 5,000.
source: A house rule.
portable: true
requires: {rules: [bank_size, bank_breaks_at]}

bank_size: 5000
