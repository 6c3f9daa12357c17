"""YOLOv8s-UEC: Liang, Zhao and Kang, Applied Sciences 14(19), 8731, 2024.

YOLOv8 with ConvNeXt blocks (Liu et al., 2022) and DAMO-YOLO's Efficient-RepGFPN (Xu et al., 2022),
extended to stride 4. With every switch off it is YOLOv8.
"""

from collections.abc import Sequence
from itertools import pairwise

import torch
from timm.models.convnext import ConvNeXtBlock
from torch import Tensor, nn

from fissura.models.detectors.head import Detector, Level, YoloHead
from fissura.models.detectors.library import SPPELAN, C2f, Conv, RepCSP, initialize_weights
from fissura.models.detectors.pyramid import Backbone, PathAggregation, down, up
from fissura.models.options import UecOptions

_BLOCKS = (1, 2, 2, 1)


class RepGfpn(nn.Module):
    """Each node also takes its finer neighbour in the column before."""

    def __init__(self, widths: Sequence[int]) -> None:
        super().__init__()
        self.from_backbone = nn.ModuleList(down(width) for width in widths[:-1])
        self.from_middle = nn.ModuleList(down(width) for width in widths[1:-1])
        self.from_output = nn.ModuleList(down(width) for width in widths[:-1])
        self.middle = nn.ModuleList(
            RepCSP(sum(widths[max(level - 1, 0) : level + 2]), width)
            for level, width in enumerate(widths)
        )
        self.output = nn.ModuleList(
            RepCSP(width + finer * (2 if level else 1), width)
            for level, (finer, width) in enumerate(pairwise(widths))
        )

    def forward(self, maps: Sequence[Tensor]) -> list[Tensor]:
        middle: list[Tensor] = []
        for level in reversed(range(len(maps))):
            finer = [self.from_backbone[level - 1](maps[level - 1])] if level else []
            joined = torch.cat([maps[level], *finer, *map(up, middle[:1])], 1)
            middle.insert(0, self.middle[level](joined))
        outputs = middle[:1]
        for level, node in enumerate(self.output):
            finer = [self.from_middle[level - 1](middle[level])] if level else []
            below = self.from_output[level](outputs[-1])
            outputs.append(node(torch.cat([middle[level + 1], *finer, below], 1)))
        return outputs


class Uec(Detector):
    def __init__(self, classes: int, options: UecOptions) -> None:
        super().__init__()
        stem, *widths = (round(options.width * full) for full in (64, 128, 256, 512, 1024))
        stages = []
        for inputs, width, count in zip((stem, *widths), widths, _BLOCKS, strict=False):
            mixer = C2f(width, width, count, shortcut=True)
            if options.convnext:
                mixer.m = nn.ModuleList(ConvNeXtBlock(width // 2) for _ in range(count))
            stages.append(nn.Sequential(Conv(inputs, width, 3, 2), mixer))
        stages[-1].append(SPPELAN(widths[-1], widths[-1], widths[-1] // 2))  # which is SPPF
        self.encoder = Backbone(Conv(3, stem, 3, 2), stages)
        self.strides = (4, 8, 16, 32)[not options.p2 :]
        widths = widths[-len(self.strides) :]
        self.neck = RepGfpn(widths) if options.repgfpn else PathAggregation(widths, C2f)
        self.head = YoloHead(widths, self.strides, classes)
        self.focal_eiou = options.focal_eiou
        initialize_weights(self)

    def forward(self, rgb: Tensor) -> list[list[Level]]:
        return [self.head(self.neck(self.encoder(rgb)[-len(self.strides) :]))]
