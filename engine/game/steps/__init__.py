"""The steps that rounds are made of, one mechanic to a file."""
