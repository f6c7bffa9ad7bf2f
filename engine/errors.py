"""How the engine says no."""


class RuleError(Exception):
    """A move, route or position that the rules refuse.

    `rule` is the ruleset key that refuses it, or a short name for a rule common to every title.
    """

    def __init__(self, rule: str, reason: str) -> None:
        super().__init__(rule, reason)
        self.rule = rule
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.reason} (rule: {self.rule})"
