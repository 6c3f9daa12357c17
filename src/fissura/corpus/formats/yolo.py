"""YOLO text labels: boxes, polygons and oriented boxes, decided row by row."""

import re
from contextlib import suppress
from functools import cache, partial

from fissura.corpus.canvas import Canvas
from fissura.corpus.formats.class_tables import TABLE_FILES
from fissura.corpus.formats.yolo_config import Config, listed_splits, read_configs
from fissura.corpus.listing import Listing, base_of, fold, folder_of
from fissura.corpus.model import MAX_CLASSES
from fissura.corpus.pairing import ImageIndex, nearest, stem_key
from fissura.corpus.reading import Reading
from fissura.errors import DamagedFileError
from fissura.geometry import regions

_ROW = re.compile(rb"(\xef\xbb\xbf)?\s*-?[\d.]+([ \t]+-?[\d.]+(e-?\d+)?){4}")
_SLACK = 0.1  # how far past 0..1 a coordinate may stray and still be clipped


def find(listing: Listing) -> list[str]:
    """Text files named after an image, and those of no image that hold label rows."""
    texts = listing.with_suffix(".txt")
    stems = {stem_key(image) for image in listing.images} if texts else set()

    def holds_rows(name: str) -> bool:
        with suppress(DamagedFileError):
            return fold(base_of(name)) not in TABLE_FILES and bool(
                _ROW.match(listing.bytes(name, 256))
            )
        return False

    return [name for name in texts if stem_key(name) in stems or holds_rows(name)]


def read(reading: Reading, labels: list[str]) -> None:
    index = ImageIndex(reading.listing.images)
    configs = {config.file: config for config in read_configs(reading, index)}
    splits = {image: split for c in configs.values() for image, split in c.splits.items()}
    splits = splits or listed_splits(reading, index)
    config_for = cache(lambda folder: configs.get(nearest(list(configs), f"{folder}/") or ""))
    for image, label in reading.pair(labels, index):
        draw = partial(_draw, reading, label, config_for(folder_of(label)))
        reading.add(image, label, draw, splits.get(image))
    if not configs and reading.class_names:
        message = "there is no data.yaml or classes.txt, so the classes are named by number"
        reading.note("unnamed_classes", "warning", None, message)
    shapes = [shape for sample in reading.samples for shape in sample.shapes]
    if shapes and all(shape.polygons and len(shape.polygons[0]) == 8 for shape in shapes):
        message = "all polygons have four corners; for oriented boxes add 'task: obb' to the YAML"
        reading.note("four_corners", "warning", None, message)


def _draw(reading: Reading, label: str, config: Config | None, canvas: Canvas) -> None:
    width, height = canvas.size
    seen = set()
    for number, line in enumerate(reading.listing.text(label).splitlines(), 1):
        fields = line.split()
        if not fields or line.startswith("#"):
            continue
        canvas.where = f"line {number}"
        if (row := tuple(fields)) in seen:
            canvas.warn("repeated_label", "repeats an earlier row and counts once")
            continue
        seen.add(row)
        if len(fields) >= 10 and _is_dota(fields):
            corners = [float(field) for field in fields[:8]]
            class_id = reading.class_id(" ".join(fields[8:-1]))
            canvas.box(class_id, regions.polygon_bounds([corners]))
            continue
        if len(fields) < 5 or len(fields) % 2 == 0:
            raise DamagedFileError(
                f"{len(fields)} values; a box has 5, and a polygon a class and 3 or more x y pairs"
            )
        class_id = _class_id(reading, config, fields[0])
        values = list(map(float, fields[1:]))
        if min(values) < -_SLACK or max(values) > 1 + _SLACK:
            worst = max(values, key=lambda value: abs(value - 0.5))
            raise DamagedFileError(f"{worst:g} is not a fraction of the image size, from 0 to 1")
        values[0::2] = [x * width for x in values[0::2]]
        values[1::2] = [y * height for y in values[1::2]]
        if len(values) == 4:
            x, y, across, down = values
            canvas.box(class_id, (x - across / 2, y - down / 2, x + across / 2, y + down / 2))
        elif len(values) == 8 and config and config.oriented:
            canvas.box(class_id, regions.polygon_bounds([values]))
        else:
            canvas.polygons(class_id, [values])


def _is_dota(fields: list[str]) -> bool:
    """Roboflow's oriented boxes: four corners in pixels, a class name, a difficulty."""
    return fields[-1] in ("0", "1", "2") and not re.fullmatch(r"[-+.\deE]+|nan|inf", fields[8])


def _class_id(reading: Reading, config: Config | None, field: str) -> int:
    number = float(field)
    if config is None:
        if not (number.is_integer() and 0 <= number < MAX_CLASSES):
            raise DamagedFileError(f"class {field} is not a whole number below {MAX_CLASSES}")
        # Lower numbers are classes too, so that each keeps its number when written out again.
        for lower in range(len(reading.class_names), int(number) + 1):
            reading.class_id(str(lower))
        return int(number)
    if number not in config.class_ids:
        known = f"{min(config.class_ids, default=0)} to {max(config.class_ids, default=0)}"
        raise DamagedFileError(f"class {field} is not in {config.file}, which has {known}")
    return config.class_ids[int(number)]
