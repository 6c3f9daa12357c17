import json

import cv2
import numpy as np
import pytest
from builders import findings, ingest, read, texture, write
from projects import only_message

from fissura.drafting import drafts
from fissura.drafting.options import DraftingOptions
from fissura.errors import FissuraError
from fissura.runtime.predictor import Prediction
from fissura.scoring.extents import boxed

EDGES = DraftingOptions(method="edges")


def boxed_set(folder, count, thickness=3):
    """Dark lines on a faint texture, labelled with their boxes. Returns the true masks."""
    truths = []
    for seed in range(count):
        points = np.array([[20, 30 + 3 * seed], [70, 80 - 2 * seed], [140, 50]], np.int32)
        truths.append(cv2.polylines(np.zeros((120, 160), np.uint8), [points], False, 1, thickness))
        image = np.where(truths[-1][..., None], 40, texture(seed, (160, 120)) // 4 + 140).astype(
            np.uint8
        )
        x, y, width, height = cv2.boundingRect(truths[-1])
        write(folder / f"{seed:02d}.png", image)
        write(
            folder / f"{seed:02d}.txt",
            f"0 {(x + width / 2) / 160} {(y + height / 2) / 120} {width / 160} {height / 120}",
        )
    write(folder / "classes.txt", "crack")
    return truths


def overlap(corpus, truth):
    mask = corpus.mask(corpus.samples[0]) == 1
    return np.sum(mask & truth) / np.sum(mask | truth)


@pytest.mark.parametrize("name", ["labelme", "coco"])
def test_edges_outline_boxes_and_unlabelled_images_as_drafts(project, tmp_path, name):
    truths = boxed_set(tmp_path / "set", 2)
    (tmp_path / "set/01.txt").unlink()
    result = project.run(
        "fissura", "label", tmp_path / "set", "out", "--with", "edges", "--to", name, "--json"
    )
    assert json.loads(result.stdout)["model_labelled_images"] == 2
    corpus = read(project.folder / "out")
    assert corpus.format == name and all(sample.model_labelled for sample in corpus.samples)
    assert overlap(corpus, truths[0]) > 0.75 and corpus.samples[1].shapes


def test_sam_outlines_a_box(tmp_path):
    (truth,) = boxed_set(tmp_path, 1, thickness=9)
    try:
        corpus = drafts.draft_all(read(tmp_path), DraftingOptions(method="sam"), "crack")
    except FissuraError as error:
        pytest.skip(str(error))
    assert overlap(corpus, truth) > 0.8


def test_a_box_with_nothing_in_it_stays_a_box(tmp_path):
    write(tmp_path / "a.png", np.full((60, 60, 3), 150, np.uint8))
    corpus = drafts.draft_all(
        read(write(tmp_path / "a.txt", "0 .5 .5 .5 .5").parent), EDGES, "crack"
    )
    assert corpus.samples[0].shapes[0].is_box_only and findings(corpus, "empty_draft")


def test_only_the_training_split_is_drafted_and_only_once(tmp_path, monkeypatch):
    boxed_set(tmp_path, 8)
    first = drafts.draft_training_split(ingest(tmp_path), EDGES, None)
    assert all(
        s.model_labelled == (s.split == "train") != s.shapes[0].is_box_only for s in first.samples
    )
    monkeypatch.setattr(drafts, "draft_by_edges", None)
    assert drafts.draft_training_split(ingest(tmp_path, first), EDGES, first).hash == first.hash


def test_a_mask_is_scored_against_boxes_by_its_own_boxes():
    confidence = np.zeros((100, 200), np.uint8)
    confidence[0:3, 0:40], confidence[10:30, 50:52], confidence[80, 150] = 250, 100, 250
    answer = boxed(Prediction(np.zeros_like(confidence), confidence, [0.5]))
    assert cv2.boundingRect(answer.mask) == (0, 0, 40, 3)
    lenient = answer._replace(thresholds=[0.3]).mask
    assert (cv2.boundingRect(lenient), lenient.sum()) == ((0, 0, 52, 30), 52 * 30)


def test_boxes_alone_stop_a_segmenter_until_drafting_is_on(project, tmp_path):
    boxed_set(tmp_path / "boxes", 12)
    params = f"dataset.source={tmp_path / 'boxes'},model.name=fissura_net,training.steps=60"
    message = only_message(project.kedro(params, status=2))
    assert "fissura label" in message and "drafting.method" in message
    assert "the labels are boxes" in project.kedro(f"{params},drafting.method=edges").stdout
    metrics = project.json("data/08_reporting/boxes/fissura_net/metrics.json")
    assert metrics["scored_on"] == "boxes" and metrics["f1"] > 0.7
