"""White balance and then denoising, which make underwater pictures look as if taken in air."""

import math
from typing import Annotated, Literal

import cv2
import numpy as np
from pydantic import AfterValidator, Field

from fissura.features.white_balance import METHODS, apply_curves
from fissura.options import Options

_RANGE_SIGMA, _SPACE_SIGMA_PX = 25, 3
_SETTLING_S = 1.0


def _odd(value: int) -> int:
    if value % 2 == 0:
        raise ValueError("a window has a middle pixel, so its side is odd")
    return value


WhiteBalance = Literal[
    "dynamic_threshold", "mean", "grey_world", "perfect_reflection", "colour_cast", "none"
]
Denoise = Literal["bilateral", "median", "mean", "gaussian", "none"]


class Enhancement(Options):
    """Call it with an RGB image. The defaults are the paper's method."""

    white_balance: WhiteBalance = "dynamic_threshold"
    denoise: Denoise = "bilateral"
    window_px: Annotated[int, Field(ge=1, le=31), AfterValidator(_odd)] = 7

    def __call__(self, image: np.ndarray, curves: np.ndarray | None = None) -> np.ndarray:
        """`curves` take the place of the image's own white balance."""
        return self._denoised(apply_curves(image, self.curves(image) if curves is None else curves))

    def curves(self, image: np.ndarray) -> np.ndarray:
        return METHODS[self.white_balance](image)

    def _denoised(self, image: np.ndarray) -> np.ndarray:
        side = self.window_px
        match self.denoise if side > 1 else "none":
            case "bilateral":
                return cv2.bilateralFilter(image, side, _RANGE_SIGMA, _SPACE_SIGMA_PX)
            case "median":
                return cv2.medianBlur(image, side)
            case "mean":
                return cv2.blur(image, (side, side))
            case "gaussian":
                return cv2.GaussianBlur(image, (side, side), 0)
        return image


class SteadyBalance:
    """A video's white balance. Each frame's own would flicker with every glint."""

    def __init__(self) -> None:
        self._curves: np.ndarray | None = None
        self._time_s, self._frames = 0.0, 0

    def follow(self, curves: np.ndarray, time_s: float) -> np.ndarray:
        self._frames += 1
        # At first it is the plain mean, so that the first frame's luck does not linger.
        share = max(1 / self._frames, 1 - math.exp(-abs(time_s - self._time_s) / _SETTLING_S))
        earlier = curves if self._curves is None else self._curves
        self._curves, self._time_s = np.asarray(earlier + share * (curves - earlier)), time_s
        return self._curves
