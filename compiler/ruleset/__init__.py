"""A resolved ruleset, where its values came from, and questions asked of it."""
