"""The `model`, `preprocessing` and `training` parameters."""

from typing import Literal, Self

from pydantic import Field, field_validator, model_validator

from fissura.models.catalogue import AUTO, resolve
from fissura.options import Options
from fissura.runtime.tiling import STRIDE

BUDGETS = ("minutes", "steps", "epochs")
DEFAULT_MINUTES = 4.0


class ModelOptions(Options):
    name: str = AUTO
    pretrained: bool | str = True

    @field_validator("name")
    @classmethod
    def _is_known(cls, name: str) -> str:
        resolve(name)
        return name


class PreprocessingOptions(Options):
    working_scale: float | None = Field(None, gt=0, le=1)


class TrainingOptions(Options):
    minutes: float | None = Field(None, gt=0)
    steps: int | None = Field(None, gt=0)
    epochs: float | None = Field(None, gt=0)
    seed: int = Field(0, ge=0)
    batch_size: int = Field(8, ge=2)
    crop_px: int = Field(192, ge=2 * STRIDE, multiple_of=STRIDE)
    learning_rate: float = Field(3e-3, gt=0)
    weight_decay: float = Field(0.01, ge=0)
    zoom_min: float = Field(0.7, gt=0, le=1)
    zoom_max: float = Field(1.5, ge=1)
    defect_crop_share: float = Field(0.6, ge=0, le=1)
    device: Literal["auto", "cpu", "cuda"] = "auto"
    bf16: bool = True
    int8: bool = True
    image_memory_mb: int = Field(1024, gt=0)

    @model_validator(mode="before")
    @classmethod
    def _default_budget(cls, given: object) -> object:
        if isinstance(given, dict) and all(given.get(budget) is None for budget in BUDGETS):
            return given | {"minutes": DEFAULT_MINUTES}
        return given

    @model_validator(mode="after")
    def _has_one_budget(self) -> Self:
        given = [budget for budget in BUDGETS if getattr(self, budget) is not None]
        if len(given) > 1:
            raise ValueError(f"{' and '.join(given)} are both set; give one budget")
        return self
