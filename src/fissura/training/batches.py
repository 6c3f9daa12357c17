"""Training batches. Each follows from the seed and its step alone, on whichever thread."""

import math
from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np

from fissura.corpus.model import IGNORED, Corpus
from fissura.media.images import read_image
from fissura.training.augment import random_view
from fissura.training.options import TrainingOptions
from fissura.training.plan import Plan

_POINTS_PER_CLASS = 256
_CROPS_PER_SWAP = 16  # how quickly the images in memory rotate, when not all of them fit


class Batch(NamedTuple):
    images: np.ndarray  # (B, H, W, 3) uint8
    masks: np.ndarray  # (B, H, W) uint8: 0, a class's index in the plan + 1, or IGNORED


class _Decoded(NamedTuple):
    image: np.ndarray
    mask: np.ndarray
    points: list[np.ndarray]  # for each class in the image, some of its pixels as (x, y)


class Batches:
    def __init__(self, corpus: Corpus, plan: Plan, options: TrainingOptions) -> None:
        self._corpus, self._sizing, self._options = corpus, plan.sizing, options
        self._side = plan.input_px or options.crop_px
        train = corpus.split("train")
        self._samples = [
            train[i] for i in np.random.default_rng(options.seed).permutation(len(train))
        ]
        numbers = {name: number for number, name in enumerate(plan.class_weights, 1)}
        self._renumber = np.full(256, IGNORED, np.uint8)
        self._renumber[: len(corpus.classes) + 1] = [0] + [
            numbers.get(label.name, IGNORED) for label in corpus.classes
        ]
        pixels = sum(math.prod(self._sizing.size_of(sample.size)) for sample in train)
        self.pixels_per_step = options.batch_size * self._side**2
        self.steps_per_epoch = max(1.0, pixels / self.pixels_per_step)
        share_in_memory = min(1.0, options.image_memory_mb * 2**20 / (4 * pixels))
        self._window = max(1, int(len(train) * share_in_memory))
        self._decoded = lru_cache(self._window + 2)(self._decode)

    def __call__(self, step: int) -> Batch:
        random = np.random.default_rng([self._options.seed, step])
        size, view = self._options.batch_size, self._whole if self._sizing.square_px else self._crop
        views = [view(step * size + place, random) for place in range(size)]
        return Batch(*map(np.stack, zip(*views, strict=True)))

    def _whole(self, drawn: int, random: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
        """Each image once an epoch, as the papers train."""
        epoch, place = divmod(drawn, len(self._samples))
        order = np.random.default_rng([self._options.seed, epoch, 1]).permutation(
            len(self._samples)
        )
        image, mask, _ = self._decoded(int(order[place]))
        centre = np.full(2, (self._side - 1) / 2)
        return random_view(image, mask, centre, self._side, self._options, random)

    def _crop(self, drawn: int, random: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
        index = (drawn // _CROPS_PER_SWAP + int(random.integers(self._window))) % len(self._samples)
        image, mask, points = self._decoded(index)
        side, size = self._side, np.array(mask.shape[::-1])
        if points and random.random() < self._options.defect_crop_share:
            centre = random.choice(points[random.integers(len(points))])
            centre = centre + random.uniform(-side / 3, side / 3, 2)
        else:
            centre = random.uniform(0, size)
        inset = np.minimum(side / 3, size / 2)
        return random_view(
            image, mask, centre.clip(inset, size - inset), side, self._options, random
        )

    def _decode(self, index: int) -> _Decoded:
        sample = self._samples[index]
        mask = cv2.LUT(self._sizing.resize(self._corpus.mask(sample), labels=True), self._renumber)
        numbers = {int(self._renumber[shape.class_id + 1]) for shape in sample.shapes}
        found = (
            cv2.findNonZero((mask == n).view(np.uint8)) for n in sorted(numbers - {0, IGNORED})
        )
        points = [
            pixels.reshape(-1, 2)[:: len(pixels) // _POINTS_PER_CLASS + 1].copy()
            for pixels in found
            if pixels is not None and len(pixels)
        ]
        return _Decoded(self._sizing.resize(read_image(sample.image)), mask, points)
