"""How large a network is, and how much it computes."""

import torch
from torch import nn
from torch.utils.flop_counter import FlopCounterMode


def parameter_count(network: nn.Module) -> int:
    return sum(tensor.numel() for tensor in network.parameters())


def gflops(network: nn.Module, side_px: int) -> float:
    """Of convolutions and matrix products on one square image. A multiply-add is two FLOPs."""
    # Tensors on the meta device have shapes and no values, so nothing is computed.
    shapes = {
        name: t.to("meta") for name, t in (*network.named_parameters(), *network.named_buffers())
    }
    with FlopCounterMode(display=False) as counter:
        torch.func.functional_call(
            network, shapes, torch.empty(1, 3, side_px, side_px, device="meta")
        )
    return float(counter.get_total_flops() / 1e9)
