"""Any source, the synthetic survey included, as files ready to be read."""

from pathlib import Path

from fissura.corpus.options import DEMO
from fissura.corpus.sources import describe, fetch
from fissura.demo.options import DemoOptions


def gather(sources: list[str], cache: Path, demo: DemoOptions) -> dict[str, Path]:
    """Each source's folder, by the name under which the source is recorded."""
    from fissura.demo.survey import survey_folder

    return {
        describe(source): survey_folder(cache, demo) if source == DEMO else fetch(source, cache)
        for source in sources
    }
