"""What happens to shares: trading, starting companies and issuing."""
