from typing import Any

from fissura.corpus.model import Corpus
from fissura.training.plan import make_plan
from fissura.training.recipe import choose_recipe


def plan_training(corpus: Corpus, recipes: dict[str, Any]) -> dict[str, Any]:
    recipe = choose_recipe(recipes, corpus)
    return make_plan(corpus, recipe.preprocessing, recipe.task).model_dump()


def compare_enhancement(corpus: Corpus, recipes: dict[str, Any]) -> dict[str, bytes]:
    from fissura.enhancing.comparison import compare_methods

    count = choose_recipe(recipes, corpus).preprocessing.compare_enhancement
    samples = sorted(corpus.split("train"), key=lambda sample: sample.sha256)[:count]
    return compare_methods([sample.image for sample in samples]).files if samples else {}
