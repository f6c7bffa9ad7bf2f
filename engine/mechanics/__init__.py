"""What a title opts into. Each module holds its own actions, steps, effects and notes.

Mechanics never import each other: they meet in the queries, events and notes of `engine.game`.
"""
