"""The `demo` parameters."""

from pydantic import Field

from fissura.options import Options


class DemoOptions(Options):
    seed: int = Field(0, ge=0)
    photos: int = Field(400, ge=3, le=1_000_000)
    videos: int = Field(4, ge=0, le=10_000)
