"""What a title opts into. Each module holds its own actions, steps, effects and notes."""
