"""CSV tables as spreadsheets save them, and as they can safely open them."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Mapping
from itertools import islice
from typing import NamedTuple

from fissura.errors import DamagedFileError

_DELIMITERS = ",;\t|"
_TITLE_ROWS = 20
_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_NUMBER = re.compile(r"-?\d+(\.\d+)?")


class Row(NamedTuple):
    line: int
    cells: dict[str, str]  # by heading, in lower case


def heading(text: str) -> str:
    return " ".join(text.split()).casefold()


def read_rows(text: str, known_headings: Collection[str]) -> list[Row]:
    """The rows below the first one that holds any of `known_headings`."""
    for delimiter in _DELIMITERS:
        reader = csv.reader(
            io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True
        )
        try:
            tops = ([heading(cell) for cell in row] for row in islice(reader, _TITLE_ROWS))
            heads = next((row for row in tops if any(h in known_headings for h in row)), None)
        except csv.Error:
            continue  # quotes make no sense under the wrong delimiter
        if heads:
            break
    else:
        raise DamagedFileError(f"no column is headed {' or '.join(map(repr, known_headings))}")
    if twice := {head for head in heads if head and heads.count(head) > 1}:
        raise DamagedFileError(f"two columns are headed '{min(twice)}'; rename one")
    rows = []
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells[len(heads) :]):
                raise csv.Error("more cells than headings; put quotes around a cell with a comma")
            if any(cell.strip() for cell in cells) and list(map(heading, cells)) != heads:
                named = zip(heads, cells, strict=False)
                rows.append(Row(reader.line_num, {h: _plain(cell) for h, cell in named if h}))
    except csv.Error as error:
        raise DamagedFileError(f"line {reader.line_num}: {error}") from error
    return rows


def csv_text(rows: Iterable[Mapping[str, object]]) -> str:
    """A table in which no text can run as a formula. `read_rows` gives the text back."""
    rows = list(rows)
    heads = list({head: None for row in rows for head in row})
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(map(_guarded, heads))
    writer.writerows([_guarded(row.get(head)) for head in heads] for row in rows)
    # Excel needs the byte order mark to read other scripts, and only then.
    return out.getvalue() if out.getvalue().isascii() else "\ufeff" + out.getvalue()


def _guarded(value: object) -> str:
    text = "" if value is None else str(value)
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text


def _plain(cell: str) -> str:
    return (cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell).strip()
