"""Maps at several strides: making them, and passing what each sees to the others."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional

from fissura.models.detectors.library import Conv


def up(features: Tensor) -> Tensor:
    return functional.interpolate(features, scale_factor=2.0)


def down(width: int) -> nn.Module:
    halving: nn.Module = Conv(width, width, 3, 2)
    return halving


class Backbone(nn.Module):
    def __init__(self, stem: nn.Module, stages: Sequence[nn.Module]) -> None:
        super().__init__()
        self.stem, self.stages = stem, nn.ModuleList(stages)

    def forward(self, rgb: Tensor) -> list[Tensor]:
        maps = [self.stem(rgb)]
        for stage in self.stages:
            maps.append(stage(maps[-1]))
        return maps[1:]


class PathAggregation(nn.Module):
    """From coarse to fine and back (Liu et al., 2018). `block` takes its widths in and out."""

    def __init__(
        self,
        widths: Sequence[int],
        block: Callable[[int, int], nn.Module],
        outputs: Sequence[int] | None = None,
    ) -> None:
        super().__init__()
        outputs = outputs or widths
        self.descending = nn.ModuleList(
            block(width + coarser, output)
            for width, (output, coarser) in zip(widths, pairwise(outputs), strict=False)
        )
        self.downs = nn.ModuleList(down(width) for width in outputs[:-1])
        self.ascending = nn.ModuleList(block(finer + own, own) for finer, own in pairwise(outputs))

    def forward(self, maps: Sequence[Tensor]) -> list[Tensor]:
        levels = list(maps)
        for level in reversed(range(len(levels) - 1)):
            levels[level] = self.descending[level](
                torch.cat([up(levels[level + 1]), levels[level]], 1)
            )
        for level, (halve, block) in enumerate(zip(self.downs, self.ascending, strict=True)):
            levels[level + 1] = block(torch.cat([halve(levels[level]), levels[level + 1]], 1))
        return levels
