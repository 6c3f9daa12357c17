"""The papers' measures, all from one pooled confusion matrix with background first."""

import numpy as np

from fissura.scoring.counts import outcomes, ratio


def paper_measures(
    matrix: np.ndarray, rows: np.ndarray, importance: np.ndarray
) -> dict[str, float]:
    """Means are over `rows`, which marks the background and the defect classes present."""
    pooled = outcomes(matrix)
    # Their products overflow int64.
    found, false, missed = (counts.astype(np.float64) for counts in pooled)
    rejected = matrix.sum() - found - false - missed
    spread = np.sqrt((found + false) * (found + missed) * (rejected + false) * (rejected + missed))
    weights = np.r_[0, importance] * rows
    return {
        "miou": float(pooled.iou[rows].mean()),
        "mprecision": float(pooled.precision[rows].mean()),
        "mpa": float(pooled.recall[rows].mean()),
        "balanced_accuracy": float(pooled.recall[rows].mean()),
        "mf1": float(pooled.f1[rows].mean()),
        "accuracy": float(ratio(found.sum(), matrix.sum())),
        "fwiou": float(ratio(pooled.iou @ (found + missed), matrix.sum())),
        "ciw_iou": float(ratio(weights @ found, weights @ (found + false + missed))),
        "mcc": float(ratio(found * rejected - false * missed, spread)[rows].mean()),
    }
