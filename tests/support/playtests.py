"""What the tests of playtests share."""

import pytest

from rules18xx.operations.playtest import playtest

QUICK = "lost-atlas+micro"


def interrupted(after, *arguments, **options):
    """Stops a run, as Ctrl-C would, once so many seeds are done."""

    def stop(done):
        if done == after:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        playtest(*arguments, **options, progress=stop)
