"""Records a `kedro run` in MLflow, which is imported only once there is something to record."""

import atexit
import os
from pathlib import Path
from types import ModuleType
from typing import Any

from kedro.framework.context import KedroContext
from kedro.framework.hooks import hook_impl
from kedro.pipeline import Pipeline
from kedro.pipeline.node import Node

from fissura.corpus.sources import dataset_name
from fissura.models.catalogue import options_for
from fissura.project.parameters import Parameters
from fissura.training.recipe import Recipe, choose_recipe


class TrackingHook:
    _project: Path
    _parameters: Parameters
    _runs: ModuleType | None = None  # `fissura.tracking.runs`, while a run is open

    @hook_impl
    def after_context_created(self, context: KedroContext) -> None:
        self._project = Path(context.project_path)
        self._parameters = context.config_loader.parameters  # type: ignore[attr-defined]

    @hook_impl
    def before_pipeline_run(self, pipeline: Pipeline) -> None:
        """A mistake in what is to be inspected must not show only after the training."""
        inspection = self._parameters.inspection
        if "defects" in pipeline.all_outputs() and inspection.footage:
            from fissura.survey.job import prepare

            prepare(inspection.footage, inspection, self._project)

    @hook_impl
    def before_node_run(self, node: Node, inputs: dict[str, Any]) -> None:
        name = dataset_name(self._parameters.dataset)
        if node.name == "fit":
            corpus = inputs["corpus"]
            recipe = choose_recipe(inputs["params:recipes"], corpus, *inputs["parent"])
            values = self._parameters.model_dump() | recipe.model_dump()
            source = ", ".join(corpus.source)
            values["dataset"] |= {"name": name, "source": source}
            values["preprocessing"] |= {
                k: v for k, v in inputs["plan"].items() if k != "corpus_hash"
            }
            del values["inspection"], values["cluster"]
            if not corpus.synthetic:
                del values["demo"]
            if not self._parameters.frames.videos:
                del values["frames"]
            if not self._parameters.drafting.method:
                del values["drafting"]
            model = recipe.model
            values["model"] |= {"name": self._parameters.model.name, "architecture": model.name}
            values["model"]["options"] = options_for(model.name, model.options).model_dump()
            values["haar"]["chosen"] = inputs["haar_kernels"]["kernels"]
            parent = values["study"].pop("parent_run")
            data = {"corpus_hash": corpus.hash, "synthetic": corpus.synthetic}
            self._open().start(
                self._project, name, self._title(recipe, corpus.synthetic), values, data, parent
            )
            self._open().take_over(inputs["save_point"])
            self._open().log_data(corpus)
            if "DVC_STAGE" in os.environ and (lock := self._project / "dvc.lock").is_file():
                self._open().log_files({lock.name: lock.read_bytes()})  # it names the corpus
        elif "bundle" in inputs:
            self._open().resume(self._project, name, inputs["bundle"])

    @hook_impl
    def after_dataset_saved(self, dataset_name: str, data: Any) -> None:
        if self._runs is None:
            return
        if dataset_name == "bundle":
            self._runs.log_bundle(data)
        elif dataset_name == "metrics":
            self._runs.log_scores(data)
        elif dataset_name == "report":
            self._runs.log_files({"report.html": data.encode()})
        elif dataset_name == "pictures":
            self._runs.log_files(data, "pictures")

    @hook_impl
    def after_pipeline_run(self) -> None:
        self._close("FINISHED")

    @hook_impl
    def on_pipeline_error(self) -> None:
        self._close("FAILED")

    def _title(self, recipe: Recipe, synthetic: bool) -> str:
        training = recipe.training
        budget = training.model_dump(include={"minutes", "steps", "epochs"}, exclude_none=True)
        spent = ", ".join(f"{value:g} {unit}" for unit, value in budget.items())
        name = self._parameters.study.label or recipe.model.name
        return f"{name}, {spent}{', synthetic data' * synthetic}"

    def _open(self) -> ModuleType:
        from fissura.tracking import runs

        if self._runs is None:
            atexit.register(self._close, "KILLED")  # Kedro calls no hook on Ctrl+C
        self._runs = runs
        return runs

    def _close(self, status: str) -> None:
        runs, self._runs = self._runs, None
        if runs:
            runs.finish(status)
