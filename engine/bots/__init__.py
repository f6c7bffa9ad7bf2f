"""Bots that play any playable ruleset by choosing among its legal actions."""
