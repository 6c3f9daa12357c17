"""The training loop for segmenters."""

import ctypes
import math
import platform
import time
from collections.abc import Callable
from contextlib import closing
from copy import deepcopy
from itertools import count
from pathlib import Path
from typing import NamedTuple

import torch
from torch import nn

from fissura.corpus.model import Corpus, Sample
from fissura.errors import FissuraError
from fissura.models import catalogue
from fissura.models.pretrained import hub_file, load_encoder
from fissura.progress import progress
from fissura.provenance import git_commit
from fissura.runtime.bundle import BundleClass, Checkpoint, Manifest
from fissura.runtime.predictor import Predictor
from fissura.runtime.torch_backend import TorchBackend, as_input, best_device, has_native_bf16
from fissura.scoring.counts import choose_thresholds
from fissura.scoring.scorecard import Examiner
from fissura.threads import threaded_map
from fissura.training.batches import Batches
from fissura.training.losses import bce_dice
from fissura.training.options import ModelOptions, TrainingOptions
from fissura.training.plan import Plan

_WARM_UP = 0.03
_CHECKPOINTS = (0.1, 0.25, 0.5, 0.7, 0.85, 1.0)  # shares of the budget
_VALIDATION_PIXELS = 16_000_000
_VALIDATION_TIME_SHARE = 0.1


class Fitted(NamedTuple):
    network: nn.Module  # the best checkpoint on validation, on the CPU
    manifest: Manifest


def fit(
    corpus: Corpus,
    plan: Plan,
    model: ModelOptions,
    options: TrainingOptions,
    on_checkpoint: Callable[[Checkpoint], None] = lambda _: None,
) -> Fitted:
    device = _device(options)
    bf16 = options.bf16 and has_native_bf16(device)
    torch.manual_seed(options.seed)
    manifest = _manifest(corpus, plan, model, options)
    network = _network(model, manifest).to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    optimiser = torch.optim.AdamW(
        network.parameters(), weight_decay=options.weight_decay, fused=True
    )
    weights = torch.tensor(list(plan.class_weights.values()), device=device)
    batches = Batches(corpus, plan, options)
    keeper = _CheckpointKeeper(network, manifest, corpus, bf16)
    budget = _Budget(options, batches.steps_per_epoch)
    _keep_freed_memory()

    # On a CPU the network needs every core, and cropping beside it only gets in its way.
    stream = (
        threaded_map(batches, count()) if device.type == "cuda" else (batches(s) for s in count())
    )
    pending, losses = list(_CHECKPOINTS), []
    with progress("Training") as report, closing(stream):  # type: ignore[type-var]
        for step, batch in enumerate(stream, 1):
            for group in optimiser.param_groups:
                group["lr"] = options.learning_rate * _schedule(
                    budget.spent(step - 0.5, keeper.seconds)
                )
            with torch.autocast(device.type, torch.bfloat16, bf16):
                logits = network(as_input(batch.images, device))
            loss = bce_dice(logits, torch.from_numpy(batch.masks).to(device), weights)
            optimiser.zero_grad()
            loss.backward()  # type: ignore[no-untyped-call]
            optimiser.step()
            losses.append(loss.detach())

            done = budget.spent(step, keeper.seconds)
            if done >= pending[0]:
                pending = [share for share in pending if share > done]
                if not pending or budget.affords(keeper.seconds * (len(manifest.history) + 2)):
                    on_checkpoint(
                        keeper.validate(step, budget.seconds, float(torch.stack(losses).mean()))
                    )
                    losses = []
            report(done, f"step {step}{keeper.remark}")
            if not pending:
                break
    manifest.train_seconds = round(budget.seconds, 3)
    return Fitted(keeper.best_network(), manifest)


