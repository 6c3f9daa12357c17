"""LabelMe JSON, one file an image."""

import base64
import math
import re
from contextlib import suppress
from functools import partial
from typing import Any

import numpy as np
from pydantic_core import to_json

from fissura.corpus.canvas import Canvas
from fissura.corpus.formats.class_tables import declare_listed_classes
from fissura.corpus.formats.documents import per_image_files, read_json
from fissura.corpus.listing import Listing, base_of, fold
from fissura.corpus.model import VOID
from fissura.corpus.pairing import ImageIndex
from fissura.corpus.reading import BACKGROUND_NAMES, MALFORMED, VOID_NAME, Reading, explain
from fissura.corpus.writing import Placed, Writing, objects, polygons_of, split_folder
from fissura.errors import DamagedFileError
from fissura.geometry import regions
from fissura.media.images import opened, read_header

DRAFT_FLAG = "model-labelled"
_MARK = re.compile(rb'"(shapes|imagePath|imageData)"\s*:')
_BOXES = ("rectangle", "rotation", "oriented_rectangle")


def find(listing: Listing) -> list[str]:
    return per_image_files(listing, ".json", _MARK)


def read(reading: Reading, labels: list[str]) -> None:
    declare_listed_classes(reading)
    index = ImageIndex(reading.listing.images)
    flagged: list[str] = []
    for image, label in reading.pair(labels, partial(_images_of, reading, index)):
        reading.add(image, label, partial(_draw, reading, label, flagged))
    if flagged and not any(sample.shapes for sample in reading.samples):
        cause = (
            "these are LabelMe flags on whole images (classification). Draw shapes on the defects"
        )
        raise reading.refusal(flagged[0], cause)


def _images_of(reading: Reading, index: ImageIndex, label: str) -> list[str]:
    """By the file's own name, else by the path written in it, else the copy embedded in it."""
    if len(by_name := index.for_label(label)) == 1:
        return by_name
    with suppress(DamagedFileError, *MALFORMED):
        document = read_json(reading.listing, label)
        if by_path := index.for_reference(document.get("imagePath") or "", label):
            return by_path
        if not by_name and document.get("imageData"):
            content = base64.b64decode(document["imageData"])
            suffix = read_header(content).format.lower().replace("jpeg", "jpg")
            return [reading.embed(f"{label.rpartition('.')[0]}.{suffix}", content)]
    return by_name


def _draw(reading: Reading, label: str, flagged: list[str], canvas: Canvas) -> None:
    document = read_json(reading.listing, label)
    canvas.expect_size(
        (int(document.get("imageWidth") or 0), int(document.get("imageHeight") or 0))
    )
    flags = {name for name, is_set in (document.get("flags") or {}).items() if is_set}
    canvas.model_labelled = DRAFT_FLAG in flags
    if flags - {DRAFT_FLAG}:
        flagged.append(label)
    groups: dict[object, list[int]] = {}
    for number, shape in enumerate(document["shapes"], 1):
        canvas.where = "shape", number
        name = "" if shape["label"] is None else str(shape["label"])
        is_background = fold(name.strip()) in BACKGROUND_NAMES
        _draw_shape(
            VOID if is_background else reading.class_id(name), shape, reading.line_width_px, canvas
        )
        if is_background:
            canvas.cut_out_last()
        elif shape.get("group_id") is not None:
            groups.setdefault((reading.class_id(name), shape["group_id"]), []).append(canvas.last)
    canvas.join(groups.values())


def _draw_shape(class_id: int, shape: Any, line_width: float, canvas: Canvas) -> None:
    kind = (shape.get("shape_type") or "polygon").strip().lower()
    points = [float(value) for x, y in shape["points"] for value in (x, y)]
    if kind == "polygon":
        canvas.polygons(class_id, [points])
    elif kind in _BOXES:
        canvas.box(class_id, regions.polygon_bounds([points]))
    elif kind == "circle":
        canvas.polygons(
            class_id, [regions.disc(points[0], points[1], math.dist(points[:2], points[2:]))]
        )
    elif kind in ("line", "linestrip", "point"):
        canvas.line(class_id, points, line_width)
    elif kind == "mask":
        try:
            with opened(base64.b64decode(shape["mask"])) as image:
                patch = np.asarray(image.convert("L"))
        except MALFORMED as error:
            raise DamagedFileError(f"its mask is {explain(error)}") from error
        canvas.region(
            class_id, regions.encode_patch(patch, int(points[0]), int(points[1]), canvas.size)
        )
    else:
        raise DamagedFileError(f"the shape type '{kind}' is not known")


def write(writing: Writing) -> None:
    placed = writing.place_images(split_folder)
    names = [label.name for label in writing.corpus.classes]
    for item in placed:
        writing.file(
            f"{item.file.rpartition('.')[0]}.json",
            to_json(_document(item, names), ensure_ascii=True),
        )
    writing.file("labels.txt", "\n".join([VOID_NAME, "_background_", *names, ""]))
    writing.sidecar(placed, with_draft_mark=False)
    writing.cannot_hold(
        lambda shape: shape.crowd, "LabelMe has no crowd mark; {} crowds become plain objects"
    )


def _document(item: Placed, names: list[str]) -> dict[str, Any]:
    sample = item.sample
    shapes: list[dict[str, Any]] = []
    for number, shape in enumerate(objects(sample), 1):
        parts = polygons_of(shape, sample.size) or [list(shape.box)]
        shapes += [
            {
                "label": VOID_NAME if shape.class_id == VOID else names[shape.class_id],
                "points": list(zip(part[0::2], part[1::2], strict=True)),
                "group_id": number if len(parts) > 1 else None,
                "description": "",
                "shape_type": "rectangle" if shape.is_box_only else "polygon",
                "flags": {},
            }
            for part in parts
        ]
    return {
        "version": "5.4.0",
        "flags": {DRAFT_FLAG: True} if sample.model_labelled else {},
        "shapes": shapes,
        "imagePath": base_of(item.file),
        "imageData": None,
        "imageHeight": sample.size[1],
        "imageWidth": sample.size[0],
    }
