"""A full disk, a source that cannot be written, and runs that meet."""

import shutil
import subprocess
from contextlib import contextmanager, suppress

import pytest
from builders import mask_set, snapshot
from projects import QUICK, only_message, wait_for

from fissura.runtime.bundle import Bundle


@contextmanager
def mounted(folder, *how):
    folder.mkdir(parents=True, exist_ok=True)
    if not shutil.which("mount") or subprocess.run(["mount", *map(str, how), folder]).returncode:
        pytest.skip("this user cannot mount")
    try:
        yield folder
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


def fill(disk):
    with suppress(OSError):
        (disk / "filler").write_bytes(bytes(2**23))


def test_a_full_disk_loses_no_training_and_a_read_only_source_serves(project, walls, tmp_path):
    with (
        mounted(tmp_path / "walls", "--bind", "-o", "ro", walls) as source,
        mounted(project.folder / "data/06_models", "-t", "tmpfs", "-o", "size=2m", "none") as disk,
    ):
        params = f"dataset.source={source},training.steps=5"
        assert "The disk is full" in only_message(project.kedro(params, status=2))
        assert not snapshot(disk)
        subprocess.run(["mount", "-o", "remount,size=64m", disk], check=True)
        assert "Training goes on from step 5" in project.kedro(params).stderr
        assert Bundle.open(disk / "walls/auto").manifest.history[-1].step == 5


@pytest.mark.parametrize("name", ["videos/pan.mp4", "images"])
def test_an_inspection_on_a_full_disk_says_so_and_leaves_no_report(
    project, dark_finder, tmp_path, name
):
    from videos import moving

    moving(mask_set(tmp_path / "in", range(3)) / "videos/pan.mp4", 1)
    with mounted(tmp_path / "disk", "-t", "tmpfs", "-o", "size=4m", "none") as disk:
        command = (
            "fissura",
            "inspect",
            tmp_path / "in" / name,
            "--model",
            dark_finder,
            "--out",
            disk / "out",
        )
        fill(disk)
        assert "Free some space" in only_message(project.run(*command, status=2))
        assert not (disk / "out/defects.json").exists()
        (disk / "filler").unlink()
        project.run(*command)


def test_runs_at_once_take_turns_on_a_data_set_and_share_the_store(project, walls):
    def start(name):
        params = f"{QUICK},dataset.source={walls},dataset.name={name},training.steps=10"
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return project.start("kedro", "run", "--params", params, **pipes)

    runs = [start("one"), start("two")]
    wait_for((project.folder / "data/03_primary/one").exists, runs[0])
    runs.append(start("one"))
    printed = [run.communicate(timeout=600)[0] for run in runs]
    assert [run.returncode for run in runs] == [0, 0, 0], printed
    assert ["using the data set 'one'" in text for text in printed] == [False, False, True]
    versions = sorted((v.name, int(v.version)) for v in project.mlflow.search_model_versions())
    assert versions == [("one", 1), ("one", 2), ("two", 1)]
