import pytest
import torch

from fissura.training.fitting import fit
from fissura.training.options import ModelOptions, PreprocessingOptions, TrainingOptions
from fissura.training.plan import make_plan


@pytest.mark.parametrize(
    "more",
    [
        {"optimiser": "muon", "alarm_crop_share": 0.5},
        {"optimiser": "sgd", "batches_per_update": 3, "weight_averaging": 0.9},
    ],
)
def test_a_stopped_training_ends_with_the_very_same_weights(corpus, tmp_path, more):
    options = TrainingOptions(steps=16, crop_px=64, save_every_s=1e-6, **more)
    job = corpus, make_plan(corpus, PreprocessingOptions()), ModelOptions(pretrained=False), options
    whole, steps = fit(*job), []

    def stop(checkpoint):
        steps.append(checkpoint.step)
        if steps == [2, 4, 8]:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        fit(*job, on_checkpoint=stop, save_point=tmp_path / "saved")
    assert torch.load(tmp_path / "saved")["step"] > 2
    resumed = fit(*job, on_checkpoint=stop, save_point=tmp_path / "saved")
    assert steps[3:] == [2, 4, 8, 12, 14, 16]
    torch.testing.assert_close(
        resumed.network.state_dict(), whole.network.state_dict(), rtol=0, atol=0
    )
    other = fit(*job[:3], options.model_copy(update={"steps": 1}), save_point=tmp_path / "saved")
    assert [point.step for point in other.manifest.history] == [1]
