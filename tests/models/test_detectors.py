import itertools
import math
import os
import subprocess
import sys

import numpy as np
import openvino
import pytest
import torch
from torch import nn

from fissura.errors import FissuraError
from fissura.models.catalogue import build
from fissura.models.cost import gflops, parameter_count
from fissura.models.detectors.folding import folded
from fissura.models.detectors.head import Cells
from fissura.models.detectors.library import DetectionModel, RepConv
from fissura.models.detectors.orepa import Orepa
from fissura.runtime.detection import _centres
from fissura.training.export import to_onnx


def used(network):
    """With weights and statistics as after some training, so that no branch is silent."""
    torch.manual_seed(0)
    for block in network.modules():
        if isinstance(block, nn.BatchNorm2d):
            block.momentum = 0.7
            nn.init.uniform_(block.weight, 0.2, 0.6), nn.init.normal_(block.bias, 0, 0.3)
        elif isinstance(block, Orepa):
            nn.init.normal_(block.scales), nn.init.normal_(block.mixing, 0, 0.1)
    return network


def settled(network, *shape):
    used(network).train()(torch.rand(4, *shape))
    return network.eval()


@pytest.mark.parametrize(
    ("name", "classes", "options", "expected"),
    [
        ("yolov8s", 3, {}, 11_136_745),
        ("yolov8s_uec", 3, {"repgfpn": False, "convnext": False, "p2": False}, 11_136_745),
        ("yolov8s_uec", 3, {"convnext": False, "p2": False}, 14_431_849),
        ("yolov8s_uec", 3, {"p2": False}, 13_392_937),
        ("yolov8s_uec", 3, {}, 13_114_668),
        ("yolov9_orepa", 1, {"orepa": False}, 60_797_190),
        ("yolov9_orepa", 1, {"orepa": False, "auxiliary": False}, 31_401_603),
        ("yolov9_orepa", 1, {}, 66_133_254),
    ],
)
def test_parameter_counts_are_those_worked_out_from_the_papers(name, classes, options, expected):
    assert parameter_count(build(name, classes, options)) == expected


def test_orepa_costs_nothing_once_folded():
    assert parameter_count(folded(build("yolov9_orepa", 1))) == 31_191_619
    assert parameter_count(Orepa(64, 64)) == 128_000


def test_uec_has_34000_cells_at_640():
    network = folded(Cells(build("yolov8s_uec", 3)))
    assert network(torch.zeros(1, 3, 64, 64)).shape == (1, 7, 34_000 // 100)
    assert gflops(network, 640) == pytest.approx(37.7, rel=0.03)


def test_every_mix_of_uecs_switches_runs():
    for values in itertools.product([False, True], repeat=3):
        options = dict(zip(("convnext", "repgfpn", "p2"), values, strict=True))
        (levels,) = build("yolov8n_uec", 2, options)(torch.zeros(2, 3, 64, 96))
        assert [level.scores.shape[2] for level in levels] == [16, 8, 4, 2][not options["p2"] :]


def test_orepas_kernel_is_its_six_branches_run_one_after_the_other():
    block, x = used(Orepa(4, 6)), torch.randn(1, 4, 9, 9)
    convolve = nn.functional.conv2d
    taps = [[math.cos(math.pi * (t + 0.5) * n / 3) for t in range(3)] for n in (1, 2, 3)]
    down = torch.tensor(taps)[:, None, :, None].expand(3, 1, 3, 3)
    branches = [
        convolve(x, block.plain),
        nn.functional.avg_pool2d(convolve(x, block.averaged), 3, 1),
        convolve(convolve(x, block.filtered), torch.cat([down, down.mT]), groups=6),
        convolve(convolve(x, (block.mixing + torch.eye(4))[..., None, None]), block.after_mixing),
        convolve(x, block.pointwise)[..., 1:-1, 1:-1],
        convolve(convolve(x, block.depthwise, groups=4), block.after_depthwise),
    ]
    expected = sum(s[:, None, None] * b for s, b in zip(block.scales, branches, strict=True))
    torch.testing.assert_close(convolve(x, block.kernel()), expected, atol=1e-5, rtol=0)


@pytest.mark.parametrize("kind", [Orepa, RepConv])
def test_a_folded_layer_is_one_convolution_with_the_same_answer(kind):
    block, x = settled(kind(8, 12), 8, 16, 16), torch.rand(2, 8, 16, 16)
    plain = folded(block)
    assert [type(layer) for layer in plain] == [nn.Conv2d, nn.SiLU]
    torch.testing.assert_close(plain(x), block(x), atol=1e-4, rtol=0)


@pytest.mark.parametrize("name", ["fissura_det", "yolov8n_uec", "yolov9t_orepa", "yolo26n"])
def test_the_exported_model_matches_the_training_form_at_another_size(name):
    network, x = Cells(settled(build(name, 2), 3, 96, 96)), torch.rand(1, 3, 96, 160)
    core = openvino.Core()
    model = core.read_model(to_onnx(folded(network), "detection"))
    answer = core.compile_model(model, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})(x.numpy())[0]
    np.testing.assert_allclose(answer, network(x).detach(), rtol=2e-3, atol=1e-4)


