"""Whole games: the state of play, the rounds and their steps. Start at `play`."""
