import pytest
from builders import write

from fissura.errors import FissuraError
from fissura.survey.grading import Grader
from fissura.survey.places import Places
from fissura.survey.records import FIELDS


def record(width, doubt=0.01, **more):
    widths = {"width_mm": width, "width_p95_mm": width and 2 * width, "width_uncertainty_mm": doubt}
    return dict.fromkeys(FIELDS) | {"class": "Crack"} | widths | more


@pytest.mark.parametrize(
    ("table", "width", "expected"),
    [
        ("aci_224r:seawater", 0.06, "within 0.15 mm"),
        ("aci_224r:seawater", 0.09, "exceeds 0.15 mm"),
        ("aci_224r", 0.3, "exceeds every guide value"),
        ("eurocode_2:xc1", 0.18, "within 0.4 mm"),
        ("Eurocode_2:XS3", 0.18, "exceeds 0.3 mm"),
        ("astm_d6433", 9, "low"),
        ("astm_d6433", 10, "uncertain: from 'low' to 'medium'"),
        ("astm_d6433:concrete_corner_break", 51, "high"),
        ("astm_d6433", None, None),
    ],
)
def test_each_table_grades_by_the_width_that_it_names(table, width, expected):
    assert Grader.named(table).grade(record(width))["grade"] == expected


def test_sewer_codes_follow_class_pattern_and_width():
    def codes(width, **more):
        graded = Grader.named("sewer").grade(record(width, **more))
        return graded["pacp_code"], graded["en13508_code"]

    assert codes(1, pattern="transverse") == ("CC", "BAB B B")
    assert codes(None, pattern="longitudinal") == ("CL", "BAB ? A")
    assert codes(None, **{"class": "Tree Roots"}) == ("R", "BBA")
    assert codes(None, **{"class": "joint"}) == (None, None)
    assert Grader.named("sewer").grade(record(9, **{"class": "exposed_bar"}))["grade"] is None


def test_a_users_own_table(tmp_path):
    text = (
        "\ufefftitle: Ours\r\nwidth: median\r\ncases:\r\n  a: [{up_to_mm: 2, grade: 1}, "
        "{grade: 2}]\r\n"
    )
    file = write(tmp_path / "conf/base/grading/ours.yml", text)
    assert [Grader.named(n, tmp_path).grade(record(3))["grade"] for n in ("ours", f"{file}:a")] == [
        "2",
        "2",
    ]
    for name, message in {"ours:b": "no case 'b'", "aci224r": "Did you mean 'aci_224r'"}.items():
        with pytest.raises(FissuraError, match=message):
            Grader.named(name, tmp_path)
    with pytest.raises(FissuraError, match="must rise"):
        Grader.named(str(write(file, text.replace("{grade: 2}", "{up_to_mm: 1, grade: 2}"))))


def test_distance_is_interpolated_and_never_made_up(tmp_path):
    file = write(tmp_path / "d.csv", "time,distance_ft\n0:10,0\n0:20,100\n")
    places = Places(file, {}, ["a.mp4"])
    assert [places.distance_m("a.mp4", time_s) for time_s in (5, 15, 25)] == [None, 15.24, None]
    with pytest.raises(FissuraError, match="Add a column 'video'"):
        Places(file, {}, ["a.mp4", "b.mp4"])
