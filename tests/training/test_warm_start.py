import numpy as np
import pytest
import torch
from builders import ingest, mask_set
from safetensors.torch import save

from fissura.drafting.picking import pick
from fissura.errors import FissuraError
from fissura.runtime.bundle import WEIGHTS, Bundle, BundleClass, Manifest
from fissura.runtime.torch_backend import build_network, for_inference
from fissura.training.export import export
from fissura.training.fitting import fit
from fissura.training.lineage import check_parent
from fissura.training.options import ModelOptions, PreprocessingOptions, TrainingOptions
from fissura.training.plan import make_plan
from fissura.training.warm_start import load_parent


def described(name, classes):
    task = "segmentation" if name in ("fissura_net", "fpn") else "detection"
    labels = [BundleClass(name=label, role="area") for label in classes]
    return Manifest(
        architecture=name,
        task=task,
        classes=labels,
        working_scale=1,
        synthetic=True,
        corpus_hash="",
    )


@pytest.mark.parametrize("name", ["fissura_net", "fpn", "fissura_det", "yolov8n"])
@pytest.mark.parametrize("classes", ["ba", "cBa"])
def test_known_classes_answer_as_before_in_any_order(name, classes):
    old, new, x = described(name, "ab"), described(name, classes), torch.rand(1, 3, 64, 64)
    before, after = build_network(old), build_network(new)
    for tensor in before.parameters():
        tensor.data += 0.02 * torch.randn_like(tensor)
    load_parent(after, new, Bundle.assemble(old, {WEIGHTS: save(before.state_dict())}))
    was, now = (for_inference(n, m)(x)[:, -2:] for n, m in ((before, old), (after, new)))
    # Under a softmax a new class takes a share from all, so it is their ratio that stays.
    torch.testing.assert_close(now[:, 1] / now[:, 0], was[:, 0] / was[:, 1], rtol=1e-3, atol=0)


def test_what_an_ancestor_trained_on_is_never_forgotten(bundle, corpus, tmp_path):
    site = ingest(mask_set(tmp_path / "a", range(100, 108)))
    options = TrainingOptions(steps=2, crop_px=64, int8=False)
    plan = make_plan(site, PreprocessingOptions())
    check_parent(bundle, site)
    child = export(fit(site, plan, ModelOptions(), options, parent=bundle), site, plan, options)
    assert child.trained_on.keys() == bundle.trained_on.keys() | {
        s.sha256 for s in site.split("train")
    }
    seeds = [int(sample.image.stem) for sample in corpus.split("train")]
    with pytest.raises(FissuraError, match="is refused"):
        check_parent(child, ingest(mask_set(tmp_path / "b", seeds)))


def test_picks_begin_with_what_was_corrected_and_do_not_repeat_each_other():
    looks = np.array([[0, 0], [0, 0.01], [0.01, 0], [5, 5], [5, 5.01], [-5, 5]])
    picked = pick(looks, [9, 8, 7, 2, 3, 1], [0] * 6, [False] * 5 + [True], 3)
    assert picked[0] == 5 and sorted(picked[1:]) == [0, 4]
