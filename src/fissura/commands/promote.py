from pathlib import Path
from typing import Annotated

import typer

from fissura.commands.arguments import Json
from fissura.commands.output import show
from fissura.commands.workspace import project_folder

Version = Annotated[
    str,
    typer.Argument(
        help="models:/NAME/3, or a registered bundle's folder. To roll back, a data set's name."
    ),
]
Rollback = Annotated[
    bool, typer.Option("--rollback", help="Go back to the champion before this one.")
]


def promote(model: Version, rollback: Rollback = False, as_json: Json = False) -> None:
    """Make a version the champion, or roll the last promotion back."""
    from fissura.tracking import champions, lookup

    lookup.connect(model, project_folder() or Path.cwd())
    moved = (
        champions.roll_back(model)
        if rollback
        else champions.promote(*champions.version_named(model))
    )
    was = (
        f", in place of version {moved['was']}"
        if moved["was"] not in (None, moved["champion"])
        else ""
    )
    show(
        {"rows": [moved]},
        [f"Version {moved['champion']} of '{moved['name']}' is the champion{was}."],
        as_json,
    )
