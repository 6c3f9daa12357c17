from projects import QUICK, free_port

from fissura.corpus.store import load_corpus
from fissura.runtime.bundle import Bundle
from fissura.training.fitting import batches_for
from fissura.training.options import TrainingOptions
from fissura.training.plan import Plan


def test_two_processes_share_the_epochs_and_make_one_version(project, walls):
    launch = (
        "torchrun",
        "--nproc-per-node=2",
        "--master-addr=127.0.0.1",
        f"--master-port={free_port()}",
    )
    params = f"{QUICK},dataset.source={walls},training.epochs=60"
    printed = project.run(*launch, "--no-python", "kedro", "run", "--params", params).stdout
    assert printed.count("is the champion") == len(project.mlflow.search_model_versions()) == 1
    manifest = Bundle.open(project.folder / "data/06_models/walls/auto").manifest
    alone = batches_for(
        load_corpus(project.folder / "data/03_primary/walls/corpus"),
        Plan(**project.json("data/05_model_input/walls/auto/plan.json")),
        TrainingOptions(crop_px=64),
    )
    assert manifest.history[-1].step == 60 * alone.steps_per_epoch / 2
    assert manifest.scores["val_f1"] > 0.8
