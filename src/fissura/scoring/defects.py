"""Scoring whole defects, as a report lists them, and choosing how pixels become defects.

A found defect is right if it lies on a labelled one that no other has claimed. So a crack that is
found in two pieces is one right and one false, and two found as one leave one missed.
"""

from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

import cv2
import numpy as np

from fissura.corpus.model import IGNORED
from fissura.geometry.networks import Joining, Networks, join
from fissura.geometry.skeleton import arc_lengths, skeleton_of
from fissura.runtime.bundle import BundleClass
from fissura.runtime.predictor import Prediction

_BRIDGES_PX = (14, 20, 26, 32, 40)
_SMALLEST_PX = (15, 30, 60, 120, 240)
_SURENESS = (0, 0.2, 0.33, 0.44, 0.53, 0.62, 0.69)  # of the way from the threshold to certainty
_USUAL = (
    _BRIDGES_PX.index(int(Joining().bridge_px)),
    _SMALLEST_PX.index(int(Joining().smallest_px)),
    0,
)
_FAINT = 0.25  # of the threshold
_LENGTH_WEIGHT = 0.5  # of its error, against F1
_NEAR_PX, _LEAST_SHARED = 3, 0.25
# In F1, for each step away from the labels' own rule. A small defect is still a defect, so a false
# one is better dropped for being unsure.
_WORTH_A_CHANGE = (0.005, 0.012, 0.0005)


class Candidates(NamedTuple):
    """Every network that the model finds of one class, however small or unsure."""

    networks: Networks
    confidence: np.ndarray
    claims: np.ndarray  # the number of the labelled defect that each lies on, or 0
    counts: np.ndarray  # False where it lies on ignored pixels

    def kept(self, smallest_px: float, least_confidence: float) -> np.ndarray:
        return np.asarray(
            self.counts
            & (self.networks.areas >= smallest_px)
            & (self.confidence >= least_confidence)
        )


class Labelled:
    """One class's defects in one image's labels."""

    def __init__(self, truth: np.ndarray, index: int) -> None:
        self.networks = join(truth == index + 1, Joining())
        self._index = index
        self._ignored = truth == IGNORED
        self._near = cv2.dilate(
            self.networks.labels.astype(np.uint16), np.ones((2 * _NEAR_PX + 1,) * 2, np.uint8)
        )
        self._true_length = cache(partial(_length, self.networks))

    def candidates(
        self, prediction: Prediction, threshold: float | None, bridge_px: float
    ) -> Candidates:
        found = join(prediction.pixels_of(self._index, threshold), Joining(bridge_px, 1))
        pixels = np.flatnonzero(found.labels != 0)
        owners = found.labels.ravel()[pixels] - 1
        count = len(found.areas)
        true = self.networks.areas

        def mean(values: np.ndarray) -> np.ndarray:
            return np.asarray(np.bincount(owners, values.ravel()[pixels], count) / found.areas)

        pairs, shared = np.unique(
            owners.astype(np.int64) << 16 | self._near.ravel()[pixels], return_counts=True
        )
        claims = np.zeros(count, int)
        for row in np.argsort(shared):  # the largest share has the last word
            own, other = divmod(int(pairs[row]), 1 << 16)
            if other and shared[row] >= _LEAST_SHARED * min(found.areas[own], true[other - 1]):
                claims[own] = other
        return Candidates(
            found,
            mean(prediction.confidence) / 255,
            claims,
            (claims > 0) | (mean(self._ignored) < 0.5),
        )

    def tally(
        self, candidates: Candidates, smallest_px: float, least_confidence: float
    ) -> tuple[int, int, int]:
        """Found, false and missed."""
        claims = candidates.claims[candidates.kept(smallest_px, least_confidence)]
        found = len(set(claims.tolist()) - {0})
        return found, len(claims) - found, len(self.networks.areas) - found

    def length_errors(
        self, candidates: Candidates, smallest_px: float, least_confidence: float
    ) -> list[float]:
        """Of each defect that is found, by its largest piece."""
        claims, errors = candidates.claims * candidates.kept(smallest_px, least_confidence), []
        for number in set(claims.tolist()) - {0}:
            largest = int(np.argmax(candidates.networks.areas * (claims == number))) + 1
            true = self._true_length(number)
            errors.append(abs(_length(candidates.networks, largest) - true) / max(true, 1))
        return errors


class Trial(NamedTuple):
    """How one image fares under each rule, at one threshold."""

    tallies: np.ndarray  # (bridges, sizes, confidences, 3)
    length_errors: list[float]


def count_defects(
    truth: np.ndarray, prediction: Prediction, classes: Sequence[BundleClass]
) -> tuple[np.ndarray, list[float]]:
    """Found, false and missed of each class, (3, classes); and the found lines' length errors."""
    counts, errors = np.zeros((3, len(classes)), int), []
    for index, label in enumerate(classes):
        labelled, limits = Labelled(truth, index), (label.smallest_px, label.least_confidence)
        candidates = labelled.candidates(prediction, label.trace_threshold, label.bridge_px)
        counts[:, index] = labelled.tally(candidates, *limits)
        errors += labelled.length_errors(candidates, *limits) if label.role == "line" else []
    return counts, errors


def try_rules(
    truth: np.ndarray, prediction: Prediction, index: int, label: BundleClass
) -> list[Trial]:
    labelled, trials = Labelled(truth, index), []
    for threshold in _thresholds(label):
        found = [labelled.candidates(prediction, threshold, bridge) for bridge in _BRIDGES_PX]
        tallies = [
            [
                [labelled.tally(own, size, sure) for sure in _confidences(threshold)]
                for size in _SMALLEST_PX
            ]
            for own in found
        ]
        errors = labelled.length_errors(found[_USUAL[0]], 0, 0) if label.role == "line" else []
        trials.append(Trial(np.array(tallies), errors))
    return trials


def set_best_rule(label: BundleClass, images: Sequence[list[Trial]]) -> None:
    """Validation images are few, so a rule is judged together with its neighbours, and must earn
    each step away from the one that the labels are counted by."""
    from scipy.ndimage import gaussian_filter

    merits = []
    for trials in zip(*images, strict=True):
        found, false, missed = np.moveaxis(np.sum([trial.tallies for trial in trials], 0), -1, 0)
        f1 = gaussian_filter(
            2 * found / np.maximum(2 * found + false + missed, 1), 0.6, mode="nearest"
        )
        steps = np.abs(np.moveaxis(np.indices(f1.shape), 0, -1) - _USUAL)
        error = np.median([error for trial in trials for error in trial.length_errors] or 1)
        merits.append(f1 - steps @ _WORTH_A_CHANGE - _LENGTH_WEIGHT * error)
    faint, bridge, size, sure = np.unravel_index(np.argmax(merits), np.shape(merits))
    threshold = _thresholds(label)[faint]
    label.trace_threshold, label.least_confidence = threshold, _confidences(threshold)[sure]
    label.bridge_px, label.smallest_px = _BRIDGES_PX[bridge], _SMALLEST_PX[size]


def _thresholds(label: BundleClass) -> list[float]:
    faint = round(min(max(_FAINT * label.threshold, 0.05), label.threshold), 4)
    return [label.threshold, faint] if label.role == "line" else [label.threshold]


def _confidences(threshold: float) -> list[float]:
    return [round(threshold + share * (1 - threshold), 3) if share else 0 for share in _SURENESS]


def _length(networks: Networks, number: int) -> float:
    branches = skeleton_of(networks.patch(number)).branches
    return float(sum(arc_lengths(branch.points)[-1] for branch in branches))
