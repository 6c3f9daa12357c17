"""From what a user types in `dataset.source` to files on this computer."""

import os
from pathlib import Path

from fissura.corpus.options import DEMO, DatasetOptions
from fissura.errors import FissuraError
from fissura.media.frame_names import slug


def describe(source: str) -> str:
    """The source as it is recorded and shown."""
    return source if source == DEMO else Path(os.path.normpath(source)).as_posix()


def dataset_name(dataset: DatasetOptions) -> str:
    """What names its folders and its registered model."""
    names = (
        slug(Path(os.path.abspath(source)).name.lower()) or "data" for source in dataset.source
    )
    return dataset.name or slug("_".join(names), 80)


def same_sources(first: list[str], second: list[str]) -> bool:
    """Whether they differ only in spelling."""

    def identity(source: str) -> str:
        return source if source == DEMO else os.path.realpath(os.path.expanduser(source))

    return sorted(map(identity, first)) == sorted(map(identity, second))


def fetch(source: str, cache: Path) -> Path:
    """The folder that holds a source's files."""
    path = Path(source).expanduser()
    if not source.strip() or not path.exists():
        raise FissuraError(
            f"The source '{source}' does not exist (looked for {os.path.abspath(path)}). Give a "
            f"folder of labelled images, or '{DEMO}' for the synthetic survey."
        )
    if not path.is_dir():
        raise FissuraError(f"{source} is a file. Give the folder that holds the images and labels.")
    return path.resolve()


def check_same_source(dataset: DatasetOptions, stored: list[str]) -> None:
    """Two sources whose names happen to agree must not share a corpus and a registered model."""
    given = [describe(source) for source in dataset.source]
    if dataset.name is None and not same_sources(given, stored):
        name = dataset_name(dataset)
        raise FissuraError(
            f"The data set '{name}' was made from {', '.join(stored)}, not {', '.join(given)}. "
            f"Give this source its own dataset.name, or set dataset.name={name} if it is a newer "
            "export of the same data."
        )
