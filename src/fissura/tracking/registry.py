"""Model versions, and the champion among them."""

from importlib.metadata import requires
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import mlflow
from mlflow.exceptions import MlflowException

from fissura.corpus.model import Corpus
from fissura.errors import FissuraError
from fissura.provenance import PACKAGE
from fissura.runtime.bundle import Bundle
from fissura.scoring.contest import Verdict, contest
from fissura.tracking.runs import BUNDLE_TAG

CHAMPION = "champion"
_BUNDLE_FOLDER = "bundle"
_SHOWN_SCORES = (
    "f1",
    "iou",
    "map50",
    "map50_95",
    "test_hash",
    "corpus_hash",
    "architecture",
    "synthetic",
)


def register(name: str, bundle: Bundle, metrics: dict[str, Any], corpus: Corpus) -> dict[str, Any]:
    """Add a version, within the active run, and make it the champion if it earns that."""
    client = mlflow.MlflowClient()
    version = _version_of(name, bundle) or _add_version(name, bundle, metrics)
    incumbent = client.get_registered_model(name).aliases.get(CHAMPION)
    if incumbent is None:
        verdict = Verdict(True, "there was no champion")
    elif str(incumbent) == version:
        verdict = Verdict(True, "it already was")
    else:
        with TemporaryDirectory() as folder:
            verdict = contest(bundle, download(f"models:/{name}/{incumbent}", Path(folder)), corpus)
    if verdict.wins:
        client.set_registered_model_alias(name, CHAMPION, version)
    client.set_model_version_tag(name, version, "verdict", verdict.reason)
    champion = version if verdict.wins else incumbent
    return {"name": name, "version": int(version), "champion": int(champion), **verdict._asdict()}


def champion(name: str, at_hand: Bundle, folder: Path) -> Bundle:
    """It is downloaded into `folder`, unless it is the one at hand."""
    version = mlflow.MlflowClient().get_model_version_by_alias(name, CHAMPION)
    is_at_hand = version.tags.get(BUNDLE_TAG) == at_hand.id
    return at_hand if is_at_hand else download(f"models:/{name}/{version.version}", folder)


def names() -> list[str]:
    return [model.name for model in mlflow.search_registered_models()]


def download(uri: str, folder: Path) -> Bundle:
    """The bundle of a `models:/` URI."""
    try:
        model = Path(mlflow.artifacts.download_artifacts(uri, dst_path=str(folder)))
    except (MlflowException, OSError) as error:
        raise FissuraError(f"MLflow cannot give {uri}: {error}") from error
    return Bundle.open(model / "data" / _BUNDLE_FOLDER)


def _version_of(name: str, bundle: Bundle) -> str | None:
    versions = mlflow.MlflowClient().search_model_versions(f"tag.`{BUNDLE_TAG}` = '{bundle.id}'")
    return next((str(version.version) for version in versions if version.name == name), None)


def _add_version(name: str, bundle: Bundle, metrics: dict[str, Any]) -> str:
    with TemporaryDirectory() as folder:
        bundle.save(Path(folder, _BUNDLE_FOLDER))
        # A loader module, unlike a Python model, needs no pickle. The code travels with the
        # model, so that MLflow can build an environment for it without finding fissura.
        logged = mlflow.pyfunc.log_model(
            name="model",
            loader_module="fissura.tracking.serving",
            data_path=str(Path(folder, _BUNDLE_FOLDER)),
            code_paths=[str(PACKAGE)],
            pip_requirements=[
                "pandas",
                *(r for r in requires("fissura") or [] if "extra ==" not in r),
            ],
        )
    validated = f"val_{bundle.manifest.measure}"
    shown = {key: metrics[key] for key in _SHOWN_SCORES if key in metrics}
    shown[validated] = bundle.manifest.scores[validated]
    tags = {
        key: f"{value:.4f}" if isinstance(value, float) else str(value)
        for key, value in shown.items()
    }
    client = mlflow.MlflowClient()
    if name not in names():
        client.create_registered_model(name)
    version = client.create_model_version(
        name,
        logged.model_uri,
        logged.run_id,
        tags | {BUNDLE_TAG: bundle.id},
        model_id=logged.model_id,
    )
    return str(version.version)
