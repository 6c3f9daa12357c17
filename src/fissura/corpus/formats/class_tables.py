"""The files that name a mask's values or colours."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from fissura.corpus.listing import base_of, fold, suffix_of
from fissura.corpus.reading import BACKGROUND_NAMES, MALFORMED, VOID_NAMES, Reading, explain
from fissura.errors import DamagedFileError
from fissura.tables import read_rows

NAME_LISTS = ("classes.txt", "class_names.txt", "labels.txt")
TABLE_FILES = ("_classes.csv", "classes.csv", "class_dict.csv", "labelmap.txt", *NAME_LISTS)

_VALUE_HEADS = ("pixel value", "value", "id", "index", "class id", "class_id")
_NAME_HEADS = ("class", "name", "label", "class name", "class_name", "class_names")


class Entry(NamedTuple):
    name: str
    value: int
    colour: int | None = None  # 0xRRGGBB


def pack(red: int, green: int, blue: int) -> int:
    return red << 16 | green << 8 | blue


def read_lines(reading: Reading, file: str) -> list[str]:
    """The non-blank lines of a file that other labels depend on."""
    try:
        return [line.strip() for line in reading.listing.text(file).splitlines() if line.strip()]
    except DamagedFileError as error:
        raise reading.refusal(file, str(error)) from error


def read_table(reading: Reading, file: str) -> list[Entry]:
    lines = read_lines(reading, file)
    try:
        if suffix_of(file) == ".csv":
            entries = list(_csv_entries(lines))
        elif fold(base_of(file)) == "labelmap.txt":
            entries = list(_labelmap_entries(lines))
        else:
            names = [name for name in lines if name not in VOID_NAMES]
            first = 0 if names and fold(names[0]) in BACKGROUND_NAMES else 1
            entries = [Entry(name, value) for value, name in enumerate(names, first)]
        if len({entry.value for entry in entries}) < len({entry[:2] for entry in entries}):
            raise DamagedFileError("one pixel value has two names; keep one")
    except (DamagedFileError, *MALFORMED) as error:
        raise reading.refusal(file, explain(error)) from error
    return entries


def _labelmap_entries(lines: list[str]) -> Iterator[Entry]:
    """CVAT's `name:r,g,b:parts:actions`, where a class's value is its place in the list."""
    for value, line in enumerate(line for line in lines if not line.startswith("#")):
        coloured = re.match(r"(.*?):\s*(\d+)\s*,\s*(\d+)\s*,\s*(\d+)", line)
        if coloured:
            yield Entry(coloured[1], value, pack(*map(int, coloured.groups()[1:])))
        else:
            yield Entry(line.partition(":")[0], value)


def _csv_entries(lines: list[str]) -> Iterator[Entry]:
    rows = read_rows("\n".join(lines), _NAME_HEADS)
    for number, row in enumerate(rows):
        name = next((row.cells[head] for head in _NAME_HEADS if row.cells.get(head)), None)
        value = next((row.cells[head] for head in _VALUE_HEADS if row.cells.get(head)), None)
        channels = [row.cells.get(c[0]) or row.cells.get(c) for c in ("red", "green", "blue")]
        colour = pack(*(int(c) for c in channels if c)) if all(channels) else None
        if name is None or (value is None and colour is None):
            raise DamagedFileError(
                f"the row '{', '.join(row.cells.values())}' needs a 'Class', and a 'Pixel Value' "
                "or 'r', 'g' and 'b'"
            )
        yield Entry(name, number if value is None else int(value), colour)
