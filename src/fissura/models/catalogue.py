"""The models by name. Torch is imported only when one is built."""

from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from fissura.errors import FissuraError, suggest

if TYPE_CHECKING:
    from torch import nn

AUTO = "auto"


class Architecture(NamedTuple):
    task: str
    summary: str
    network: str  # module:class, below fissura.models
    encoder_weights: str  # on the Hugging Face hub


ARCHITECTURES = {
    "fissura_net": Architecture(
        "segmentation",
        "Our small segmenter for thin defects",
        "fissura_net:FissuraNet",
        "timm/mobilenetv3_large_100.ra_in1k",
    ),
}


def resolve(name: str) -> str:
    """The architecture that `model.name` stands for."""
    if name == AUTO:
        return "fissura_net"
    if name not in ARCHITECTURES:
        raise FissuraError(f"There is no model '{name}'. {suggest(name, [AUTO, *ARCHITECTURES])}")
    return name


def build(name: str, class_count: int, **options: Any) -> "nn.Module":
    """With random weights. Its `encoder` attribute is what pretrained weights are loaded into."""
    module, _, network = ARCHITECTURES[resolve(name)].network.partition(":")
    built: nn.Module = getattr(import_module(f"fissura.models.{module}"), network)(
        class_count, **options
    )
    return built
