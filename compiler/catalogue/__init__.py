"""Finds titles and options by name, and reads a SPEC."""
