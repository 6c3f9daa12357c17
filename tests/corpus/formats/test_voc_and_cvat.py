import numpy as np
import pytest
from builders import findings, names, read, splits, texture, write

from fissura.errors import FissuraError


def voc(box=(1, 1, 10, 10), size=(64, 48)):
    edges = "".join(
        f"<{tag}>{v}</{tag}>" for tag, v in zip(("xmin", "ymin", "xmax", "ymax"), box, strict=True)
    )
    return (
        f"<annotation><filename>stale.jpg</filename><size><width>{size[0]}</width><height>{size[1]}</height>"
        f"</size><object><name> 裂缝 </name><bndbox>{edges}</bndbox></object></annotation>"
    )


def voc_set(folder, text):
    for seed, content in enumerate([text, voc()]):
        write(folder / f"JPEGImages/{seed}.jpg", texture(seed))
        write(folder / f"Annotations/{seed}.xml", content)
    return read(folder)


@pytest.mark.parametrize(
    "text",
    [
        voc(),
        voc((0, 0, 10, 10)),
        voc(size=(0, 0)),
        "\ufeff" + voc(),
        '\n<?xml version="1.0"?>\r\n' + voc(),
    ],
)
def test_voc_counts_from_one_and_includes_both_ends(tmp_path, text):
    corpus = voc_set(tmp_path, text)
    assert (names(corpus), corpus.samples[0].shapes[0].box) == (["裂缝"], (0, 0, 10, 10))


@pytest.mark.parametrize(
    "text",
    [
        "",
        voc()[:-20],
        voc((9, 9, 2, 2)),
        voc((1, 1, "", 9)),
        "<html/>",
        '<!DOCTYPE a [<!ENTITY b "c">]>' + voc(),
    ],
)
def test_a_damaged_voc_file_is_left_out(tmp_path, text):
    corpus = voc_set(tmp_path, text)
    assert (list(splits(corpus)), len(findings(corpus, "damaged_label"))) == (
        ["JPEGImages/1.jpg"],
        1,
    )


def test_voc_lists_give_the_splits_and_masks_give_the_outlines(tmp_path):
    mask = np.zeros((48, 64), np.uint8)
    mask[2:5, 1:9], mask[30, 30] = 1, 255
    write(tmp_path / "SegmentationClass/0.png", mask)
    for name, stems in {"trainval": "0\r\n1\r\n", "train": "0\r\n", "val": "1\r\n"}.items():
        write(tmp_path / f"ImageSets/Main/{name}.txt", stems)
    corpus = voc_set(tmp_path, voc())
    assert list(splits(corpus).values()) == ["train", "val"]
    assert np.array_equal(corpus.mask(corpus.samples[0]), mask)


def cvat_set(folder, shapes):
    write(folder / "images/a.jpg", texture(0))
    write(
        folder / "annotations.xml",
        f'<annotations><image name="a.jpg" width="64" height="48">{shapes}</image></annotations>',
    )
    return read(folder)


def test_a_cvat_mask_runs_along_the_rows_of_its_crop(tmp_path):
    corpus = cvat_set(
        tmp_path, '<mask label="a" rle="1, 3, 2" left="5" top="7" width="3" height="2"/>'
    )
    assert np.argwhere(corpus.mask(corpus.samples[0])).tolist() == [[7, 6], [7, 7], [8, 5]]


def test_a_cvat_box_is_rotated(tmp_path):
    corpus = cvat_set(
        tmp_path, '<box label="a" xtl="10" ytl="20" xbr="30" ybr="24" rotation="90"/>'
    )
    assert corpus.samples[0].shapes[0].box == pytest.approx((18, 12, 22, 32))


def test_a_cvat_ellipse_turns_clockwise(tmp_path):
    corpus = cvat_set(tmp_path, '<ellipse label="a" cx="32" cy="24" rx="20" ry="4" rotation="45"/>')
    mask = corpus.mask(corpus.samples[0])
    assert (mask[34, 42], mask[14, 42], mask.sum()) == (1, 0, pytest.approx(np.pi * 80, rel=0.03))


def test_a_cvat_polyline_stays_open(tmp_path):
    corpus = cvat_set(tmp_path, '<polyline label="a" points="5,5;50,5;50,40"/>')
    assert corpus.mask(corpus.samples[0])[[5, 15, 22], [30, 40, 27]].tolist() == [1, 0, 0]


def track_set(folder, poses, numbers):
    boxes = "".join(
        f'<box frame="{f}" outside="{o}" xtl="1" ytl="1" xbr="9" ybr="9"/>' for f, o in poses
    )
    meta = (
        "<meta><task><start_frame>10</start_frame><frame_filter>step=5</frame_filter></task></meta>"
    )
    write(
        folder / "annotations.xml",
        f'<annotations>{meta}<track label="a">{boxes}</track></annotations>',
    )
    for number in numbers:
        write(folder / f"images/frame_{number:06d}.PNG", texture(number))
    return read(folder)


def test_a_track_is_absent_where_outside_and_never_guessed_between_key_frames(tmp_path):
    corpus = track_set(tmp_path, [(10, 0), (20, 0), (25, 1)], [10, 15, 20, 25])
    assert {sample.id[-6:-4]: len(sample.shapes) for sample in corpus.samples} == {
        "10": 1,
        "20": 1,
        "25": 0,
    }
    assert len({sample.group for sample in corpus.samples}) == 1


def test_frames_numbered_otherwise_than_the_track_are_refused(tmp_path):
    with pytest.raises(FissuraError, match="count from 10 in steps of 5"):
        track_set(tmp_path, [(10, 0)], [0, 1, 2])
