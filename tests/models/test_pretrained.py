import pytest
import timm
import torch
from safetensors.torch import save_file

from fissura.errors import FissuraError
from fissura.models.catalogue import ARCHITECTURES, build
from fissura.models.pretrained import hub_file, load_encoder


@pytest.mark.parametrize(("name", "save"), [("w.safetensors", save_file), ("w.pth", torch.save)])
def test_the_encoder_computes_what_timms_does_from_the_same_file(tmp_path, name, save):
    peer = timm.create_model("mobilenetv3_large_100", features_only=True).eval()
    save(peer.state_dict(), tmp_path / name)
    encoder = build("fissura_net", 1).eval().encoder
    load_encoder(encoder, tmp_path / name)
    image = torch.rand(1, 3, 64, 96)
    for ours, theirs in zip(encoder(image), peer(image)[3::-1], strict=True):
        torch.testing.assert_close(ours, theirs)


def test_the_published_weights_fit():
    try:
        file = hub_file(ARCHITECTURES["fissura_net"].encoder_weights)
    except FissuraError as error:
        pytest.skip(str(error))
    encoder = build("fissura_net", 1).encoder
    load_encoder(encoder, file)
    assert encoder.bn1.running_mean.any()


class Payload:
    def __init__(self, marker):
        self.marker = marker

    def __reduce__(self):
        return self.marker.touch, ()


def test_code_in_a_weights_file_is_not_run(tmp_path):
    torch.save({"state_dict": Payload(tmp_path / "ran")}, tmp_path / "w.pt")
    with pytest.raises(FissuraError, match="hold code are not loaded"):
        load_encoder(build("fissura_net", 1).encoder, tmp_path / "w.pt")
    assert not (tmp_path / "ran").exists()


def test_another_networks_weights_are_refused(tmp_path):
    save_file({"conv_stem.weight": torch.zeros(3)}, tmp_path / "w.safetensors")
    with pytest.raises(FissuraError, match=r"does not fit.*model.pretrained=false"):
        load_encoder(build("fissura_net", 1).encoder, tmp_path / "w.safetensors")
