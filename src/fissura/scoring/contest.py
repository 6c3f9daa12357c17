"""Whether a new model should replace the champion."""

from typing import NamedTuple

from fissura.corpus.listing import fold
from fissura.corpus.model import Corpus, Sample
from fissura.runtime.bundle import Bundle
from fissura.runtime.predictor import Predictor
from fissura.scoring.evaluation import examiner_for
from fissura.scoring.summary import TITLES
from fissura.scoring.unseen import unseen


class Verdict(NamedTuple):
    wins: bool
    reason: str
    challenger_score: float | None = None
    incumbent_score: float | None = None


def contest(challenger: Bundle, incumbent: Bundle, corpus: Corpus) -> Verdict:
    """Scores both now, on validation groups that neither trained on, in the shared classes."""
    if challenger.manifest.task != incumbent.manifest.task:
        return Verdict(False, f"the champion does {incumbent.manifest.task}, another task")
    samples = unseen(corpus, corpus.split("val"), challenger, incumbent)
    if not samples:
        return Verdict(False, "no validation image is new to both models")
    new, old = (_class_scores(bundle, corpus, samples) for bundle in (challenger, incumbent))
    shared = [name for name in new if name in old]
    if not shared:
        return Verdict(False, "the validation images hold no class that both models know by name")
    ours, theirs = (sum(scores[name] for name in shared) / len(shared) for scores in (new, old))
    reason = (
        f"validation {TITLES[challenger.manifest.measure]} {ours:.4f} against {theirs:.4f}, "
        f"on {len(samples)} images that neither "
        f"trained on ({', '.join(shared)})"
    )
    return Verdict(ours > theirs, reason, ours, theirs)


def _class_scores(bundle: Bundle, corpus: Corpus, samples: list[Sample]) -> dict[str, float]:
    classes = examiner_for(Predictor.load(bundle), corpus, samples).score().scores()["classes"]
    return {
        fold(name): scores[bundle.manifest.measure]
        for name, scores in classes.items()
        if scores["in_mean"]
    }
