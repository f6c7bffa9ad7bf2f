"""Differences, witnesses, statistics and their drawings."""
