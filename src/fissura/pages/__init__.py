"""Self-contained HTML pages. Every value is escaped, and a page loads nothing from elsewhere."""

import base64
import mimetypes
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined


def render(template: str, **values: Any) -> str:
    environment = Environment(
        loader=PackageLoader("fissura.pages", "."), autoescape=True, undefined=StrictUndefined
    )
    environment.filters["data_uri"] = _data_uri
    environment.filters["score"] = lambda value: "n/a" if value is None else f"{value:.3f}"
    return environment.get_template(template).render(**values)


def _data_uri(content: bytes, file: str) -> str:
    return f"data:{mimetypes.guess_type(file)[0]};base64,{base64.b64encode(content).decode()}"
