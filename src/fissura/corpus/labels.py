"""Reading a folder's labels, in whichever format they are."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

from fissura.corpus.classes import infer_role
from fissura.corpus.formats import masks, yolo
from fissura.corpus.listing import Listing, suffix_of
from fissura.corpus.model import Corpus, LabelClass
from fissura.corpus.reading import Reading
from fissura.corpus.sidecar import describe_samples
from fissura.errors import FissuraError

# Where a folder holds several formats the first wins.
FORMATS = {"masks": masks, "yolo": yolo}
_UNREADABLE_PICTURES = (".heic", ".heif", ".avif", ".gif", ".dng", ".cr2", ".nef", ".arw", ".jp2")


class Source(NamedTuple):
    """Files on this computer, and what the user called them, with any secret removed."""

    name: str
    listing: Listing


def read_labels(source: Source, line_width_px: float, scratch: Path) -> Corpus:
    """Parses labels and image headers. No pixel of a photograph is decoded."""
    listing = source.listing
    found = {name: files for name, module in FORMATS.items() if (files := module.find(listing))}
    if not found:
        raise FissuraError(f"{source.name}: {_why_no_labels(listing)}")
    chosen, *others = found
    reading = Reading(listing, line_width_px, scratch)
    FORMATS[chosen].read(reading, found[chosen])
    for other in others:
        if unread := [file for file in found[other] if file not in reading.accounted_for]:
            message = f"{len(unread)} files of {other} labels are not read; the {chosen} ones are"
            reading.note("other_format", "warning", unread[0], message)
            reading.accounted_for.update(unread)
    for image in listing.images:
        if image not in reading.accounted_for:
            reading.note("unlabelled", "warning", image, "it has no label, so it is left out")
    for picture in listing.with_suffix(*_UNREADABLE_PICTURES):
        reading.note("unknown_image_type", "warning", picture, "not read; save it as JPEG or PNG")
    if not reading.samples:
        raise FissuraError(f"{source.name}: {_why_no_samples(reading, chosen)}")
    _name_lone_class(reading)
    describe_samples(reading)
    samples = sorted(reading.samples, key=lambda sample: sample.id)
    classes = [LabelClass(name) for name in reading.class_names]
    return Corpus(classes, samples, [source.name], chosen, reading.findings)


def _name_lone_class(reading: Reading) -> None:
    if (lone := reading.unnamed_class) is not None:
        if infer_role(reading.samples, lone) == "line":
            reading.class_names[lone] = "crack"
        message = (
            f"the masks' one class has no name; by its shape it is '{reading.class_names[lone]}'"
        )
        reading.note("unnamed_classes", "info", None, message)


def _why_no_labels(listing: Listing) -> str:
    if not listing.paths:
        return "the folder is empty. Point at a folder of images with their labels."
    kinds = Counter(suffix_of(name) or "other" for name in listing.paths).most_common(4)
    held = ", ".join(f"{count} {suffix}" for suffix, count in kinds)
    lacking = "labels" if listing.images else "images"
    return (
        f"no {lacking} found among its files ({held}). Point at the folder that holds both the "
        f"images and their labels, in one of these formats: {', '.join(FORMATS)}."
    )


def _why_no_samples(reading: Reading, chosen: str) -> str:
    faults = sorted(
        reading.findings, key=lambda f: (f.severity != "error", f.kind != "orphan_label")
    )
    if not faults:
        return f"its {chosen} labels list no image."
    example = f"{faults[0].file}: {faults[0].message}"
    if faults[0].kind == "orphan_label":
        return f"no label matches an image ({example}). Give each label its image's name."
    return f"no image and its label can be used. For example, {example}."
