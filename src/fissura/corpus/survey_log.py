"""A technician's log: a CSV of what was seen, in which video and when."""

import re
from pathlib import Path
from typing import NamedTuple

from fissura.errors import DamagedFileError, FissuraError, suggest
from fissura.tables import heading, number, read_table

HEADINGS = {
    "video": ("video", "video_file", "file", "filename", "file_name", "recording"),
    "time": ("time", "time_s", "timestamp", "timecode", "video_time", "seconds"),
    "distance": ("distance", "distance_m", "distance_ft", "chainage"),
    "code": ("code", "defect_code", "defect"),
    "clock": ("clock", "clock_position"),
    "asset": ("asset", "asset_id"),
}
_METRES_PER_FOOT = 0.3048


class LogEntry(NamedTuple):
    line: int
    video: str
    time_s: float
    distance_m: float | None = None
    code: str = ""
    clock: str = ""
    asset: str = ""


def read_log(path: Path, columns: dict[str, str]) -> list[LogEntry]:
    """`columns` gives the log's own heading for any of the fields in HEADINGS."""
    for field in columns.keys() - HEADINGS.keys():
        raise FissuraError(f"A log has no field '{field}'. {suggest(field, HEADINGS)}")
    headings = HEADINGS | {field: (heading(name),) for field, name in columns.items()}
    try:
        rows = read_table(path, headings["time"])
        if not rows:
            raise DamagedFileError("it has no rows")
        present = rows[0].cells
        chosen = {f: next((n for n in names if n in present), "") for f, names in headings.items()}
        for field in (field for field in columns if not chosen[field]):
            raise DamagedFileError(f"no column is headed '{columns[field]}'")
        return [_entry(row.line, row.cells, chosen) for row in rows]
    except DamagedFileError as error:
        remedy = ". Map your headings, as in --column time=Zeit" * ("headed" in str(error))
        raise FissuraError(f"{path}: {error}{remedy}.") from error


def _entry(line: int, cells: dict[str, str], chosen: dict[str, str]) -> LogEntry:
    video, time, distance, *texts = (cells.get(chosen[field], "") for field in HEADINGS)
    try:
        if chosen["video"] and not video:
            raise ValueError("the video is missing")
        metres = (
            _metres(distance, bool(re.search(r"(^|_)(ft|feet)$", chosen["distance"])))
            if distance
            else None
        )
        return LogEntry(line, video, _seconds(time), metres, *texts)
    except ValueError as error:
        raise DamagedFileError(f"line {line}: {error}") from error


def _seconds(text: str) -> float:
    if clock := re.fullmatch(r"(?:(\d+):(?=[0-5]?\d:))?(\d+):([0-5]\d(?:[.,]\d+)?)", text):
        return 3600 * int(clock[1] or 0) + 60 * int(clock[2]) + float(clock[3].replace(",", "."))
    if not text or re.search("[:-]", text):
        raise ValueError(f"the time '{text}' is none of 75.5, 1:15.5 and 0:01:15.5")
    return number(text.removesuffix("s").strip())


def _metres(text: str, in_feet: bool) -> float:
    unit = next((unit for unit in ("m", "ft") if text.lower().endswith(unit)), "")
    feet = unit == "ft" or (in_feet and not unit)
    return round(
        number(text[: len(text) - len(unit)].strip()) * (_METRES_PER_FOOT if feet else 1), 4
    )
