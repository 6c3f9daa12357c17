import math

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from fissura.features.enhancement import Enhancement
from fissura.features.quality import Uiqm, psnr, ssim, uiqm
from fissura.features.white_balance import METHODS


def scene(seed, size=(200, 160), cast=(1, 1, 1)):
    random = np.random.default_rng(seed)
    patches = random.uniform(40, 190, (12, 15, 1)) + random.normal(0, 14, (12, 15, 3))
    pixels = cv2.resize(patches, size) + random.normal(0, 3, (*size[::-1], 3))
    return (pixels * cast).clip(0, 255).astype(np.uint8)


def balanced(name, image):
    return Enhancement(white_balance=name, denoise="none")(image)


def step_by_step(image):
    """The dynamic threshold on every pixel, in the order in which the paper gives it."""
    r, g, b = np.moveaxis(image / 255, 2, 0)
    y = 0.257 * r + 0.504 * g + 0.098 * b + 16 / 255
    cb, cr = -0.148 * r - 0.291 * g + 0.439 * b, 0.439 * r - 0.368 * g - 0.071 * b
    rows = []
    for band in np.array_split(np.dstack([cb, cr]), 4):
        for region in np.array_split(band, 4, 1):
            rows.append([*region.mean((0, 1)), *abs(region - region.mean((0, 1))).mean((0, 1))])
    mb, mr, db, dr = np.mean([row for row in rows if min(row[2:]) >= 0.01] or rows, 0)
    near = (abs(cb - mb - db * np.sign(mb)) < 1.5 * db) & (
        abs(cr - 1.5 * mr - dr * np.sign(mr)) < 1.5 * dr
    )
    near |= near.mean() < 0.001
    whites = near & (y >= np.quantile(y[near], 0.9))
    gains = (y[whites].max() / (image[whites].mean(0) / 255)).clip(0.25, 4)
    return np.rint(image * gains).clip(0, 255).astype(np.uint8)


@pytest.mark.parametrize("size", [(200, 160), (1280, 720)])
@pytest.mark.parametrize("cast", [(1, 1, 1), (0.9, 1, 1.1), (0.3, 1, 0.8)])
def test_the_dynamic_threshold_follows_the_paper(size, cast):
    image = scene(1, size, cast)
    assert psnr(balanced("dynamic_threshold", image), step_by_step(image)) > 45


def test_the_rivals_against_hand_worked_values():
    image = np.array([[[20, 60, 40]] * 8 + [[40, 120, 50], [80, 200, 120]]], np.uint8)
    means = np.array([28, 80, 49])
    assert (
        balanced("mean", image)[0, 0].tolist()
        == np.rint(image[0, 0] * means.mean() / means).tolist()
    )
    assert balanced("grey_world", image)[0, 0].tolist() == [80, 96, 104]  # red's gain stops at 4
    assert balanced("perfect_reflection", image)[0, [0, -1]].tolist() == [[50, 60, 67], [200] * 3]
    corrected = balanced("colour_cast", image)[0]
    assert corrected[-1].tolist() == [200] * 3 and corrected.mean(0) == pytest.approx(
        [80] * 3, abs=0.5
    )


@pytest.mark.parametrize("name", METHODS)
def test_grey_black_blown_out_and_red_starved_images_stay_sane(name):
    grey = balanced(name, scene(0)[..., :1].repeat(3, 2))
    assert np.ptp(grey, axis=2).max() == 0 and 60 < grey.mean() < 200
    assert not balanced(name, np.zeros((9, 9, 3), np.uint8)).any()
    white = balanced(name, np.full((9, 9, 3), 255, np.uint8))
    assert np.ptp(white) == 0 and white.min() > 120
    assert not balanced(name, scene(0, cast=(0, 1, 1)))[..., 0].any()
    starved = scene(0, cast=(0.02, 1, 1))
    assert (balanced(name, starved)[..., 0] <= 4 * starved[..., 0]).all()


@given(arrays(np.uint8, st.tuples(st.integers(1, 24), st.integers(1, 24), st.just(3))))
def test_any_image_gives_rising_curves_and_finite_scores(image):
    with np.errstate(all="raise", under="ignore"):
        assert all((np.diff(method(image), axis=0) >= 0).all() for method in METHODS.values())
        assert math.isfinite(uiqm(image).uiqm) and ssim(image, image) == pytest.approx(1)


def test_only_the_bilateral_and_the_median_filter_keep_an_edge():
    clean = np.repeat(np.uint8([60, 190]), 30)[None, :, None].repeat(60, 0).repeat(3, 2)
    noisy = (clean + np.random.default_rng(0).normal(0, 5, clean.shape)).astype(np.uint8)
    gains = {
        name: psnr(Enhancement(white_balance="none", denoise=name)(noisy), clean)
        - psnr(noisy, clean)
        for name in ("bilateral", "median", "mean", "gaussian")
    }
    assert (
        min(gains["bilateral"], gains["median"]) > 6 and max(gains["mean"], gains["gaussian"]) < 0
    )


def test_uiqm_against_its_definition():
    from scipy import ndimage, stats

    image = scene(3, (47, 33))
    r, g, b = np.moveaxis(image.astype(float), 2, 0)
    pairs = [(v, stats.trim_mean(v.ravel(), 0.1)) for v in (r - g, (r + g) / 2 - b)]
    colour = -0.0268 * math.hypot(*(m for _, m in pairs))
    colour += 0.1586 * math.sqrt(sum(((v - m) ** 2).mean() for v, m in pairs))

    def ranges(pixels):
        blocks = [pixels[y : y + 10, x : x + 10] for y in (0, 10, 20) for x in (0, 10, 20, 30)]
        return [(float(block.min()), float(block.max())) for block in blocks]

    sharpness = 0
    for weight, channel in zip((0.299, 0.587, 0.114), (r, g, b), strict=True):
        edges = np.hypot(ndimage.sobel(channel, 0), ndimage.sobel(channel, 1))
        logs = [
            math.log(hi / lo) if lo else 0 for lo, hi in ranges(channel * edges * 255 / edges.max())
        ]
        sharpness += weight * 2 * np.mean(logs)
    contrasts = np.array([(hi - lo) / (hi + lo) for lo, hi in ranges(image)])
    assert uiqm(image) == pytest.approx(
        (colour, sharpness, -np.mean(contrasts * np.log(contrasts))), rel=1e-5
    )
    assert Uiqm(18.333, 0.124, -0.114).uiqm == pytest.approx(0.146, abs=5e-4)


def test_psnr_and_ssim_of_two_flat_images():
    dark, light = (np.full((20, 20, 3), level, np.uint8) for level in (100, 110))
    assert (psnr(dark, light), psnr(dark, dark)) == (pytest.approx(20 * math.log10(25.5)), math.inf)
    assert ssim(dark, light) == pytest.approx((22_000 + 2.55**2) / (22_100 + 2.55**2), abs=1e-4)
