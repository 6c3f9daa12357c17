import json

import numpy as np
from builders import cracked, write
from projects import only_message
from servers import KEY, zipped

from fissura.corpus.store import load_corpus


def export(folder, splits, classes):
    """Class 1 is a dark line, class 2 a red patch, and class 3 a blue one."""
    for split, seeds in splits.items():
        rows = [f"{value}, {name}" for value, name in enumerate(["background", *classes])]
        write(folder / f"{split}/_classes.csv", "\n".join(["Pixel Value, Class", *rows]))
        for seed in seeds:
            image, mask = cracked(seed)
            for value, colour in ((2, (220, 30, 30)), (3, (30, 30, 220))):
                if value == 2 or seed >= 24:
                    patch = np.s_[seed % 40 :, 20 * value + seed % 9 :]
                    image[patch][:14, :14], mask[patch][:14, :14] = colour, value
            write(folder / f"{split}/w{seed}_jpg.rf.{seed:032x}.jpg", image)
            write(folder / f"{split}/w{seed}_jpg.rf.{seed:032x}_mask.png", mask)
    return zipped(folder)


def test_the_second_month(project, server, tmp_path):
    project.env |= {"ROBOFLOW_API_URL": server.address, "ROBOFLOW_API_KEY": KEY}
    latest = "dataset.source=roboflow:ws/walls/latest"
    first = {"train": range(16), "valid": range(16, 20), "test": range(20, 24)}
    server.publish(1, export(tmp_path / "1", first, ["crack", "rust"]))
    project.kedro(f"{latest},training.steps=4,model.start_from=champion")
    second = {
        "train": [*range(6, 20), *range(24, 32)],
        "valid": [0, 1, 2, 32, 33, 34],
        "test": [3, 4, 5, 20, 21, 35, 36],
    }
    server.publish(10, export(tmp_path / "2", second, ["crack", "corrosion", "paint"]))

    refused = project.kedro(f"{latest},model.start_from=champion", status=2)
    assert "trained on 6 of today's validation and test images" in only_message(refused)
    assert (
        "version 2 of 'ws-walls' is the champion"
        in project.kedro(f"{latest},training.steps=80").stdout
    )
    run = project.mlflow.get_run(project.mlflow.get_model_version("ws-walls", 2).run_id)
    assert run.data.params["dataset.source"] == "roboflow:ws/walls/10"
    assert run.data.tags["data_changes"] == (
        "13 images added; 2 images removed; 10 images in another split; classes added: paint; "
        "classes renamed: rust to corrosion"
    )

    def seeds(summary):
        return sorted(
            int(image.partition("/w")[2].partition("_")[0]) for image in summary["images"]
        )

    logged = project.mlflow.download_artifacts(run.info.run_id, "comparison.json", str(tmp_path))
    assert (
        seeds(project.json(logged)) == [32, 33, 34] and run.data.metrics["compare/1/difference"] > 0
    )
    models = "models:/ws-walls/1", "ws-walls"
    result = json.loads(
        project.run("fissura", "compare", *models, "--class-map", "rust=corrosion", "--json").stdout
    )
    old, new = result["rows"]
    assert seeds(result) == [20, 21, 35, 36] and result["shared_classes"] == ["crack", "corrosion"]
    assert new["interval"][0] <= new["difference"] == new["f1"] - old["f1"] <= new["interval"][1]
    assert new["classes"]["paint"]["difference"] is None and result["disputed"]
    assert "compare/1/f1" in project.mlflow.search_runs([run.info.experiment_id])[0].data.metrics

    assert (
        "Version 1 of 'ws-walls' is the champion"
        in project.run("fissura", "promote", "ws-walls", "--rollback").stdout
    )
    photo = load_corpus(project.folder / "data/03_primary/ws-walls/corpus").samples[0].image
    project.run("fissura", "inspect", photo, "--model", "ws-walls", "--out", "out")
    assert project.json("out/defects.json")["model"]["id"] == old["bundle_id"]
    assert "No earlier champion" in only_message(
        project.run("fissura", "promote", "ws-walls", "--rollback", status=2)
    )

    warm = project.kedro(
        f"{latest},training.steps=2,model.start_from=models:/ws-walls/2,registration.promote=false"
    )
    manifest = project.json("data/06_models/ws-walls/auto/model.json")
    assert manifest["parent"] == new["bundle_id"] and manifest["scores"]["val_f1"] > 0.5
    assert "Version 1 stays the champion, as promotion is left to people" in warm.stdout
    project.run("fissura", "promote", "data/06_models/ws-walls/auto")
    assert int(project.mlflow.get_model_version_by_alias("ws-walls", "champion").version) == 3
