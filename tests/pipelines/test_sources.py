import json
from collections import defaultdict

import numpy as np
from builders import cracked, mask_set, snapshot, write
from servers import KEY, zipped
from videos import SIZE, moving

from fissura.corpus.store import load_corpus
from fissura.geometry import outlines, regions


def label(frame, seed, folder):
    """What a person would draw in LabelMe."""
    mask = cracked(1000 * seed + round(10 * frame["time_s"]), SIZE)[1]
    shapes = [
        {"label": "crack", "shape_type": "polygon", "points": np.reshape(polygon, (-1, 2)).tolist()}
        for polygon in outlines.trace(regions.encode(mask), SIZE)
    ]
    document = {"shapes": shapes, "imageWidth": SIZE[0], "imageHeight": SIZE[1]}
    write(folder / frame["file"].rpartition("/")[2].replace(".jpg", ".json"), document)


def test_the_sewer_job(project):
    """Videos and a log, to frames, to a half-labelled LabelMe folder, to a model."""
    rows = ["Video;Zeit;Code;Haltung"]
    for seed in range(6):
        moving(project.folder / f"cctv/{seed}.mp4", 5, seed)
        rows += [f"{seed}.mp4;0:0{second};BAB;H{min(seed, 4)}" for second in range(1, 5)]
    write(project.folder / "log.csv", "\r\n".join(rows))
    options = "--log", "log.csv", "--column", "time=Zeit", "--column", "asset=Haltung", "--json"
    frames = json.loads(project.run("fissura", "frames", "cctv", "sewer", *options).stdout)[
        "frames"
    ]
    for frame in frames[::2]:
        label(frame, int(frame["video"][0]), project.folder / "sewer")

    result = project.kedro("dataset.source=sewer,training.steps=3")

    corpus = load_corpus(project.folder / "data/03_primary/sewer/corpus")
    splits_of = defaultdict(set)
    for sample in corpus.samples:
        splits_of[sample.video].add(sample.split)
        splits_of[sample.asset].add(sample.split)
    assert (len(frames), len(corpus.samples), len(splits_of)) == (24, 12, 6 + 5)
    assert all(len(splits) == 1 for splits in splits_of.values())
    assert {sample.tags["code"] for sample in corpus.samples} == {"BAB"}
    assert "[unlabelled]" in result.stderr and "(and 11 more)" in result.stderr
    assert "is the champion" in result.stdout


def test_the_pipeline_takes_frames_for_labels_that_lie_elsewhere(project):
    for seed in range(3):
        moving(project.folder / f"cctv/{seed}.mp4", 2, seed)
    params = "dataset.source=labels,frames.videos=cctv,frames.every_s=1"
    (project.folder / "labels").mkdir()
    project.kedro(params, "--to-nodes", "extract_frames")
    for frame in project.json("data/02_intermediate/labels/frames.json")["frames"]:
        label(frame, int(frame["video"][0]), project.folder / "labels")
    before = snapshot(project.folder / "data/02_intermediate/labels/frames")
    project.kedro(params, "--pipelines", "ingestion")
    corpus = load_corpus(project.folder / "data/03_primary/labels/corpus")
    assert sorted(sample.video for sample in corpus.samples) == sorted(
        ["0.mp4", "1.mp4", "2.mp4"] * 2
    )
    assert snapshot(project.folder / "data/02_intermediate/labels/frames") == before


def test_roboflow_versions_share_a_data_set_and_the_key_is_kept_nowhere(project, server, tmp_path):
    project.env["ROBOFLOW_API_URL"] = server.address
    credentials = write(
        project.folder / "conf/local/credentials.yml", f"roboflow:\n  api_key: {KEY}"
    )
    server.publish(1, zipped(mask_set(tmp_path / "set", range(6))))
    server.publish(2, zipped(mask_set(tmp_path / "set", range(6, 12))))
    audit = project.run("fissura", "audit", "roboflow:ws/walls/1")
    project.kedro("dataset.source=roboflow:ws/walls/1", "--pipelines", "ingestion")
    result = project.kedro("dataset.source=https://app.roboflow.com/ws/walls/2,training.steps=2")
    assert "6 images" in audit.stdout
    assert load_corpus(project.folder / "data/03_primary/ws-walls/corpus").source == [
        "roboflow:ws/walls/2"
    ]
    assert "s3cret" not in result.stdout + result.stderr
    assert [file for file in snapshot(project.folder) if b"s3cret" in file.read_bytes()] == [
        credentials
    ]


def test_several_sources_and_a_class_map_from_the_command_line(project, tmp_path):
    write(tmp_path / "b.zip", zipped(mask_set(tmp_path / "b", range(4, 8))))
    sources = f"[{mask_set(tmp_path / 'a', range(4))}, {tmp_path / 'b.zip'}]"
    project.kedro(
        f"dataset.source={sources},dataset.class_map.crack=Riss", "--pipelines", "ingestion"
    )
    corpus = load_corpus(project.folder / "data/03_primary/a_b/corpus")
    assert (len(corpus.samples), corpus.classes) == (8, [("Riss", "line")])
    assert "Riss" in (project.folder / "data/08_reporting/a_b/audit.html").read_text()
