"""Small generated inputs whose right reading is known."""

import json
from pathlib import Path
from tempfile import mkdtemp

import cv2
import numpy as np
import pytest
from PIL import Image

from fissura.corpus.ingest import read_sources
from fissura.corpus.labels import Source
from fissura.corpus.listing import Listing
from fissura.corpus.options import DatasetOptions
from fissura.corpus.split import split_corpus

ROOT = Path(__file__).parents[1]
SHARED = ROOT.parent / "shared" / "data"
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the public data sets are absent")


def texture(seed, size=(64, 48)):
    """A picture unlike that of any other seed."""
    coarse = np.random.default_rng(seed).integers(110, 230, (18, 18, 1)) + np.array([12, 0, -12])
    return cv2.resize(coarse.astype(np.uint8), size, interpolation=cv2.INTER_CUBIC)


def cracked(seed, size=(96, 64)):
    """A textured picture with a dark line across it, and the line's mask."""
    heights = np.random.default_rng(seed).integers(6, size[1] - 6, 4)
    points = np.column_stack([np.linspace(0, size[0], 4), heights]).astype(np.int32)
    mask = cv2.polylines(np.zeros(size[::-1], np.uint8), [points], False, 1, 2)
    image = texture(seed, size)
    image[mask > 0] = 25
    return image, mask


def write(path, content, **options):
    """Text, bytes, JSON or an image, by what `content` is."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, np.ndarray):
        content = Image.fromarray(content)
    if isinstance(content, Image.Image):
        content.save(path, **options)
    else:
        text = json.dumps(content) if isinstance(content, dict | list) else content
        path.write_bytes(text.encode() if isinstance(text, str) else text)
    return path


def mask_set(folder, seeds, prefix=""):
    for seed in seeds:
        image, mask = cracked(seed)
        write(folder / f"{prefix}images/{seed}.jpg", image)
        write(folder / f"{prefix}masks/{seed}.png", mask * 255)
    return folder


def read(*folders, **options):
    sources = [Source(folder.name, Listing(folder)) for folder in folders]
    return read_sources(sources, DatasetOptions(**options), Path(mkdtemp()))


def ingest(folder, earlier=None, **options):
    placed = earlier.placed if earlier else None
    return split_corpus(read(folder, **options), DatasetOptions(**options), placed)


def names(corpus):
    return [label.name for label in corpus.classes]


def findings(corpus, kind):
    return [finding for finding in corpus.findings if finding.kind == kind]


def splits(corpus):
    return {sample.id: sample.split for sample in corpus.samples}


def snapshot(folder):
    """Tells whether any file below `folder` was written."""
    return {file: file.stat().st_mtime_ns for file in folder.rglob("*") if file.is_file()}
