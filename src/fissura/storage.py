"""Writing files and folders so that a reader finds the old one or the new one, never half."""

import json
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from uuid import uuid4

from fissura.errors import FissuraError

_PARTIAL = ".partial-"


def write_atomically(path: Path, content: bytes | str) -> None:
    with replacing_file(path) as staged:
        staged.write_bytes(content.encode() if isinstance(content, str) else content)


def write_folder(folder: Path, files: dict[str, bytes]) -> None:
    with replacing_folder(folder) as staged:
        for name, content in files.items():
            (staged / name).write_bytes(content)


def check_free(folder: Path, sources: Iterable[Path]) -> None:
    """Refuse an output folder that would put a user's files at risk."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir()) or folder.samefile(".")):
        raise FissuraError(f"{folder} is in use, and nothing is overwritten. Name a new folder.")
    check_outside(folder, sources)


def check_outside(folder: Path, sources: Iterable[Path]) -> None:
    for source in sources:
        if folder.resolve().is_relative_to(source.resolve()):
            raise FissuraError(
                f"{folder} lies inside the source {source}. Name a folder outside it."
            )


@contextmanager
def replacing_file(path: Path) -> Iterator[Path]:
    """Yield a path to write, which takes the place of `path` if the block succeeds."""
    staged = _staging_path(path)
    try:
        yield staged
        staged.replace(path)
    except OSError as error:
        error.filename = error.filename or str(path)  # a failed write names no file
        raise
    finally:
        staged.unlink(missing_ok=True)


def json_text(value: Any) -> str:
    return json.dumps(value, indent=2, ensure_ascii=False, allow_nan=False) + "\n"


@contextmanager
def replacing_folder(folder: Path) -> Iterator[Path]:
    """Yield an empty folder, which takes the place of `folder` if the block succeeds."""
    staged = _staging_path(settled(folder))
    staged.mkdir()
    try:
        yield staged
        retired = _retired_path(folder)
        shutil.rmtree(retired, ignore_errors=True)
        if folder.exists():
            folder.rename(retired)
        staged.rename(folder)
        if retired.exists():  # half deleted, it must not pass for the previous folder
            retired.rename(staged)
    finally:
        shutil.rmtree(staged, ignore_errors=True)


def settled(folder: Path) -> Path:
    """`folder`, put back first if a process died between the two renames of a replacement."""
    if not folder.exists() and _retired_path(folder).exists():
        _retired_path(folder).rename(folder)
    return folder


def remove_partial(folder: Path) -> None:
    """What killed writers left. Only for one who knows that nobody is writing in `folder`."""
    for left in folder.glob(f"{_PARTIAL}*"):
        shutil.rmtree(left, ignore_errors=True) if left.is_dir() else left.unlink()


def read_manifest(path: Path, newest_version: int) -> dict[str, Any]:
    """The JSON file that describes a stored folder, if this release knows its format."""
    try:
        manifest: dict[str, Any] = json.loads(path.read_bytes())
        too_new = manifest["format_version"] > newest_version
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise FissuraError(f"{path} is damaged ({error}). Restore it or make it again.") from error
    if too_new:
        raise FissuraError(
            f"{path} has format version {manifest['format_version']}, and this release reads up "
            f"to {newest_version}. Upgrade fissura."
        )
    return manifest


def _staging_path(target: Path) -> Path:
    target.parent.mkdir(parents=True, exist_ok=True)
    return target.with_name(f"{_PARTIAL}{uuid4().hex[:12]}")


def _retired_path(folder: Path) -> Path:
    return folder.with_name(f".{folder.name}.previous")
