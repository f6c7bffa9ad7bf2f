"""The JSON Schemas: the vocabulary of rules, and reading and validating values by it."""
