import numpy as np
import openvino
import pytest
import torch
from builders import texture
from torch.nn import functional

from fissura.errors import FissuraError
from fissura.features import haar
from fissura.models.baselines import BinnedMean
from fissura.models.blocks import Probabilities
from fissura.models.catalogue import ARCHITECTURES, build
from fissura.models.cost import gflops, parameter_count
from fissura.models.etafhrnet import AxialAttention
from fissura.models.haar_gate import HaarResponses
from fissura.models.hais_segformer import FeatureInhibition
from fissura.runtime.openvino_backend import settings_for
from fissura.training.export import to_onnx

HAIS_OFF = {"coordinate_attention": False, "cbam": False, "inhibition": False}


@pytest.mark.parametrize(
    ("name", "classes", "options", "count"),
    [
        ("fissura_net", 1, {"haar": False}, 813_260),  # as bundles of format version 1 name it
        ("hais_segformer", 1, {}, 3_801_829),
        ("hais_segformer", 1, {"inhibition_gate": "context"}, 3_803_878),
        ("hais_segformer", 1, HAIS_OFF, 3_714_658),
        ("hais_segformer", 1, HAIS_OFF | {"coordinate_attention": True}, 3_714_658 + 12_832),
        ("hais_segformer", 1, HAIS_OFF | {"cbam": True}, 3_714_658 + 8_290),
        ("segformer_b0", 8, {}, 3_716_457),
        ("etafhrnet", 1, {}, 50_950_374),
        ("etafhrnet_small", 1, {}, 10_641_692),
        ("hrnet", 1, {}, 45_883_618),
        ("hrnet", 1, {"width": 18}, 9_636_242),
        ("sharp_net", 8, {"haar": False}, 1_324_660),
        ("sharp_net", 8, {}, 1_325_439),
        ("sharp_net", 1, {"haar": False}, 1_320_901),
    ],
)
def test_parameter_counts(name, classes, options, count):
    assert parameter_count(build(name, classes, options)) == count


def test_segformer_b0_has_its_known_cost():
    assert gflops(build("segformer_b0", 1).eval(), 768) / 2 == pytest.approx(15.14 + 5.27, abs=0.02)


@pytest.mark.parametrize(
    ("name", "switch"),
    [
        *(("hais_segformer", switch) for switch in HAIS_OFF),
        ("etafhrnet_small", "ehat"),
        ("etafhrnet_small", "csham"),
        *((name, "haar") for name in ("sharp_net", "unet", "fissura_net")),
        ("fissura_net", "halved"),
    ],
)
def test_each_switch_changes_the_output_and_every_part_learns(name, switch):
    torch.manual_seed(0)
    more = {"init": "he"} if name == "sharp_net" else {}
    on, off = (build(name, 2, more | {switch: state}) for state in (True, False))
    rgb, target = torch.rand(4, 3, 64, 96), torch.randint(2, (4, 64, 96))
    optimiser = torch.optim.Adam(on.parameters(), 1e-3)
    for _ in range(2):  # a layer that starts at zero lets gradients through from the second
        optimiser.zero_grad()
        functional.cross_entropy(on(rgb), target).backward()
        optimiser.step()
    assert [key for key, tensor in on.named_parameters() if tensor.grad is None] == []
    added = [tensor for key, tensor in on.named_parameters() if key not in off.state_dict()]
    assert added and all(tensor.grad.any() for tensor in added)
    own = off.state_dict()
    off.load_state_dict(
        own | {k: t for k, t in on.state_dict().items() if k in own and t.shape == own[k].shape}
    )
    assert not torch.equal(on.eval()(rgb), off.eval()(rgb))


