"""Builds the rules of a whole game from a Ruleset: see `build`, and `support` for what runs."""
