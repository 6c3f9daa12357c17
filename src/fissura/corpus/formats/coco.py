"""COCO JSON: boxes, polygons and run-length masks."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from pydantic_core import to_json

from fissura.corpus.canvas import Canvas
from fissura.corpus.formats.documents import begins_with, read_json
from fissura.corpus.listing import Listing, base_of, fold, folder_of, split_of
from fissura.corpus.model import NO_SPLIT, VOID, Shape
from fissura.corpus.pairing import ImageIndex
from fissura.corpus.reading import BACKGROUND_NAMES, MALFORMED, VOID_NAME, Reading, explain
from fissura.corpus.writing import Placed, Writing, objects, split_folder
from fissura.errors import DamagedFileError
from fissura.geometry import regions

_MARK = re.compile(rb'"(images|annotations|categories|info|licenses)"\s*:')
_FIELD = re.compile(rb'"(file_name|image_id)"')
_DRAFT = "model_labelled"
_READ_ORDER = ("test", "val", "train", NO_SPLIT)  # an image listed twice stays held out
Document = dict[str, Any]


def find(listing: Listing) -> list[str]:
    def is_coco(name: str) -> bool:
        if re.search(r"coco\.json$|^instances_", fold(base_of(name))):
            return True
        with suppress(DamagedFileError):
            return begins_with(listing, name, _MARK) and bool(_FIELD.search(listing.bytes(name)))
        return False

    return list(filter(is_coco, listing.with_suffix(".json")))


def read(reading: Reading, files: list[str]) -> None:
    documents = _instance_documents(reading, files)
    index = ImageIndex(reading.listing.images)
    annotated = {name for document in documents.values() for name in _annotated_names(document)}
    class_ids = {
        file: _class_ids(reading, document, annotated) for file, document in documents.items()
    }
    first_listed: dict[str, tuple[str, list[Any]]] = {}
    for file in sorted(documents, key=lambda file: _READ_ORDER.index(split_of(file))):
        split = split_of(file)
        for entry, annotations in _by_image(reading, file, documents.pop(file)):
            written = entry["file_name"]
            found = index.for_reference(written, file, split)
            if not (image := reading.only_image(found, file, "error", f"'{written}'")):
                continue
            if image in first_listed:
                _note_second_listing(reading, image, first_listed[image], (file, annotations))
                continue
            first_listed[image] = file, annotations
            draw = partial(_draw, entry, annotations, class_ids[file])
            named = (split_of(name) for name in (base_of(file), folder_of(image), file))
            reading.add(image, file, draw, next((s for s in named if s != NO_SPLIT), None))
    disputed = {finding.file for finding in reading.findings if finding.kind == "ambiguous_label"}
    reading.samples = [sample for sample in reading.samples if sample.id not in disputed]


def _instance_documents(reading: Reading, files: list[str]) -> dict[str, Document]:
    has_instances = any(fold(base_of(file)).startswith("instances") for file in files)
    documents, others = {}, {}
    for file in files:
        try:
            document = read_json(reading.listing, file)
            stuff = has_instances and fold(base_of(file)).startswith("stuff")
            if kind := _other_kind(document) or stuff * "COCO stuff beside instances":
                others[file] = kind
                continue
            for key, fields in (("images", ["id", "file_name"]), ("categories", ["id", "name"])):
                for entry in document[key]:
                    if empty := [field for field in fields if entry[field] is None]:
                        raise DamagedFileError(f"an entry of '{key}' has null for its '{empty[0]}'")
                    entry.update({field: str(entry[field]) for field in fields})
            for entry in document["annotations"]:
                entry["image_id"] = str(entry["image_id"])
                entry["category_id"] = str(entry["category_id"])
            documents[file] = document
        except (DamagedFileError, *MALFORMED) as error:
            raise reading.refusal(file, explain(error)) from error
    for file, kind in others.items():
        if not documents:
            raise reading.refusal(file, f"it holds {kind}. Export boxes, polygons or masks instead")
        reading.note("other_format", "warning", file, f"not read, as it holds {kind}")
    return documents


def _other_kind(document: Any) -> str | None:
    if not isinstance(document, dict) or not {"images", "annotations"} & document.keys():
        return "JSON that is not COCO"
    annotations = document.get("annotations")
    if annotations is None or not (annotations or document.get("categories")):
        return "COCO image info, with no labels"
    kinds = {"caption": "captions", "segments_info": "panoptic segments", "keypoints": "keypoints"}
    for key, kind in kinds.items():
        if annotations and all(annotation.get(key) for annotation in annotations):
            return f"COCO {kind}"
    if annotations and not any("bbox" in a or "segmentation" in a for a in annotations):
        return "COCO labels of whole images (classification)"
    return None


def _annotated_names(document: Document) -> set[str]:
    used = {annotation["category_id"] for annotation in document["annotations"]}
    return {category["name"] for category in document["categories"] if category["id"] in used}


def _class_ids(reading: Reading, document: Document, annotated: set[str]) -> dict[str, int]:
    """A category that only heads others, as Roboflow's first does, is no class."""
    categories = document["categories"]
    parents = {
        parent
        for c in categories
        if isinstance(parent := c.get("supercategory"), str) and parent != c["name"]
    }
    return {
        category["id"]: reading.class_id(category["name"].strip() or category["id"])
        for category in categories
        if category["name"] in annotated
        or not (category["name"] in parents or fold(category["name"]) in BACKGROUND_NAMES)
    }


