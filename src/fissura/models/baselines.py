"""The papers' baselines, from segmentation-models-pytorch (MIT)."""

from collections.abc import Sequence
from typing import Any

import segmentation_models_pytorch as smp
import torch
from torch import Tensor, nn

from fissura.models.blocks import Normalise
from fissura.models.haar_gate import HaarGate
from fissura.models.options import NetworkOptions, ResNetOptions, UnetOptions


class Baseline(nn.Module):
    def __init__(self, model: Any, haar_kernels: Sequence[str] = ()) -> None:
        super().__init__()
        self.normalise = Normalise()
        self.encoder = model.encoder
        self.decoder = model.decoder
        self.head = model.segmentation_head
        self.gate = HaarGate(model.encoder.out_channels[1], haar_kernels) if haar_kernels else None

    def forward(self, rgb: Tensor) -> Tensor:
        features = self.encoder(self.normalise(rgb))  # strides 1, 2, 4, ...
        if self.gate is not None:
            features[1] = self.gate(features[1], rgb)
        logits: Tensor = self.head(self.decoder(features))
        return logits


class BinnedMean(nn.Module):
    """Adaptive average pooling as two matrix products, which ONNX can do at any image size."""

    def __init__(self, bins: int) -> None:
        super().__init__()
        self.bins = bins

    def forward(self, features: Tensor) -> Tensor:
        down, across = (self._averaging(side, features) for side in features.shape[2:])
        return down @ features @ across.transpose(0, 1)

    def _averaging(self, side: int, like: Tensor) -> Tensor:
        pixel = torch.arange(side, device=like.device)[None] * self.bins
        start = torch.arange(self.bins, device=like.device)[:, None] * side
        inside = ((pixel + self.bins > start) & (pixel < start + side)).float()
        return (inside / inside.sum(1, keepdim=True)).to(like.dtype)


class PyramidLevel(nn.Sequential):
    """PSPNet's block as the library has it, but for the pooling."""

    def __init__(self, bins: int, convolution: nn.Module) -> None:
        super().__init__(BinnedMean(bins), convolution)

    def forward(self, features: Tensor) -> Tensor:
        pooled = super().forward(features)  # type: ignore[no-untyped-call]
        return nn.functional.interpolate(
            pooled, features.shape[2:], mode="bilinear", align_corners=True
        )


def unet(outputs: int, options: UnetOptions, haar_kernels: Sequence[str]) -> Baseline:
    return Baseline(smp.Unet(options.encoder, encoder_weights=None, classes=outputs), haar_kernels)


def fpn(outputs: int, options: ResNetOptions) -> Baseline:
    return Baseline(smp.FPN(options.encoder, encoder_weights=None, classes=outputs))


def deeplabv3plus(outputs: int, options: ResNetOptions) -> Baseline:
    return Baseline(smp.DeepLabV3Plus(options.encoder, encoder_weights=None, classes=outputs))


def pspnet(outputs: int, options: ResNetOptions) -> Baseline:
    model = smp.PSPNet(options.encoder, encoder_weights=None, classes=outputs)
    pyramid = model.decoder.psp
    pyramid.blocks = nn.ModuleList(PyramidLevel(b.pool_size, b.pool[1]) for b in pyramid.blocks)
    return Baseline(model)


def segformer_b0(outputs: int, options: NetworkOptions) -> Baseline:
    return Baseline(smp.Segformer("mit_b0", encoder_weights=None, classes=outputs))


def segformer_b1(outputs: int, options: NetworkOptions) -> Baseline:
    return Baseline(smp.Segformer("mit_b1", encoder_weights=None, classes=outputs))
