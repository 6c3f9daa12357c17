from typing import Annotated

import typer

from fissura.commands.arguments import ClassMap, Json, OutFolder, Source, checked, read_options
from fissura.commands.output import show_corpus
from fissura.commands.workspace import open_sources, scratch_folder

Method = Annotated[
    str,
    typer.Option("--with", help="sam: outline each box. edges: that, and unlabelled images too."),
]
To = Annotated[str, typer.Option(help="labelme, coco, or any other format of `convert`.")]
Class = Annotated[
    str, typer.Option("--class", help="The class of what is found on an unlabelled image.")
]
SamModel = Annotated[str | None, typer.Option(help="Another SAM 2 model: a hub name or a folder.")]


def label(
    source: Source,
    out: OutFolder,
    method: Method,
    to: To = "labelme",
    blank_class: Class = "crack",
    sam_model: SamModel = None,
    class_map: ClassMap = None,
    as_json: Json = False,
) -> None:
    """Draft masks for a person to correct. They are marked model-labelled."""
    from fissura.corpus.audit import summarise
    from fissura.corpus.convert import check_target, write_corpus
    from fissura.corpus.ingest import merge_labels
    from fissura.drafting.drafts import draft_all
    from fissura.drafting.options import DraftingOptions

    options = checked(DraftingOptions, method=method, sam_model=sam_model)
    with scratch_folder() as scratch:
        (opened,) = open_sources([source], scratch)
        check_target(out, to, [opened.listing.root])
        given = merge_labels([opened], read_options(class_map), scratch, blank_drafts=True)
        corpus = write_corpus(draft_all(given, options, blank_class), out, to)
    drafts = [sample for sample in corpus.samples if sample.model_labelled]
    masks = sum(not shape.is_box_only for sample in drafts for shape in sample.shapes)
    counts = {"images": len(corpus.samples), "model_labelled_images": len(drafts), "masks": masks}
    closing = f"Written to {out} as {to}: {masks} outlines on {len(drafts)} model-labelled images."
    show_corpus(corpus, counts | summarise(corpus), as_json, closing)
