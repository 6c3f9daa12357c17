"""Muon (Jordan et al., 2024) for convolutions' kernels, and AdamW for the rest."""

import torch
from torch import Tensor, nn

from fissura.models.detectors.library import muon_update

_STEP_SIZE = 0.2  # root mean square, which is AdamW's usual one, so one learning rate suits both
_NARROWEST = 8


class Muon(torch.optim.AdamW):
    def __init__(self, network: nn.Module, beta1: float, weight_decay: float) -> None:
        def is_kernel(tensor: Tensor) -> bool:
            return tensor.ndim in (2, 4) and min(tensor.shape[:2]) >= _NARROWEST

        rest = [tensor for tensor in network.parameters() if not is_kernel(tensor)]
        super().__init__(rest, betas=(beta1, 0.999), weight_decay=weight_decay, fused=True)
        self._momenta = {t: torch.zeros_like(t) for t in network.parameters() if is_kernel(t)}

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        super().step()
        rate, decay = (self.param_groups[0][key] for key in ("lr", "weight_decay"))
        gradients = {kernel: kernel.grad for kernel in self._momenta if kernel.grad is not None}
        momenta = [self._momenta[kernel] for kernel in gradients]
        for kernel, update in zip(
            gradients, muon_update(list(gradients.values()), momenta), strict=True
        ):
            size = float(update.norm()) / update.numel() ** 0.5 + 1e-12
            kernel.mul_(1 - rate * decay).add_(update, alpha=-rate * _STEP_SIZE / size)
            kernel.grad = None
