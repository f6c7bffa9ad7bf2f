"""Companies sold whole, at auction, to other companies or else to the bank."""
