"""The parameters that say how to train, once the labels have decided what `auto` stands for."""

from typing import Any

from fissura.corpus.model import Corpus, has_outlines
from fissura.models.catalogue import ARCHITECTURES, Task, options_for, resolve
from fissura.options import Options
from fissura.training.options import ModelOptions, PreprocessingOptions, TrainingOptions


class Recipe(Options):
    preprocessing: PreprocessingOptions = PreprocessingOptions()
    model: ModelOptions = ModelOptions()
    training: TrainingOptions = TrainingOptions()

    @property
    def task(self) -> Task:
        return ARCHITECTURES[resolve(self.model.name)].task


def labels_suit(corpus: Corpus) -> Task:
    """Detection, if most labelled training images have boxes and no outline."""
    labelled = [sample for sample in corpus.split("train") if sample.shapes]
    outlined = sum(has_outlines([sample]) for sample in labelled)
    return "detection" if 2 * outlined < len(labelled) else "segmentation"


def choose_recipe(recipes: dict[str, Any], corpus: Corpus) -> Recipe:
    """`recipes` holds the resolved parameters of each model that `model.name` may stand for."""
    chosen = recipes.get(labels_suit(corpus)) or next(iter(recipes.values()))
    recipe = Recipe.model_validate(chosen)
    name = resolve(recipe.model.name, labels_suit(corpus))
    options_for(name, recipe.model.options)
    return recipe.model_copy(update={"model": recipe.model.model_copy(update={"name": name})})
