import tempfile

import pytest
from builders import ingest, mask_set
from hypothesis import settings
from projects import Project
from servers import Server

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def scratch_folders_go_with_pytests_own(tmp_path_factory):
    tempfile.tempdir = str(tmp_path_factory.mktemp("scratch"))


@pytest.fixture
def project(tmp_path):
    return Project.create(tmp_path / "project")


@pytest.fixture(scope="session")
def walls(tmp_path_factory):
    return mask_set(tmp_path_factory.mktemp("data") / "walls", range(24))


@pytest.fixture(scope="session")
def corpus(walls):
    return ingest(walls)


@pytest.fixture(scope="session")
def fitted(corpus):
    from fissura.training.options import ModelOptions, PreprocessingOptions, TrainingOptions
    from fissura.training.plan import make_plan
    from fissura.training.segmentation import fit

    plan, options = (
        make_plan(corpus, PreprocessingOptions()),
        TrainingOptions(steps=100, crop_px=64),
    )
    return fit(corpus, plan, ModelOptions(pretrained=False), options), plan, options


@pytest.fixture(scope="session")
def bundle(corpus, fitted):
    from fissura.training.export import export

    result, plan, options = fitted
    return export(result, corpus, plan, options)


@pytest.fixture(scope="session")
def trained(tmp_path_factory, walls):
    """A project after three runs on one data set: poor, good, and poor again."""
    project = Project.create(tmp_path_factory.mktemp("trained") / "project")
    project.runs = [
        project.kedro(f"dataset.source={walls},training.steps={n}") for n in (6, 100, 2)
    ]
    return project


@pytest.fixture
def server(monkeypatch):
    from fissura.corpus import roboflow, web

    with Server() as server:
        monkeypatch.setenv("ROBOFLOW_API_URL", server.address)
        monkeypatch.delenv("ROBOFLOW_API_KEY", raising=False)
        monkeypatch.setattr(roboflow, "POLL_S", 0.01)
        monkeypatch.setattr(web, "RETRY_WAITS_S", (0, 0, 0))
        yield server
        server.shutdown()
