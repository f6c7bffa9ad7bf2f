"""Companies' loans: taking them, their interest, and paying them back."""
