"""What users hold against a ruleset: positions, rounds, scenarios and saved games."""
