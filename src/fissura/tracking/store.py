"""Where runs and model versions are kept."""

import logging
import os
from pathlib import Path

import mlflow

URI_VARIABLE = "MLFLOW_TRACKING_URI"
_NAMED_URI = os.environ.get(URI_VARIABLE)  # read once, as `set_tracking_uri` writes it too


def connect(project: Path) -> mlflow.MlflowClient:
    """Use the project's embedded store, unless the environment names another."""
    logging.getLogger("mlflow").setLevel(logging.ERROR)
    os.environ.setdefault("MLFLOW_ENABLE_ARTIFACTS_PROGRESS_BAR", "false")
    mlflow.set_tracking_uri(tracking_uri(project))
    return mlflow.MlflowClient()


def tracking_uri(project: Path) -> str:
    # MLflow's own default is this file in the working directory, so its commands need no option.
    return _NAMED_URI or f"sqlite:///{(project.resolve() / 'mlflow.db').as_posix()}"


def exists(project: Path) -> bool:
    """Asking MLflow itself would create an empty store."""
    return bool(_NAMED_URI) or (project / "mlflow.db").exists()


def experiment_id(project: Path, name: str) -> str:
    client = mlflow.MlflowClient()
    if experiment := client.get_experiment_by_name(name):
        if experiment.lifecycle_stage == "deleted":
            client.restore_experiment(experiment.experiment_id)  # its name stays taken
        return str(experiment.experiment_id)
    embedded = tracking_uri(project).startswith("sqlite:")
    location = (project.resolve() / "mlartifacts" / name).as_uri() if embedded else None
    return client.create_experiment(
        name, location, {"mlflow.experimentKind": "custom_model_development"}
    )
