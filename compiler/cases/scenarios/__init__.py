"""Scenario tests: reading them, and running them under a ruleset."""
