"""fissura_det: an ImageNet encoder under a narrow neck, which learns in minutes on a CPU."""

from collections.abc import Sequence

import timm
import torch
from torch import Tensor, nn
from torch.nn import functional

from fissura.models.blocks import Normalise, conv_bn, conv_bn_relu
from fissura.models.detectors.head import BINS, Detector, Level, rare_logit
from fissura.models.detectors.pyramid import up
from fissura.models.options import DetOptions

_WIDTH = 64


class Context(nn.Module):
    """Pools over wider and wider windows, since one crack may span the image."""

    def __init__(self) -> None:
        super().__init__()
        self.mix = conv_bn_relu(4 * _WIDTH, _WIDTH, 1)

    def forward(self, features: Tensor) -> Tensor:
        pooled = [features]
        for _ in range(3):
            pooled.append(functional.max_pool2d(pooled[-1], 5, 1, 2))
        mixed: Tensor = self.mix(torch.cat(pooled, 1))
        return mixed


class FissuraDet(Detector):
    def __init__(self, classes: int, options: DetOptions) -> None:
        super().__init__()
        self.normalise = Normalise()
        self.encoder = timm.create_model(options.encoder, features_only=True, out_indices=(2, 3, 4))
        widths: Sequence[int] = self.encoder.feature_info.channels()  # type: ignore[union-attr, operator]
        if options.encoder.startswith("mobilenet"):
            # Its last block only widens the map for a classifier.
            self.encoder.get_submodule("blocks")[-1] = nn.Identity()  # type: ignore[operator]
            widths = [*widths[:-1], 160]
        self.narrow = nn.ModuleList(conv_bn(width, _WIDTH) for width in widths)
        self.context = Context()
        self.descending = nn.ModuleList(conv_bn_relu(_WIDTH, _WIDTH) for _ in range(2))
        self.halve = nn.ModuleList(conv_bn(_WIDTH, _WIDTH, 3, 2) for _ in range(2))
        self.ascending = nn.ModuleList(conv_bn_relu(_WIDTH, _WIDTH) for _ in range(2))
        self.sides = nn.ModuleList(_branch(4 * BINS, 1.0) for _ in self.strides)
        self.scores = nn.ModuleList(_branch(classes, rare_logit(classes, s)) for s in self.strides)

    def forward(self, rgb: Tensor) -> list[list[Level]]:
        maps = self.encoder(self.normalise(rgb))
        levels = [narrow(features) for narrow, features in zip(self.narrow, maps, strict=True)]
        levels[2] = self.context(levels[2])
        for level in (1, 0):
            levels[level] = self.descending[level](levels[level] + up(levels[level + 1]))
        for level in (0, 1):
            joined = levels[level + 1] + self.halve[level](levels[level])
            levels[level + 1] = self.ascending[level](joined)
        branches = zip(levels, self.sides, self.scores, strict=True)
        return [[Level(sides(features), scores(features)) for features, sides, scores in branches]]


def _branch(outputs: int, bias: float) -> nn.Sequential:
    last = nn.Conv2d(_WIDTH, outputs, 1)
    nn.init.constant_(last.get_parameter("bias"), bias)
    return conv_bn_relu(_WIDTH, _WIDTH).append(last)
