import json

import cv2
import numpy as np
import pytest
from builders import read

from fissura.demo.drawing import cover
from fissura.demo.options import DemoOptions
from fissura.demo.scene import Stroke, make_scene
from fissura.demo.surface import paint
from fissura.demo.survey import TRUTH, write_survey


@pytest.mark.parametrize("angle", [0, 0.4, np.pi / 4, 1.3])
@pytest.mark.parametrize("width", [1.5, 4, 12])
def test_a_stroke_is_drawn_at_its_true_width(angle, width):
    points = 20.3 + np.arange(150)[:, None] * (np.cos(angle), np.sin(angle))
    drawn = cover((200, 200), [Stroke(points, np.full(150, width))])
    assert drawn.sum() / 149 == pytest.approx(width, abs=0.15)


def test_the_mask_lies_on_the_true_geometry():
    on_mask = []
    for scene in map(make_scene, range(12)):
        near = cv2.dilate((paint(scene).mask > 0).view(np.uint8), np.ones((3, 3)))
        for branch in (branch for crack in scene.cracks for branch in crack):
            columns, rows = np.minimum(branch.points.astype(int), np.subtract(scene.size, 1)).T
            on_mask += near[rows, columns].tolist()
    assert np.mean(on_mask) > 0.98  # weed hides a little


def test_a_sound_scene_has_lookalikes_and_no_defect():
    scene = make_scene(3, (1500, 400), sound=True)
    assert scene.lookalikes and not paint(scene).mask.any()


def test_the_scenes_vary_as_promised():
    scenes = [make_scene(seed) for seed in range(80)]
    assert len({(scene.material, scene.underwater) for scene in scenes}) == 4
    assert {kind for s in scenes for kind, _ in s.lookalikes} >= {
        "joint",
        "weed",
        "stain",
        "shadow",
    }
    assert any(len(crack) > 2 for scene in scenes for crack in scene.cracks)
    assert any(spall.bars for scene in scenes for spall in scene.spalls)


def test_a_seed_gives_one_survey_which_says_that_it_is_synthetic(tmp_path):
    for name, seed in (("a", 0), ("b", 0), ("c", 1)):
        write_survey(tmp_path / name, DemoOptions(seed=seed, photos=6, videos=0))
    first, again, other = (read(tmp_path / name) for name in "abc")
    assert first.hash == again.hash != other.hash
    assert first.synthetic
    truth = [json.loads(line) for line in (tmp_path / "a" / TRUTH).read_text().splitlines()]
    has_crack = {s.id: any(shape.class_id == 0 for shape in s.shapes) for s in first.samples}
    assert {scene["file"]: bool(scene["cracks"]) for scene in truth} == has_crack
