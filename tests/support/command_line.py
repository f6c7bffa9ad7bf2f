"""Runs the command line in this process."""

import json
import os
from unittest import mock

from typer.testing import CliRunner

from rules18xx.cli import build_app


def run(*arguments):
    """The result has `exit_code`, `stdout` and `stderr`. A traceback fails the test."""
    with mock.patch.dict(os.environ):
        return CliRunner().invoke(build_app(), [str(a) for a in arguments], catch_exceptions=False)


def run_json(*arguments):
    return json.loads(run(*arguments, "--format", "json").stdout)
