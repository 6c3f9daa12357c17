import pytest
from builders import write

from fissura.errors import FissuraError
from fissura.storage import read_manifest, replacing_folder, settled


def test_a_failed_replacement_leaves_the_old_folder_and_no_litter(tmp_path):
    write(tmp_path / "model/a", "old")
    with pytest.raises(RuntimeError), replacing_folder(tmp_path / "model") as staged:
        write(staged / "a", "new")
        raise RuntimeError
    assert (tmp_path / "model/a").read_text() == "old"
    assert [path.name for path in tmp_path.iterdir()] == ["model"]


def test_a_replacement_keeps_nothing_of_the_old_folder(tmp_path):
    write(tmp_path / "model/a", "old")
    with replacing_folder(tmp_path / "model") as staged:
        write(staged / "b", "new")
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["b", "model"]


def test_a_folder_lost_between_the_two_renames_comes_back(tmp_path):
    write(tmp_path / ".model.previous/a", "old")
    assert (settled(tmp_path / "model") / "a").read_text() == "old"


@pytest.mark.parametrize(
    ("text", "cause"), [('{"format_version": 2}', "Upgrade"), ("{", "damaged")]
)
def test_a_manifest_that_cannot_be_read_says_why(tmp_path, text, cause):
    with pytest.raises(FissuraError, match=cause):
        read_manifest(write(tmp_path / "model.json", text), 1)
