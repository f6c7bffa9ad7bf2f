"""The full comparison and the one-page brief."""
