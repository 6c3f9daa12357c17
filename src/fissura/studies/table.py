"""A study's runs as one table, which says when a difference is within noise."""

from collections import defaultdict
from typing import Any, NamedTuple

import numpy as np
from scipy import stats

from fissura.scoring.bootstrap import GroupCounts, resampled

_MEANS = (
    *("f1", "val_f1", "precision", "recall", "iou", "miou", "mprecision", "mpa", "mf1", "accuracy"),
    *("fwiou", "ciw_iou", "mcc", "ods", "ois", "cldice"),
    *("parameters", "gflops", "fps", "steps", "train_seconds"),
)
Row = dict[str, Any]


class Result(NamedTuple):
    label: str
    seed: int
    metrics: dict[str, Any]
    groups: GroupCounts
    error: str | None = None


def make_rows(results: list[Result], against: dict[str, str]) -> list[Row]:
    """Each row is compared with the one that `against` names for it, or else with the first."""
    runs: dict[str, list[Result]] = defaultdict(list)
    for result in results:
        runs[result.label].append(result)
    scored = {
        label: [r for r in own if r.metrics.get("f1") is not None] for label, own in runs.items()
    }
    rows = []
    for label, own in scored.items():
        row: Row = {"label": label, "seeds": len(own)} | {key: _mean(own, key) for key in _MEANS}
        row["f1_sd"] = float(np.std(_f1s(own), ddof=1)) if len(own) > 1 else None
        other = against.get(label, label if against else next(iter(runs)))
        row |= dict.fromkeys(["against", "f1_difference", "noise", "within_noise"])
        if own and other != label and scored[other]:
            difference, noise = row["f1"] - _mean(scored[other], "f1"), _noise(own, scored[other])
            within = noise is None or bool(abs(difference) <= noise)
            row |= {
                "against": other,
                "f1_difference": difference,
                "noise": noise,
                "within_noise": within,
            }
        rows.append(row | {"error": next((run.error for run in runs[label] if run.error), None)})
    return rows


def verdict(row: Row) -> str:
    if row["against"] is None:
        return f"failed: {row['error']}" if row["error"] else ""
    margin = "" if row["noise"] is None else f" ± {row['noise']:.3f}"
    judged = (
        "within noise" if row["within_noise"] else "better" if row["f1_difference"] > 0 else "worse"
    )
    return f"{row['f1_difference']:+.3f}{margin} against {row['against']}: {judged}"


def noise_note(rows: list[Row]) -> str:
    if all(row["seeds"] != 1 for row in rows):
        return (
            "Noise is the 95% margin from resampling the test groups in pairs, and from the seeds."
        )
    return (
        "Noise is the 95% margin from resampling the test groups in pairs. With one seed, the luck "
        "of training is not in it, so the true margin is wider."
    )


def _mean(runs: list[Result], key: str) -> Any:
    values = [run.metrics[key] for run in runs if run.metrics.get(key) is not None]
    if not values:
        return None
    return round(np.mean(values)) if key in ("parameters", "steps") else float(np.mean(values))


def _f1s(runs: list[Result]) -> list[float]:
    return [run.metrics["f1"] for run in runs]


def _noise(first: list[Result], second: list[Result]) -> float | None:
    """The 95% margin of the difference in F1. A single test group cannot give one."""
    if len(first[0].groups) < 2:
        return None
    ours, theirs = (
        np.mean([resampled(run.groups) for run in runs], axis=0) for runs in (first, second)
    )
    margin = stats.t.ppf(0.975, len(first[0].groups) - 1) * np.nanstd(ours - theirs)
    if freedom := len(first) + len(second) - 2:
        variance = sum(np.var(_f1s(runs)) * len(runs) for runs in (first, second)) / freedom
        by_seed = stats.t.ppf(0.975, freedom) * np.sqrt(
            variance * (1 / len(first) + 1 / len(second))
        )
        margin = np.hypot(margin, by_seed)
    return float(margin)
