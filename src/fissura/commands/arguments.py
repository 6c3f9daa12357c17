"""Arguments that several commands take."""

from typing import Annotated

import typer

from fissura.errors import FissuraError

Source = Annotated[
    str, typer.Argument(help="A folder of labelled images, or `demo`.", metavar="SOURCE")
]
Json = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
ClassMap = Annotated[
    list[str] | None,
    typer.Option(
        "--class-map", metavar="OLD=NEW", help="Rename or merge a class; OLD= drops it. Repeatable."
    ),
]


def pairs(option: str, items: list[str] | None) -> dict[str, str]:
    for item in items or ():
        if "=" not in item:
            raise FissuraError(f"{option} takes two names with '=' between them, not '{item}'.")
    return {
        key.strip(): value.strip()
        for key, _, value in (item.partition("=") for item in items or ())
    }
