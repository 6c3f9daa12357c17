"""What all detectors have in common: a grid of cells at each of several strides.

Each cell scores every class, and gives its distance to the four sides of a box.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn

from fissura.models.detectors.library import Conv

BINS = 16  # a distance is a distribution over this many cells


class Level(NamedTuple):
    sides: Tensor  # (B, 4 * bins, H, W)
    scores: Tensor  # (B, classes, H, W), as logits


class Detector(nn.Module):
    """Gives the levels of each head, finest first. Any head after the first only trains."""

    strides: tuple[int, ...] = (8, 16, 32)
    bins = BINS
    focal_eiou = False

    def forward(self, rgb: Tensor) -> list[list[Level]]:
        raise NotImplementedError


class YoloHead(nn.Module):
    def __init__(
        self, widths: Sequence[int], strides: Sequence[int], classes: int, box_groups: int = 1
    ) -> None:
        super().__init__()
        box_width, class_width = max(4 * BINS, widths[0] // 4), max(widths[0], min(classes, 100))
        self.sides = nn.ModuleList(
            _branch(width, box_width, 4 * BINS, 1.0, box_groups) for width in widths
        )
        self.scores = nn.ModuleList(
            _branch(width, class_width, classes, rare_logit(classes, stride))
            for width, stride in zip(widths, strides, strict=True)
        )

    def forward(self, maps: Sequence[Tensor]) -> list[Level]:
        return [
            Level(sides(features), scores(features))
            for features, sides, scores in zip(maps, self.sides, self.scores, strict=True)
        ]


def rare_logit(classes: int, stride: int) -> float:
    """The score of a cell if an image of 640 px holds five objects."""
    return math.log(5 / classes / (640 / stride) ** 2)


def _branch(inputs: int, width: int, outputs: int, bias: float, groups: int = 1) -> nn.Sequential:
    last = nn.Conv2d(width, outputs, 1, groups=groups)
    nn.init.constant_(last.get_parameter("bias"), bias)
    return nn.Sequential(Conv(inputs, width, 3), Conv(width, width, 3, g=groups), last)


class Cells(nn.Module):
    """A detector's answer as (B, 4 + classes, cells): four distances in pixels, then probabilities.

    Cells come level by level and row by row. Their places are left for the caller to add, since
    bf16 cannot hold a coordinate to the pixel.
    """

    def __init__(self, network: Detector) -> None:
        super().__init__()
        self.network = network

    def forward(self, rgb: Tensor) -> Tensor:
        levels, bins = [], self.network.bins
        for (sides, scores), stride in zip(self.network(rgb)[0], self.network.strides, strict=True):
            distances = sides.float().flatten(2)
            if bins > 1:
                shares = distances.reshape(sides.shape[0], 4, bins, -1).softmax(2)
                distances = (shares * torch.arange(bins, device=rgb.device)[:, None]).sum(2)
            levels.append(torch.cat([distances * stride, scores.float().flatten(2).sigmoid()], 1))
        return torch.cat(levels, 2)
