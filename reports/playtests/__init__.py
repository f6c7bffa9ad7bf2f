"""The statistics of bot games, and the reports of them."""
