"""The files that give a YOLO set its class names and splits: `data.yaml`, or Darknet's lists."""

from dataclasses import dataclass, field
from typing import Any

import yaml

from fissura.corpus.formats.class_tables import NAME_LISTS, read_lines
from fissura.corpus.listing import SPLIT_WORDS, base_of, fold, folder_of, stem_of
from fissura.corpus.pairing import ImageIndex
from fissura.corpus.reading import MALFORMED, Reading, explain
from fissura.errors import DamagedFileError

_MAX_YAML_BYTES = 16 * 2**20


@dataclass
class Config:
    file: str
    class_ids: dict[int, int]  # the file's numbers to the reading's
    oriented: bool = False
    splits: dict[str, str] = field(default_factory=dict)  # by image


def read_configs(reading: Reading, index: ImageIndex) -> list[Config]:
    listing = reading.listing
    files = listing.with_suffix(".yaml", ".yml")
    files.sort(key=lambda file: fold(stem_of(file)) not in ("data", "dataset"))
    configs: dict[str, Config] = {}
    for file in files:
        if config := _yaml_config(reading, file, index, configs.get(folder_of(file))):
            configs[folder_of(file)] = config
    if configs:
        return list(configs.values())
    lists = listing.with_suffix(".names", ".labels") or listing.named(*NAME_LISTS)
    named = {file: dict(enumerate(read_lines(reading, file))) for file in lists}
    return [Config(file, _class_ids(reading, names)) for file, names in named.items() if names]


def listed_splits(reading: Reading, index: ImageIndex) -> dict[str, str]:
    """Splits by image, from lists such as `train.txt`."""
    splits: dict[str, str] = {}
    for file in reading.listing.named(*(f"{word}.txt" for word in SPLIT_WORDS)):
        if not index.knows_stem(file):
            split = SPLIT_WORDS[fold(stem_of(file))]
            for image in _listed(reading, file, index, split):
                splits[image] = _held_out(splits.get(image, split), split)
    return splits


def _yaml_config(
    reading: Reading, file: str, index: ImageIndex, rival: Config | None
) -> Config | None:
    try:
        text = reading.listing.text(file)
        if "names" not in fold(text) and fold(stem_of(file)) not in ("data", "dataset"):
            return None
        if len(text) > _MAX_YAML_BYTES:
            raise DamagedFileError(f"past the limit of {_MAX_YAML_BYTES >> 20} MB for YAML")
        # The base loader keeps every scalar as text, so a class called `no` or `01` stays so.
        document = {fold(key): value for key, value in yaml.load(text, yaml.BaseLoader).items()}
        if "kpt_shape" in document:
            raise DamagedFileError("these are YOLO keypoints (pose); export boxes or polygons")
        if "names" not in document:
            if any(word in document for word in SPLIT_WORDS):
                raise DamagedFileError("it has no 'names'; list the classes under that key")
            return None
        names = _names(document)
        config = Config(file, _class_ids(reading, names), document.get("task") == "obb")
        if rival and rival.class_ids != config.class_ids:
            raise DamagedFileError(f"it names other classes than {rival.file}; remove one of them")
        if not rival:
            _read_splits(reading, config, document, index)
        return rival or config
    except (DamagedFileError, yaml.YAMLError, RecursionError, *MALFORMED) as error:
        raise reading.refusal(file, " ".join(explain(error).split())) from error


def _names(document: dict[str, Any]) -> dict[int, str]:
    names = document["names"]
    if isinstance(names, str):
        raise DamagedFileError("'names' must be a list, or a mapping from class number to name")
    numbered = names.items() if isinstance(names, dict) else enumerate(names)
    by_id = dict(sorted((int(number), name) for number, name in numbered))
    if document.get("nc") and int(document["nc"]) != len(by_id):
        raise DamagedFileError(
            f"'nc' is {document['nc']} but 'names' has {len(by_id)}; correct one"
        )
    return by_id


def _class_ids(reading: Reading, names: dict[int, str]) -> dict[int, int]:
    return {number: reading.class_id(name) for number, name in names.items()}


def _read_splits(
    reading: Reading, config: Config, document: dict[str, Any], index: ImageIndex
) -> None:
    used = set()
    for word, split in SPLIT_WORDS.items():
        declared = document.get(word) or []
        for entry in [declared] if isinstance(declared, str) else declared:
            # Ultralytics insists on `val`, so sets without one repeat the training folder there.
            if entry in used or entry in ("null", "~", "None"):
                continue
            used.add(entry)
            images = _images_at(reading, config.file, str(document.get("path", "")), entry, index)
            for image in images:
                config.splits[image] = _held_out(config.splits.get(image, split), split)


def _images_at(reading: Reading, file: str, root: str, entry: str, index: ImageIndex) -> list[str]:
    """Ever shorter endings of the path are tried beside the YAML, as it may be another PC's."""
    parts = [p for p in f"{root}/{entry}".replace("\\", "/").split("/") if p not in ("", ".", "..")]
    beside = f"{folder_of(file)}/".lstrip("/")
    tried = [fold(beside + "/".join(parts[start:])) for start in range(len(parts))]
    if entry.lower().endswith(".txt"):
        lists = {fold(name): name for name in reading.listing.named(fold(base_of(entry)))}
        if found := next((lists[place] for place in tried if place in lists), None):
            return _listed(reading, found, index, "")
    elif images := index.for_reference(entry, file):
        return images
    else:
        # The last word alone, usually `images`, would take in every split.
        for place in (
            tried[:-1] if len(entry.replace("\\", "/").strip("./").split("/")) > 1 else tried
        ):
            if images := [image for image in index.images if fold(image).startswith(f"{place}/")]:
                return images
    message = f"no images at '{entry}' (tried {', '.join(tried)}); folder names decide the split"
    reading.note("split_not_found", "warning", file, message)
    return []


def _listed(reading: Reading, file: str, index: ImageIndex, split: str) -> list[str]:
    images = []
    for line in read_lines(reading, file):
        found = index.for_reference(line, file, split) or index.for_label(f"{line}.txt")
        if image := reading.only_image(found, file, "warning", f"'{line}'"):
            images.append(image)
    return images


def _held_out(first: str, second: str) -> str:
    """An image listed in two splits belongs to the one that must stay unseen."""
    return max(first, second, key=("train", "val", "test").index)
