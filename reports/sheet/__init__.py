"""The teaching sheet of one title."""
