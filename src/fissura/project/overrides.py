"""The text of `--params`."""

import re
from collections.abc import Iterable
from typing import Any

import yaml

from fissura.errors import FissuraError
from fissura.project.parameters import overlay

# A comma starts a new parameter only before `key=`, so lists and paths may hold commas.
_NEXT_PARAMETER = re.compile(r",(?=\s*\w[\w. -]*=)")
_TEXT_PARAMETERS = ("dataset.source", "dataset.name", "frames.videos", "frames.log")


def parse_overrides(options: Iterable[str]) -> dict[str, Any]:
    overrides: dict[str, Any] = {}
    for item in (item for option in options for item in _NEXT_PARAMETER.split(option.strip(" ,"))):
        key, equals, text = (part.strip() for part in item.partition("="))
        if not item:
            continue
        if not equals or not key:
            raise FissuraError(f"'{item}' in --params is not of the form key=value.")
        value = _value(key, text)
        for part in reversed(key.split(".", 2)):
            value = {part: value}
        overrides = overlay(overrides, value)
    return overrides


def _value(key: str, text: str) -> Any:
    quoted_or_list = text[:1] + text[-1:] in ("[]", '""', "''")
    if key in _TEXT_PARAMETERS and not quoted_or_list and text != "null":
        return text  # a folder may be called 2024-05 or `no`
    try:
        return yaml.safe_load(text)
    except (yaml.YAMLError, ValueError) as error:
        raise FissuraError(f"The value of {key} in --params is not valid YAML: {text}") from error
