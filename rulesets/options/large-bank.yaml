id: large-bank
name: Large bank
summary: The bank holds 20,000.
source: A house rule.
portable: true
requires: {rules: [bank_size, bank_breaks_at]}

bank_size: 20000
