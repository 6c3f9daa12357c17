"""The photos and videos that some files and folders hold."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from fissura.corpus.listing import UNREADABLE_PICTURES, Listing, listed_name, suffix_of
from fissura.errors import FissuraError
from fissura.media.images import IMAGE_SUFFIXES
from fissura.media.video_index import VIDEO_SUFFIXES


class Footage(NamedTuple):
    path: Path
    name: str  # below the folder that it was found in
    folder: Path | None  # that folder

    @property
    def is_video(self) -> bool:
        return suffix_of(self.name) in VIDEO_SUFFIXES


def find_footage(places: Iterable[Path | str]) -> list[Footage]:
    """Pictures of a kind that cannot be read are listed too, so that they fail by name."""
    found: dict[Path, Footage] = {}
    for place in (Path(place).expanduser() for place in places):
        if place.is_dir():
            listing = Listing(place)
            names = listing.with_suffix(*IMAGE_SUFFIXES, *VIDEO_SUFFIXES, *UNREADABLE_PICTURES)
            if not names:
                raise FissuraError(f"{place} holds no photo or video.")
            inside = [Footage(listing.path(name), name, place) for name in names]
        else:
            inside = [Footage(place, listed_name(place.name), None)]
        for footage in inside:
            found.setdefault(footage.path.absolute(), footage)
    if not any(path.exists() for path in found):
        raise FissuraError(f"{next(iter(found), 'The footage')} does not exist.")
    return list(found.values())
