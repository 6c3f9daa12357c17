"""Cracks of exactly known width and length."""

import cv2
import numpy as np
from scipy.spatial import cKDTree


def centre_line(angle, length=400, radius=None, middle=(300, 300)):
    along = np.linspace(-length / 2, length / 2, 8 * length)
    x, y = along, 0 * along
    if radius:
        x, y = radius * np.sin(along / radius), radius * (np.cos(along / radius) - 0.9)
    turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    return np.column_stack([x, y]) @ turn + middle


def coverage(line, width, size=(600, 600), square=False):
    """The share of each pixel within half the width of the line."""
    near = cv2.polylines(
        np.zeros(size[::-1], np.uint8), [line.astype(np.int32)], False, 1, int(width) + 8
    )
    pixels = np.argwhere(near)[:, ::-1]
    share = (width / 2 + 0.5 - cKDTree(line).query(pixels)[0]).clip(0, 1)
    for end, before in ((line[0], line[1]), (line[-1], line[-2])) if square else ():
        beyond = (pixels - end) @ (end - before) / np.hypot(*(end - before))
        share *= np.where(np.hypot(*(pixels - end).T) < width + 2, (0.5 - beyond).clip(0, 1), 1)
    cover = np.zeros(size[::-1], np.float32)
    cover[near > 0] = share
    return cover


def photograph(cover, blur=0, noise=0, seed=0, contrast=120):
    grey = 170 - contrast * (cv2.GaussianBlur(cover, (0, 0), blur) if blur else cover)
    grey = grey + np.random.default_rng(seed).normal(0, noise, grey.shape)
    return np.rint(grey).clip(0, 255).astype(np.uint8)


def wall(size, seed=0):
    """Light and grainy, so that a camera can be followed over it."""
    random = np.random.default_rng(seed)
    layers = [
        cv2.resize(
            random.normal(0, 9, (size[1] // n + 2, size[0] // n + 2)).astype(np.float32), size
        )
        for n in (3, 9)
    ]
    return (175 + sum(layers)).clip(130, 230).astype(np.uint8)[..., None].repeat(3, 2)


def crack(image, points, width=6):
    """Draws it, and returns its length."""
    steps = np.hypot(*np.diff(points, axis=0).T)
    along = np.arange(0, steps.sum(), 0.25)
    line = np.column_stack(
        [np.interp(along, np.r_[0, steps.cumsum()], v) for v in np.transpose(points)]
    )
    image[:] = np.rint(
        image + (20.0 - image) * coverage(line, width, image.shape[1::-1])[..., None]
    )
    return steps.sum()


def pan(image, stops, step=12, size=(320, 240)):
    """Frames of a camera whose corner moves from stop to stop."""
    along = np.r_[0, np.hypot(*np.diff(stops, axis=0).T).cumsum()]
    places = np.r_[np.arange(0, along[-1], step), along[-1]]
    corners = (
        np.column_stack([np.interp(places, along, v) for v in np.transpose(stops)])
        .round()
        .astype(int)
    )
    return [image[y : y + size[1], x : x + size[0]].copy() for x, y in corners]
