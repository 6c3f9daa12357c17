"""A stage that runs alone must not work on what an older corpus left behind."""

from fissura.corpus.model import Corpus
from fissura.datasets.stored import run_first


def require_fresh(what: str, corpus_hash: str, corpus: Corpus, stage: str) -> None:
    if corpus_hash != corpus.hash:
        raise run_first(
            stage, f"The {what} is from corpus {corpus_hash}, which is now {corpus.hash}"
        )
