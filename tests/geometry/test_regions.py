import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from fissura.geometry import regions

SIZE = (60, 40)


@given(arrays(bool, array_shapes(min_dims=2, max_dims=2, max_side=20)))
def test_a_mask_survives_encoding(mask):
    region, size = regions.encode(mask), mask.shape[::-1]
    assert np.array_equal(regions.decode(region, size), mask)
    assert regions.area(region, size) == mask.sum()


def test_a_rectangle_covers_exactly_its_pixels():
    expected = np.zeros(SIZE[::-1], np.uint8)
    expected[3:10, 5:25] = 1
    region = regions.fill([regions.corners((5, 3, 25, 10))], SIZE)
    assert np.array_equal(regions.decode(region, SIZE), expected)
    assert regions.bounds(region, SIZE) == (5, 3, 25, 10)


def test_two_polygons_are_not_joined():
    squares = [regions.corners((0, 0, 4, 4)), regions.corners((30, 30, 34, 34))]
    assert regions.area(regions.fill(squares, SIZE), SIZE) == 32


@given(st.floats(2, 38), st.floats(2, 38))
def test_a_sliver_stays_one_unbroken_line(start, end):
    mask = regions.decode(regions.fill([[5, start, 55, end, 55, end + 0.1]], SIZE), SIZE)
    assert mask[:, 5:55].any(axis=0).all()
    assert cv2.connectedComponents(mask)[0] == 2


@pytest.mark.parametrize("end", [(250, 50), (200, 190), (50, 250)])
@pytest.mark.parametrize("width", [3, 8])
def test_a_stroke_has_the_area_of_its_width_and_length(end, width):
    # pycocotools rounds corners to a fifth of a pixel.
    length = np.hypot(end[0] - 50, end[1] - 50)
    area = regions.area(regions.stroke([50, 50, *end], width, (300, 300)), (300, 300))
    assert area == pytest.approx(width * length + np.pi * width**2 / 4, abs=0.25 * length)


def test_thickness_of_a_bar():
    width, elongation = regions.thickness(np.pad(np.ones((4, 200), np.uint8), 2))
    assert (width, elongation) == pytest.approx((4, 50), rel=0.05)
