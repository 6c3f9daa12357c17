"""Which code made a result."""

import hashlib
import json
import shutil
import subprocess
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).parent


def digest(value: Any) -> str:
    """A short, stable hash of anything that JSON can hold."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def code_fingerprint(*subpackages: str) -> str:
    """A hash of fissura's source, or of the named parts, wherever it is installed."""
    folders = [PACKAGE / name for name in subpackages] or [PACKAGE]
    files = (
        file for folder in folders for file in folder.rglob("*") if file.suffix in (".py", ".html")
    )
    return digest({file.relative_to(PACKAGE).as_posix(): file.read_text("utf-8") for file in files})


def git_commit() -> str | None:
    """The commit of the working directory, with `-dirty` if tracked files differ from it."""
    if not shutil.which("git"):
        return None
    command = ["git", "describe", "--always", "--dirty", "--abbrev=40", "--exclude=*"]
    described = subprocess.run(command, capture_output=True, text=True, check=False)
    return described.stdout.strip() or None
