import logging
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from fissura.corpus.model import Corpus
from fissura.corpus.options import DatasetOptions
from fissura.corpus.sources import dataset_name
from fissura.runtime.bundle import Bundle
from fissura.tracking import lookup
from fissura.training.lineage import check_parent
from fissura.training.options import ModelOptions
from fissura.training.plan import make_plan
from fissura.training.recipe import choose_recipe

log = logging.getLogger(__name__)


def fetch_parent(corpus: Corpus, model: ModelOptions, dataset: DatasetOptions) -> list[Bundle]:
    """The bundle to start from, if there is one."""
    if not model.start_from:
        return []
    with TemporaryDirectory() as scratch:
        if model.start_from != "champion":
            parent: Bundle | None = lookup.open_model(model.start_from, Path.cwd(), Path(scratch))
        else:
            parent = lookup.champion_if_any(dataset_name(dataset), Path.cwd(), Path(scratch))
        if parent is None:
            log.info("There is no champion to start from yet, so the model starts as usual.")
            return []
        check_parent(parent, corpus)
        return [parent.in_memory()]


def plan_training(corpus: Corpus, recipes: dict[str, Any], parent: list[Bundle]) -> dict[str, Any]:
    recipe = choose_recipe(recipes, corpus, *parent)
    return make_plan(corpus, recipe.preprocessing, recipe.task).model_dump()


def compare_enhancement(corpus: Corpus, recipes: dict[str, Any]) -> dict[str, bytes]:
    from fissura.enhancing.comparison import compare_methods

    count = next(iter(recipes.values()))["preprocessing"]["compare_enhancement"]
    samples = sorted(corpus.split("train"), key=lambda sample: sample.sha256)[:count]
    return compare_methods([sample.image for sample in samples]).files if samples else {}
