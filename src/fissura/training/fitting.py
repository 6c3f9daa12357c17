"""The training loop, for segmenters and detectors alike."""

import math
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import torch
from torch import nn

from fissura.corpus.model import Corpus
from fissura.features.haar import PAPER_KERNELS
from fissura.models import catalogue
from fissura.progress import progress
from fissura.provenance import git_commit
from fissura.runtime.bundle import MANIFEST, Bundle, BundleClass, Checkpoint, Manifest, Preparation
from fissura.threads import threaded_map
from fissura.training.batches import Batches
from fissura.training.box_batches import BoxBatches
from fissura.training.checkpoints import CheckpointKeeper
from fissura.training.learner import Learner
from fissura.training.mask_batches import MaskBatches
from fissura.training.options import ModelOptions, TrainingOptions
from fissura.training.plan import Plan
from fissura.training.warm_start import load_parent

_CHECKPOINTS = (0.1, 0.25, 0.5, 0.7, 0.85, 1.0)  # shares of the budget
_VALIDATION_TIME_SHARE = 0.12


class Fitted(NamedTuple):
    network: nn.Module  # the best checkpoint on validation, on the CPU
    manifest: Manifest
    inherited: dict[str, bytes]  # the images that its ancestors trained on


def fit(
    corpus: Corpus,
    plan: Plan,
    model: ModelOptions,
    options: TrainingOptions,
    haar_kernels: Sequence[str] = PAPER_KERNELS,
    on_checkpoint: Callable[[Checkpoint], None] = lambda _: None,
    parent: Bundle | None = None,
) -> Fitted:
    """A `parent` is of the same architecture and options."""
    manifest = describe_model(corpus, plan, model, options, parent.manifest.haar_kernels if parent else haar_kernels)
    manifest.parent = parent.id if parent else None
    learner = Learner(manifest, plan, options)
    load_parent(learner.network, manifest, parent) if parent else learner.start_from(model)
    batches = batches_for(corpus, plan, options)
    keeper = CheckpointKeeper(learner, manifest, corpus, batches.pixels_per_step)
    budget = Budget(options, batches.steps_per_epoch)

    # On a CPU the network needs every core, and cropping beside it only gets in its way.
    on_cpu = learner.device.type == "cpu"
    stream = (batches(step) for step in count()) if on_cpu else threaded_map(batches, count())
    pending, losses = list(_CHECKPOINTS), []
    with progress("Training") as report, closing(stream):  # type: ignore[type-var]
        for step, batch in enumerate(stream, 1):
            losses.append(learner.step(batch, budget.spent(step - 0.5, keeper.seconds)))
            batches.note_alarms(batch, learner.alarms)
            batches.spent = done = budget.spent(step, keeper.seconds)
            if done >= pending[0]:
                pending = [share for share in pending if share > done]
                if not pending or budget.affords(keeper.seconds * (len(manifest.history) + 2)):
                    loss, losses = float(torch.stack(losses).mean()), []
                    on_checkpoint(keeper.validate(step, budget.seconds, loss))
            report(done, f"step {step}{keeper.remark}")
            if not pending:
                break
    manifest.train_seconds = round(budget.seconds, 3)
    return Fitted(keeper.best_network(), manifest, _inherited(model, parent))


def _inherited(model: ModelOptions, parent: Bundle | None) -> dict[str, bytes]:
    """An encoder that is taken from a bundle's weights has seen that bundle's images too."""
    if not parent and isinstance(model.pretrained, str):
        folder = Path(model.pretrained).expanduser().parent
        parent = Bundle.open(folder) if (folder / MANIFEST).is_file() else None
    return parent.trained_on if parent else {}


def batches_for(corpus: Corpus, plan: Plan, options: TrainingOptions) -> Batches[Any]:
    return (BoxBatches if plan.task == "detection" else MaskBatches)(corpus, plan, options)


class Budget:
    def __init__(self, options: TrainingOptions, steps_per_epoch: float) -> None:
        self.limit_s = 60 * (options.minutes or 0)
        self.steps = options.steps or math.ceil((options.epochs or 0) * steps_per_epoch)
        self._started = time.perf_counter()

    @property
    def seconds(self) -> float:
        return time.perf_counter() - self._started

    def spent(self, steps: float, reserve_s: float) -> float:
        """The share used. `reserve_s` keeps time back for the last validation."""
        return (self.seconds + reserve_s) / self.limit_s if self.limit_s else steps / self.steps

    def affords(self, validation_s: float) -> bool:
        """Under a count of steps the clock decides nothing, so that a run can be repeated."""
        return not self.limit_s or validation_s <= _VALIDATION_TIME_SHARE * self.limit_s


def describe_model(
    corpus: Corpus,
    plan: Plan,
    model: ModelOptions,
    options: TrainingOptions,
    haar_kernels: Sequence[str],
) -> Manifest:
    roles, switches = (
        dict(corpus.classes),
        catalogue.options_for(model.name, model.options).model_dump(),
    )
    return Manifest(
        architecture=catalogue.resolve(model.name),
        architecture_options=switches,
        haar_kernels=list(haar_kernels) if switches.get("haar") else [],
        classes=[
            BundleClass(name=name, role=roles[name], importance=plan.importance[name])
            for name in plan.class_weights
        ],
        **plan.model_dump(include=set(Preparation.model_fields)),
        synthetic=corpus.synthetic,
        corpus_hash=corpus.hash,
        git_commit=git_commit(),
        parameters={"model": model.model_dump(), "training": options.model_dump()},
    )
