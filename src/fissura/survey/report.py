"""All sources' findings as one report: each defect placed and graded, and what lies behind it."""

from collections import Counter, defaultdict
from importlib.metadata import version
from pathlib import Path, PurePosixPath
from typing import Any

from fissura.runtime.bundle import Bundle
from fissura.runtime.familiarity import is_familiar
from fissura.survey.findings import Findings
from fissura.survey.grading import BY_VIEW, Grader
from fissura.survey.log_check import check_log, logged_defects
from fissura.survey.options import InspectOptions
from fissura.survey.places import Places
from fissura.survey.records import Record

REPORT_VERSION = 1
Report = dict[str, Any]


class Compiler:
    """Making one reads the rule tables and the positions, so that a fault in them shows at once."""

    def __init__(
        self, options: InspectOptions, videos: list[str], project: Path | None = None
    ) -> None:
        self._options = options
        graders = {
            name: Grader.named(name, project)
            for name in {options.grading or n for n in BY_VIEW.values()}
        }
        self._graders = {view: graders[options.grading or name] for view, name in BY_VIEW.items()}
        self._places = (
            Places(Path(options.positions).expanduser(), options.columns, videos)
            if options.positions
            else None
        )
        self._log = options.log and logged_defects(
            Path(options.log).expanduser(), options.columns, videos
        )
        self._stems = Counter(PurePosixPath(video).stem for video in videos)

    def report(self, findings: list[Findings], bundle: Bundle | None) -> Report:
        sources, defects = [], []
        _judge_folders(findings)
        for one in findings:
            assets = self._assets(one)
            facts = {key: value for key, value in vars(one).items() if key != "defects"}
            sources.append(
                facts
                | {"assets": list(dict.fromkeys(a for _, a in assets)), "defects": len(one.defects)}
            )
            defects += [self._completed(record, one, assets) for record in one.defects]
        used = dict.fromkeys(self._graders[one.view] for one in findings if one.view)
        checked = [one.validated for one in findings if one.validated is not None]
        return {
            "format_version": REPORT_VERSION,
            "complete": all(one.read for one in findings),
            "validated": all(checked) if checked else None,
            "frames_inspected": sum(one.frames_inspected for one in findings),
            "unread": [
                {"file": one.source, "reason": one.error} for one in findings if not one.read
            ],
            "model": bundle and _describe(bundle),
            "settings": self._options.model_dump(
                include=set(InspectOptions.model_fields), exclude_defaults=True
            ),
            "grading": [
                grader.describe()
                | {"views": [v for v, own in self._graders.items() if own is grader]}
                for grader in used
            ],
            "log": self._log | check_log(self._log["lines"], defects) if self._log else None,
            "review": None,
            "fissura": version("fissura"),
            "sources": sources,
            "defects": defects,
        }

    def _assets(self, one: Findings) -> list[tuple[float, str]]:
        """Unless told otherwise, a video is an asset, and so is a folder of photos."""
        path = PurePosixPath(one.source)
        if self._options.asset:
            return [(0, self._options.asset)]
        if one.kind != "video":
            return [(0, path.parent.name.strip(".") or "photos")]
        logged = self._places.assets(one.source) if self._places else []
        return logged or [(0, path.stem if self._stems[path.stem] == 1 else one.source)]

    def _completed(self, record: Record, one: Findings, assets: list[tuple[float, str]]) -> Record:
        time_s = record["best_s"] or 0
        places = self._places if one.kind == "video" else None
        return (
            record
            | self._graders[one.view or "facing"].grade(record)
            | {
                "asset": [asset for start_s, asset in assets if start_s <= time_s][-1],
                "distance_m": places and places.distance_m(one.source, time_s),
                "validated": one.validated,
                "picture": f"pictures/{record['id']}.jpg",
            }
        )


def summary_lines(report: Report) -> list[str]:
    counts = Counter(record["class"] for record in report["defects"])
    found = ", ".join(f"{count} {name}" for name, count in counts.items())
    scope = "" if report["complete"] else " in what could be read"
    lines = [
        f"{found or 'No defect found'}{scope}; {report['frames_inspected']} pictures inspected."
    ]
    lines += ["Not read: {file}: {reason}.".format(**row) for row in report["unread"]]
    if review := report["review"]:
        decided = sum(bool(decision["decision"]) for decision in review["decisions"].values())
        names = ", ".join(review["reviewers"]) or "an unnamed reviewer"
        lines.append(
            f"{decided} of the model's {len(review['model_defects'])} defects were reviewed "
            f"by {names}."
        )
    if log := report["log"]:
        lines.append(
            "Against the log: "
            + ", ".join(f"{len(log[k])} {k}" for k in ("found", "missed", "extra"))
            + "."
        )
    if poor := sum(bool(source["stretches"]) for source in report["sources"]):
        lines.append(
            f"Parts of {poor} of {len(report['sources'])} sources could not be judged well."
        )
    if strange := sum(source["validated"] is False for source in report["sources"]):
        lines.append(
            f"Not validated: {strange} of {len(report['sources'])} sources look unlike the "
            "training images."
        )
    if report["model"] and report["model"]["synthetic"]:
        lines.append("The model was trained on synthetic images.")
    unscaled = {s["scale"] for s in report["sources"] if s["scale"] and not s["has_scale"]}
    return lines + [f"Sizes are in pixels only: {cause}." for cause in sorted(unscaled)]


def _judge_folders(findings: list[Findings]) -> None:
    """Photos that each pass may still, taken together, be plainly of another kind."""
    folders = defaultdict(list)
    for one in findings:
        if one.kind == "photo" and one.unfamiliarity:
            folders[PurePosixPath(one.source).parent].append((one, one.unfamiliarity))
    for photos in folders.values():
        if len(photos) > 2 and not is_familiar([ranks for _, ranks in photos], independent=True):
            for one, _ in photos:
                one.validated = False


def _describe(bundle: Bundle) -> dict[str, Any]:
    manifest = bundle.manifest
    shown = {
        "architecture",
        "task",
        "synthetic",
        "corpus_hash",
        "git_commit",
        "scores",
        "enhancement",
    }
    return manifest.model_dump(include=shown) | {
        "id": bundle.id,
        "training_images": len(bundle.trained_on),
        "classes": [label.model_dump(exclude={"importance"}) for label in manifest.classes],
    }
