"""The whole job, from footage to its report. This is the Python API."""

import json
import logging
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import asdict
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from fissura.corpus.footage import Footage, find_footage
from fissura.corpus.listing import listed_name
from fissura.errors import DamagedFileError, FissuraError
from fissura.media.images import read_header
from fissura.progress import progress
from fissura.provenance import code_fingerprint, digest
from fissura.runtime.bundle import Bundle
from fissura.runtime.familiarity import Familiarity
from fissura.runtime.predictor import Predictor
from fissura.storage import check_outside, write_atomically
from fissura.survey.findings import Findings, Inspector
from fissura.survey.live import LiveFrames, OnSighting, inspect_live
from fissura.survey.options import InspectOptions
from fissura.survey.photos import LARGEST_WHOLE_PX, inspect_photo
from fissura.survey.report import Compiler, Report
from fissura.survey.report_files import WORK, check_target, write_report
from fissura.threads import core_count, threaded_map

log = logging.getLogger(__name__)
Place = Path | str
_AFTERWARDS = {"grading", "positions", "log", "columns", "asset"}  # options that need no second look
_MOST_PHOTOS_AT_ONCE = 4


def inspect(
    footage: Place | Iterable[Place],
    model: Bundle | Place,
    out: Place | None = None,
    options: InspectOptions | None = None,
    *,
    each: Mapping[Path, InspectOptions] | None = None,
    project: Path | None = None,
) -> Report:
    """What `defects.json` holds. With `out` the files are written, and a stopped job resumes.

    `each` gives some files options of their own. `project` is where to look for rule tables.
    """
    options = options or InspectOptions()
    found, compiler = prepare(footage, options, project)
    if out:
        check_outside(Path(out), {one.folder for one in found if one.folder})
    with _Job.opened(model, out, options) as job:
        findings = list(
            job.inspect_all([(one, (each or {}).get(one.path, options)) for one in found])
        )
        if not any(one.size for one in findings):
            shutil.rmtree(job.work.parent, ignore_errors=True)
            raise FissuraError(f"Nothing can be read. {findings[0].source}: {findings[0].error}.")
        return job.finish(compiler.report(findings, job.bundle))


def prepare(
    footage: Place | Iterable[Place], options: InspectOptions, project: Path | None
) -> tuple[list[Footage], Compiler]:
    """All that can be found wrong before any picture is looked at."""
    found = find_footage([footage] if isinstance(footage, Path | str) else footage)
    return found, Compiler(options, [_name(one) for one in found if one.is_video], project)


def inspect_frames(
    frames: LiveFrames,
    model: Bundle | Place,
    out: Place | None = None,
    options: InspectOptions | None = None,
    *,
    rate: float = 30,
    name: str = "camera",
    on_sighting: OnSighting | None = None,
) -> Report:
    """The same for RGB arrays at `rate` a second, or pairs of seconds and an array.

    `on_sighting` is told the time, class, confidence and box of all that the model sees, at once
    and before other views have confirmed it.
    """
    options = options or InspectOptions()
    if options.annotate:
        raise FissuraError("Live frames are not kept, so no annotated video can be made of them.")
    compiler = Compiler(options, [name])
    with _Job.opened(model, out, options) as job, TemporaryDirectory(prefix="fissura-") as folder:
        findings = inspect_live(
            frames, rate, name, job.inspector, options, Path(folder, "live"), job.keep, on_sighting
        )
        report = compiler.report([findings], job.bundle)
        return job.finish(report)


class _Job:
    def __init__(
        self, bundle: Bundle, out: Path | None, work: Path, options: InspectOptions
    ) -> None:
        self.bundle, self._out = bundle, out
        self.inspector = Inspector(
            Predictor.load(bundle, enhance=options.enhance), Familiarity.of(bundle)
        )
        # Nothing made under other settings or code is ever taken up again.
        settings = options.model_dump(exclude=_AFTERWARDS), bundle.manifest.model_dump()
        self.work = work / digest([settings, code_fingerprint()])
        self.work.mkdir(parents=True, exist_ok=True)
        self._videos: dict[str, Path] = {}

    @classmethod
    @contextmanager
    def opened(
        cls, model: Bundle | Place, out: Place | None, options: InspectOptions
    ) -> Iterator["_Job"]:
        bundle = model if isinstance(model, Bundle) else Bundle.open(model)
        if out is None:
            with TemporaryDirectory(prefix="fissura-") as folder:
                yield cls(bundle, None, Path(folder), options)
            return
        check_target(folder_out := Path(out).expanduser())
        yield cls(bundle, folder_out, folder_out / WORK, options)

    def keep(self, defect_id: str, picture: bytes) -> None:
        (self.work / f"{defect_id}.jpg").write_bytes(picture)

    def finish(self, report: Report) -> Report:
        if self._out:
            write_report(
                self._out,
                report,
                lambda name: (self.work / f"{name}.jpg").read_bytes(),
                self._videos,
            )
        return report

    def inspect_all(self, jobs: list[tuple[Footage, InspectOptions]]) -> Iterator[Findings]:
        done = 0
        with progress("Inspecting") as report:

            def inspect_one(job: tuple[Footage, InspectOptions]) -> Findings:
                return self._remembered(
                    *job, lambda share: report((done + share) / len(jobs), job[0].name)
                )

            for is_light, run in groupby(jobs, key=lambda job: _is_small_photo(job[0])):
                workers = min(core_count(), _MOST_PHOTOS_AT_ONCE)
                for findings in (
                    threaded_map(inspect_one, run, workers) if is_light else map(inspect_one, run)
                ):
                    done += 1
                    report(done / len(jobs), "")
                    yield findings

    def _remembered(self, one: Footage, options: InspectOptions, report: Any) -> Findings:
        name, state = _name(one), None
        with suppress(OSError):
            state = one.path.stat().st_size, one.path.stat().st_mtime_ns
        stem = self.work / digest([name, state, options.model_dump(exclude=_AFTERWARDS)])
        if options.annotate and one.is_video:
            self._videos[name] = stem.with_suffix(".mp4")
        if stem.with_suffix(".json").is_file():
            return Findings(**json.loads(stem.with_suffix(".json").read_bytes()))
        try:
            if one.is_video:
                from fissura.survey.video_files import inspect_video

                findings = inspect_video(
                    one.path, name, self.inspector, options, stem, self.keep, report
                )
            else:
                findings, pictures = inspect_photo(one.path, name, self.inspector, options)
                for defect_id, picture in pictures.items():
                    self.keep(defect_id, picture)
        except DamagedFileError as error:
            cause = str(error) if state else "it does not exist"
            return Findings(name, "video" if one.is_video else "photo").fail(cause)
        write_atomically(stem.with_suffix(".json"), text := json.dumps(asdict(findings)))
        stem.with_suffix(".sqlite").unlink(missing_ok=True)
        return Findings(**json.loads(text))


def _name(one: Footage) -> str:
    return listed_name(one.path.as_posix())


def _is_small_photo(one: Footage) -> bool:
    with suppress(DamagedFileError):
        return (
            not one.is_video
            and (size := read_header(one.path).size)[0] * size[1] <= LARGEST_WHOLE_PX
        )
    return False
