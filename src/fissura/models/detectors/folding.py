"""A detector's form for inference: one plain convolution for each block that trains as several."""

from copy import deepcopy
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.utils.fusion import fuse_conv_bn_eval, fuse_conv_bn_weights

from fissura.models.detectors.library import Conv, RepConv
from fissura.models.detectors.orepa import Orepa


@torch.no_grad()
def folded(network: nn.Module) -> nn.Module:
    """A copy that gives the same answers, without what only trains."""
    return _fold(deepcopy(network).eval()).eval()


def _fold(block: nn.Module) -> nn.Module:
    if isinstance(block, Orepa):
        norm: Any = block.bn
        statistics = norm.running_mean, norm.running_var, norm.eps, norm.weight, norm.bias
        return _plain(*fuse_conv_bn_weights(block.kernel(), None, *statistics))
    if isinstance(block, RepConv):
        return _plain(*block.get_equivalent_kernel_bias())
    if isinstance(block, Conv):
        return nn.Sequential(fuse_conv_bn_eval(block.conv, block.bn), block.act)
    for name, child in block.named_children():
        setattr(block, name, None if name == "auxiliary" else _fold(child))
    return block


def _plain(kernel: Tensor, bias: Tensor) -> nn.Module:
    convolution = nn.Conv2d(kernel.shape[1], kernel.shape[0], 3, padding=1, device=kernel.device)
    convolution.load_state_dict({"weight": kernel, "bias": bias})
    return nn.Sequential(convolution, nn.SiLU())
