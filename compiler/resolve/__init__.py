"""From a title's files, a mode and options to a Ruleset. Start at `load`."""
