"""Positions: reading them, and writing them back."""
