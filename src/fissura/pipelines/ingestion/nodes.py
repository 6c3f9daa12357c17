import logging
from pathlib import Path
from typing import Any

from fissura.corpus.audit import check_damage, log_findings, summarise
from fissura.corpus.ingest import read_sources
from fissura.corpus.labels import Source
from fissura.corpus.listing import Listing
from fissura.corpus.model import SPLITS, Corpus
from fissura.corpus.options import DatasetOptions, ReadOptions
from fissura.corpus.sources import check_same_source
from fissura.corpus.split import split_corpus
from fissura.datasets.corpus import KeyedReading
from fissura.demo.options import DemoOptions
from fissura.gathering import gather
from fissura.provenance import code_fingerprint, digest

log = logging.getLogger(__name__)


def fingerprint_code() -> dict[str, str]:
    return {"code": code_fingerprint()}


def fetch_sources(
    dataset: DatasetOptions, demo: DemoOptions, raw: Path, earlier: Corpus | None
) -> dict[str, str]:
    if earlier:
        check_same_source(dataset, earlier.source)
    return {name: str(folder) for name, folder in gather(dataset.source, raw, demo).items()}


def read_labels(
    folders: dict[str, str],
    dataset: DatasetOptions,
    code: dict[str, str],
    raw: Path,
    earlier: KeyedReading,
) -> KeyedReading:
    sources = [Source(name, Listing(Path(folder))) for name, folder in folders.items()]
    options = dataset.model_dump(include=set(ReadOptions.model_fields))
    key = digest([code, options, [(name, listing.fingerprint()) for name, listing in sources]])
    if key == earlier.key:
        return earlier
    corpus = read_sources(sources, dataset, raw)
    return KeyedReading(key, lambda: corpus)


def audit_labels(reading: KeyedReading) -> dict[str, Any]:
    return summarise(reading.corpus())


def split_samples(
    reading: KeyedReading, dataset: DatasetOptions, earlier: Corpus | None
) -> tuple[Corpus, dict[str, Any]]:
    given = reading.corpus()
    check_damage(given, dataset.max_damaged_share)
    corpus = split_corpus(given, dataset, earlier.placed if earlier else None)
    members = {split: [sample.id for sample in corpus.split(split)] for split in SPLITS}
    counts = ", ".join(f"{len(ids)} {split}" for split, ids in members.items())
    kind = "Synthetic corpus" if corpus.synthetic else "Corpus"
    log.info(
        "%s %s: %s images of %s.",
        kind,
        corpus.hash,
        counts,
        ", ".join(c.name for c in corpus.classes),
    )
    log_findings([f for f in given.findings if f.kind != "leak"] + corpus.findings)
    left_out = [finding._asdict() for finding in corpus.findings]
    return corpus, {"corpus_hash": corpus.hash, "left_out": left_out, **members}
