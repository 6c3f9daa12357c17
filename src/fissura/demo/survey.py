"""The synthetic survey as files, read back like any user's folder of images and masks."""

import json
from functools import partial
from pathlib import Path

from fissura.corpus.sidecar import SIDECAR
from fissura.demo.camera import Camera
from fissura.demo.options import DemoOptions
from fissura.demo.scene import CLASSES, Scene, make_scene
from fissura.demo.surface import paint
from fissura.media.images import encode_image
from fissura.progress import progress
from fissura.provenance import code_fingerprint, digest
from fissura.storage import replacing_folder
from fissura.tables import csv_text
from fissura.threads import threaded_map

TRUTH = "truth.jsonl"
_SCENES_PER_SEED = 10_000_000


def survey_folder(cache: Path, options: DemoOptions) -> Path:
    """The survey for these options, generated unless the cache holds it."""
    key = digest([options.model_dump(), code_fingerprint("demo")])
    folder = cache / "synthetic-demo" / key
    if not folder.is_dir():
        with replacing_folder(folder.parent) as staged:
            write_survey(staged / key, options)
    return folder


def write_survey(folder: Path, options: DemoOptions) -> None:
    (folder / "images").mkdir(parents=True)
    (folder / "masks").mkdir()
    first = options.seed * _SCENES_PER_SEED
    rows = []
    with progress("Generating the synthetic survey") as report, (folder / TRUTH).open("w") as truth:
        for file, scene in threaded_map(
            partial(_photograph, folder), range(first, first + options.photos)
        ):
            truth.write(json.dumps({"file": file, **scene.truth()}) + "\n")
            rows.append({"file": file, **_tags(scene)})
            report(len(rows) / options.photos, "")
    table = [{"Pixel Value": v, "Class": name} for v, name in enumerate(("background", *CLASSES))]
    (folder / "_classes.csv").write_bytes(csv_text(table).encode())
    (folder / SIDECAR).write_bytes(csv_text(rows).encode())


def _photograph(folder: Path, seed: int) -> tuple[str, Scene]:
    scene = make_scene(seed)
    surface = paint(scene)
    photo = Camera(scene, scene.size).shoot(surface.colour)
    stem = f"synthetic-{seed:05d}"
    (folder / f"images/{stem}.jpg").write_bytes(encode_image(photo, ".jpg", 70 + seed % 26))
    (folder / f"masks/{stem}.png").write_bytes(encode_image(surface.mask, ".png"))
    return f"images/{stem}.jpg", scene


def _tags(scene: Scene) -> dict[str, object]:
    return {
        "synthetic": "true",
        "material": scene.material,
        "medium": "water" if scene.underwater else "air",
        "mm_per_px": scene.mm_per_px,
    }
