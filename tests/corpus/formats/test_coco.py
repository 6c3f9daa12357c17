import json

import numpy as np
import pytest
from builders import findings, names, read, splits, texture, write
from pycocotools import mask as coco

from fissura.errors import FissuraError

BLOCK = np.zeros((48, 64), np.uint8)
BLOCK[4:10, 2:5] = 1
CRACK = [{"id": 1, "name": "crack"}]


def document(annotations, categories=CRACK, files=("a.jpg", "b.jpg")):
    images = [
        {"id": n, "file_name": file, "width": 64, "height": 48} for n, file in enumerate(files)
    ]
    rows = [
        {"id": n, "image_id": 0, "category_id": 1, "bbox": [2, 4, 3, 6]} | row
        for n, row in enumerate(annotations)
    ]
    return {"images": images, "categories": categories, "annotations": rows}


def coco_set(folder, content):
    for seed, name in enumerate("ab"):
        write(folder / f"{name}.jpg", texture(seed))
    write(folder / "labels.json", content)
    return read(folder)


@pytest.mark.parametrize(
    "annotation",
    [
        {"segmentation": [[2, 4, 5, 4, 5, 10, 2, 10]]},
        {"segmentation": [2, 4, 5, 4, 5, 10, 2, 10], "image_id": "0", "bbox": []},
        {"segmentation": {"size": [48, 64], "counts": [100, 6, 42, 6, 42, 6, 2870]}, "iscrowd": 1},
        {
            "segmentation": {
                "size": [48, 64],
                "counts": coco.encode(np.asfortranarray(BLOCK))["counts"].decode(),
            }
        },
    ],
)
def test_polygons_and_both_kinds_of_runs_give_one_mask(tmp_path, annotation):
    corpus = coco_set(
        tmp_path, "\ufeff" + json.dumps(document([annotation]), indent=1).replace("\n", "\r\n")
    )
    assert np.array_equal(corpus.mask(corpus.samples[0]), BLOCK)
    assert [[shape.box for shape in sample.shapes] for sample in corpus.samples] == [
        [(2, 4, 5, 10)],
        [],
    ]


@pytest.mark.parametrize(("used", "expected"), [(1, ["crack"]), (0, ["defects", "crack"])])
def test_roboflows_parent_category_is_a_class_only_if_used(tmp_path, used, expected):
    categories = [
        {"id": 0, "name": "defects", "supercategory": "none"},
        {"id": 1, "name": "crack", "supercategory": "defects"},
    ]
    assert names(coco_set(tmp_path, document([{"category_id": used}], categories))) == expected


def test_each_file_has_its_own_ids_and_its_own_images(tmp_path):
    for seed, (split, order) in enumerate(
        [("train", ["crack", "root"]), ("valid", ["root", "crack"])]
    ):
        categories = [{"id": 1 + 6 * n, "name": name} for n, name in enumerate(order)]
        write(tmp_path / f"{split}2017/a.jpg", texture(seed))
        write(
            tmp_path / f"annotations/instances_{split}2017.json",
            document([{}], categories, ["C:\\x\\A.JPG"]),
        )
    corpus = read(tmp_path)
    assert {s.split: (s.id, names(corpus)[s.shapes[0].class_id]) for s in corpus.samples} == {
        "train": ("train2017/a.jpg", "crack"),
        "val": ("valid2017/a.jpg", "root"),
    }


@pytest.mark.parametrize(
    ("annotation", "cause"),
    [
        ({"category_id": 9}, "category 9 is not listed"),
        ({"bbox": [2, 4, 0, 6]}, "no area"),
        ({"bbox": [2, 4, None, 6]}, "malformed"),
        ({"bbox": [900, 900, 5, 5]}, "outside"),
        ({"segmentation": {"size": [64, 48], "counts": [3072]}}, "not the image's"),
        ({"segmentation": {"size": [48, 64], "counts": [5, 9999]}}, "do not add up"),
        ({"segmentation": [[1, 1, 1e12, 1, 1, 5]]}, "outside"),
    ],
)
def test_a_bad_annotation_takes_its_image_out(tmp_path, annotation, cause):
    corpus = coco_set(tmp_path, document([{}, annotation]))
    assert list(splits(corpus)) == ["b.jpg"]
    assert cause in findings(corpus, "damaged_label")[0].message


def test_a_wrapping_folder_does_not_outrank_the_images_own(tmp_path):
    write(tmp_path / "load test/train/a.jpg", texture(0))
    write(tmp_path / "load test/labels.json", document([{}], files=["train/a.jpg"]))
    assert read(tmp_path).samples[0].split == "train"


def test_a_missing_image_and_an_unlisted_one_are_reported(tmp_path):
    corpus = coco_set(tmp_path, document([{}, {"image_id": 7}], files=["a.jpg", "gone.jpg"]))
    assert (len(findings(corpus, "orphan_label")), findings(corpus, "unlabelled")[0].file) == (
        2,
        "b.jpg",
    )


def test_an_image_listed_for_train_and_test_is_only_tested(tmp_path):
    for split in ("train", "test"):
        write(tmp_path / f"{split}.json", document([{}], files=["a.jpg"]))
    corpus = read(write(tmp_path / "a.jpg", texture(0)).parent)
    assert (splits(corpus), len(findings(corpus, "leak"))) == ({"a.jpg": "test"}, 1)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (document([{"caption": "a wall"}]), "captions"),
        (document([{"keypoints": [1, 1, 2]}]), "keypoints"),
        (json.dumps(document([{}]))[:-9], "not valid JSON"),
        ('{"images": [{"file_name": ' + "[" * 100_000, "not valid JSON"),
    ],
    ids=["captions", "keypoints", "cut", "nested"],
)
def test_other_kinds_are_refused_by_name(tmp_path, content, cause):
    with pytest.raises(FissuraError, match=f"labels.json: .*{cause}"):
        coco_set(tmp_path, content)
