"""CSV tables as spreadsheets save them, and as they can safely open them."""

import csv
import io
import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from fissura.errors import DamagedFileError, FissuraError

MAX_TABLE_BYTES = 256 * 2**20
_DELIMITERS = ",;\t|"
_TITLE_ROWS = 20
_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_CONTROLS = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f]")
_NUMBER = re.compile(r"-?\d+(\.\d+)?")


class Row(NamedTuple):
    line: int
    cells: dict[str, str]  # by `heading`


def tidy(text: str) -> str:
    """A name as it looks: one kind of space, one encoding of accents, no control characters."""
    return " ".join(_CONTROLS.sub("", unicodedata.normalize("NFC", text)).split())


def heading(text: str) -> str:
    """`Time (s)`, `time s` and `time_s` are one heading."""
    return "_".join(re.split(r"[\s_()\[\]-]+", tidy(text).casefold())).strip("_")


def number(text: str) -> float:
    """With a decimal point or a decimal comma. What may hold a thousands separator is refused."""
    plain = unicodedata.normalize("NFKC", text)
    if re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}|[-+]?\d+([., ]\d+){2,}", plain):
        raise ValueError(f"'{text}' may have a thousands separator; write it like 1234.5")
    if not re.fullmatch(r"[-+]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d{1,2})?", plain):
        raise ValueError(f"'{text}' is not a number")
    return float(plain.replace(",", "."))


def read_table(path: Path, known_headings: Collection[str]) -> list[Row]:
    try:
        if path.stat().st_size > MAX_TABLE_BYTES:
            raise DamagedFileError(f"it is past the limit of {MAX_TABLE_BYTES >> 20} MB")
        return read_rows(path.read_text("utf-8-sig"), known_headings)
    except UnicodeDecodeError as error:
        raise FissuraError(f"{path} is not UTF-8 text. Save it as 'CSV UTF-8'.") from error
    except OSError as error:
        raise FissuraError(f"{path} cannot be opened: {error.strerror}.") from error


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
        raise DamagedFileError(f"no column is headed '{next(iter(known_headings))}'")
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


def csv_text(rows: Iterable[Mapping[str, object]], heads: Iterable[str] = ()) -> str:
    """A table in which no text can run as a formula. `read_rows` gives the text back."""
    rows = list(rows)
    heads = list(heads or {head: None for row in rows for head in row})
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
    return tidy(cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell)
