"""Says which modes and options fit a title and each other, and why the rest do not."""

import os

from rules18xx.compiler.checks.option_survey import Survey
from rules18xx.compiler.load import open_title
from rules18xx.reports.options.compatibility import Compatibility


def options(spec: str | os.PathLike[str], players: int | None = None) -> Compatibility:
    """Tries each mode and option on top of `spec`, at `players` or else at every count."""
    survey = Survey(open_title(spec), players)
    return Compatibility(survey.base, survey.fits, tuple(survey.conflicts()))
