"""From a Ruleset to the frozen strategies that the engine runs. Start at `game`."""
