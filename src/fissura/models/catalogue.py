"""The models by name. Torch is imported only when one is built."""

from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from pydantic import ValidationError

from fissura.errors import FissuraError, suggest
from fissura.features.haar import PAPER_KERNELS
from fissura.models import options as kinds
from fissura.models.options import HaarSwitch, NetworkOptions

if TYPE_CHECKING:
    from torch import nn

AUTO = "auto"
_MIT_B0, _HRNET, _RESNET = (
    "smp-hub/mit_b0.imagenet",
    "timm/hrnet_w{width}.ms_in1k",
    "timm/{encoder}.a1_in1k",
)


class Architecture(NamedTuple):
    summary: str
    network: str  # module:constructor, below fissura.models
    defaults: NetworkOptions
    encoder_weights: str | None  # on the Hugging Face hub; may name an option in braces
    softmax: bool = True  # over background and classes; otherwise a sigmoid for each class
    task: str = "segmentation"


ARCHITECTURES = {
    "fissura_net": Architecture(
        "Our small segmenter for thin defects",
        "fissura_net:FissuraNet",
        HaarSwitch(),
        "timm/mobilenetv3_large_100.ra_in1k",
        softmax=False,
    ),
    "hais_segformer": Architecture(
        "HAIS-SegFormer, for underwater cracks",
        "hais_segformer:HaisSegFormer",
        kinds.HaisOptions(),
        _MIT_B0,
    ),
    "etafhrnet": Architecture(
        "ETAFHrNet, for pavement cracks", "etafhrnet:EtafHrNet", kinds.EtafOptions(), _HRNET
    ),
    "etafhrnet_small": Architecture(
        "ETAFHrNet on HRNet-W18, for a CPU",
        "etafhrnet:EtafHrNet",
        kinds.EtafOptions(width=18, fusion_width=256),
        _HRNET,
    ),
    "sharp_net": Architecture(
        "SHARP-Net, for sewers and culverts", "sharp_net:SharpNet", kinds.SharpOptions(), None
    ),
    "unet": Architecture("Baseline: U-Net", "baselines:unet", kinds.UnetOptions(), _RESNET),
    "fpn": Architecture("Baseline: FPN", "baselines:fpn", kinds.ResNetOptions(), _RESNET),
    "deeplabv3plus": Architecture(
        "Baseline: DeepLabV3+", "baselines:deeplabv3plus", kinds.ResNetOptions(), _RESNET
    ),
    "pspnet": Architecture("Baseline: PSPNet", "baselines:pspnet", kinds.ResNetOptions(), _RESNET),
    "segformer_b0": Architecture(
        "Baseline: SegFormer-B0", "baselines:segformer_b0", NetworkOptions(), _MIT_B0
    ),
    "segformer_b1": Architecture(
        "Baseline: SegFormer-B1",
        "baselines:segformer_b1",
        NetworkOptions(),
        "smp-hub/mit_b1.imagenet",
    ),
    "hrnet": Architecture(
        "Baseline: HRNet-W40",
        "etafhrnet:EtafHrNet",
        kinds.EtafOptions(ehat=False, csham=False),
        _HRNET,
    ),
}


def resolve(name: str) -> str:
    """The architecture that `model.name` stands for."""
    if name == AUTO:
        return "fissura_net"
    if name not in ARCHITECTURES:
        raise FissuraError(f"There is no model '{name}'. {suggest(name, [AUTO, *ARCHITECTURES])}")
    return name


def options_for(name: str, given: dict[str, Any]) -> NetworkOptions:
    defaults = ARCHITECTURES[resolve(name)].defaults
    known = defaults.model_dump()
    for key in given.keys() - known.keys():
        hint = suggest(key, known) if known else "It has none."
        raise FissuraError(f"{resolve(name)} has no option '{key}'. {hint}")
    try:
        return type(defaults)(**known | given)
    except ValidationError as error:
        problem = error.errors()[0]
        raise FissuraError(
            f"model.options.{problem['loc'][0]} cannot be {problem['input']!r}. {problem['msg']}."
        ) from None


def encoder_weights(name: str, given: dict[str, Any]) -> str | None:
    template = ARCHITECTURES[resolve(name)].encoder_weights
    return template and template.format(**options_for(name, given).model_dump())


def build(
    name: str,
    class_count: int,
    given: dict[str, Any] | None = None,
    haar_kernels: Sequence[str] = PAPER_KERNELS,
) -> "nn.Module":
    """With random weights. Its `encoder` attribute is what pretrained weights are loaded into."""
    architecture, options = ARCHITECTURES[resolve(name)], options_for(name, given or {})
    module, _, constructor = architecture.network.partition(":")
    kernels = (
        {"haar_kernels": haar_kernels if options.haar else ()}
        if isinstance(options, HaarSwitch)
        else {}
    )
    network: nn.Module = getattr(import_module(f"fissura.models.{module}"), constructor)(
        class_count + architecture.softmax, options, **kernels
    )
    return network
