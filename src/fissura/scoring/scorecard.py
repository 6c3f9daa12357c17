"""Running a predictor over labelled samples, and the scores that come of it."""

from collections import defaultdict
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
from fissura.scoring.bootstrap import GroupCounts
from fissura.scoring.centrelines import centreline_counts, cl_dice
from fissura.scoring.counts import (
    LEVELS,
    MEASURES,
    Curves,
    at_best_thresholds,
    confusion,
    count_pixels,
    curves,
    outcomes,
)
from fissura.scoring.extents import boxed
from fissura.scoring.measures import paper_measures
from fissura.threads import threaded_map

_MOST_TAG_VALUES = 20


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

    def score(self, workers: int | None = None, *, centrelines: bool = False) -> "Scorecard":
        """`centrelines` adds what clDice needs, which takes about as long as a small network."""
        thresholds = [label.threshold for label in self.classes]

        def count(sample: Sample) -> tuple[np.ndarray, np.ndarray | int]:
            _, truth, prediction = self.examine(sample)
            lines = centreline_counts(truth, prediction.mask, len(thresholds)) if centrelines else 0
            return count_pixels(truth, prediction), lines

        total = np.zeros((len(thresholds) + 1, len(thresholds), LEVELS), np.int64)
        best, lines = (
            np.zeros((3, len(thresholds)), np.int64),
            np.zeros((len(thresholds), 2, 2), np.int64),
        )
        matrices = []
        for counts, own_lines in threaded_map(count, self.samples, workers):
            total += counts
            best += at_best_thresholds(counts)
            lines += own_lines
            matrices.append(confusion(counts, thresholds))
        return Scorecard(
            self.classes,
            self.is_defect,
            total,
            self.samples,
            np.array(matrices),
            Curves(*best),
            lines if centrelines else None,
        )


@dataclass
class Scorecard:
    classes: list[BundleClass]
    is_defect: np.ndarray
    counts: np.ndarray  # pooled over the samples
    samples: list[Sample]
    confusions: np.ndarray  # one matrix a sample, at the model's thresholds
    best_by_image: Curves  # pooled with each image at its own best thresholds
    centrelines: np.ndarray | None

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

    def group_counts(self) -> GroupCounts:
        by_sample = np.stack(outcomes(self.confusions), axis=1)[..., 1:][..., self.in_mean]
        groups: dict[str, Any] = {}
        for sample, counts in zip(self.samples, by_sample, strict=True):
            groups[sample.group] = groups.get(sample.group, 0) + counts
        return {name: counts.tolist() for name, counts in groups.items()}

    def by_tag(self) -> dict[str, dict[str, Any]]:
        """The main scores for each value of each tag that divides the samples into a few kinds."""
        members: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
        for index, sample in enumerate(self.samples):
            for tag, value in sample.tags.items():
                members[tag][value].append(index)
        return {
            tag: {value: self._part(indices) for value, indices in sorted(values.items())}
            for tag, values in sorted(members.items())
            if len(values) <= min(_MOST_TAG_VALUES, max(2, len(self.samples) // 2))
            and len(next(iter(values.values()))) < len(self.samples)
        }

    def _part(self, indices: list[int]) -> dict[str, Any]:
        pooled = outcomes(self.confusions[indices].sum(0))
        rows = np.r_[False, self.is_defect] & (pooled.found + pooled.missed > 0)
        scores = {
            m: float(getattr(pooled, m)[rows].mean()) if rows.any() else None for m in MEASURES
        }
        return {"images": len(indices), **scores}

    def scores(self) -> dict[str, Any]:
        pooled = self.outcomes()
        present = pooled.found + pooled.missed > 0
        clean = self.confusions[:, 1:][:, self.is_defect].sum((1, 2)) == 0
        alarmed = self.confusions[:, :, 1:][:, :, self.is_defect].sum((1, 2)) > 0
        means = {measure: self.mean(getattr(pooled, measure)[1:]) for measure in MEASURES}
        importance = np.array([label.importance for label in self.classes])
        matrix = confusion(self.counts, [label.threshold for label in self.classes])
        means |= paper_measures(
            matrix, np.r_[present[0] or not self.in_mean.any(), self.in_mean], importance
        )
        means["f1_best"] = max(map(self.mean, curves(self.counts).f1.T[1:]))
        means["ods"] = self.mean(Curves(*at_best_thresholds(self.counts)).f1)
        means["ois"] = self.mean(self.best_by_image.f1)
        if self.centrelines is not None:
            means["cldice"] = self.mean(cl_dice(self.centrelines))
        return {
            **{name: value if self.in_mean.any() else None for name, value in means.items()},
            "clean_images": int(clean.sum()),
            "clean_images_with_false_alarm": int((clean & alarmed).sum()),
            "classes": {
                label.name: {
                    **{
                        m: float(getattr(pooled, m)[row]) if present[row] else None
                        for m in MEASURES
                    },
                    "threshold": label.threshold,
                    "in_mean": bool(self.in_mean[row - 1]),
                    "true_pixels": int(pooled.found[row] + pooled.missed[row]),
                    "false_pixels": int(pooled.false[row]),
                }
                for row, label in enumerate(self.classes, 1)
            },
        }
