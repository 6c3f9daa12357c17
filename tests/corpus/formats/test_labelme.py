import base64

import numpy as np
import pytest
from builders import findings, read, splits, texture, write
from PIL import Image

from fissura.media.images import encode_image

SQUARE = [[10, 10], [30, 10], [30, 30], [10, 30]]


def shape(kind, points, label="crack", **more):
    return {"label": label, "shape_type": kind, "points": points, **more}


def labelme_set(folder, shapes, **fields):
    write(folder / "a.jpg", texture(0))
    write(
        folder / "a.json",
        {"shapes": shapes, "imagePath": "..\\old\\name.jpg", "imageWidth": 64, "imageHeight": 48}
        | fields,
    )
    write(folder / "b.jpg", texture(1))
    write(folder / "b.json", {"shapes": [], "imageWidth": 64, "imageHeight": 48})
    return read(folder)


def encoded(pixels):
    return base64.b64encode(encode_image(pixels, ".png")).decode()


@pytest.mark.parametrize(
    ("shapes", "pixels", "objects"),
    [
        ([shape("polygon", SQUARE)], 400, 1),
        ([shape("circle", [[30, 24], [36, 32]])], np.pi * 100, 1),
        ([shape("linestrip", [[5.5, 5.5], [45.5, 5.5], [45.5, 35.5]])], 3 * 70 + 7, 1),
        ([shape("mask", [[3.4, 5], [6.4, 6]], mask=encoded(np.ones((2, 4), np.uint8)))], 8, 1),
        (
            [shape("polygon", SQUARE), shape("rectangle", [[15, 15], [20, 20]], "_background_")],
            375,
            1,
        ),
        (
            [shape("polygon", np.add(SQUARE, (dx, 0)).tolist(), group_id=4) for dx in (0, 30)],
            800,
            1,
        ),
        (
            [shape("polygon", np.add(SQUARE, (dx, 0)).tolist(), group_id=None) for dx in (0, 30)],
            800,
            2,
        ),
    ],
)
def test_each_shape_is_read_as_what_it_is(tmp_path, shapes, pixels, objects):
    corpus = labelme_set(tmp_path, shapes)
    assert np.sum(corpus.mask(corpus.samples[0]) == 1) == pytest.approx(pixels, rel=0.02)
    assert len(corpus.samples[0].shapes) == objects


def test_a_rectangle_is_a_box_from_any_corner_and_ignore_is_no_class(tmp_path):
    corpus = labelme_set(
        tmp_path, [shape("rectangle", [[60, 5], [40, 2]]), shape("polygon", SQUARE, "__ignore__")]
    )
    assert (corpus.samples[0].shapes[0].box, len(corpus.classes)) == ((40, 2, 60, 5), 1)
    assert corpus.mask(corpus.samples[0])[20, 20] == 255


@pytest.mark.parametrize(
    ("shapes", "fields", "cause"),
    [
        ([shape("cuboid", SQUARE)], {}, "'cuboid' is not known"),
        ([shape("polygon", SQUARE[:2])], {}, "three or more"),
        ([shape("polygon", SQUARE)], {"imageWidth": 128, "imageHeight": 96}, "made for 128x96"),
        (None, {}, "malformed"),
    ],
)
def test_a_damaged_file_is_no_defect_free_sample(tmp_path, shapes, fields, cause):
    corpus = labelme_set(tmp_path, shapes, **fields)
    assert list(splits(corpus)) == ["b.jpg"]
    assert cause in findings(corpus, "damaged_label")[0].message


def test_the_embedded_image_serves_when_the_file_is_gone(tmp_path):
    write(
        tmp_path / "a.json",
        {
            "shapes": [shape("polygon", SQUARE)],
            "imagePath": "a.png",
            "imageData": encoded(texture(3)),
        },
    )
    (sample,) = read(tmp_path).samples
    assert np.array_equal(Image.open(sample.image), texture(3))
    assert [file.name for file in tmp_path.iterdir()] == ["a.json"]


def test_labels_drawn_before_the_exif_turn_are_turned(tmp_path):
    exif = Image.Exif()
    exif[274] = 6  # shown a quarter turn clockwise
    write(tmp_path / "a.jpg", texture(0), exif=exif)
    write(
        tmp_path / "a.json",
        {
            "shapes": [shape("polygon", [[0, 0], [20, 0], [0, 10]])],
            "imageWidth": 64,
            "imageHeight": 48,
        },
    )
    assert read(tmp_path).samples[0].shapes[0].polygons == [[48, 0, 48, 20, 38, 0]]


@pytest.mark.parametrize("ticked", [True, False])
def test_clearing_the_flag_marks_a_draft_reviewed(tmp_path, ticked):
    corpus = labelme_set(tmp_path, [shape("polygon", SQUARE)], flags={"model-labelled": ticked})
    assert corpus.samples[0].model_labelled == ticked
