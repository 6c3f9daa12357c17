"""A single mask file, with no data set around it to say what its values mean."""

from pathlib import Path

import numpy as np

from fissura.corpus.classes import check_known
from fissura.corpus.formats.mask_files import read_mask_file
from fissura.corpus.formats.mask_values import LARGEST_INDEX
from fissura.corpus.model import IGNORED
from fissura.errors import DamagedFileError, FissuraError
from fissura.geometry import regions


def read_lone_mask(path: Path, class_map: dict[str, str | None]) -> tuple[np.ndarray, list[str]]:
    """(H, W) uint8 of 0 or a class's number from 1, and the classes' names. A lone one has none."""
    try:
        file = read_mask_file(path)
    except DamagedFileError as error:
        raise FissuraError(f"{path}: {error}.") from error
    found = {IGNORED: file.bright} if file.bright else {v: r for v, r in file.regions.items() if v}
    if IGNORED in found and 0 < max(found.keys() - {IGNORED}, default=0) <= LARGEST_INDEX:
        del found[IGNORED]
    if any(regions.area(r, file.size) > 0.7 * file.size[0] * file.size[1] for r in found.values()):
        raise FissuraError(
            f"{path} is mostly not black, and black is read as sound surface. Invert it."
        )
    values = {f"#{v:06x}" if file.coloured else str(v): region for v, region in found.items()}
    if values:
        check_known("the class map", class_map, list(values))
    named = {v: class_map.get(v, v if len(values) > 1 else "") for v in values}
    kept = {v: name for v, name in named.items() if name or v not in class_map}
    names = list(dict.fromkeys(name or "" for name in kept.values()))
    return regions.paint(
        [(values[v], names.index(name or "") + 1) for v, name in kept.items()], file.size
    ), names
