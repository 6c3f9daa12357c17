import pytest
from builders import write

from fissura.corpus.survey_log import read_log
from fissura.errors import FissuraError


def entry(tmp_path, time, distance="", heading="distance"):
    return read_log(
        write(tmp_path / "log.csv", f"video;time;{heading}\na.mp4;{time};{distance}"), {}
    )[0]


@pytest.mark.parametrize("time", ["75.5", "75,5", "75.5 s", "1:15.5", "01:15,500", "0:01:15.5"])
def test_every_spelling_of_a_time(tmp_path, time):
    assert entry(tmp_path, time).time_s == 75.5


@pytest.mark.parametrize(
    "time", ["", "-3", "1,234", "1.234,5", "1:75", "12:01:15 AM", "0:01:15:12", "nan"]
)
def test_a_time_that_may_mean_two_things_is_refused(tmp_path, time):
    with pytest.raises(FissuraError, match=r"log.csv: line 2"):
        entry(tmp_path, time)


@pytest.mark.parametrize(
    ("distance", "heading"), [("3.048", "distance"), ("10 FT", "chainage"), ("10", "Distance (ft)")]
)
def test_distances_become_metres(tmp_path, distance, heading):
    assert entry(tmp_path, 1, distance, heading).distance_m == 3.048


@pytest.mark.parametrize(
    ("text", "columns", "cause"),
    [
        ("video,Zeit\na,1", {}, "--column time=Zeit"),
        ("video,time\na,1", {"code": "Kürzel"}, "no column is headed 'Kürzel'"),
        ("video,time\na,1", {"tim": "x"}, "Did you mean 'time'"),
        ("video,time\n,1", {}, "the video is missing"),
        ("video,time\né,1".encode("cp1252"), {}, "CSV UTF-8"),
    ],
)
def test_a_log_that_cannot_be_read_says_why(tmp_path, text, columns, cause):
    with pytest.raises(FissuraError, match=cause):
        read_log(write(tmp_path / "log.csv", text), columns)
