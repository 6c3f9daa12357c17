"""From sources on this computer to one corpus."""

from dataclasses import replace
from pathlib import Path

from fissura.corpus.audit import audit
from fissura.corpus.classes import assign_roles, merge
from fissura.corpus.groups import identify
from fissura.corpus.labels import Source, read_labels
from fissura.corpus.model import Corpus
from fissura.corpus.options import ReadOptions
from fissura.memory import no_collection
from fissura.provenance import digest


def merge_labels(
    sources: list[Source], options: ReadOptions, scratch: Path, *, blank_drafts: bool = False
) -> Corpus:
    """All labels under one set of classes. Quick, as no photograph is decoded."""
    parts = [
        read_labels(source, options.line_width_px, scratch, blank_drafts=blank_drafts)
        for source in sources
    ]
    if len(parts) > 1:
        parts = [_set_apart(part) for part in parts]
    return merge(parts, options.class_map)


def read_sources(sources: list[Source], options: ReadOptions, scratch: Path) -> Corpus:
    """The audited corpus, still in the splits that its sources give."""
    with no_collection():
        corpus = identify(merge_labels(sources, options, scratch))
        return audit(assign_roles(corpus, options.roles))


def _set_apart(part: Corpus) -> Corpus:
    """Put the source before each name, since two sources may hold the same ones."""
    origin = part.source[0]
    prefix = f"{origin.rpartition('/')[2]}-{digest(origin)[:4]}/"
    samples = [replace(sample, id=prefix + sample.id, origin=origin) for sample in part.samples]
    findings = [f._replace(file=f.file and prefix + f.file) for f in part.findings]
    return replace(part, samples=samples, findings=findings)
