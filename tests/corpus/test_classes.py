import pytest
from builders import findings, ingest, mask_set, names, read, texture, write

from fissura.errors import FissuraError


@pytest.fixture
def sources(tmp_path):
    for seed in range(3):
        write(tmp_path / f"boxes/images/{seed}.jpg", texture(50 + seed))
        write(tmp_path / f"boxes/labels/{seed}.txt", "0 .2 .2 .1 .1\n1 .5 .5 .1 .1\n2 .8 .8 .1 .1")
    write(tmp_path / "boxes/classes.txt", "Riss\njoint\nCRACK")
    return mask_set(tmp_path / "masks", range(3)), tmp_path / "boxes"


def test_sources_merge_by_class_name_and_keep_equal_file_names_apart(sources):
    corpus = read(*sources)
    assert (names(corpus), corpus.format) == (["crack", "Riss", "joint"], "masks+yolo")
    assert len({sample.id for sample in corpus.samples}) == 6
    assert [shape.class_id for shape in corpus.samples[-1].shapes] == [1, 2, 0]


def test_the_class_map_renames_merges_and_drops(sources):
    corpus = read(*sources, class_map={"riss": "fissure", "crack": "fissure", "joint": None})
    assert names(corpus) == ["fissure"]
    assert [shape.class_id for shape in corpus.samples[-1].shapes] == [0, 0]
    assert "3 labels become background" in findings(corpus, "class_dropped")[0].message


def test_spellings_that_look_alike_are_one_class(sources):
    write(
        sources[1] / "classes.txt", "gro\u00dfer Ri\u0301ss\ngro\u00dfer\u00a0R\u00edss\ncrack\x00"
    )
    assert names(read(*sources)) == ["crack", "großer Ríss"]


def test_a_misspelt_class_is_refused(sources):
    with pytest.raises(FissuraError, match="Did you mean 'joint'"):
        read(*sources, class_map={"joints": None})


def test_a_class_with_the_role_ignore_is_neither_defect_nor_background(sources):
    corpus = read(sources[0], roles={"crack": "ignore"})
    assert set(corpus.mask(corpus.samples[0]).ravel()) == {0, 255}


def test_when_leaks_empty_a_split_the_rest_is_divided_anew(tmp_path):
    for prefix, seeds in (("train/", range(9)), ("val/", [20]), ("test/", [20, 21])):
        mask_set(tmp_path, seeds, prefix)
    corpus = ingest(tmp_path)
    assert [len(corpus.split(split)) for split in ("train", "val", "test")] == [8, 1, 2]
    assert findings(corpus, "split_repaired")
    assert any(
        s.id.startswith("train")
        for s in ingest(tmp_path, resplit=True, test_share=0.4).split("test")
    )
