"""Scenarios: a game arranged from a short description, played on a little, and read as facts."""
