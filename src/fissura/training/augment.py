"""Random crops of a labelled image."""

import cv2
import numpy as np

from fissura.training.options import TrainingOptions

_LEVELS = np.linspace(0, 1, 256, dtype=np.float32)[:, None]


def random_view(
    image: np.ndarray,
    mask: np.ndarray,
    centre: np.ndarray,
    options: TrainingOptions,
    random: np.random.Generator,
) -> tuple[np.ndarray, np.ndarray]:
    """A square around `centre` (x, y), at any angle, mirrored or not, and zoomed."""
    side = options.crop_px
    zoom = np.exp(random.uniform(np.log(options.zoom_min), np.log(options.zoom_max)))
    angle = random.uniform(0, 2 * np.pi)
    cosine, sine = np.cos(angle) / zoom, np.sin(angle) / zoom
    axes = np.array([[cosine, -sine], [sine, cosine]]) * (random.choice([-1, 1]), 1)
    to_source = np.column_stack([axes, centre - axes.sum(1) * (side - 1) / 2])

    def warp(pixels: np.ndarray, interpolation: int) -> np.ndarray:
        flags = interpolation | cv2.WARP_INVERSE_MAP
        return cv2.warpAffine(pixels, to_source, (side, side), None, flags, cv2.BORDER_REFLECT)

    return warp(image, cv2.INTER_LINEAR), warp(mask, cv2.INTER_NEAREST)


def vary_light(image: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """Another exposure, contrast and colour cast; now and then a softer lens."""
    gamma, contrast, exposure = np.exp(random.uniform(-1, 1, 3) * (0.25, 0.3, 0.2))
    grey = image[::8, ::8].mean() / 255
    toned = (grey + (_LEVELS - grey) * contrast).clip(0, 1) ** gamma
    table = toned * exposure * random.uniform(0.93, 1.07, 3)
    image = cv2.LUT(image, (255 * table + 0.5).clip(0, 255).astype(np.uint8)[:, None])
    if random.random() < 0.15:
        image = cv2.GaussianBlur(image, (0, 0), random.uniform(0.4, 1.2))
    return image
