"""Witnesses: small cases that two rulesets play differently. Finding none does not mean equal."""
