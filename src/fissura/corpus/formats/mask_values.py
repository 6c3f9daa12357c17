"""What the values in a source's masks mean. Decided once for the source, never file by file."""

from collections.abc import Iterable
from functools import cache

from fissura.corpus.canvas import Canvas
from fissura.corpus.formats.class_tables import TABLE_FILES, Entry, read_table
from fissura.corpus.formats.mask_files import MaskFile, read_mask_file
from fissura.corpus.listing import fold, folder_of
from fissura.corpus.model import IGNORED, VOID
from fissura.corpus.pairing import nearest
from fissura.corpus.reading import BACKGROUND_NAMES, Reading
from fissura.errors import DamagedFileError
from fissura.geometry import regions
from fissura.threads import threaded_map

LARGEST_INDEX = 63
_VOC_VOID_COLOUR = 0xE0E0C0
_WHITE = 0xFFFFFF
Meaning = dict[int, int | None]  # value or colour to class id; None is background


class MaskSet:
    """Reads all of a source's masks, then gives each one's regions by class."""

    def __init__(self, reading: Reading, names: list[str], default: Iterable[Entry] = ()) -> None:
        self._reading = reading
        reading.accounted_for.update(names)
        self._files = dict(zip(names, threaded_map(self._read, names), strict=True))
        tables = reading.listing.named(*TABLE_FILES)
        self._table_for = cache(lambda folder: nearest(tables, f"{folder}/"))
        used = dict.fromkeys(self._table_for(folder_of(name)) for name in names)
        self._meanings = {
            table: self._named(entries)
            if (entries := read_table(reading, table) if table else list(default))
            else self._guessed()
            for table in used
        }
        self._warn_of_softness_and_inversion()

    def regions(self, name: str, canvas: Canvas) -> dict[int, str]:
        mask = self._files[name]
        if isinstance(mask, DamagedFileError):
            raise mask
        canvas.expect_size(mask.size)
        table = self._table_for(folder_of(name))
        by_value, by_colour = self._meanings[table]
        if mask.bright is not None:
            if by_value.get(IGNORED, VOID) == VOID:
                raise DamagedFileError("JPEG or smoothing has blurred the classes; save it as PNG")
            mask = mask._replace(regions={IGNORED: mask.bright}, colours={IGNORED: _WHITE})
        parts: dict[int, list[str]] = {}
        # A palette may be mere display, so its colours count only where they are all known.
        known = bool(by_colour) and all(colour in by_colour for colour in mask.colours.values())
        for value, region in mask.regions.items():
            meaning, key = (
                (by_colour, mask.colours[value]) if mask.coloured or known else (by_value, value)
            )
            if key not in meaning:
                what = f"the colour #{key:06x}" if mask.coloured else f"the value {key}"
                where = table or "a _classes.csv beside the masks, headed Class,r,g,b"
                raise DamagedFileError(f"{what} is of no known class; name it in {where}")
            if (class_id := meaning[key]) is not None and regions.area(region, mask.size):
                parts.setdefault(class_id, []).append(region)
        return {class_id: regions.union(part, mask.size) for class_id, part in parts.items()}

    def draw(self, name: str, canvas: Canvas) -> None:
        for class_id, region in self.regions(name, canvas).items():
            canvas.region(class_id, region, whole_class=True)

    def _read(self, name: str) -> MaskFile | DamagedFileError:
        try:
            return read_mask_file(self._reading.listing.path(name))
        except DamagedFileError as error:
            return error

    @property
    def _readable(self) -> list[MaskFile]:
        return [mask for mask in self._files.values() if isinstance(mask, MaskFile)]

    def _levels(self) -> list[set[int]]:
        """The non-zero values of each grey or indexed mask."""
        plain = (mask for mask in self._readable if not mask.coloured)
        return [{IGNORED} if mask.bright else set(mask.regions) - {0} for mask in plain]

    def _is_white_on_black(self, index: int) -> bool:
        """Whether 255 is how some files write a lone class, and not a rim of ignored pixels."""
        return not any({index, IGNORED} <= levels for levels in self._levels())

    def _named(self, entries: list[Entry]) -> tuple[Meaning, Meaning]:
        by_value: Meaning = {0: None, IGNORED: VOID}
        by_colour: Meaning = {}
        classes = []
        for name, value, colour in entries:
            is_zero = value == 0 if colour is None else colour == 0
            background = fold(name) in BACKGROUND_NAMES or (is_zero and _is_nothing(name, entries))
            by_value[value] = None if background else self._reading.class_id(name)
            if colour is not None:
                by_colour[colour] = by_value[value]
            if by_value[value] not in (None, VOID):
                classes.append(value)
        if by_colour:
            by_colour = {0: None, _VOC_VOID_COLOUR: VOID} | by_colour
        if len(classes) == 1:
            says_ignored = any(entry.value == IGNORED for entry in entries)
            if not says_ignored and self._is_white_on_black(classes[0]):
                by_value[IGNORED] = by_value[classes[0]]
            if not by_colour and len(colours := self._colours()) == 1:
                by_colour = {0: None, colours.pop(): by_value[classes[0]]}
        return by_value, by_colour

    def _colours(self) -> set[int]:
        return {colour for mask in self._readable if mask.coloured for colour in mask.regions} - {0}

    def _guessed(self) -> tuple[Meaning, Meaning]:
        reading, colours = self._reading, self._colours()
        values = sorted(set().union(*self._levels()))
        by_value: Meaning = {0: None}
        lone = len(values) + len(colours) == 1
        if lone or (values == [1, IGNORED] and self._is_white_on_black(1)):
            reading.unnamed_class = only = reading.class_id("defect")
            by_colour: Meaning = {0: None, **dict.fromkeys(colours, only)} if colours else {}
            return by_value | dict.fromkeys(values, only), by_colour
        indices = [value for value in values if value != IGNORED]
        if indices and indices[-1] <= LARGEST_INDEX:
            by_value[IGNORED], values = VOID, indices
        by_value |= {value: reading.class_id(str(value)) for value in values}
        if values:
            example = ", ".join(f"{value}: NAME" for value in values[:4])
            message = (
                f"no table names the mask values, so each is a class: {', '.join(map(str, values))}"
                f". Name them with a class map, {{{example}}}"
            )
            ignored = "; 255 is ignored" if by_value.get(IGNORED) == VOID else ""
            reading.note("unnamed_classes", "warning", None, message + ignored)
        return by_value, {}

    def _warn_of_softness_and_inversion(self) -> None:
        masks = self._readable
        if soft := sum(mask.bright is not None for mask in masks):
            message = f"{soft} masks are JPEG or smoothed; pixels of 128 and over are the defect"
            self._reading.note("soft_masks", "warning", None, message)
        white = sum(
            regions.area(region, mask.size)
            for mask in masks
            if (region := mask.bright or mask.regions.get(IGNORED))
        )
        if white > 0.5 * sum(mask.size[0] * mask.size[1] for mask in masks):
            message = (
                "most pixels are white, which is read as the defect; the masks may be inverted"
            )
            self._reading.note("inverted_masks", "warning", None, message)


def _is_nothing(name: str, entries: list[Entry]) -> bool:
    """Whether the name given to 0 or black is a word for background in a table that has none."""
    return not any(fold(entry.name) in BACKGROUND_NAMES for entry in entries if entry.name != name)
