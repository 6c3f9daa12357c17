"""YOLOv9 (Wang, Yeh and Liao, 2024) with OREPA: Huang, Liang, Li and Kang, Sensors 24(18), 2024."""

from collections.abc import Sequence

from torch import Tensor, nn
from torch.nn import functional

from fissura.models.detectors.head import Detector, Level, YoloHead
from fissura.models.detectors.library import (
    SPPELAN,
    CBLinear,
    Conv,
    RepConv,
    RepNCSPELAN4,
    initialize_weights,
)
from fissura.models.detectors.orepa import Orepa
from fissura.models.detectors.pyramid import Backbone, PathAggregation, down
from fissura.models.options import OrepaOptions

_BOX_GROUPS = 4


def _gelan(inputs: int, outputs: int, inner: int | None = None) -> nn.Module:
    block: nn.Module = RepNCSPELAN4(inputs, outputs, inner or outputs, (inner or outputs) // 2)
    return block


def _backbone(unit: int) -> Backbone:
    """`unit` is the stem's width, 64 in the paper."""
    return Backbone(
        Conv(3, unit, 3, 2),
        [
            nn.Sequential(Conv(unit, 2 * unit, 3, 2), _gelan(2 * unit, 4 * unit, 2 * unit)),
            nn.Sequential(down(4 * unit), _gelan(4 * unit, 8 * unit, 4 * unit)),
            *(nn.Sequential(down(8 * unit), _gelan(8 * unit, 8 * unit)) for _ in range(2)),
        ],
    )


class Auxiliary(nn.Module):
    """A second backbone and head, fed by the main backbone so as to send gradients into it."""

    def __init__(self, unit: int, classes: int) -> None:
        super().__init__()
        widths = [4 * unit, 8 * unit, 8 * unit]
        self.backbone = _backbone(unit)
        self.taps = nn.ModuleList(CBLinear(8 * unit, widths[:count]) for count in (1, 2, 3))
        self.head = YoloHead([8 * unit] * 3, Detector.strides, classes, _BOX_GROUPS)

    def forward(self, rgb: Tensor, main: Sequence[Tensor]) -> list[Level]:
        pieces = [tap(features) for tap, features in zip(self.taps, main, strict=True)]
        first, *stages = self.backbone.stages
        maps = [first(self.backbone.stem(rgb))]
        for level, stage in enumerate(stages):
            halve, gelan = stage.children()
            features = halve(maps[-1])
            for own in pieces[level:]:
                features = features + functional.interpolate(own[level], features.shape[2:])
            maps.append(gelan(features))
        levels: list[Level] = self.head(maps[1:])
        return levels


class YoloV9(Detector):
    def __init__(self, classes: int, options: OrepaOptions) -> None:
        super().__init__()
        unit = round(64 * options.width)
        outputs = [4 * unit, 8 * unit, 8 * unit]
        self.encoder = _backbone(unit)
        self.pool = SPPELAN(8 * unit, 8 * unit, 4 * unit)
        self.neck = PathAggregation([8 * unit] * 3, _gelan, outputs)
        self.head = YoloHead(outputs, self.strides, classes, _BOX_GROUPS)
        self.auxiliary = Auxiliary(unit, classes) if options.auxiliary else None
        for name, block in list(self.named_modules()):
            if options.orepa and isinstance(block, RepConv):
                self.set_submodule(name, Orepa(block.c1, block.c2))
        initialize_weights(self)

    def forward(self, rgb: Tensor) -> list[list[Level]]:
        maps = self.encoder(rgb)[1:]
        heads = [self.head(self.neck([*maps[:-1], self.pool(maps[-1])]))]
        if self.training and self.auxiliary is not None:
            heads.append(self.auxiliary(rgb, maps))
        return heads
