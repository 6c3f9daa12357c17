from typing import Any

from fissura.corpus.model import Corpus
from fissura.pipelines.freshness import require_fresh
from fissura.runtime.bundle import Bundle
from fissura.training.options import ModelOptions, TrainingOptions
from fissura.training.plan import Plan


def fit_network(
    corpus: Corpus,
    plan: dict[str, Any],
    haar: dict[str, Any],
    model: ModelOptions,
    training: TrainingOptions,
) -> Any:
    require_fresh("plan", plan["corpus_hash"], corpus, "preprocessing")
    require_fresh("choice of Haar kernels", haar["corpus_hash"], corpus, "haar_features")
    from fissura.tracking.runs import log_checkpoint
    from fissura.training.segmentation import fit

    return fit(corpus, Plan(**plan), model, training, haar["kernels"], log_checkpoint)


def export_bundle(
    fitted: Any, corpus: Corpus, plan: dict[str, Any], training: TrainingOptions
) -> Bundle:
    from fissura.training.export import export

    return export(fitted, corpus, Plan(**plan), training)
