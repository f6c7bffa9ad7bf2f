"""One round, board or scenario, played out under each ruleset."""