class _Budget:
    def __init__(self, options: TrainingOptions, steps_per_epoch: float) -> None:
        self._limit_s = 60 * (options.minutes or 0)
        self._steps = options.steps or math.ceil((options.epochs or 0) * steps_per_epoch)
        self._started = time.perf_counter()

    @property
    def seconds(self) -> float:
        return time.perf_counter() - self._started

    def spent(self, steps: float, reserve_s: float) -> float:
        """The share used. `reserve_s` keeps time back for the last validation."""
        return (self.seconds + reserve_s) / self._limit_s if self._limit_s else steps / self._steps

    def affords(self, validation_s: float) -> bool:
        """Under a count of steps the clock decides nothing, so that a run can be repeated."""
        return not self._limit_s or validation_s <= _VALIDATION_TIME_SHARE * self._limit_s


class _CheckpointKeeper:
    def __init__(self, network: nn.Module, manifest: Manifest, corpus: Corpus, bf16: bool) -> None:
        self._network, self._history = network, manifest.history
        predictor = Predictor(manifest, TorchBackend(network, bf16=bf16))
        self._examiner = Examiner(
            predictor, corpus, _validation_sample(corpus, manifest.working_scale)
        )
        self._best = network.state_dict()
        self.seconds = 0.0  # what the latest validation took
        self.remark = ""

    def validate(self, step: int, seconds: float, loss: float) -> Checkpoint:
        if not math.isfinite(loss):
            raise FissuraError("Training diverged. Lower training.learning_rate.")
        started = time.perf_counter()
        self._network.eval()
        scorecard = self._examiner.score(workers=1)
        self._network.train()
        f1 = scorecard.f1(choose_thresholds(scorecard.counts))
        if all(f1 >= earlier.val_f1 for earlier in self._history):
            self._best = deepcopy(self._network.state_dict())
        self._history.append(Checkpoint(step=step, seconds=round(seconds, 1), loss=loss, val_f1=f1))
        self.seconds = time.perf_counter() - started
        self.remark = f"  loss {loss:.3f}  validation F1 {f1:.3f}"
        return self._history[-1]

    def best_network(self) -> nn.Module:
        self._network.load_state_dict(self._best)
        return self._network.cpu().eval()


def _validation_sample(corpus: Corpus, scale: float) -> list[Sample]:
    """Enough to rank checkpoints. Thresholds are set on the whole split, after export."""
    samples = corpus.split("val")
    pixels = sum(sample.size[0] * sample.size[1] for sample in samples) * scale**2
    by_content = sorted(samples, key=lambda sample: (not sample.shapes, sample.sha256))
    return by_content[:: min(math.ceil(pixels / _VALIDATION_PIXELS), max(1, len(samples) // 3))]


def _schedule(spent: float) -> float:
    return max(0.0, min(spent / _WARM_UP, (1 - spent) / (1 - _WARM_UP)))


def _device(options: TrainingOptions) -> torch.device:
    if options.device == "cuda" and not torch.cuda.is_available():
        raise FissuraError("training.device is cuda, but no CUDA device is usable. Set it to auto.")
    return best_device() if options.device == "auto" else torch.device(options.device)


def _manifest(
    corpus: Corpus, plan: Plan, model: ModelOptions, options: TrainingOptions
) -> Manifest:
    roles = dict(corpus.classes)
    return Manifest(
        architecture=catalogue.resolve(model.name),
        classes=[BundleClass(name=name, role=roles[name]) for name in plan.class_weights],
        working_scale=plan.working_scale,
        synthetic=corpus.synthetic,
        corpus_hash=corpus.hash,
        git_commit=git_commit(),
        parameters={"model": model.model_dump(), "training": options.model_dump()},
    )


def _network(model: ModelOptions, manifest: Manifest) -> nn.Module:
    network = catalogue.build(manifest.architecture, len(manifest.classes))
    if model.pretrained:
        default = catalogue.ARCHITECTURES[manifest.architecture].encoder_weights
        file = (
            hub_file(default) if model.pretrained is True else Path(model.pretrained).expanduser()
        )
        load_encoder(network.get_submodule("encoder"), file)
    return network


def _keep_freed_memory() -> None:
    """Stop glibc returning large blocks to the system, which costs page faults at every step."""
    if platform.libc_ver()[0] == "glibc":
        trim_threshold, mmap_threshold = -1, -3
        ctypes.CDLL(None).mallopt(trim_threshold, 2**29)
        ctypes.CDLL(None).mallopt(mmap_threshold, 2**28)
