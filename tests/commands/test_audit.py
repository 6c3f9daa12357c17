import json

from builders import mask_set, write
from projects import only_message
from videos import moving


def test_the_audit_as_json_as_text_and_as_a_page(project, tmp_path):
    source = mask_set(mask_set(tmp_path / "<b>set", range(3), "train/"), [2, 3], "test/")
    write(source / "classes.txt", "<script>\x1b[2J")
    audit = json.loads(
        project.run("fissura", "audit", source, "--json", "--html", "audit.html").stdout
    )
    assert (audit["format"], audit["classes"]) == ("masks", ["<script>[2J"])
    assert {name: (row["images"], row["annotations"]) for name, row in audit["splits"].items()} == {
        "train": (3, 3),
        "test": (2, 2),
    }
    (leak,) = (finding for finding in audit["findings"] if finding["kind"] == "leak")
    assert (leak["file"], leak["related"], leak["severity"]) == (
        "train/images/2.jpg",
        "test/images/2.jpg",
        "warning",
    )
    page = (project.folder / "audit.html").read_text()
    assert "<script>" not in page and "<b>set" not in page and page.count("data:image/jpeg") >= 5

    write(source / "train/images/0.jpg", b"")
    write(source / "train/images/\x1b[2J裂.jpg", b"")
    project.env["PYTHONIOENCODING"] = "ascii"
    text = project.run("fissura", "audit", source, status=1).stdout
    assert "error [damaged_image] train/images/0.jpg" in text and "\x1b" not in text
    assert "does not exist" in only_message(project.run("fissura", "audit", "nowhere", status=2))


def test_a_cut_video_gives_frames_and_exit_status_1(project, tmp_path):
    content = moving(tmp_path / "a.mkv", 8).read_bytes()
    write(tmp_path / "a.mkv", content[: len(content) // 2])
    result = json.loads(
        project.run(
            "fissura", "frames", tmp_path / "a.mkv", "out", "--every", "3", "--json", status=1
        ).stdout
    )
    assert [round(frame["time_s"]) for frame in result["frames"]] == [0, 3]
    assert all((project.folder / frame["file"]).is_file() for frame in result["frames"])
    assert result["gaps"][-1]["reason"] == "the file is cut short"
