"""Lots that lie in boxes through each stock round, and go to the best bids when it ends."""
