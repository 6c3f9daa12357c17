"""A network with all that one step of learning needs."""

import ctypes
import logging
import math
import platform

import torch
from torch import Tensor, nn

from fissura.errors import FissuraError
from fissura.models import catalogue
from fissura.models.pretrained import load_encoder, weights_file
from fissura.runtime.bundle import Manifest
from fissura.runtime.torch_backend import as_input, best_device, build_network, has_native_bf16
from fissura.training.batches import Batch
from fissura.training.losses import Loss
from fissura.training.options import ModelOptions, TrainingOptions
from fissura.training.plan import Plan

log = logging.getLogger(__name__)


class Learner:
    def __init__(self, manifest: Manifest, plan: Plan, options: TrainingOptions) -> None:
        self.options, self.device = options, _device(options)
        self.bf16 = options.bf16 and has_native_bf16(self.device)
        torch.manual_seed(options.seed)
        self.network: nn.Module = build_network(manifest).to(
            self.device, memory_format=torch.channels_last
        )  # type: ignore[call-overload]
        self._optimiser = torch.optim.AdamW(
            self.network.parameters(),
            betas=(options.beta1, 0.999),
            weight_decay=options.weight_decay,
            fused=True,
        )
        softmax = catalogue.ARCHITECTURES[manifest.architecture].softmax
        weights, background = list(plan.class_weights.values()), plan.background_weight
        if softmax:
            weights = [weight * options.positive_weight for weight in weights]
        else:
            background /= options.positive_weight  # its class weights cover Dice as well
        self._loss = Loss(options.loss, softmax, weights, background).to(self.device)
        self._frozen_until: dict[str, float] = {}
        _keep_freed_memory()

    def start_from(self, model: ModelOptions) -> None:
        """Load the encoder's pretrained weights. Only those are ever frozen."""
        published = catalogue.encoder_weights(model.name, model.options)
        if model.pretrained is False:
            hint = f"; model.pretrained=true would start from {published}" if published else ""
            log.info("%s trains from scratch%s.", catalogue.resolve(model.name), hint)
            return
        source = published if model.pretrained is True else model.pretrained
        if source is None:
            raise FissuraError(
                f"{model.name} has no published weights. Name a file, or set "
                "model.pretrained=false."
            )
        encoder = self.network.get_submodule("encoder")
        load_encoder(encoder, weights_file(source))
        thaw, parts = self.options.thaw, dict(encoder.named_children())
        for name in thaw.keys() - {"rest", *parts}:
            raise FissuraError(
                f"training.thaw names '{name}'. The encoder has: rest, {', '.join(parts)}."
            )
        self._frozen_until = {
            name: until for name in parts if (until := thaw.get(name, thaw.get("rest")))
        }

    def step(self, batch: Batch, spent: float) -> Tensor:
        """`spent` is the share of the budget used so far. Returns the loss."""
        for group in self._optimiser.param_groups:
            group["lr"] = learning_rate(self.options, spent)
        for name, until in list(self._frozen_until.items()):
            # In evaluation mode its normalisation statistics stand still too.
            self.network.get_submodule(f"encoder.{name}").train(spent >= until).requires_grad_(
                spent >= until
            )
            if spent >= until:
                del self._frozen_until[name]
        with torch.autocast(self.device.type, torch.bfloat16, self.bf16):
            logits = self.network(as_input(batch.images, self.device))
        loss: Tensor = self._loss(logits, torch.from_numpy(batch.masks).to(self.device))
        self._optimiser.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        self._optimiser.step()
        return loss.detach()


def learning_rate(options: TrainingOptions, spent: float) -> float:
    if spent < options.warm_up:
        return options.learning_rate * spent / options.warm_up
    past = min(1.0, (spent - options.warm_up) / (1 - options.warm_up))
    left = {"linear": 1 - past, "cosine": (1 + math.cos(math.pi * past)) / 2, "constant": 1}
    floor = options.final_rate_share
    return options.learning_rate * (floor + (1 - floor) * left[options.schedule])


def _device(options: TrainingOptions) -> torch.device:
    if options.device == "cuda" and not torch.cuda.is_available():
        raise FissuraError("training.device is cuda, but no CUDA device is usable. Set it to auto.")
    return best_device() if options.device == "auto" else torch.device(options.device)


def _keep_freed_memory() -> None:
    """Stop glibc returning large blocks to the system, which costs page faults at every step."""
    if platform.libc_ver()[0] == "glibc":
        trim_threshold, mmap_threshold = -1, -3
        ctypes.CDLL(None).mallopt(trim_threshold, 2**29)
        ctypes.CDLL(None).mallopt(mmap_threshold, 2**28)
