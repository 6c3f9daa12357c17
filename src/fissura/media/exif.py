"""What a camera noted about a photo."""

import math
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from PIL.ExifTags import GPS, IFD, Base

from fissura.media.images import MAX_TILED_PIXELS, opened


class Exif(NamedTuple):
    latitude: float | None = None
    longitude: float | None = None
    focal_35mm: float | None = (
        None  # None once the photo is no longer the size that it was taken at
    )


def read_exif(path: Path) -> Exif:
    with opened(path, MAX_TILED_PIXELS) as image:
        if "exif" not in image.info and image.format != "TIFF":
            return Exif()
        exif = image.getexif()
        camera, gps = exif.get_ifd(IFD.Exif), exif.get_ifd(IFD.GPSInfo)
        taken = {camera.get(Base.ExifImageWidth), camera.get(Base.ExifImageHeight)}
        focal = (
            camera.get(Base.FocalLengthIn35mmFilm) if taken in ({None}, set(image.size)) else None
        )
    latitude = _degrees(gps.get(GPS.GPSLatitude), gps.get(GPS.GPSLatitudeRef), "NS", 90)
    longitude = _degrees(gps.get(GPS.GPSLongitude), gps.get(GPS.GPSLongitudeRef), "EW", 180)
    # With no fix, cameras write zeros or mark it void.
    fixed = (
        None not in (latitude, longitude)
        and (latitude or longitude)
        and gps.get(GPS.GPSStatus) != "V"
    )
    return Exif(
        *((latitude, longitude) if fixed else (None, None)),
        focal if isinstance(focal, int) and focal else None,
    )


def _degrees(parts: Any, side: Any, sides: str, most: int) -> float | None:
    with suppress(TypeError, ValueError, IndexError, ZeroDivisionError):
        value = sum(float(part) / 60**place for place, part in enumerate(parts))
        if math.isfinite(value) and 0 <= value <= most:
            return (
                round(value * (1, -1)[sides.index(side.strip().upper()[0])], 7)
                if isinstance(side, str)
                else None
            )
    return None
