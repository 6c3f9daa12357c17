"""Videos to frames for labelling."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from fissura.corpus.listing import Listing, base_of, fold, stem_of
from fissura.corpus.options import DEFAULT_EVERY_S, FrameOptions
from fissura.corpus.sidecar import SIDECAR
from fissura.corpus.survey_log import LogEntry, read_log
from fissura.errors import DamagedFileError, FissuraError
from fissura.media.frame_choice import is_same_view, sharpest_near, thumbnail
from fissura.media.frame_names import frame_stem
from fissura.media.images import encode_image
from fissura.media.video import Frame
from fissura.media.video_index import VIDEO_SUFFIXES, Gap, VideoIndex, index_video
from fissura.storage import write_atomically
from fissura.tables import csv_text, read_rows

Row = dict[str, Any]


@dataclass
class Extraction:
    frames: list[Row] = field(default_factory=list)
    gaps: list[Row] = field(default_factory=list)  # `damaged` ones are input that was not read
    repeats: list[Row] = field(default_factory=list)
    videos: list[Row] = field(default_factory=list)

    @property
    def complete(self) -> bool:
        return not any(gap["damaged"] for gap in self.gaps)

    def lines(self) -> list[str]:
        taken = Counter(row["video"] for row in self.frames)
        lines = [
            f"{row['video']}: {taken[row['video']]} frames from {row['read_s']:.1f} s"
            + "; its timestamps are missing or restart, so times are estimated"
            * row["times_estimated"]
            for row in self.videos
        ]
        if self.repeats:
            lines.append(f"{len(self.repeats)} repeats were skipped while the camera stood still.")
        return [*lines, *self.gap_lines()]

    def gap_lines(self) -> Iterator[str]:
        for gap in self.gaps:
            span = "" if gap["end_s"] is None else f", {gap['start_s']:.1f} to {gap['end_s']:.1f} s"
            yield f"  not read: {gap['video']}{span}: {gap['reason']}"

    def add_gap(self, video: str, gap: Gap) -> None:
        start_s, end_s = (None if t is None else round(t, 3) for t in gap[:2])
        self.gaps.append({"video": video, **gap._asdict(), "start_s": start_s, "end_s": end_s})


def find_videos(places: list[str]) -> list[Path]:
    videos: list[Path] = []
    for place in (Path(place).expanduser() for place in places):
        if place.is_dir():
            listing = Listing(place)
            if not (inside := listing.with_suffix(*VIDEO_SUFFIXES)):
                raise FissuraError(f"{place} holds no video.")
            videos += map(listing.path, inside)
        else:
            videos.append(place)
    return list(dict.fromkeys(videos))


def extract_frames(
    options: FrameOptions, folder: Path, report: Callable[[float, str], None] = lambda *_: None
) -> Extraction:
    """Add frames to `folder`. Whatever is there stays, as labels may lie beside the frames."""
    videos, result = find_videos(options.videos), Extraction()
    entries = read_log(Path(options.log).expanduser(), options.columns) if options.log else []
    logged = _entries_by_video(entries, videos, options, result)
    described = _read_sidecar(folder)
    for done, video in enumerate(videos):
        try:
            job = _VideoJob(video, index_video(video), logged[video], options, folder, result)
            for share in job.run():
                report((done + share) / len(videos), "")
        except DamagedFileError as error:
            result.add_gap(video.name, Gap(0, None, str(error)))
    if videos and not result.frames:
        cause = "; ".join(f"{gap['video']}: {gap['reason']}" for gap in result.gaps[:3])
        raise FissuraError(f"No frame could be taken. {cause}.")
    if result.frames:
        # Columns that the user added to an earlier table stay.
        described |= {row["file"]: described.get(row["file"], {}) | row for row in result.frames}
        write_atomically(folder / SIDECAR, csv_text(described.values()))
    return result


def _read_sidecar(folder: Path) -> dict[str, Row]:
    if not (folder / SIDECAR).is_file():
        return {}
    try:
        rows = read_rows((folder / SIDECAR).read_text("utf-8-sig"), ["file"])
    except (DamagedFileError, UnicodeDecodeError) as error:
        raise FissuraError(f"{folder / SIDECAR} cannot be added to: {error}.") from error
    return {row.cells["file"]: dict(row.cells) for row in rows}


def _entries_by_video(
    entries: list[LogEntry], videos: list[Path], options: FrameOptions, result: Extraction
) -> dict[Path, list[LogEntry]]:
    named = defaultdict(list)
    for video in videos:
        parts = fold(video.absolute().as_posix()).split("/")
        for key in {
            "",
            fold(video.stem),
            *("/".join(parts[start:]) for start in range(len(parts))),
        }:
            named[key].append(video)
    logged = defaultdict(list)
    for entry in entries:
        parts = fold(entry.video).replace("\\", "/").split("/")
        keys = [
            *("/".join(parts[start:]) for start in range(len(parts))),
            fold(stem_of(entry.video)),
        ]
        fitting = next((named[key] for key in keys if key in named), [])
        if len(fitting) > 1:
            remedy = (
                "add its folder"
                if entry.video
                else "add a 'video' column, or map yours with --column"
            )
            raise FissuraError(
                f"{options.log}: line {entry.line} fits {len(fitting)} videos; {remedy}."
            )
        if fitting:
            logged[fitting[0]].append(entry)
        else:
            reason = f"line {entry.line} of the log is of a video that was not given"
            result.add_gap(base_of(entry.video), Gap(entry.time_s, entry.time_s, reason))
    return logged


class _VideoJob:
    def __init__(
        self,
        video: Path,
        index: VideoIndex,
        entries: list[LogEntry],
        options: FrameOptions,
        folder: Path,
        result: Extraction,
    ) -> None:
        self.video, self.index, self.options, self.folder, self.result = (
            video,
            index,
            options,
            folder,
            result,
        )
        self.entries = sorted(entries, key=lambda entry: entry.time_s)
        with video.open("rb") as file:  # by content, so that it outlives renaming and moving
            self.recording = hashlib.sha256(
                file.read(2**20) + b"%d" % video.stat().st_size
            ).hexdigest()

    def run(self) -> Iterator[float]:
        """Yields the share done."""
        options, index, name = self.options, self.index, self.video.name
        every_s = options.every_s or (None if options.log else DEFAULT_EVERY_S)
        regular = (
            np.arange(0, index.times.max() + 1e-6, max(every_s, index.spacing_s / 2)).tolist()
            if every_s
            else []
        )
        within_s = min(options.within_s, every_s / 4) if every_s else options.within_s
        times = [entry.time_s for entry in self.entries] + regular
        rows: dict[int, Row] = {}
        unserved, last_view = set(range(len(times))), None
        gaps = list(index.gaps)
        for found in sharpest_near(self.video, index, times, within_s):
            if isinstance(found, Gap):
                gaps.append(found)
                continue
            target, frame = found
            unserved.discard(target)
            entry = self.entries[target] if target < len(self.entries) else None
            view = thumbnail(frame)
            if frame.number in rows:
                _add_notes(rows[frame.number], entry)
            elif (
                entry
                or options.keep_repeats
                or last_view is None
                or not is_same_view(view, last_view)
            ):
                rows[frame.number], last_view = self._save(frame, entry), view
            else:
                self.result.repeats.append({"video": name, "time_s": round(frame.time_s, 3)})
            yield frame.time_s / index.end_s
        for target in sorted(unserved):
            time = times[target]
            if target < len(self.entries):
                reason = (
                    f"line {self.entries[target].line} of the log has no frame; the video has "
                    f"{index.end_s:.1f} s"
                )
                gaps.append(Gap(time, time, reason))
            elif not any(gap.start_s - 1 <= time <= (gap.end_s or 0) + 1 for gap in gaps):
                gaps.append(Gap(time, time, "no frame could be decoded here"))
        if not times:
            gaps.append(Gap(0, index.end_s, "the log has no line for this video", False))
        for gap in sorted(gaps, key=lambda gap: gap.start_s):
            self.result.add_gap(name, gap)
        self.result.frames += sorted(rows.values(), key=lambda row: row["time_s"])
        self.result.videos.append(
            {
                "video": name,
                "read_s": round(index.end_s, 3),
                "times_estimated": index.times_estimated,
            }
        )

    def _save(self, frame: Frame, entry: LogEntry | None) -> Row:
        # A frame between logged ones belongs to the asset logged last before it.
        owners = [e for e in self.entries if e.asset]
        asset = (entry and entry.asset) or next(
            (e.asset for e in reversed(owners) if e.time_s <= frame.time_s),
            owners[0].asset if owners else "",
        )
        hint = entry.code if entry else ""
        file = f"{frame_stem(self.video.stem, self.recording, frame.time_s, asset, hint)}.jpg"
        if not (self.folder / file).exists():
            write_atomically(self.folder / file, encode_image(frame.rgb(), ".jpg"))
        row = {"file": file, "video": self.video.name, "time_s": round(frame.time_s, 3)}
        return _add_notes(row | ({"asset": asset} if asset else {}), entry)


def _add_notes(row: Row, entry: LogEntry | None) -> Row:
    """Several lines of the log may fall on one frame."""
    if entry:
        for key, text in (("code", entry.code), ("clock", entry.clock)):
            if text:
                row[key] = f"{row[key]}; {text}" if key in row else text
        if entry.distance_m is not None:
            row.setdefault("distance_m", entry.distance_m)
    return row
