from typing import Any

from fissura.corpus.model import Corpus
from fissura.training.options import PreprocessingOptions
from fissura.training.plan import make_plan


def plan_training(corpus: Corpus, options: PreprocessingOptions) -> dict[str, Any]:
    return make_plan(corpus, options).model_dump()
