id: private-sales
name: Private sales to the bank
summary: The bank buys a private for 30 less than its face value.
portable: true

private_sale_to_bank: {discount: 30}
