"""HAIS-SegFormer: SegFormer-B0 with three small modules on its fused map.

"HAIS-SegFormer: A Lightweight Underwater Crack Segmentation Network Based on Hybrid Attention and
Feature Inhibition", 2026. Encoder and decoder are those of segmentation-models-pytorch (MIT).
"""

from collections import OrderedDict

import segmentation_models_pytorch as smp
import torch
from torch import Tensor, nn

from fissura.models.blocks import Normalise, conv_bn, resize_like
from fissura.models.options import HaisOptions

_WIDTH, _NARROW = 256, 16


class CoordinateAttention(nn.Module):
    """Hou et al., 2021: a gate for each row and one for each column, which keeps lines whole."""

    def __init__(self) -> None:
        super().__init__()
        self.shared = nn.Sequential(
            nn.Conv2d(_WIDTH, _NARROW, 1, bias=False), nn.GroupNorm(8, _NARROW), nn.Hardswish()
        )
        self.rows, self.columns = nn.Conv2d(_NARROW, _WIDTH, 1), nn.Conv2d(_NARROW, _WIDTH, 1)

    def forward(self, features: Tensor) -> Tensor:
        height = features.shape[2]
        means = features.mean(3, keepdim=True), features.mean(2, keepdim=True).transpose(2, 3)
        joint = self.shared(torch.cat(means, 2))  # (B, 16, H + W, 1)
        by_row = torch.sigmoid(self.rows(joint[:, :, :height]))
        by_column = torch.sigmoid(self.columns(joint[:, :, height:].transpose(2, 3)))
        return features * by_row * by_column


class Cbam(nn.Module):
    """Woo et al., 2018: a gate for each channel, then one for each place."""

    def __init__(self) -> None:
        super().__init__()
        self.channels = nn.Sequential(
            nn.Conv2d(_WIDTH, _NARROW, 1, bias=False),
            nn.ReLU(),
            nn.Conv2d(_NARROW, _WIDTH, 1, bias=False),
        )
        self.places = nn.Conv2d(2, 1, 7, padding=3, bias=False)

    def forward(self, features: Tensor) -> Tensor:
        mean, peak = features.mean((2, 3), keepdim=True), features.amax((2, 3), keepdim=True)
        features = features * torch.sigmoid(self.channels(mean) + self.channels(peak))
        summary = torch.cat([features.mean(1, keepdim=True), features.amax(1, keepdim=True)], 1)
        return features * torch.sigmoid(self.places(summary))


class ContextGate(nn.Module):
    """The noise mask as the paper's equation has it, with one output channel."""

    def __init__(self) -> None:
        super().__init__()
        self.context, self.mask = nn.Conv2d(_WIDTH, _WIDTH, 1), nn.Conv2d(_WIDTH, 1, 3, padding=1)

    def forward(self, features: Tensor) -> Tensor:
        mask: Tensor = self.mask(
            torch.relu(features + self.context(features.mean((2, 3), keepdim=True)))
        )
        return mask


class FeatureInhibition(nn.Module):
    """Damps what a learnt mask takes for noise. At strength 0 it changes nothing."""

    def __init__(self, gate: str) -> None:
        super().__init__()
        self.noise = conv_bn(_WIDTH, _WIDTH) if gate == "pointwise" else ContextGate()
        self.strength = nn.Parameter(torch.tensor(0.5))

    def forward(self, features: Tensor) -> Tensor:
        return features * (1 - self.strength * torch.sigmoid(self.noise(features)))


class HaisSegFormer(nn.Module):
    def __init__(self, outputs: int, options: HaisOptions) -> None:
        super().__init__()
        plain = smp.Segformer("mit_b0", encoder_weights=None, decoder_segmentation_channels=_WIDTH)
        self.normalise, self.encoder, self.decoder = Normalise(), plain.encoder, plain.decoder
        modules: OrderedDict[str, nn.Module] = OrderedDict()
        if options.coordinate_attention:
            modules["coordinate_attention"] = CoordinateAttention()
        if options.cbam:
            modules["cbam"] = Cbam()
        if options.inhibition:
            modules["inhibition"] = FeatureInhibition(options.inhibition_gate)
        self.refine = nn.Sequential(modules)
        self.head = nn.Sequential(nn.Dropout2d(0.1), nn.Conv2d(_WIDTH, outputs, 1))

    def forward(self, rgb: Tensor) -> Tensor:
        fused = self.decoder(self.encoder(self.normalise(rgb)))  # (B, 256, H / 4, W / 4)
        return resize_like(self.head(self.refine(fused)).float(), rgb)