def checkpoint(path, name, classes):
    model = settled(DetectionModel(f"{name}.yaml", nc=classes, verbose=False), 3, 64, 64)
    torch.save({"model": model}, path)
    return model


@pytest.mark.parametrize("name", ["yolov5n", "yolov8n", "yolov9t", "yolo26n"])
def test_a_stock_model_with_a_users_checkpoint_answers_as_ultralytics_does(name, tmp_path):
    theirs, ours = checkpoint(tmp_path / "Best.PT", name, 2), build(name, 2)
    ours.load_checkpoint(tmp_path / "Best.PT")
    x = torch.rand(1, 3, 64, 96)
    expected, cells = theirs(x)[0][0].detach(), folded(Cells(ours))(x)[0].detach().numpy()
    middles = _centres(64, 96, ours.strides).T + (cells[2:4] - cells[:2]) / 2
    np.testing.assert_allclose(
        np.vstack([middles, cells[:2] + cells[2:4], cells[4:]]), expected, atol=5e-3, rtol=1e-3
    )


def test_a_checkpoint_for_other_classes_loads_and_one_for_another_model_is_named(tmp_path):
    theirs, ours = checkpoint(tmp_path / "coco.pt", "yolov8n", 80), build("yolov8n", 1)
    ours.load_checkpoint(tmp_path / "coco.pt")
    assert torch.equal(ours.model[0].conv.weight, theirs.model[0].conv.weight)
    with pytest.raises(FissuraError, match="It holds yolov8n"):
        build("yolov8s", 1).load_checkpoint(tmp_path / "coco.pt")


def test_code_in_a_checkpoint_is_not_run(tmp_path):
    class Hostile:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    torch.save({"model": Hostile()}, tmp_path / "best.pt")
    with pytest.raises(FissuraError, match="Files that hold code are not loaded"):
        build("yolov8n", 1).load_checkpoint(tmp_path / "best.pt")
    assert not (tmp_path / "ran").exists()


def test_ultralytics_changes_nothing_around_it(tmp_path):
    script = """
import os, sys, cv2, torch, PIL.Image
from fissura.models.catalogue import build
state = lambda: (PIL.Image.open, torch.save, cv2.getNumThreads(), torch.get_num_threads(),
                 [name for name in os.environ if "YOLO" in name or name == "OMP_NUM_THREADS"])
before, calls, reaching_out = state(), [], ("socket.connect", "socket.getaddrinfo")
sys.addaudithook(lambda event, _: event in reaching_out and calls.append(event))
build("yolov8n", 1)
from ultralytics.utils import SETTINGS
assert state() == before and not calls and not any(value is True for value in SETTINGS.values())
"""
    env = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "TMPDIR": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, "-c", script], env=env, cwd=tmp_path, capture_output=True
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
    assert [file for file in tmp_path.rglob("*") if file.is_file()] == []
