"""One builder for each mechanic, named as its schema file and its engine module are."""
