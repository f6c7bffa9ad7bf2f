"""Writes plain data as YAML for people to edit."""

import json
from collections.abc import Mapping

import yaml


def as_yaml(data: Mapping[str, object]) -> str:
    """One key to a line, with its innermost lists and mappings in brackets."""
    plain = json.loads(json.dumps(data))
    return "".join(
        yaml.safe_dump(
            {key: value},
            default_flow_style=None if isinstance(value, dict | list) else False,
            sort_keys=False,
            allow_unicode=True,
            width=100,
        )
        for key, value in plain.items()
    )
