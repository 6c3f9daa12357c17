"""A command's result on standard output."""

import json
from collections.abc import Iterable
from typing import Any

from fissura.console import printable


def show(result: dict[str, Any], lines: Iterable[str], as_json: bool) -> None:
    print(json.dumps(result, indent=2) if as_json else printable("\n".join(lines)))
