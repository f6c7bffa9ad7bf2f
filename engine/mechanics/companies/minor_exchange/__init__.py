"""Giving up a minor for a share of a corporation, which takes over what the minor has."""
