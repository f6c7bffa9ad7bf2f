"""One rule across rulesets: each answer, and how the answers differ."""
