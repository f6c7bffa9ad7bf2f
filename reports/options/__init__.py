"""The report of which modes and options go together."""
