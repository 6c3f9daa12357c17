"""A YAML file of options, such as a rule table or a study."""

from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import ValidationError

from fissura.errors import FissuraError
from fissura.options import Options

_MAX_BYTES = 2**20
Kind = TypeVar("Kind", bound=Options)


def read_options(file: Path, kind: type[Kind]) -> Kind:
    if file.stat().st_size > _MAX_BYTES:
        raise FissuraError(f"{file} is past the limit of {_MAX_BYTES >> 20} MB.")
    try:
        return kind.model_validate(yaml.safe_load(file.read_bytes()))
    except ValidationError as error:
        problem = error.errors()[0]
        place = ".".join(map(str, problem["loc"])) or "its content"
        cause = problem["msg"].removeprefix("Value error, ")
        raise FissuraError(f"{file}: {place}: {cause}.") from None
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise FissuraError(f"{file} is not valid YAML: {' '.join(str(error).split())}") from None
