"""Losses for masks in which nearly every pixel is background."""

import torch
from torch import Tensor, nn

from fissura.corpus.model import IGNORED

_PIXELS = (0, 2, 3)
_FOCAL_FACTOR = 0.5
_CELL_PX = 8


class Loss(nn.Module):
    """`ce`, `ce_dice` or `dice_focal`, pooled over the batch. Ignored pixels take no part."""

    weights: Tensor

    def __init__(
        self, kind: str, softmax: bool, class_weights: list[float], background_weight: float
    ) -> None:
        super().__init__()
        self.kind, self.softmax, self.background_weight = kind, softmax, background_weight
        self.register_buffer("weights", torch.tensor([background_weight] * softmax + class_weights))

    def forward(self, logits: Tensor, masks: Tensor) -> Tensor:
        numbers = torch.arange(logits.shape[1], device=masks.device) + (not self.softmax)
        truth = (masks[:, None] == numbers.view(1, -1, 1, 1)).float()
        counted = (masks[:, None] != IGNORED).float()
        logits = logits.float().contiguous()
        terms = self._categorical if self.softmax else self._binary
        pixel_term, dice = terms(logits, truth, counted)
        return pixel_term / counted.sum().clamp(min=1) + dice * (self.kind != "ce")

    def false_alarms(self, logits: Tensor, masks: Tensor) -> Tensor:
        """(images, classes): the cells in which it is seen although nothing is labelled near."""
        odds = logits[:, 1:] - logits[:, :1] if self.softmax else logits
        seen = nn.functional.max_pool2d(odds.float(), _CELL_PX) > 0
        labelled = nn.functional.max_pool2d(masks[:, None].float(), _CELL_PX)
        return (seen & (nn.functional.max_pool2d(labelled, 3, 1, 1) == 0)).sum((2, 3))

    def _categorical(self, logits: Tensor, truth: Tensor, counted: Tensor) -> tuple[Tensor, Tensor]:
        """As HAIS-SegFormer has it: weights on the pixel term, and background within Dice."""
        log_probability = logits.log_softmax(1)
        probability = log_probability.exp() * counted
        surprise = self._focused(-log_probability * truth, 1 - probability)
        return (surprise.sum(_PIXELS) * self.weights).sum(), _dice(probability, truth, 1e-5).mean()

    def _binary(self, logits: Tensor, truth: Tensor, counted: Tensor) -> tuple[Tensor, Tensor]:
        """Each class against the rest, and weighted as a whole."""
        probability = logits.sigmoid() * counted
        surprise = nn.functional.binary_cross_entropy_with_logits(
            logits, truth, counted, reduction="none"
        )
        if self.background_weight != 1:
            surprise = surprise * (truth + (1 - truth) * self.background_weight)
        if self.kind == "dice_focal":
            surprise = self._focused(surprise, truth - probability)
        # With nothing to overlap, Dice says nothing about a class.
        dice = _dice(probability, truth, 1) * (truth.sum(_PIXELS) > 0)
        return (surprise.sum(_PIXELS) * self.weights).mean(), (dice * self.weights).mean()

    def _focused(self, surprise: Tensor, error: Tensor) -> Tensor:
        return _FOCAL_FACTOR * error.square() * surprise if self.kind == "dice_focal" else surprise


def _dice(probability: Tensor, truth: Tensor, smoothing: float) -> Tensor:
    overlap = (probability * truth).sum(_PIXELS)
    return 1 - (2 * overlap + smoothing) / (
        probability.sum(_PIXELS) + truth.sum(_PIXELS) + smoothing
    )
