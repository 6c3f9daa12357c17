"""An evaluation's scores as a few lines of text."""

from typing import Any

from fissura.scoring.counts import MEASURES


def summary_lines(metrics: dict[str, Any]) -> list[str]:
    def scores(row: dict[str, Any]) -> str:
        return "  ".join(
            f"{key} {'n/a' if row[key] is None else f'{row[key]:.3f}'}" for key in MEASURES
        )

    rows = {"all defects": metrics} | (metrics["classes"] if len(metrics["classes"]) > 1 else {})
    width = max(map(len, rows))
    kind = "synthetic test images" if metrics["synthetic"] else "test images"
    lines = [f"{metrics['architecture']} on {metrics['test_images']} {kind} of {metrics['source']}"]
    lines += [f"  {name:{width}}  {scores(row)}" for name, row in rows.items()]
    if interval := metrics["intervals"]["f1"]:
        lines.append(f"  95% interval of f1: {interval[0]:.3f} to {interval[1]:.3f}")
    if metrics["scored_on"] == "boxes":
        lines.append(
            "  the labels are boxes, so these compare the boxes around its masks with them"
        )
    if metrics["trained_on_synthetic"] and not metrics["synthetic"]:
        lines.append("  the model was trained on synthetic images")
    if metrics["classes_not_learnt"]:
        lines.append(
            f"  unknown to the model, so not scored: {', '.join(metrics['classes_not_learnt'])}"
        )
    return lines
