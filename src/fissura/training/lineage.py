"""Whether an earlier bundle may be trained on further."""

from fissura.corpus.model import Corpus
from fissura.errors import FissuraError
from fissura.runtime.bundle import Bundle
from fissura.scoring.unseen import unseen


def check_parent(parent: Bundle, corpus: Corpus) -> None:
    """What it learnt from today's validation or test images would pass for skill."""
    scored = corpus.split("val") + corpus.split("test")
    fair = {sample.id for sample in unseen(corpus, scored, parent)}
    if seen := [sample.id for sample in scored if sample.id not in fair]:
        raise FissuraError(
            f"model.start_from is refused: that model trained on {len(seen)} of today's validation "
            f"and test images, or on their photos or recordings, such as {seen[0]}. Move "
            "those back "
            "to the training split, or leave model.start_from out."
        )
