"""SHARP-Net: a feature pyramid of separable inception blocks, gated by Haar responses.

Alshawi et al., "SHARP-Net: A Refined Pyramid Network for Deficiency Segmentation in Culverts and
Sewer Pipes", arXiv:2408.08879, 2024.
"""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from fissura.models.blocks import separable
from fissura.models.haar_gate import HaarGate
from fissura.models.options import SharpOptions

_BRANCH_WIDTHS = ((22, 21, 21), (44, 42, 42), (86, 85, 85), (171, 171, 170), (342, 341, 341))
_PYRAMID_WIDTH = 128


class Inception(nn.Module):
    def __init__(self, inputs: int, widths: tuple[int, int, int]) -> None:
        super().__init__()
        self.branches = nn.ModuleList(
            nn.Sequential(
                separable(inputs, width, kernel),
                nn.ReLU(),
                separable(width, width, kernel),
                nn.ReLU(),
            )
            for width, kernel in zip(widths, (3, 5), strict=False)
        )
        self.branches.append(nn.Sequential(nn.MaxPool2d(3, 1, 1), nn.Conv2d(inputs, widths[2], 1)))

    def forward(self, features: Tensor) -> Tensor:
        return torch.cat([branch(features) for branch in self.branches], 1)


class SharpNet(nn.Module):
    def __init__(self, outputs: int, options: SharpOptions, haar_kernels: Sequence[str]) -> None:
        super().__init__()
        widths = [sum(level) for level in _BRANCH_WIDTHS]
        self.encoder = nn.ModuleList(map(Inception, [3, *widths], _BRANCH_WIDTHS))
        self.gate = HaarGate(widths[1], haar_kernels) if haar_kernels else None
        self.laterals = nn.ModuleList(
            nn.Sequential(
                separable(width, _PYRAMID_WIDTH, 1),
                nn.BatchNorm2d(_PYRAMID_WIDTH, eps=1e-3),
                nn.ReLU(),
            )
            for width in widths[:0:-1]
        )
        self.heads = nn.ModuleList(separable(_PYRAMID_WIDTH, outputs, 3) for _ in self.laterals)
        self.head = separable(outputs, outputs, 3)
        for layer in self.modules():
            if isinstance(layer, nn.Conv2d):
                _initialise(layer, options.init)

    def forward(self, rgb: Tensor) -> Tensor:
        levels = [self.encoder[0](rgb)]  # then strides 2, 4, 8, 16
        for block in self.encoder[1:]:
            levels.append(block(functional.max_pool2d(levels[-1], 2)))
            if len(levels) == 2 and self.gate is not None:
                levels[1] = self.gate(levels[1], rgb)
        merged = votes = None
        for level, lateral, head in zip(levels[:0:-1], self.laterals, self.heads, strict=True):
            merged = _added(lateral(level), merged)
            votes = _added(head(merged).float().softmax(1), votes)
        logits: Tensor = self.head(_doubled(votes))
        return logits


def _doubled(features: Any) -> Tensor:
    return functional.interpolate(features, scale_factor=2.0)


def _added(fine: Tensor, coarse: Tensor | None) -> Tensor:
    return fine if coarse is None else fine + _doubled(coarse)


def _initialise(layer: nn.Conv2d, scheme: str) -> None:
    """Glorot is Keras's default. With no normalisation it lets the signal die out; He does not."""
    if scheme == "glorot":
        nn.init.xavier_uniform_(layer.weight)
    else:
        nn.init.kaiming_uniform_(
            layer.weight, nonlinearity="linear" if layer.bias is None else "relu"
        )
    if layer.bias is not None:
        nn.init.zeros_(layer.bias)
