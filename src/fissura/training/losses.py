"""Losses for masks in which nearly every pixel is background."""

import torch
from torch import Tensor
from torch.nn import functional

from fissura.corpus.model import IGNORED

_PIXELS = (0, 2, 3)


def bce_dice(logits: Tensor, masks: Tensor, class_weights: Tensor) -> Tensor:
    """Cross-entropy plus Dice for each class against the rest, pooled over the batch."""
    numbers = torch.arange(1, logits.shape[1] + 1, device=masks.device).view(1, -1, 1, 1)
    truth = (masks[:, None] == numbers).float()
    counted = (masks[:, None] != IGNORED).float()
    logits = logits.float().contiguous()
    entropy = functional.binary_cross_entropy_with_logits(logits, truth, counted, reduction="none")
    probability = logits.sigmoid() * counted
    true_pixels = truth.sum(_PIXELS)
    overlap = (probability * truth).sum(_PIXELS)
    dice = 1 - (2 * overlap + 1) / (probability.sum(_PIXELS) + true_pixels + 1)
    # With nothing to overlap, Dice says nothing about a class.
    per_class = entropy.sum(_PIXELS) / counted.sum().clamp(min=1) + dice * (true_pixels > 0)
    return (per_class * class_weights).mean()
