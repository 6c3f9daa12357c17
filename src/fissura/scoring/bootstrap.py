"""How much a score owes to the luck of which groups were tested."""

from typing import Any

import numpy as np

from fissura.scoring.counts import MEASURES, Curves

RESAMPLES = 1000
# For each group: found, false and missed pixels of each defect class.
GroupCounts = dict[str, list[list[int]]]


def resampled(groups: GroupCounts, measure: str = "f1") -> np.ndarray:
    """The class mean in each resample of whole groups.

    The same groups give the same resamples, so two models' results can be subtracted in pairs.
    """
    counts = np.array([groups[name] for name in sorted(groups)], np.float64)  # (groups, 3, classes)
    random = np.random.default_rng(0)
    draws = (
        np.bincount(random.integers(len(counts), size=len(counts)), minlength=len(counts))
        for _ in range(RESAMPLES)
    )
    pooled = Curves(*np.stack([np.tensordot(times, counts, 1) for times in draws], axis=1))
    present = pooled.found + pooled.missed > 0
    scores = (getattr(pooled, measure) * present).sum(1) / np.maximum(present.sum(1), 1)
    return np.where(present.any(1), scores, np.nan)


def intervals(groups: GroupCounts) -> dict[str, Any]:
    """95% for each of the main scores. A single group gives none."""
    if len(groups) < 2 or not np.size(next(iter(groups.values()))):
        return dict.fromkeys(MEASURES)
    return {m: np.nanpercentile(resampled(groups, m), [2.5, 97.5]).tolist() for m in MEASURES}
