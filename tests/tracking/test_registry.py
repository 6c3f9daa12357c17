import base64
import io
import json
import sys

import httpx
import numpy as np
from builders import cracked
from PIL import Image

from fissura.media.images import encode_image
from fissura.tracking.runs import safe_key

IMAGE, TRUTH = cracked(99)


def overlap(mask):
    return np.sum(mask & TRUTH) / np.sum(mask | TRUTH)


def test_the_better_version_is_champion_and_a_worse_one_does_not_take_over(trained):
    versions = trained.mlflow.search_model_versions("name = 'walls'", order_by=["version_number"])
    poor, good, worst = (float(version.tags["val_f1"]) for version in versions)
    assert good > max(poor, worst)
    assert int(trained.mlflow.get_model_version_by_alias("walls", "champion").version) == 2
    assert "version 2 of 'walls' is the champion" in trained.runs[1].stdout
    assert "Version 2 stays the champion" in trained.runs[2].stdout


def test_a_run_records_what_it_did(trained):
    client = trained.mlflow
    run = client.get_run(client.get_model_version("walls", 2).run_id)
    assert run.info.status == "FINISHED"
    assert (run.data.params["training.steps"], run.data.params["training.batch_size"]) == (
        "100",
        "8",
    )
    assert (
        run.data.params["corpus_hash"]
        == trained.json("data/03_primary/walls/corpus/corpus.json")["hash"]
    )
    assert (
        run.data.tags["mlflow.source.git.commit"]
        == trained.run("git", "rev-parse", "HEAD").stdout.strip()
    )
    assert run.data.metrics["f1"] == run.data.metrics["class/crack/f1"] > 0.8
    assert [point.step for point in client.get_metric_history(run.info.run_id, "train/loss")] == [
        10,
        25,
        50,
        70,
        85,
        100,
    ]
    assert "pictures/worst-01.jpg" in [
        file.path for file in client.list_artifacts(run.info.run_id, "pictures")
    ]
    assert not [
        f for f in (trained.folder / "mlartifacts").rglob("*") if f.suffix in (".pkl", ".pt")
    ]


def test_the_champion_loads_as_a_pyfunc_in_a_new_process(trained, tmp_path):
    np.save(tmp_path / "image.npy", IMAGE)
    script = (
        "import mlflow, numpy, sys; model = mlflow.pyfunc.load_model('models:/walls@champion');"
        "print(model.predict(numpy.load(sys.argv[1])).tolist())"
    )
    trained.env["MLFLOW_DISABLE_TELEMETRY"] = "true"
    printed = trained.run(sys.executable, "-c", script, tmp_path / "image.npy").stdout
    assert overlap(np.array(json.loads(printed))) > 0.6


def test_the_champion_is_served(trained, walls):
    trained.env["MLFLOW_DISABLE_TELEMETRY"] = "true"
    command = "mlflow", "models", "serve", "-m", "models:/walls@champion", "--env-manager", "local"
    encoded = base64.b64encode(encode_image(IMAGE, ".png")).decode()
    bodies = [
        {"dataframe_records": [{"image": encoded}]},
        {"inputs": [encoded]},
        {"inputs": IMAGE.tolist()},
        {"inputs": [str(walls / "images/0.jpg")]},
    ]
    with trained.serving(*command, ready="/ping") as address:
        table, listed, array, path = (
            httpx.post(f"{address}/invocations", json=body, timeout=60) for body in bodies
        )
    (row,) = table.json()["predictions"]
    mask = np.array(Image.open(io.BytesIO(base64.b64decode(row["mask_png"]))))
    assert overlap(mask) > 0.6
    assert (row["classes"], row["pixels"]) == (["crack"], [mask.sum()])
    assert listed.json() == table.json()
    assert array.json()["predictions"] == mask.tolist()
    assert path.status_code == 400


def test_class_names_make_distinct_keys_that_mlflow_takes():
    from mlflow.utils.validation import _validate_metric_name

    keys = {safe_key(name) for name in ("a/b", "a,b", "a_b", "..", "裂缝", "f1@2px", "x" * 300)}
    assert len(keys) == 7
    for key in keys:
        _validate_metric_name(f"class/{key}/f1")
