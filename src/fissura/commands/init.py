from pathlib import Path
from typing import Annotated

import typer

from fissura.provenance import TEMPLATE
from fissura.storage import check_free, replacing_folder

_COPIED = (
    "conf/base/**/*.yml",
    "conf/shared/*.yml",
    "conf/logging.yml",
    "notebooks/*.ipynb",
    "dvc.yaml",
    ".dvc/config",
    ".dvc/.gitignore",
    ".dvcignore",
    ".gitignore",
    ".telemetry",
)
_WRITTEN = {
    "conf/local/.gitkeep": "",
    "data/01_raw/.gitkeep": "",
    "pyproject.toml": """[tool.kedro]
package_name = "fissura"
project_name = "fissura"
kedro_init_version = "1.7.0"
source_dir = "."
""",
}


def init(folder: Annotated[Path, typer.Argument(help="A new or empty folder.")]) -> None:
    """Make a project folder, in which `kedro run` trains."""
    check_free(folder, [])
    files = {name: text.encode() for name, text in _WRITTEN.items()}
    for pattern in _COPIED:
        files |= {str(f.relative_to(TEMPLATE)): f.read_bytes() for f in TEMPLATE.glob(pattern)}
    with replacing_folder(folder) as staged:
        for name, content in files.items():
            (staged / name).parent.mkdir(parents=True, exist_ok=True)
            (staged / name).write_bytes(content)
    print(f"{folder} is ready. In it, `kedro run` trains on the synthetic demo survey.")
    print("For DVC, and for runs that record their commit, also run `git init` there.")
