"""Running a predictor over labelled samples, and the scores that come of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np

from fissura.corpus.listing import fold
from fissura.corpus.model import IGNORED, Corpus, Sample, has_outlines
from fissura.errors import DamagedFileError, FissuraError
from fissura.media.images import read_image
from fissura.runtime.bundle import BundleClass
from fissura.runtime.predictor import Prediction, Predictor
from fissura.scoring.counts import LEVELS, Curves, confusion, count_pixels, curves, outcomes
from fissura.scoring.extents import boxed
from fissura.threads import threaded_map

_MEASURES = ("f1", "precision", "recall", "iou")


class Examiner:
    """Sets a predictor's answers beside a corpus's labels, with classes matched by name."""

    def __init__(self, predictor: Predictor, corpus: Corpus, split: list[Sample]) -> None:
        """Where `split` has boxes and no outline, boxes are what is compared."""
        self.on_boxes = not has_outlines(split) and any(
            s.is_box_only for sample in split for s in sample.shapes
        )
        self.samples = split
        self.predictor = predictor
        self.corpus = corpus
        self.classes = predictor.manifest.classes
        values = {fold(label.name): value for value, label in enumerate(self.classes, 1)}
        # Labels of a class that the model never learnt are neither hits nor misses.
        self._truth_values = np.full(256, IGNORED, np.uint8)
        self._truth_values[0] = 0
        for value, label in enumerate(corpus.classes, 1):
            self._truth_values[value] = values.get(fold(label.name), IGNORED)
        defects = {fold(label.name) for label in corpus.classes if label.is_defect}
        self.is_defect = np.array(
            [fold(c.name) in defects and c.role in ("line", "area") for c in self.classes]
        )

    def examine(self, sample: Sample) -> tuple[np.ndarray, np.ndarray, Prediction]:
        """The image, its true mask in the model's numbering, and the model's answer."""
        try:
            image = read_image(sample.image)
        except DamagedFileError as error:
            raise FissuraError(f"{sample.image}: {error}. Restore it or ingest again.") from error
        truth = cv2.LUT(self.corpus.mask(sample, fill_boxes=self.on_boxes), self._truth_values)
        prediction = self.predictor.predict(image)
        return image, truth, boxed(prediction) if self.on_boxes else prediction

    def score(self, workers: int | None = None) -> "Scorecard":
        thresholds = [label.threshold for label in self.classes]
        total = np.zeros((len(thresholds) + 1, len(thresholds), LEVELS), np.int64)
        scored, matrices = [], []
        for sample, counts in threaded_map(self._count, self.samples, workers):
            total += counts
            scored.append(sample)
            matrices.append(confusion(counts, thresholds))
        return Scorecard(self.classes, self.is_defect, total, scored, np.array(matrices))

    def _count(self, sample: Sample) -> tuple[Sample, np.ndarray]:
        return sample, count_pixels(*self.examine(sample)[1:])


@dataclass
class Scorecard:
    classes: list[BundleClass]
    is_defect: np.ndarray
    counts: np.ndarray  # pooled over the samples
    samples: list[Sample]
    confusions: np.ndarray  # one matrix a sample, at the model's thresholds

    @property
    def in_mean(self) -> np.ndarray:
        """The defect classes that these samples hold. An absent class has no score, not 0."""
        return np.asarray(self.is_defect & (self.counts[1:].sum((1, 2)) > 0))

    def outcomes(self, thresholds: Sequence[float] | None = None) -> Curves:
        """Of the background and each class, at the model's thresholds unless others are given."""
        chosen = thresholds or [label.threshold for label in self.classes]
        return outcomes(confusion(self.counts, chosen))

    def mean(self, per_class: np.ndarray) -> float:
        return float(per_class[self.in_mean].mean()) if self.in_mean.any() else 0.0

    def f1(self, thresholds: Sequence[float] | None = None) -> float:
        return self.mean(self.outcomes(thresholds).f1[1:])

    def scores(self) -> dict[str, Any]:
        pooled = self.outcomes()
        present = pooled.found + pooled.missed > 0
        clean = self.confusions[:, 1:][:, self.is_defect].sum((1, 2)) == 0
        alarmed = self.confusions[:, :, 1:][:, :, self.is_defect].sum((1, 2)) > 0
        means = {measure: self.mean(getattr(pooled, measure)[1:]) for measure in _MEASURES}
        means["miou"] = float(pooled.iou[np.r_[present[0], self.in_mean]].mean())
        means["f1_best"] = max(map(self.mean, curves(self.counts).f1.T[1:]))
        return {
            **{name: value if self.in_mean.any() else None for name, value in means.items()},
            "clean_images": int(clean.sum()),
            "clean_images_with_false_alarm": int((clean & alarmed).sum()),
            "classes": {
                label.name: {
                    **{
                        m: float(getattr(pooled, m)[row]) if present[row] else None
                        for m in _MEASURES
                    },
                    "threshold": label.threshold,
                    "in_mean": bool(self.in_mean[row - 1]),
                    "true_pixels": int(pooled.found[row] + pooled.missed[row]),
                    "false_pixels": int(pooled.false[row]),
                }
                for row, label in enumerate(self.classes, 1)
            },
        }
