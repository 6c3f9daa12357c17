"""Ends a `kedro run` with its scores and where to look."""

import os
from typing import Any

from kedro.framework.hooks import hook_impl
from kedro.pipeline import Pipeline

from fissura.scoring.summary import summary_lines

_PLACES = {
    "audit_page": "Audit",
    "corpus": "Corpus",
    "bundle": "Model",
    "metrics": "Scores",
    "report": "Report",
}


class SummaryHook:
    @hook_impl
    def after_pipeline_run(self, pipeline: Pipeline, catalog: Any) -> None:
        made = pipeline.all_outputs()
        lines = ["", *summary_lines(catalog.load("metrics")), ""] if "metrics" in made else []
        lines += [
            f"{title:8}{os.path.relpath(catalog[name].path)}"
            for name, title in _PLACES.items()
            if name in made
        ]
        if "model_version" in made:
            lines += _version_lines(catalog.load("model_version"))
        print("\n".join(lines))


def _version_lines(version: dict[str, Any]) -> list[str]:
    title = f"MLflow  version {version['version']} of '{version['name']}'"
    if version["wins"]:
        return [
            f"{title} is the champion: {version['reason']}.",
            "        Open the runs with `fissura ui`.",
        ]
    return [
        f"{title}. Version {version['champion']} stays the champion: {version['reason']}.",
        "        To move the alias yourself, run `fissura ui` and edit it under Models.",
    ]
