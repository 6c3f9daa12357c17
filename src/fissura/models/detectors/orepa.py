"""OREPA: Hu et al., "Online Convolutional Re-parameterization", 2022."""

import math

import torch
from torch import Tensor, nn
from torch.nn import functional

_STARTING_SCALES = (0.25, 0.25, 0.0, 0.5, 1.0, 0.5)
_EXPANSION = 8


class Orepa(nn.Module):
    """Six linear branches, summed into one 3 x 3 kernel before any pixel is touched."""

    frequencies: Tensor

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.plain = _kaiming(outputs, inputs, 3, 3)
        self.averaged = _kaiming(outputs, inputs, 1, 1)
        self.filtered = _kaiming(outputs, inputs, 1, 1)
        self.mixing = nn.Parameter(torch.zeros(inputs, inputs))
        self.after_mixing = _kaiming(outputs, inputs, 3, 3)
        self.pointwise = _kaiming(outputs, inputs, 1, 1)
        self.depthwise = _kaiming(inputs * _EXPANSION, 1, 3, 3)
        self.after_depthwise = _kaiming(outputs, inputs * _EXPANSION, 1, 1)
        self.scales = nn.Parameter(torch.tensor(_STARTING_SCALES)[:, None].repeat(1, outputs))
        self.register_buffer("frequencies", _frequency_prior(outputs), persistent=False)
        self.bn = nn.BatchNorm2d(outputs)

    def kernel(self) -> Tensor:
        outputs, inputs = self.plain.shape[:2]
        branches = (
            self.plain,
            self.averaged.expand_as(self.plain) / 9,
            self.filtered * self.frequencies,
            self.after_mixing + torch.einsum("otyx,ti->oiyx", self.after_mixing, self.mixing),
            functional.pad(self.pointwise, (1, 1, 1, 1)),
            torch.einsum(
                "oie,ieyx->oiyx",
                self.after_depthwise.reshape(outputs, inputs, _EXPANSION),
                self.depthwise.reshape(inputs, _EXPANSION, 3, 3),
            ),
        )
        return (torch.stack(branches) * self.scales[..., None, None, None]).sum(0)

    def forward(self, features: Tensor) -> Tensor:
        with torch.autocast(features.device.type, enabled=False):
            kernel = self.kernel()
        return functional.silu(self.bn(functional.conv2d(features, kernel, padding=1)))


def _kaiming(*shape: int) -> nn.Parameter:
    return nn.Parameter(nn.init.kaiming_uniform_(torch.empty(shape), a=math.sqrt(5)))


def _frequency_prior(outputs: int) -> Tensor:
    """Cosines down the kernel for the first half of the channels, and across it for the rest."""
    half, taps = outputs // 2, torch.arange(3) + 0.5
    waves = torch.cos(math.pi * taps * (torch.arange(outputs - half)[:, None] + 1) / 3)
    down, across = waves[:half, :, None].expand(-1, 3, 3), waves[:, None].expand(-1, 3, 3)
    return torch.cat([down, across])[:, None]
