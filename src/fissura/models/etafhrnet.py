"""ETAFHrNet: HRNet with an axial transformer on its finest branch and a learnt fusion of scales.

Tan et al., "ETAFHrNet: A Transformer-Based Multi-Scale Network for Asymmetric Pavement Crack
Segmentation", Applied Sciences 15(11), 2025. The backbone is timm's (Apache-2.0). The paper gives
no dimensions, so all of them are ours.
"""

import math

import timm
import torch
from torch import Tensor, nn
from torch.nn import functional

from fissura.models.blocks import Normalise, conv_bn_relu, resize_like
from fissura.models.options import EtafOptions

_ACROSS, _ALONG = 4, 16  # a window's sides
_HEADS = 2


class AxialAttention(nn.Module):
    """Self-attention within windows that are long in the last axis."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.position = nn.Parameter(0.02 * torch.randn(1, width, 1, 64))
        self.norm = nn.LayerNorm(width)
        self.query_key_value, self.out = nn.Linear(width, 3 * width), nn.Linear(width, width)

    def forward(self, features: Tensor) -> Tensor:
        """The height must be a multiple of 4, as it is for images whose sides are of 32."""
        batch, width, height, length = features.shape
        features = features + resize_like(self.position, features[:, :, :1])
        spare = (length + _ALONG - 1) // _ALONG * _ALONG - length
        tokens = self._windows(functional.pad(features, (0, spare)))  # (windows, 64, width)
        is_real = self._windows(functional.pad(torch.ones_like(features[:, :1]), (0, spare)))
        triple = self.query_key_value(self.norm(tokens)).reshape(
            -1, _ACROSS * _ALONG, 3, _HEADS, self.out.in_features // _HEADS
        )
        query, key, value = triple.permute(2, 0, 3, 1, 4).unbind(0)
        scores = query @ key.transpose(2, 3) / math.sqrt(self.out.in_features // _HEADS)
        weights = (scores + 1e4 * (is_real.transpose(1, 2)[:, None] - 1)).softmax(3)
        tokens = tokens + self.out((weights @ value).transpose(1, 2).flatten(2))
        grid: Tensor = tokens.reshape(batch, height // _ACROSS, -1, _ACROSS, _ALONG, width)
        return grid.permute(0, 5, 1, 3, 2, 4).reshape(batch, width, height, -1)[..., :length]

    @staticmethod
    def _windows(features: Tensor) -> Tensor:
        batch, width, height, _ = features.shape
        grid = features.reshape(batch, width, height // _ACROSS, _ACROSS, -1, _ALONG)
        return grid.permute(0, 2, 4, 3, 5, 1).reshape(-1, _ACROSS * _ALONG, width)


class Ehat(nn.Module):
    """The efficient hybrid attention transformer."""

    def __init__(self, width: int) -> None:
        super().__init__()
        inner = max(16, 8 * math.ceil(width / 16))
        self.narrow = nn.Conv2d(width, inner, 1)
        self.horizontal, self.vertical = AxialAttention(inner // 2), AxialAttention(inner // 2)
        self.row = nn.Conv2d(inner, inner, (1, 7), padding=(0, 3), groups=inner)
        self.column = nn.Conv2d(inner, inner, (7, 1), padding=(3, 0), groups=inner)
        self.mlp = nn.Sequential(
            nn.LayerNorm(inner), nn.Linear(inner, 4 * inner), nn.GELU(), nn.Linear(4 * inner, inner)
        )
        self.local = nn.Conv2d(inner, inner, 3, padding=1)
        self.widen = nn.Conv2d(inner, width, 1)
        for tensor in self.widen.parameters():
            nn.init.zeros_(tensor)  # so that pretrained features pass unharmed at first

    def forward(self, features: Tensor) -> Tensor:
        halved = functional.interpolate(self.narrow(features), scale_factor=0.5, mode="bilinear")
        half = self.row.in_channels // 2
        down = self.vertical(halved[:, half:].transpose(2, 3)).transpose(2, 3)
        axial = torch.cat([self.horizontal(halved[:, :half]), down], 1)
        enhanced = axial + self.row(axial) + self.column(axial)
        hybrid = self.mlp(enhanced.permute(0, 2, 3, 1)).permute(0, 3, 1, 2) + self.local(enhanced)
        widened: Tensor = self.widen(resize_like(hybrid, features))
        return features + widened


class Csham(nn.Module):
    """The cross-scale hybrid attention module: a weight for each scale, then a gate by axis."""

    def __init__(self, branch_widths: list[int], width: int) -> None:
        super().__init__()
        self.project = nn.ModuleList(conv_bn_relu(own, width, 1) for own in branch_widths)
        self.weigh = nn.Sequential(
            nn.Linear(width, width // 4),
            nn.ReLU(),
            nn.Linear(width // 4, len(branch_widths)),
            nn.Softmax(1),
        )
        self.row = nn.Conv2d(width, width, (1, 7), padding=(0, 3))
        self.column = nn.Conv2d(width, width, (7, 1), padding=(3, 0))

    def forward(self, branches: list[Tensor]) -> Tensor:
        scales = [project(branch) for project, branch in zip(self.project, branches, strict=True)]
        scales[1:] = [resize_like(scale, scales[0]) for scale in scales[1:]]
        weights = self.weigh(torch.stack([scale.mean((2, 3)) for scale in scales]).mean(0))
        weights = weights.to(scales[0].dtype)[..., None, None, None]  # (B, scales, 1, 1, 1)
        fused = scales[0] * weights[:, 0]
        for index, scale in enumerate(scales[1:], 1):
            fused = fused + scale * weights[:, index]
        gated: Tensor = fused * torch.sigmoid(self.row(fused)) * torch.sigmoid(self.column(fused))
        return gated


class EtafHrNet(nn.Module):
    """With both modules off this is plain HRNet."""

    def __init__(self, outputs: int, options: EtafOptions) -> None:
        super().__init__()
        widths = [options.width * 2**branch for branch in range(4)]
        self.normalise = Normalise()
        self.encoder = timm.create_model(
            f"hrnet_w{options.width}",
            features_only=True,
            feature_location="",
            out_indices=(1, 2, 3, 4),
        )
        self.ehat = Ehat(options.width) if options.ehat else nn.Identity()
        self.csham = Csham(widths, options.fusion_width) if options.csham else None
        fused = options.fusion_width if options.csham else sum(widths)
        self.head = conv_bn_relu(fused, fused, 1).append(nn.Conv2d(fused, outputs, 1))

    def forward(self, rgb: Tensor) -> Tensor:
        finest, *coarser = self.encoder(self.normalise(rgb))  # strides 4, 8, 16, 32
        finest = self.ehat(finest)
        if self.csham is None:
            fused = torch.cat([finest, *(resize_like(branch, finest) for branch in coarser)], 1)
        else:
            fused = self.csham([finest, *coarser])
        return resize_like(self.head(fused).float(), rgb)
