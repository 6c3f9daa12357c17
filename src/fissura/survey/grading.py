"""Grades by crack width, and suggested sewer codes, from a rule table that users can change."""

import math
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from fissura.errors import FissuraError, suggest
from fissura.option_files import read_options
from fissura.options import Options
from fissura.provenance import TEMPLATE
from fissura.survey.records import Record
from fissura.tables import heading

BY_VIEW = {"facing": "aci_224r", "road": "astm_d6433", "pipe": "sewer"}
_WIDTHS = {"median": "width_mm", "mean": "width_mean_mm", "p95": "width_p95_mm"}


class Band(Options):
    up_to_mm: float | None = Field(None, gt=0)  # the last has no limit
    grade: str
    letter: str = ""  # stands for `?` in a code


class Code(Options):
    words: list[str]
    pattern: str | None = None
    pacp: str | None = None
    en13508: str | None = None


class Table(Options):
    title: str
    width: Literal["median", "mean", "p95"]
    note: str = ""
    not_for: list[str] = Field(default_factory=list)  # words in the names of other thin things
    cases: dict[str, list[Band]] = Field(min_length=1)  # the first is the default
    codes: list[Code] = Field(default_factory=list)

    @model_validator(mode="after")
    def _bands_rise(self) -> Self:
        for case, bands in self.cases.items():
            limits = [band.up_to_mm or math.inf for band in bands]
            if limits != sorted(set(limits)) or limits[-1:] != [math.inf]:
                raise ValueError(
                    f"in '{case}', up_to_mm must rise, and only the last band has none"
                )
        return self


class Grader:
    def __init__(self, table: Table, case: str) -> None:
        self.table, self.case, self._bands = table, case, table.cases[case]

    @classmethod
    def named(cls, name: str, project: Path | None = None) -> "Grader":
        """`name` is a table in conf/base/grading or a file, and may end in `:case`."""
        has_case = ":" in name[2:] and not Path(name).is_file()
        file, _, case = name.rpartition(":") if has_case else (name, "", "")
        table = read_options(_find(file, project), Table)
        cases = {heading(key): key for key in table.cases}
        if case and heading(case) not in cases:
            raise FissuraError(f"{file} has no case '{case}'. {suggest(case, table.cases)}")
        return cls(table, cases[heading(case)] if case else next(iter(table.cases)))

    @classmethod
    def stored(cls, description: dict[str, Any]) -> "Grader":
        kept = {key: value for key, value in description.items() if key in Table.model_fields}
        return cls(
            Table(**kept, cases={description["case"]: description["bands"]}), description["case"]
        )

    def describe(self) -> dict[str, Any]:
        """All that is needed to grade by it again, whatever becomes of its file."""
        bands = [band.model_dump() for band in self._bands]
        return self.table.model_dump(exclude={"cases"}) | {"case": self.case, "bands": bands}

    def grade(self, record: Record) -> Record:
        name, bands = heading(record["class"]), self._possible_bands(record)
        if any(heading(word) in name for word in self.table.not_for):
            bands = []
        graded: Record = dict.fromkeys(("grade", "grade_uncertain", "pacp_code", "en13508_code"))
        if bands:
            span = f"uncertain: from '{bands[0].grade}' to '{bands[-1].grade}'"
            graded |= {
                "grade": span if len(bands) > 1 else bands[0].grade,
                "grade_uncertain": len(bands) > 1,
            }
        for code in self.table.codes:
            if any(heading(word) in name for word in code.words) and code.pattern in (
                None,
                record["pattern"],
            ):
                letter = bands[0].letter if len(bands) == 1 else ""
                en13508 = code.en13508 and code.en13508.replace("?", letter or "?")
                return graded | {"pacp_code": code.pacp, "en13508_code": en13508}
        return graded

    def _possible_bands(self, record: Record) -> list[Band]:
        if record["width_below_mm"]:
            low, high = 0, record["width_below_mm"]
        elif (width := record[_WIDTHS[self.table.width]]) is not None:
            doubt = record["width_uncertainty_mm"] or 0  # a gauge states none
            low, high = width - doubt, width + doubt
        else:
            return []
        first, last = (
            sum(value > (band.up_to_mm or math.inf) for band in self._bands)
            for value in (low, high)
        )
        return self._bands[first : last + 1]


def _find(name: str, project: Path | None) -> Path:
    if Path(name).expanduser().is_file():
        return Path(name).expanduser()
    roots = (TEMPLATE, *filter(None, [project]))
    files = {
        file.stem: file for root in roots for file in sorted(root.glob("conf/base/grading/*.yml"))
    }
    if name.lower() not in files and name not in files:
        raise FissuraError(
            f"'{name}' is neither a file nor a table in conf/base/grading. {suggest(name, files)}"
        )
    return files.get(name) or files[name.lower()]
