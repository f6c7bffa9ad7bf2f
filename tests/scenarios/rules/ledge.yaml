id: ledge
name: A ledge
summary: The market has a ledge as in 1870, and AR has a fixed price and a large president's certificate.
portable: true

market: {zones: {ignore_one_sale: [[2, 4, 11], [3, 3, 9], [4, 3, 7]]}}
sale_price_drop: {ledge: stops_last_step}
corporations: {AR: {par: 110, president: 30}}
