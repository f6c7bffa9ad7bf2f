"""Reads, validates and resolves rulesets, and builds their strategies."""
