import numpy as np
import pytest
from builders import texture

from fissura.features import haar


def test_responses_by_hand():
    image = np.zeros((32, 32, 3), np.uint8)
    image[:, 16:] = 255
    edge, across, line = haar.responses(image, ["edge 4x2", "edge 16x4", "line 4x8"])
    # At full size a step gives 0, 0.5, 1, 0.5 in columns 14 to 17, which are pooled in pairs.
    assert edge[5, 6:10] == pytest.approx([0, 0.25, 0.75, 0], abs=1e-5)
    assert across.max() == pytest.approx(0, abs=1e-5)
    assert line[5, 6:10] == pytest.approx([0, 0.25, 0.25, 0], abs=1e-5)


def test_unrelated_responses_score_as_two_uniform_variables_do():
    noise = np.random.default_rng(0).integers(0, 256, (256, 256, 3), np.uint8)
    assert haar.pairwise_psnr([noise])[0, 1] == pytest.approx(10 * np.log10(6), abs=0.15)


def test_a_kernel_like_one_already_kept_is_dropped():
    psnr = haar.pairwise_psnr([texture(seed, (256, 256)) for seed in range(3)])
    names = list(haar.KERNELS)
    assert psnr[names.index("edge 4x2"), names.index("edge 4x4")] > 18
    chosen = haar.choose(psnr, 8, 18)
    assert chosen[:3] == names[:3] and "edge 4x4" not in chosen
    assert haar.choose(psnr, 2, 18) == names[:2]


def test_a_blank_image_gives_finite_scores():
    assert np.isfinite(haar.pairwise_psnr([np.full((1, 3, 3), 77, np.uint8)])).all()
