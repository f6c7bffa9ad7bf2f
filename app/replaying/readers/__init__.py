"""How 18xx.games logs each mechanic, one to a module. `parts.py` finds them all."""