def _by_image(reading: Reading, file: str, document: Document) -> Iterator[tuple[Any, list[Any]]]:
    entries = {entry["id"]: entry for entry in document["images"]}
    if len(entries) < len(document["images"]):
        raise reading.refusal(
            file, "two images have the same id, so their labels cannot be told apart"
        )
    annotations = defaultdict(list)
    for annotation in document["annotations"]:
        annotations[annotation["image_id"]].append(annotation)
    for unknown in sorted(annotations.keys() - entries.keys()):
        message = (
            f"{len(annotations[unknown])} annotations are of image id {unknown}, which it does "
            "not list"
        )
        reading.note("orphan_label", "error", file, message)
    return ((entry, annotations[image_id]) for image_id, entry in entries.items())


def _note_second_listing(reading: Reading, image: str, *listings: tuple[str, list[Any]]) -> None:
    (first, ours), (second, theirs) = listings
    if sorted(str(a.get("bbox")) for a in ours) != sorted(str(a.get("bbox")) for a in theirs):
        message = f"{first} and {second} label it differently; keep one listing"
        reading.note("ambiguous_label", "error", image, message)
    elif split_of(second) not in (split_of(first), NO_SPLIT):
        message = f"listed in {second} and in {first}; it counts only as {split_of(first)}"
        reading.note("leak", "warning", image, message)


def _draw(entry: Any, annotations: list[Any], class_ids: dict[str, int], canvas: Canvas) -> None:
    canvas.expect_size((int(entry.get("width") or 0), int(entry.get("height") or 0)))
    canvas.model_labelled = entry.get(_DRAFT) is True
    for annotation in annotations:
        canvas.where = "annotation", annotation.get("id")
        if (class_id := class_ids.get(annotation["category_id"])) is None:
            raise DamagedFileError(f"category {annotation['category_id']} is not listed")
        x, y, width, height = annotation.get("bbox") or (0, 0, 0, 0)
        x, y = float(x), float(y)
        box = x, y, x + float(width), y + float(height)
        crowd = annotation.get("iscrowd") in (1, "1")
        if not (outline := annotation.get("segmentation")):
            canvas.box(class_id, box, crowd)
            continue
        stated = box if box[2] > x and box[3] > y else None
        if isinstance(outline, dict):
            if tuple(outline["size"]) != canvas.size[::-1]:
                raise DamagedFileError(f"its mask has the size {outline['size']}, not the image's")
            canvas.region(
                class_id, regions.from_runs(outline["counts"], canvas.size), stated, crowd=crowd
            )
        elif polygons := _polygons(outline, canvas):
            canvas.polygons(class_id, polygons, stated, crowd=crowd)
        else:
            canvas.box(class_id, box, crowd=crowd)


def _polygons(outline: Any, canvas: Canvas) -> list[list[float]]:
    parts = outline if isinstance(outline[0], list) else [outline]
    polygons = [list(map(float, part)) for part in parts if len(part) > 4]
    if any(0 < len(part) <= 4 for part in parts):
        canvas.warn("degenerate_polygon", "a polygon of under three corners is passed over")
    return polygons


def write(writing: Writing) -> None:
    placed = writing.place_images(lambda split: f"images/{split_folder(split)}")
    names = dict(enumerate((label.name for label in writing.corpus.classes), 1))
    void_id = len(names) + 1
    if writing.has_void:
        names[void_id] = VOID_NAME
    for split in dict.fromkeys(item.sample.split for item in placed):
        images: list[Document] = []
        annotations: list[Document] = []
        for image_id, item in enumerate((p for p in placed if p.sample.split == split), 1):
            images.append(_image_entry(item, image_id))
            for shape in objects(item.sample):
                category = void_id if shape.class_id == VOID else shape.class_id + 1
                ids = {"id": len(annotations) + 1, "image_id": image_id, "category_id": category}
                annotations.append(ids | _annotation(shape, item.sample.size))
        document = {
            "info": {},
            "licenses": [],
            "categories": [
                {"id": n, "name": name, "supercategory": ""} for n, name in names.items()
            ],
            "images": images,
            "annotations": annotations,
        }
        # Escaped, because pycocotools reads the file in the system's encoding.
        writing.file(
            f"annotations/instances_{split_folder(split)}.json",
            to_json(document, ensure_ascii=True),
        )
    writing.sidecar(placed, with_draft_mark=False)


def _image_entry(item: Placed, image_id: int) -> dict[str, Any]:
    width, height = item.sample.size
    entry = {"id": image_id, "file_name": base_of(item.file), "width": width, "height": height}
    return entry | {_DRAFT: True} if item.sample.model_labelled else entry


def _annotation(shape: Shape, size: tuple[int, int]) -> dict[str, Any]:
    left, top, right, bottom = shape.box
    area, outline = (right - left) * (bottom - top), []
    if shape.region:
        area = regions.area(shape.region, size)
    elif shape.polygons:
        area, outline = sum(map(regions.polygon_area, shape.polygons)), shape.polygons
    return {
        "bbox": [round(1000 * side) / 1000 for side in (left, top, right - left, bottom - top)],
        "area": round(1000 * area) / 1000,
        "iscrowd": int(shape.crowd or shape.class_id == VOID),
        "segmentation": {"size": size[::-1], "counts": shape.region} if shape.region else outline,
    }
