"""A national railway that is formed from the companies in debt, and that a player runs."""
