"""Real exports, against their makers' counts or a plain count of the files' own records."""

import json

import cv2
import pytest
from builders import SHARED, findings, ingest, names, needs_shared, read

from fissura.corpus.audit import summarise
from fissura.errors import FissuraError

pytestmark = needs_shared
FIXTURES = "fixtures-datumaro"
ONE_YOLO_IMAGE = [
    "strict",
    "yolov8",
    "yolov8_oriented_boxes",
    "yolov8_segmentation",
    "yolov8_with_list_of_imgs",
    "yolov8_with_list_of_names",
    "yolov8_with_subset_txt",
]
COUNTS = {
    "rf-crack-v1-yolo": {"train": (400, 547), "val": (123, 165), "test": (125, 157)},
    "sewer-coudlabs-yolo": {"train": (67, 155), "val": (20, 39), "test": (5, 11)},
    "rf-pothole-coco-seg": {"val": (246, 398)},
    "fixtures-labelme/bbox_detection": {"none": (3, 9)},
    "fixtures-labelme/primitives": {"none": (1, 8)},
    "fixtures-labelme/tutorial": {"none": (1, 4)},
    **{f"{FIXTURES}/yolo_dataset/{name}": {"train": (1, 2)} for name in ONE_YOLO_IMAGE},
    f"{FIXTURES}/yolo_dataset/annotations": {"none": (1, 2)},
    f"{FIXTURES}/yolo_dataset/labels": {"train": (1, 2), "val": (1, 2)},
    **{
        f"{FIXTURES}/coco_dataset/{name}": {"train": (1, 1), "val": (1, 2)}
        for name in ("coco", "coco_instances", "coco_roboflow", "mmdet_coco")
    },
    f"{FIXTURES}/coco_dataset/coco_stuff": {"train": (1, 1), "val": (1, 1)},
    **{
        f"{FIXTURES}/roboflow_dataset/{name}": {"train": (2, 2), "val": (1, 2)}
        for name in ("coco", "voc", "yolo", "yolo_obb")
    },
    f"{FIXTURES}/kaggle_dataset/relaxed_coco": {"none": (2, 2)},
    f"{FIXTURES}/kaggle_dataset/relaxed_voc1": {"none": (1, 2)},
    f"{FIXTURES}/kaggle_dataset/relaxed_voc2": {"none": (1, 2)},
    f"{FIXTURES}/kaggle_dataset/relaxed_yolo": {"none": (2, 4)},
    f"{FIXTURES}/voc_dataset/voc_dataset1": {"train": (1, 2)},
    f"{FIXTURES}/voc_dataset/voc_dataset3": {"train": (1, 1)},
    f"{FIXTURES}/cvat_dataset/for_video": {"none": (3, 3)},
    f"{FIXTURES}/cvat_dataset/for_images/export_task": {"train": (2, 4)},
    f"{FIXTURES}/cvat_dataset/for_images/export_project": dict.fromkeys(
        ("train", "val", "test"), (2, 4)
    ),
}


def counts(corpus):
    return {
        name: (row["images"], row["annotations"])
        for name, row in summarise(corpus)["splits"].items()
    }


@pytest.mark.parametrize("folder", COUNTS)
def test_counts(folder):
    corpus = read(SHARED / folder)
    assert (counts(corpus), corpus.has_errors) == (COUNTS[folder], False)


@pytest.mark.parametrize("example", ["instance_segmentation", "semantic_segmentation"])
def test_labelme_objects_are_groups_less_the_ignored(example):
    folder = SHARED / "fixtures-labelme" / example
    objects = {
        (file, shape["label"], -n if shape["group_id"] is None else shape["group_id"])
        for file in folder.rglob("*.json")
        for n, shape in enumerate(json.loads(file.read_bytes())["shapes"], 1)
        if shape["label"] != "__ignore__"
    }
    assert counts(read(folder)) == {"none": (3, len(objects))}


@pytest.mark.parametrize(
    ("folder", "pattern"), [("uav75", "*_lab/*.png"), ("rf-dhcn-png-mask", "*/*_mask.png")]
)
def test_a_mask_counts_once_for_each_class_in_it(folder, pattern):
    values = [
        set(cv2.imread(str(file), 0).ravel().tolist()) - {0}
        for file in (SHARED / folder).glob(pattern)
    ]
    assert list(map(sum, zip(*counts(read(SHARED / folder)).values(), strict=True))) == [
        len(values),
        sum(map(len, values)),
    ]


@pytest.mark.parametrize(
    ("folder", "kind"),
    [
        *(
            (f"{FIXTURES}/coco_dataset/coco_{name}", kind)
            for name, kind in [
                ("captions", "captions"),
                ("person_keypoints", "keypoints"),
                ("panoptic", "panoptic"),
                ("labels", "classification"),
                ("image_info", "image info"),
            ]
        ),
        (f"{FIXTURES}/yolo_dataset/yolov8_pose", "keypoints"),
        (f"{FIXTURES}/labelme_dataset", "LabelMe web tool"),
        (f"{FIXTURES}/voc_dataset/voc_dataset2", "no images"),
        ("fixtures-labelme/classification", "classification"),
    ],
)
def test_another_kind_is_refused_by_name(folder, kind):
    with pytest.raises(FissuraError, match=f": .*{kind}"):
        read(SHARED / folder)


def test_source_photos_that_cross_splits_are_reported_and_never_trained_on():
    folder = SHARED / "rf-crack-v1-yolo"

    def photos(files):
        return {str(file).rpartition("/")[2].partition(".rf.")[0] for file in files}

    train, val, test = (
        photos(folder.glob(f"{split}/images/*")) for split in ("train", "valid", "test")
    )
    crossing = train & val | train & test | val & test
    corpus = ingest(folder)
    assert len(crossing) == 34
    assert crossing <= photos(finding.file for finding in findings(read(folder), "leak"))
    assert not crossing & photos(sample.id for sample in corpus.split("train"))
    assert len(corpus.split("test")) == 125


def test_the_class_map_of_uav75():
    corpus = read(SHARED / "uav75", class_map={255: "crack", 204: None})
    share = sum(corpus.mask(sample).mean() for sample in corpus.samples) / 75
    assert (names(corpus), share) == (["crack"], pytest.approx(0.0032, abs=5e-5))
