"""Noise fields, and the exact share of each pixel that a shape covers."""

from collections.abc import Iterable

import cv2
import numpy as np
from numpy.random import Generator

from fissura.demo.scene import Stroke

Size = tuple[int, int]
_FINE = 4  # samples along each side of a pixel
_SHIFT = 4  # OpenCV's fractional bits


def noise(random: Generator, size: Size, grain: float | tuple[float, float]) -> np.ndarray:
    """A field of about unit spread with blobs `grain` pixels across; two grains make streaks."""
    across, down = np.broadcast_to(grain, 2)
    coarse = random.standard_normal(
        (int(size[1] / down) + 3, int(size[0] / across) + 3), np.float32
    )
    return cv2.resize(coarse, size, interpolation=cv2.INTER_CUBIC) * np.float32(1.15)


def clouds(random: Generator, size: Size, grain: float, octaves: int = 4) -> np.ndarray:
    layers = (noise(random, size, max(grain / 2.3**n, 1)) * 0.65**n for n in range(octaves))
    return np.asarray(sum(layers), np.float32) * np.float32(0.77)


def ramp(values: np.ndarray, start: float, softness: float) -> np.ndarray:
    """0 below `start`, rising to 1 over `softness`."""
    return np.asarray(((values - np.float32(start)) / np.float32(softness)).clip(0, 1))


def blur(values: np.ndarray, sigma: float) -> np.ndarray:
    return cv2.GaussianBlur(values, (0, 0), sigma)


def shift(values: np.ndarray, by: np.ndarray) -> np.ndarray:
    move = np.column_stack([np.eye(2), by])
    return cv2.warpAffine(values, move, values.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)


def cover(
    size: Size, strokes: Iterable[Stroke] = (), outline: np.ndarray | None = None
) -> np.ndarray:
    """(H, W) float32: the share of each pixel under the strokes, or inside the outline."""
    fine = np.zeros((size[1] * _FINE, size[0] * _FINE), np.uint8)

    def fixed(points: np.ndarray) -> np.ndarray:
        return np.asarray(np.rint((points * _FINE - 0.5) * 2**_SHIFT), np.int32)

    if outline is not None:
        cv2.fillPoly(fine, [fixed(outline)], 255, shift=_SHIFT)
    for stroke in strokes:
        # OpenCV also fills the samples that an edge merely touches, which adds one to any width.
        reach = (stroke.widths[:, None] - 1 / _FINE) / 2
        ahead = np.gradient(stroke.points, axis=0)
        side = ahead[:, ::-1] * (1, -1) / np.hypot(*ahead.T)[:, None] * reach
        left, right = fixed(stroke.points + side), fixed(stroke.points - side)
        for quad in np.stack([left[:-1], left[1:], right[1:], right[:-1]], axis=1):
            cv2.fillPoly(fine, [quad], 255, shift=_SHIFT)
    return cv2.resize(fine, size, interpolation=cv2.INTER_AREA).astype(np.float32) / 255
