"""JSON Schemas (2020-12) for every file that a user writes."""
