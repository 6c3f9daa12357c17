"""A report under its reviewer's decisions. The model's first answer stays in it, whole."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from jinja2 import UndefinedError

from fissura.errors import FissuraError
from fissura.survey.decisions import JOINING, Decision, read_decisions, survivor
from fissura.survey.grading import Grader
from fissura.survey.log_check import check_log
from fissura.survey.records import Record, rounded
from fissura.survey.report import Report
from fissura.survey.report_files import RECORDS, check_report, read_report, report_turn, write_pages

DECISIONS = "decisions.csv"
_SUMS = (
    "length_px",
    "length_mm",
    "length_uncertainty_mm",
    "area_px",
    "area_mm2",
    "area_uncertainty_mm2",
    "sightings",
)
_MEANS = ("width_px", "width_mm", "width_mean_mm")
_MAXIMA = ("width_p95_px", "width_p95_mm", "width_uncertainty_px", "width_uncertainty_mm")
_GAUGED = ("width_mm", "width_mean_mm", "width_p95_mm")


def render_again(
    folder: Path, decisions: Path | None = None, reviewer: str | None = None
) -> Report:
    """With the decisions in that file, else those in the folder, else those it already has."""
    check_report(folder)
    with report_turn(folder), _blaming(folder / RECORDS):
        report = read_report(folder)
        if decisions or (folder / DECISIONS).is_file():
            classes = {record["id"]: record["class"] for record in first_answer(report)}
            report = reviewed(
                report, read_decisions(decisions or folder / DECISIONS, classes, reviewer)
            )
        write_pages(folder, report)
    return report


@contextmanager
def _blaming(records: Path) -> Iterator[None]:
    """Only a file that was edited or damaged has fields that the pages cannot show."""
    try:
        yield
    except (
        LookupError,
        TypeError,
        ValueError,
        ArithmeticError,
        AttributeError,
        UndefinedError,
    ) as error:
        raise FissuraError(
            f"{records} is damaged ({error}). Restore it or inspect again."
        ) from error


def first_answer(report: Report) -> list[Record]:
    return list(report["review"]["model_defects"] if report["review"] else report["defects"])


def reviewed(report: Report, decisions: dict[str, Decision]) -> Report:
    first, parts = first_answer(report), defaultdict(list)
    for record in first:
        parts[survivor(record["id"], decisions)].append(record)
    graders = {view: Grader.stored(table) for table in report["grading"] for view in table["views"]}
    views = {source["source"]: source["view"] for source in report["sources"]}
    areas = {c["name"] for c in (report["model"] or {}).get("classes", ()) if c["role"] != "line"}
    defects = []
    for record in first:
        if decisions.get(record["id"], {}).get("decision") not in ("reject", *JOINING):
            final = _decided(record, parts[record["id"]], decisions)
            if final["review"]:
                widths = (
                    dict.fromkeys((*_GAUGED, "width_below_mm"))
                    if final["class"] in areas and not final["gauge_width_mm"]
                    else {}
                )
                final |= graders[views[final["source"]]].grade(final | widths)
            defects.append(final)
    reviewers = sorted({decision["reviewer"] for decision in decisions.values()} - {None})
    review = {"reviewers": reviewers, "decisions": decisions, "model_defects": first}
    counts = defaultdict[str, int](int)
    for record in defects:
        counts[record["source"]] += 1
    sources = [source | {"defects": counts[source["source"]]} for source in report["sources"]]
    log = report["log"] and report["log"] | check_log(report["log"]["lines"], defects)
    return report | {
        "review": review if decisions else None,
        "sources": sources,
        "log": log,
        "defects": defects,
    }


def _decided(record: Record, parts: list[Record], decisions: dict[str, Decision]) -> Record:
    own, others = decisions.get(record["id"], {}), [part for part in parts if part is not record]
    if not own and not others:
        return record
    involved = [decisions[part["id"]] for part in (record, *others) if part["id"] in decisions]

    def adds(part: Record) -> bool:
        """Not if it, or what it is a piece of, is another sighting of the same thing."""
        while part["id"] != record["id"] and decisions[part["id"]]["decision"] == "merge":
            part = next(p for p in parts if p["id"] == decisions[part["id"]]["merge_into"])
        return bool(part["id"] == record["id"])

    final = record | (_added_up([record, *filter(adds, others)]) if others else {})
    if record["first_s"] is not None:
        timed = [part for part in parts if part["source"] == record["source"]]
        final |= {
            "first_s": min(p["first_s"] for p in timed),
            "last_s": max(p["last_s"] for p in timed),
        }
    if gauge := max((d["gauge_width_mm"] for d in involved if d["gauge_width_mm"]), default=None):
        final |= dict.fromkeys((*_GAUGED, "gauge_width_mm"), gauge) | {"width_method": "gauge"}
        final |= dict.fromkeys(("width_uncertainty_mm", "width_below_mm", "width_below_px"))
    verdict = "reclassified" if own.get("class") else own.get("decision") and "accepted"
    return final | {
        "class": own.get("class") or record["class"],
        "model_class": record["class"],
        "review": "merged" if others else verdict,
        "reviewer": involved[0]["reviewer"],
        "note": "; ".join(d["note"] for d in involved if d["note"]) or None,
        "merged_from": " ".join(part["id"] for part in others) or None,
    }


def _added_up(pieces: list[Record]) -> Record:
    total: dict[str, Any] = {"runs_out_of_view": any(piece["runs_out_of_view"] for piece in pieces)}
    for key in _SUMS:
        values = [piece[key] for piece in pieces]
        total[key] = None if None in values else rounded(sum(values))
    if wide := [piece for piece in pieces if piece["width_px"]]:
        total |= {key: wide[0][key] for key in ("width_method", "width_below_px", "width_below_mm")}
        for key in (*_MEANS, *_MAXIMA):
            values, lengths = [piece[key] for piece in wide], [piece["length_px"] for piece in wide]
            if None in values:
                total[key] = None
            elif key in _MAXIMA:
                total[key] = max(values)
            else:
                total[key] = rounded(
                    sum(v * n for v, n in zip(values, lengths, strict=True)) / sum(lengths)
                )
        alike = [piece for piece in wide if bool(piece["width_mm"]) == bool(total["width_mm"])]
        total["width_profile"] = [width for piece in alike for width in piece["width_profile"]]
    return total
