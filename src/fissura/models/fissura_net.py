"""fissura_net: a small segmenter for thin defects.

The encoder is MobileNetV3-Large (Howard et al., "Searching for MobileNetV3", 2019; timm's
implementation and weights, Apache-2.0), cut after stride 16.
"""

from collections.abc import Sequence
from copy import deepcopy

import timm
import torch
from torch import Tensor, nn
from torch.nn import functional

from fissura.models.blocks import Normalise, conv_bn, conv_bn_relu
from fissura.models.haar_gate import HaarGate
from fissura.models.options import HaarSwitch

_SKIP_WIDTHS = (40, 24, 16)  # strides 8, 4 and 2
_DECODER_WIDTHS = (32, 16, 16)


class Encoder(nn.Module):
    """Keeps timm's names for its parts, so that timm's weights load as they are."""

    def __init__(self) -> None:
        super().__init__()
        whole = timm.create_model("mobilenetv3_large_100", features_only=True)
        self.conv_stem, self.bn1 = whole.get_submodule("conv_stem"), whole.get_submodule("bn1")
        self.blocks = nn.ModuleList(list(whole.get_submodule("blocks").children())[:5])

    def forward(self, image: Tensor) -> list[Tensor]:
        features = [functional.hardswish(self.bn1(self.conv_stem(image)))]
        for stage in self.blocks:
            features.append(stage(features[-1]))
        return [features[index] for index in (5, 3, 2, 1)]  # strides 16, 8, 4, 2


class Rise(nn.Module):
    """Doubles the resolution and adds the encoder's map of that size."""

    def __init__(self, coarse_width: int, skip_width: int, width: int) -> None:
        super().__init__()
        self.narrow = conv_bn(coarse_width, width) if coarse_width != width else nn.Identity()
        self.skip = conv_bn(skip_width, width)
        self.mix = conv_bn_relu(width, width)

    def forward(self, coarse: Tensor, skip: Tensor) -> Tensor:
        doubled = functional.interpolate(self.narrow(coarse), scale_factor=2.0)
        mixed: Tensor = self.mix(functional.relu(doubled + self.skip(skip)))
        return mixed


class FissuraNet(nn.Module):
    def __init__(self, outputs: int, options: HaarSwitch, haar_kernels: Sequence[str]) -> None:
        super().__init__()
        self.normalise = Normalise()
        self.encoder = Encoder()
        self.decoder = nn.ModuleList(
            map(Rise, (112, *_DECODER_WIDTHS), _SKIP_WIDTHS, _DECODER_WIDTHS)
        )
        # Four logits a cell at stride 2 give full resolution without a convolution at that size.
        self.head = nn.Conv2d(_DECODER_WIDTHS[-1], 4 * outputs, 3, padding=1)
        nn.init.constant_(self.head.get_parameter("bias"), -3.0)  # defects are rare
        self.gate = HaarGate(_SKIP_WIDTHS[-1], haar_kernels) if haar_kernels else None

    def forward(self, rgb: Tensor) -> Tensor:
        features, *skips = self.encoder(self.normalise(rgb))
        if self.gate is not None:
            skips[-1] = self.gate(skips[-1], rgb)
        for rise, skip in zip(self.decoder, skips, strict=True):
            features = rise(features, skip)
        return functional.pixel_shuffle(self.head(features), 2 * self.head.stride[0])

    @torch.no_grad()
    def folded(self) -> "FissuraNet":
        """One class's logits sixteen at a time, as a CPU takes no less time over four."""
        if self.head.out_channels != 4:
            return self
        quarters, twin = self.head.weight.reshape(2, 2, -1, 3, 3), deepcopy(self)
        kernels = [
            functional.pad(quarters[y % 2, x % 2], (x // 2, 1 - x // 2, y // 2, 1 - y // 2))
            for y in range(4)
            for x in range(4)
        ]
        biases = self.head.get_parameter("bias").view(2, 2).repeat(2, 2).flatten()
        twin.head = nn.Conv2d(self.head.in_channels, 16, 4, 2, 1, device="meta")
        twin.head.load_state_dict({"weight": torch.stack(kernels), "bias": biases}, assign=True)
        return twin
