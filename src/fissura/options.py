"""The base of every group of parameters."""

from pydantic import BaseModel, ConfigDict


class Options(BaseModel):
    """Typed, fixed once made, and strict about unknown keys."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, coerce_numbers_to_str=True, allow_inf_nan=False
    )
