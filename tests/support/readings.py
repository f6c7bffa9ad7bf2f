"""Plays Lost Atlas by our reading of a rule, and by another given in a file of one's own."""

from rules18xx.compiler.resolve.load import load


def named(value):
    return getattr(value, "__name__", "")


def both_readings(write, observe, change, variant=""):
    """What is observed without the change and with it. The file includes the variant's options."""
    includes = ", ".join(filter(None, variant.split("+")))
    own = write("own.yaml", f"includes: [{includes}]\n{change}" if includes else change)
    return observe(variant), observe(f"+{own}")


def assumed(change, variant=""):
    """Whether the rule that a change is about is marked as assumed, in whole or in part."""
    return bool(load(f"lost-atlas{variant}", 3).rules[change.partition(":")[0]].assumptions)
