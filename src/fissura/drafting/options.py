"""The `drafting` parameters."""

from typing import Literal

from fissura.options import Options


class DraftingOptions(Options):
    method: Literal["sam", "edges"] | None = None
    sam_model: str = "facebook/sam2.1-hiera-tiny"
