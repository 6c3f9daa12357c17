import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from pycocotools import mask as coco
from scipy import ndimage

from fissura.geometry import outlines, regions

masks = arrays(bool, array_shapes(min_dims=2, max_dims=2, max_side=16), fill=st.nothing()).filter(
    np.any
)


@settings(max_examples=200)
@given(masks)
def test_tracing_and_filling_gives_any_mask_back_exactly(mask):
    size = mask.shape[::-1]
    polygons = outlines.trace(regions.encode(mask), size)
    assert np.array_equal(regions.decode(regions.fill(polygons, size), size), mask)


@given(masks)
def test_pieces_are_scipys_components(mask):
    labels, count = ndimage.label(mask, np.ones((3, 3)))
    expected = {regions.encode(labels == label) for label in range(1, count + 1)}
    assert set(outlines.pieces(regions.encode(mask), mask.shape[::-1])) == expected


@given(masks, st.integers(-20, 20), st.integers(-20, 20))
def test_a_patch_is_placed_and_cut(patch, left, top):
    padded = np.zeros((70, 70), bool)
    padded[20 + top :, 20 + left :][: len(patch), : patch.shape[1]] = patch
    assert regions.encode_patch(patch, left, top, (14, 9)) == regions.encode(
        padded[20:29, 20:34].copy()
    )


@given(masks)
def test_pycocotools_own_strings_pass_the_check(mask):
    large = np.kron(mask, np.ones((37, 11), np.uint8))
    counts = coco.encode(np.asfortranarray(large))["counts"].decode()
    assert regions.from_runs(counts, large.shape[::-1]) == counts


@pytest.mark.parametrize("runs", [[3, 4], [70, -10], "o" * 20, "5~", "", [2**40]])
def test_runs_that_do_not_fit_are_refused(runs):
    with pytest.raises(ValueError):
        regions.from_runs(runs, (10, 6))
