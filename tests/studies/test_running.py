import json
import subprocess
import time

import pytest
from builders import ROOT, snapshot, write
from projects import QUICK, only_message

from fissura.project.loader import ProjectConfigLoader
from fissura.studies.design import cells, load_design, study_names

STUDY = {
    "ablation": True,
    "params": {"training.steps": 4},
    "seeds": [0, 1],
    "variants": {"=plain": None, "<b>with Haar": {"model.options.haar": True}},
}


@pytest.mark.parametrize("name", study_names(ROOT))
def test_every_shipped_study_resolves_to_distinct_runs_and_is_documented(name):
    design = load_design(ROOT, name)
    runs = [
        ProjectConfigLoader.for_project(ROOT, cell.overrides).parameters
        for cell in cells(name, design, {})
    ]
    assert len({run.model_dump_json(exclude={"study"}) for run in runs}) == len(runs) > 1
    assert not design.ablation or len({run.training.steps for run in runs} - {None}) == 1
    assert f"`{name}`" in (ROOT / "docs/studies.md").read_text("utf-8")


def test_a_study_is_estimated_interrupted_resumed_and_reported(project, walls):
    write(project.folder / "conf/base/studies/mine.yml", STUDY)
    command = "fissura", "study", "mine", "--source", walls, "--params", QUICK, "--json"
    estimate = json.loads(project.run(*command, "--dry-run").stdout)
    assert [row["to_do"] for row in estimate["rows"]] == [2, 2] and estimate["minutes"] > 0
    assert not (project.folder / "data/06_models").exists()

    folder = project.folder / "data/08_reporting/walls/studies/mine"
    first = project.start(*command, stderr=subprocess.DEVNULL)
    while not list(folder.glob("runs/*.json")):
        assert first.poll() is None
        time.sleep(0.05)
    first.kill()
    first.wait()
    done = snapshot(project.folder / "data/06_models") | snapshot(
        project.folder / "data/03_primary"
    )
    result = project.run(*command)
    rows = json.loads(result.stdout)["rows"]

    assert "Run 1 of 4: =plain, seed 0, done earlier" in result.stderr
    assert done.items() <= snapshot(project.folder / "data").items()
    assert [(row["label"], row["seeds"], row["steps"]) for row in rows] == [
        (label, 2, 4) for label in STUDY["variants"]
    ]
    assert rows[1]["parameters"] > rows[0]["parameters"] and rows[1]["within_noise"] is not None
    assert "'=plain" in (folder / "table.csv").read_text()
    assert "<b>with" not in (folder / "report.html").read_text()

    client = project.mlflow
    runs = client.search_runs(
        [client.get_experiment_by_name("walls").experiment_id], "status = 'FINISHED'"
    )
    (parent,) = (run.info.run_id for run in runs if run.info.run_name == "study mine")
    assert sum(run.data.tags.get("mlflow.parentRunId") == parent for run in runs) == 4
    assert {file.path for file in client.list_artifacts(parent)} == {
        "chart.svg",
        "report.html",
        "table.csv",
    }
    assert client.search_registered_models() == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["hais_module"], "Did you mean 'hais_modules'?"),
        (["hais_modules", "--params", "training.minutes=1"], "equal steps"),
        (["haar", "--params", "trainng.steps=1"], "Did you mean 'training.steps'?"),
    ],
)
def test_a_mistake_stops_a_study_before_any_work(project, arguments, message):
    before = snapshot(project.folder / "data")
    assert message in only_message(project.run("fissura", "study", *arguments, status=2))
    assert snapshot(project.folder / "data") == before


def test_the_published_models_train_by_name_on_several_classes(project):
    models = ["hais_segformer", "etafhrnet_small", "sharp_net"]
    write(project.folder / "conf/base/studies/three.yml", {"grid": {"model.name": models}})
    params = f"{QUICK},training.steps=2,demo.photos=14,demo.videos=0"
    result = json.loads(
        project.run("fissura", "study", "three", "--params", params, "--json").stdout
    )
    assert result["synthetic"] and [(row["label"], row["seeds"]) for row in result["rows"]] == [
        (name, 1) for name in models
    ]
    for manifest in (project.folder / "data/06_models/demo").glob("*/model.json"):
        assert len(json.loads(manifest.read_bytes())["classes"]) == 3
