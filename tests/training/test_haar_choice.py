import numpy as np
import torch
from builders import cracked, ingest, mask_set, write

from fissura.models.haar_gate import HaarResponses
from fissura.training.haar_choice import choose_kernels
from fissura.training.options import HaarOptions, PreprocessingOptions
from fissura.training.plan import make_plan


def features(folder, earlier=None):
    corpus = ingest(folder, earlier)
    choice = choose_kernels(corpus, make_plan(corpus, PreprocessingOptions()), HaarOptions())
    rgb = torch.from_numpy(choice.example).permute(2, 0, 1)[None] / 255
    return corpus, choice, HaarResponses(choice.kernels)(rgb)


def test_changing_every_label_changes_no_feature(tmp_path):
    corpus, choice, maps = features(mask_set(tmp_path, range(8)))
    for seed in range(8):
        write(tmp_path / f"masks/{seed}.png", cracked(100 + seed)[1] * 255)
    relabelled, same_choice, same_maps = features(tmp_path, corpus)
    assert relabelled.hash != corpus.hash
    assert same_choice.kernels == choice.kernels and np.array_equal(same_choice.psnr, choice.psnr)
    assert torch.equal(same_maps, maps)
