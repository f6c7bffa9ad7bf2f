"""Small scenarios that may part two answers to a rule. Every module here is found by itself."""
