import json
import sys

from builders import snapshot, write
from projects import QUICK, only_message


def test_boxes_alone_train_register_and_serve_a_detector(project, spots):
    before = snapshot(spots)
    enhanced = "preprocessing.enhance=inference,preprocessing.compare_enhancement=2"
    project.kedro(f"dataset.source={spots},training.steps=2,model.name=yolov8n")
    result = project.kedro(f"dataset.source={spots},training.steps=80,{enhanced}")
    metrics = project.json("data/08_reporting/spots/auto/metrics.json")
    manifest = project.json("data/06_models/spots/auto/model.json")
    assert (
        manifest["architecture"] == "fissura_det"
        and manifest["enhancement"]["denoise"] == "bilateral"
    )
    assert f"map50 {metrics['map50']:.3f}" in result.stdout
    assert "version 2 of 'spots' is the champion: validation mAP50-95" in result.stdout
    assert "enhancement/report.html" in result.stdout
    assert (
        "bilateral"
        in (project.folder / "data/08_reporting/spots/enhancement/denoising.csv").read_text()
    )
    assert (
        'id="confusion"'
        in (project.folder / "data/08_reporting/spots/auto/report.html").read_text()
    )
    run = project.mlflow.get_run(project.mlflow.get_model_version("spots", 2).run_id).data
    assert run.metrics["map50_95"] == metrics["map50_95"] and "train/val_map50_95" in run.metrics
    assert run.params["training.crop_px"] == "64" and run.params["training.zoom_max"] == "1.3"

    script = f"""
import pathlib, sys, fissura, mlflow
model = mlflow.pyfunc.load_model("models:/spots@champion")
table = model.predict(pathlib.Path({str(spots / "images/0.png")!r}))
print(list(table.columns), "torch" in sys.modules)
"""
    served = project.run(sys.executable, "-c", script).stdout
    assert served.splitlines()[-1] == "['boxes', 'classes', 'confidence'] False"
    assert snapshot(spots) == before
    assert "train a detector" in only_message(
        project.kedro(f"dataset.source={spots},model.name=unet", status=2)
    )


def test_a_study_of_detectors_compares_map_and_takes_no_segmenter(project, walls):
    options = "--source", walls, "--seeds", 1, "--params", f"{QUICK},training.steps=2", "--json"
    first, second = json.loads(project.run("fissura", "study", "orepa", *options).stdout)["rows"]
    assert second["map50_95_difference"] == second["map50_95"] - first["map50_95"]
    assert second["parameters"] > first["parameters"] and second["gflops"] == first["gflops"]
    write(
        project.folder / "conf/base/studies/mix.yml", {"grid": {"model.name": ["unet", "yolov8n"]}}
    )
    assert "two studies" in only_message(project.run("fissura", "study", "mix", *options, status=2))
