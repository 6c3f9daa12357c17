"""SHARP-Net's injection gate, which other networks can take too."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from fissura.features.haar import KERNELS
from fissura.models.blocks import separable


class HaarResponses(nn.Module):
    """A fixed layer, so that it sees each image as augmented and is part of every export."""

    bank: Tensor
    luma: Tensor

    def __init__(self, names: Sequence[str]) -> None:
        super().__init__()
        kernels = [torch.from_numpy(KERNELS[name]) for name in names]
        height, width = (max(kernel.shape[axis] for kernel in kernels) for axis in (0, 1))
        centred = [
            functional.pad(k, [(width - k.shape[1]) // 2] * 2 + [(height - k.shape[0]) // 2] * 2)
            for k in kernels
        ]
        self.register_buffer("bank", torch.stack(centred)[:, None].to(torch.get_default_device()))
        self.register_buffer("luma", torch.tensor([0.299, 0.587, 0.114]).view(1, 3, 1, 1))
        self._border = width // 2, width // 2 - 1, height // 2, height // 2 - 1

    def forward(self, rgb: Tensor) -> Tensor:
        """RGB in [0, 1] to (B, kernels, H / 2, W / 2)."""
        grey = functional.pad((rgb * self.luma).sum(1, keepdim=True), self._border, "reflect")
        return functional.avg_pool2d(functional.conv2d(grey, self.bank).abs(), 2)


class HaarGate(nn.Module):
    """Scales a map at stride 2 by what it and the Haar responses say together."""

    def __init__(self, width: int, names: Sequence[str]) -> None:
        super().__init__()
        self.responses = HaarResponses(names)
        self.project = separable(width, len(names), 1)
        self.weigh = nn.Conv2d(len(names), 1, 1)

    def forward(self, features: Tensor, rgb: Tensor) -> Tensor:
        joint = functional.leaky_relu(self.project(features) + self.responses(rgb), 0.3)
        return features * torch.sigmoid(self.weigh(joint))
