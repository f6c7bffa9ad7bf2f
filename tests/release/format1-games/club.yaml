id: club
extends: "1889"
summary: House rules that release 1 accepted and did not play.
company_purchases: {privates: false}
final_train_available: sold_out
first_round_sales: allowed
unlimited_tiles: all
