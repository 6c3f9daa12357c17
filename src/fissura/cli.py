"""Kedro's `run`, with `--params` that add up and with plain messages for a user's mistakes."""

import logging
from typing import Any

import click
from kedro.framework.cli.project import run as kedro_run

from fissura.console import log_to_stderr, plain_errors
from fissura.project.overrides import parse_overrides

_PARAMS = click.Option(
    ["--params"],
    multiple=True,
    help="Parameters as key=value, with commas between them. May be given more than once.",
)


@click.group(name="fissura")
def cli() -> None:
    """fissura's versions of Kedro's commands."""


@cli.command(params=[_PARAMS if p.name == "params" else p for p in kedro_run.params])
@click.pass_context
def run(context: click.Context, /, params: tuple[str, ...], **options: Any) -> Any:
    """Run the pipeline."""
    log_to_stderr()
    # Kedro logs a failure twice before raising it, and suggests how to resume.
    for name in ("kedro.pipeline.node", "kedro.runner"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    with plain_errors():
        return context.invoke(kedro_run, params=parse_overrides(params), **options)
