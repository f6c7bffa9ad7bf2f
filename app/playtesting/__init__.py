"""Runs many bot games: in worker processes or on a cluster, and with a journal to resume from."""
