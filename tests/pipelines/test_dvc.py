import json

from builders import cracked, mask_set, snapshot, write
from projects import Project

from fissura.corpus.store import load_corpus
from fissura.runtime.bundle import Bundle

CORPUS, BUNDLE = "data/03_primary/quay/corpus", "data/06_models/quay/auto"


def configure(project, source, steps, name="quay"):
    parameters = {
        "dataset": {"source": str(source), "name": name},
        "model": {"name": "auto", "pretrained": False},
        "training": {"steps": steps, "crop_px": 64, "int8": False},
    }
    write(project.folder / "conf/base/parameters.yml", parameters)


def repro(project):
    """Whether the corpus, and whether the bundle, was written."""
    before = [snapshot(project.folder / name) for name in (CORPUS, BUNDLE)]
    project.run("dvc", "repro")
    return [
        snapshot(project.folder / n) != was for n, was in zip((CORPUS, BUNDLE), before, strict=True)
    ]


def test_dvc_redoes_only_what_changed_and_shares_it(project, tmp_path):
    source = mask_set(tmp_path / "source", range(8))
    configure(project, source, 2)
    assert repro(project) == [True, True]
    project.commit()
    (source / "masks/0.png").touch()
    assert repro(project) == [False, False]

    configure(project, source, 3)
    assert repro(project) == [False, True]
    changes = json.loads(project.run("dvc", "metrics", "diff", "--json").stdout)
    assert {"bundle_id", "train_seconds"} <= changes["data/08_reporting/scores.json"].keys()

    write(source / "masks/0.png", cracked(9)[1] * 255)
    assert repro(project) == [True, True]

    project.run("dvc", "remote", "add", "-d", "store", tmp_path / "remote")
    project.run("dvc", "push")
    project.commit()
    project.run("git", "clone", "-q", ".", tmp_path / "clone")
    clone = Project(tmp_path / "clone")
    clone.run("dvc", "pull")
    assert load_corpus(clone.folder / CORPUS).hash == load_corpus(project.folder / CORPUS).hash
    assert Bundle.open(clone.folder / BUNDLE).id == Bundle.open(project.folder / BUNDLE).id
    assert repro(clone) == [False, False]


def test_dvc_asks_for_a_name_rather_than_file_real_data_under_the_demo(project, walls):
    configure(project, walls, 2, name="demo")
    assert "Set dataset.name to 'walls'" in project.run("dvc", "repro", status=255).stderr
