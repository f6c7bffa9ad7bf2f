"""Define, compare and test the rules of 18xx railway games."""