@pytest.mark.parametrize(
    "name",
    [
        n
        for n, a in ARCHITECTURES.items()
        if a.task == "segmentation" and n not in ("etafhrnet", "segformer_b1")
    ],
)
def test_onnx_equals_torch_at_sizes_that_it_was_not_exported_at(name):
    torch.manual_seed(0)
    options = {"unet": {"haar": True}, "sharp_net": {"init": "he"}, "hrnet": {"width": 18}}.get(
        name
    )
    network = Probabilities(build(name, 3, options), ARCHITECTURES[name].softmax)
    with torch.no_grad():
        for tensor in network.parameters():
            tensor.add_(0.01 * torch.randn_like(tensor))
        for _ in range(25):  # or the untrained statistics saturate every probability
            network(torch.rand(2, 3, 64, 64))
    core = openvino.Core()
    exact = core.compile_model(
        model := core.read_model(to_onnx(network.eval())),
        "CPU",
        settings_for(model) | {"INFERENCE_PRECISION_HINT": "f32"},
    )
    for shape in [(1, 3, 32, 32), (2, 3, 160, 96), (1, 3, 96, 416)]:
        rgb = torch.rand(shape)
        expected = network(rgb).detach().numpy()
        assert expected.shape == (shape[0], 3, *shape[2:]) and expected.std() > 1e-4
        np.testing.assert_allclose(exact(rgb.numpy())[0], expected, atol=2e-3)


def test_inhibition_of_strength_zero_changes_nothing():
    module, features = FeatureInhibition("pointwise"), torch.rand(2, 256, 4, 4)
    module.strength.data.zero_()
    assert torch.equal(module(features), features)


def test_axial_attention_is_torchs_own_within_a_window_and_sees_no_padding():
    ours, peer = AxialAttention(8), torch.nn.MultiheadAttention(8, 2, batch_first=True)
    ours.position.data.zero_()
    peer.in_proj_weight, peer.in_proj_bias = ours.query_key_value.weight, ours.query_key_value.bias
    peer.out_proj = ours.out
    features = torch.randn(1, 8, 8, 21)
    tokens = features[0, :, 4:, 16:].flatten(1).T[None]  # the last, short window
    expected = tokens + peer(*[ours.norm(tokens)] * 3)[0]
    torch.testing.assert_close(ours(features)[0, :, 4:, 16:].flatten(1).T[None], expected)


@pytest.mark.parametrize("bins", [1, 2, 3, 6])
def test_binned_means_are_adaptive_pooling(bins):
    features = torch.rand(2, 3, 4, 13)
    torch.testing.assert_close(
        BinnedMean(bins)(features), functional.adaptive_avg_pool2d(features, bins)
    )


def test_the_haar_layer_is_fixed_and_gives_the_responses_that_were_chosen_on():
    layer, image = HaarResponses(list(haar.KERNELS)), texture(0)
    rgb = torch.from_numpy(image).permute(2, 0, 1)[None] / 255
    np.testing.assert_allclose(layer(rgb)[0], haar.responses(image), atol=1e-5)
    assert parameter_count(layer) == 0


def test_a_misspelt_option_is_refused():
    with pytest.raises(FissuraError, match="Did you mean 'cbam'"):
        build("hais_segformer", 1, {"cbm": False})


def test_the_halved_stem_is_the_plain_one_on_a_halved_image():
    network, rgb = build("fissura_net", 1, {"halved": True}), torch.rand(2, 3, 64, 96)
    seen = []
    network.encoder.bn1.register_forward_pre_hook(lambda _, stem: seen.extend(stem))
    assert network(rgb).shape == (2, 1, 64, 96)
    half = functional.pad(functional.avg_pool2d(rgb, 2), (1, 1, 1, 1))
    stem = functional.conv2d(network.normalise(half), network.encoder.conv_stem.weight, stride=2)
    torch.testing.assert_close(seen[0], stem)


def test_fissura_nets_folded_head_gives_the_same_logits():
    torch.manual_seed(0)
    network, rgb = build("fissura_net", 1), torch.rand(2, 3, 64, 96)
    torch.nn.init.normal_(network.head.bias)
    torch.testing.assert_close(network.folded()(rgb), network(rgb), atol=1e-4, rtol=0)
