"""The options that `inspect` and `measure` share."""

from typing import Annotated

import typer

View = Annotated[
    str | None, typer.Option(help="facing, road or pipe. A video's is found from its motion.")
]
MmPerPx = Annotated[float | None, typer.Option(help="Scale: millimetres to a pixel.")]
Distance = Annotated[
    float | None, typer.Option(help="Scale: from the lens to the surface. Needs a focal length.")
]
Marker = Annotated[
    float | None, typer.Option(help="Scale: the side of an ArUco marker's black square.")
]
Laser = Annotated[float | None, typer.Option(help="Scale: between two parallel laser beams.")]
Diameter = Annotated[float | None, typer.Option(help="Scale: the pipe's inner diameter.")]
Height = Annotated[
    float | None, typer.Option(help="Scale: the camera above a road. Needs a focal length.")
]
Pitch = Annotated[
    float | None, typer.Option(help="How far a road camera looks down, if it is known.")
]
Tolerance = Annotated[float | None, typer.Option(help="How far the scale may be off: 0.02 for 2%.")]
FocalPx = Annotated[float | None, typer.Option(help="The focal length in pixels, as calibrated.")]
Focal35 = Annotated[
    float | None, typer.Option(help="The focal length as a 35 mm equivalent; else EXIF's.")
]
FocalMm = Annotated[float | None, typer.Option(help="The true focal length. Needs --sensor-mm.")]
Sensor = Annotated[float | None, typer.Option(help="The sensor's longer side.")]
InWater = Annotated[
    bool, typer.Option("--in-water", help="The lens looked into water through a flat port.")
]
Grading = Annotated[
    str | None,
    typer.Option(metavar="TABLE[:CASE]", help="A rule table in conf/base/grading, or a file."),
]
Asset = Annotated[str | None, typer.Option(help="The name of what was inspected.")]
