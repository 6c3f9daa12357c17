from functools import partial
from pathlib import Path
from typing import Any

from fissura.corpus.model import Corpus
from fissura.datasets.stored import run_first
from fissura.pipelines.freshness import require_fresh
from fissura.runtime.bundle import MAIN_MEASURES, Bundle
from fissura.training.options import TrainingOptions
from fissura.training.plan import Plan
from fissura.training.recipe import choose_recipe


def fit_network(
    corpus: Corpus,
    plan: dict[str, Any],
    haar: dict[str, Any],
    recipes: dict[str, Any],
    parent: list[Bundle],
    save_point: Path,
) -> Any:
    require_fresh("plan", plan["corpus_hash"], corpus, "preprocessing")
    require_fresh("choice of Haar kernels", haar["corpus_hash"], corpus, "haar_features")
    recipe, planned = choose_recipe(recipes, corpus, *parent), Plan(**plan)
    if recipe.model.start_from not in (None, "champion") and not parent:
        raise run_first("preprocessing", "The plan has no bundle to start from")
    if planned.task != recipe.task:
        raise run_first("preprocessing", f"The plan is for {planned.task}")
    from fissura.tracking.runs import log_checkpoint
    from fissura.training.fitting import fit

    log = partial(log_checkpoint, measure=MAIN_MEASURES[recipe.task])
    return fit(
        corpus,
        planned,
        recipe.model,
        recipe.training,
        haar["kernels"],
        log,
        parent[0] if parent and recipe.model.start_from else None,
        save_point,
    )


def export_bundle(fitted: Any, corpus: Corpus, plan: dict[str, Any]) -> Bundle:
    from fissura.training.export import export

    return export(
        fitted, corpus, Plan(**plan), TrainingOptions(**fitted.manifest.parameters["training"])
    )
