"""From pixels back to separate objects and to polygons."""

from collections.abc import Iterator

import cv2
import numpy as np

from fissura.geometry import regions
from fissura.geometry.regions import Polygon, Size


def pieces(region: str, size: Size) -> Iterator[str]:
    """The connected parts of a region. Pixels that touch at a corner are connected."""
    patch, left, top = regions.patch(region, size)
    count, labels, stats, _ = cv2.connectedComponentsWithStats(patch)
    for label in range(1, count):
        x, y, width, height = stats[label, :4].tolist()
        piece = labels[y : y + height, x : x + width] == label
        yield regions.encode_patch(piece, left + x, top + y, size)


def trace(region: str, size: Size, tolerance_px: float = 0) -> list[Polygon]:
    """A polygon for each connected part, along the pixels' edges, so that filling it is exact.

    A hole is joined to its outline by a slit of no width. A tolerance gives fewer corners.
    """
    patch, left, top = regions.patch(region, size)
    # OpenCV follows pixel centres. At twice the size, halving and rounding up gives the edges.
    doubled = cv2.resize(patch, None, fx=2, fy=2, interpolation=cv2.INTER_NEAREST)
    contours, family = cv2.findContours(doubled, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    rings = [_ring((contour.reshape(-1, 2) + 1) // 2, tolerance_px) for contour in contours]
    parents = family.reshape(-1, 4)[:, 3].tolist()
    holes: dict[int, list[np.ndarray]] = {n: [] for n, parent in enumerate(parents) if parent < 0}
    for ring, parent in zip(rings, parents, strict=True):
        if parent >= 0:
            holes[parent].append(ring)
    joined = (_with_holes(rings[outer], inner) for outer, inner in holes.items())
    return [np.add(ring, (left, top), dtype=float).ravel().tolist() for ring in joined]


def _ring(points: np.ndarray, tolerance_px: float) -> np.ndarray:
    points = np.compress(np.any(points != np.roll(points, 1, axis=0), axis=1), points, axis=0)
    if tolerance_px:
        fewer = cv2.approxPolyDP(points.astype(np.int32), tolerance_px, True).reshape(-1, 2)
        return fewer if len(fewer) >= 3 else points
    return points


def _with_holes(outline: np.ndarray, holes: list[np.ndarray]) -> np.ndarray:
    # From the top down, the nearest corner to a hole's top is nearly always across solid ground.
    for hole in sorted(holes, key=lambda hole: hole[:, 1].min()):
        hole = np.roll(hole, -int(hole[:, 1].argmin()), axis=0)
        at = int(np.abs(outline - hole[0]).sum(axis=1).argmin())
        outline = np.concatenate([outline[: at + 1], hole, hole[:1], outline[at:]])
    return outline
