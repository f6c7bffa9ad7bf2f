"""Tiles, maps and boards: what track there is and where."""
