"""A report as files: pages, a table, JSON, GeoJSON and pictures."""

import shutil
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from fissura.errors import FissuraError
from fissura.locks import turn
from fissura.media.frame_names import slug
from fissura.pages import render
from fissura.provenance import digest
from fissura.storage import (
    json_text,
    read_manifest,
    remove_partial,
    replacing_file,
    replacing_folder,
    write_atomically,
)
from fissura.survey.records import FIELDS, Record
from fissura.survey.report import REPORT_VERSION, Report
from fissura.tables import csv_text

WORK, _LOCK = ".unfinished", ".lock"
PAGE, RECORDS = "report.html", "defects.json"
_OURS = (PAGE, RECORDS, "defects.csv", "defects.geojson", "pictures", "assets", "annotated")
_EMBEDDED_BYTES = 40 * 2**20  # of pictures in one page; the rest it takes from pictures/
_NOT_IN_TABLES = ("width_profile",)


def check_target(out: Path) -> None:
    """An earlier report is replaced, and nothing else."""
    if out.exists() and not out.is_dir():
        raise FissuraError(f"{out} is a file. Name a folder for the report.")
    if not (out / WORK).is_dir() and not is_report(out):
        for taken in (out / name for name in _OURS if (out / name).exists()):
            raise FissuraError(
                f"{taken} is not from an earlier report, and is not overwritten. Name another "
                "folder."
            )


def report_turn(out: Path) -> AbstractContextManager[None]:
    return turn(out / _LOCK, str(out))


def write_report(
    out: Path, report: Report, picture: Callable[[str], bytes], videos: dict[str, Path]
) -> None:
    """`picture` gives a defect's by its id. `videos` are the annotated ones, by source."""
    (out / WORK).mkdir(parents=True, exist_ok=True)
    remove_partial(out)
    (out / RECORDS).unlink(missing_ok=True)  # it comes last, and says that the rest is whole
    with replacing_folder(out / "pictures") as staged:
        for record in report["defects"]:
            (staged / f"{record['id']}.jpg").write_bytes(picture(record["id"]))
    for name in ("assets", "annotated"):
        shutil.rmtree(out / name, ignore_errors=True)
    for source, file in videos.items():
        if file.is_file():
            with replacing_file(
                out / f"annotated/{_file_name(source, Path(source).stem)}.mp4"
            ) as copy:
                shutil.copyfile(file, copy)
    write_pages(out, report)
    shutil.rmtree(out / WORK, ignore_errors=True)


def check_report(folder: Path) -> None:
    if not is_report(folder):
        raise FissuraError(f"{folder} holds no report: it has no {RECORDS} from `fissura inspect`.")


def read_report(folder: Path) -> Report:
    check_report(folder)
    return read_manifest(folder / RECORDS, REPORT_VERSION)


def write_pages(out: Path, report: Report) -> None:
    """All that follows from the report and the pictures in `out`."""
    names = dict.fromkeys(asset for source in report["sources"] for asset in source["assets"])
    assets = {name: f"assets/{_file_name(name)}/{PAGE}" for name in names if len(names) > 1}

    def picture(defect_id: str) -> bytes:
        try:
            return (out / "pictures" / Path(f"{defect_id}.jpg").name).read_bytes()
        except OSError as error:
            raise FissuraError(
                f"The picture of {defect_id:.40} in {out} is missing or damaged "
                f"({error.strerror}). Restore the report or inspect again."
            ) from error

    for asset, page in assets.items():
        write_atomically(out / page, _page(report, picture, asset, {}))
    write_atomically(out / PAGE, _page(report, picture, None, assets))
    rows = [_flat(record) for record in report["defects"]]
    write_atomically(
        out / "defects.csv", csv_text(rows, [f for f in FIELDS if f not in _NOT_IN_TABLES])
    )
    if located := [row for row in rows if row["latitude"] is not None]:
        write_atomically(out / "defects.geojson", json_text(_geojson(located)))
    else:
        (out / "defects.geojson").unlink(missing_ok=True)
    write_atomically(out / RECORDS, json_text(report))


def _page(
    report: Report, picture: Callable[[str], bytes], asset: str | None, pages: dict[str, str]
) -> str:
    sources = [source for source in report["sources"] if asset in (None, *source["assets"])]
    defects = [record for record in report["defects"] if asset in (None, record["asset"])]
    review = report["review"] or {"decisions": {}, "model_defects": []}
    kept = {r["id"] for r in report["defects"]}
    set_aside = [
        r for r in review["model_defects"] if r["id"] not in kept and asset in (None, r["asset"])
    ]
    embedded, size = {}, 0
    for record in defects + set_aside:
        if size < _EMBEDDED_BYTES:
            embedded[record["id"]] = picture(record["id"])
            size += len(embedded[record["id"]])
    return render(
        "inspection.html",
        report=report,
        name=asset or (f"{len(pages)} assets" if pages else sources[0]["assets"][0]),
        sources=sources,
        defects=defects,
        set_aside=set_aside,
        decisions=review["decisions"],
        embedded=embedded,
        pages=pages,
        root="../../" if asset else "",
    )


def _flat(record: Record) -> Record:
    kept = {key: value for key, value in record.items() if key not in _NOT_IN_TABLES}
    return kept | {"box": " ".join(map(str, record["box"]))}


def _geojson(rows: list[Record]) -> dict[str, Any]:
    def feature(row: Record) -> dict[str, Any]:
        point = {"type": "Point", "coordinates": [row["longitude"], row["latitude"]]}
        return {"type": "Feature", "id": row["id"], "geometry": point, "properties": row}

    return {"type": "FeatureCollection", "features": list(map(feature, rows))}


def _file_name(name: str, shown: str | None = None) -> str:
    """Safe on any system, and never the same for two names."""
    return f"{slug(shown or name)}-{digest(name)[:6]}".lstrip("-")


def is_report(folder: Path) -> bool:
    if not (file := folder / RECORDS).is_file():
        return False
    with file.open("rb") as stream:
        return b'"frames_inspected"' in stream.read(400)
