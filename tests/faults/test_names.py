"""Names with markup, quotes, formulas, slashes and other scripts stay text, everywhere."""

import csv
import json

from browser import needs_chromium, opened
from builders import spotted, write
from projects import QUICK

CLASSES = ['<img src=x onerror=alert(1)>/"a\'b"', "=cmd|'/c calc'!A0 $\\frac{$ ../裂缝 شرخ"]
STEM = "=1+1 <b onclick='x'>&amp; трещина"


def named_set(folder):
    for seed in range(16):
        image, rows = spotted(seed)
        shapes = [
            {
                "label": CLASSES[label],
                "shape_type": "polygon",
                "points": [[a, b], [c, b], [c, d], [a, d]],
            }
            for label, a, b, c, d in rows.tolist()
        ]
        write(folder / f"{STEM}{seed}.png", image)
        write(folder / f"{STEM}{seed}.json", {"imagePath": f"{STEM}{seed}.png", "shapes": shapes})
    return folder


@needs_chromium
def test_every_page_table_and_mlflow_key(project, tmp_path):
    source = named_set(tmp_path / "<i>quay")
    study = {"variants": {"=plain": None, "<img src=x> $\\frac{$": {"training.seed": 1}}}
    write(project.folder / "conf/base/studies/mine.yml", study)
    given = f"dataset.source={source},dataset.name=quay"
    project.kedro(
        f"{given},training.steps=60,inspection.footage={source},preprocessing.compare_enhancement=1"
    )
    project.run("fissura", "study", "mine", "--params", f"{QUICK},{given},training.steps=2")
    models = sorted((project.folder / "data/06_models/quay").iterdir())
    project.run("fissura", "compare", *models[:2])

    reports = project.folder / "data/08_reporting/quay"
    with opened() as (page, trouble):
        shown = {}
        for file in reports.rglob("*.html"):
            page.goto(file.as_uri())
            shown[file.relative_to(reports).as_posix()] = page.text_content("body")
            assert page.inner_text("h1") and page.locator("table").count()
            assert not page.locator("[onerror], [onclick], i").count()
            assert page.evaluate(
                "[...document.images].every(i => i.loading == 'lazy' || i.naturalWidth)"
            )
        assert not trouble
    (comparison,) = (name for name in shown if name.startswith("comparisons"))
    for name in ("audit.html", "auto/report.html", "inspection/report.html", comparison):
        assert all(text in shown[name] for text in (*CLASSES, STEM)), name
    assert "<img src=x>" in shown["studies/mine/report.html"]
    assert "Before and after" in shown["enhancement/report.html"]

    tables = [reports / "inspection/defects.csv", reports / "studies/mine/table.csv"]
    cells = {
        c
        for file in tables
        for row in csv.reader(file.read_text("utf-8-sig").splitlines())
        for c in row
    }
    assert f"'{CLASSES[1]}" in cells and not any(cell.startswith("=") for cell in cells)
    run = project.mlflow.get_run(project.mlflow.get_model_version("quay", 1).run_id)
    scores = json.loads((reports / "auto/metrics.json").read_bytes())["classes"]
    logged = [
        v for key, v in run.data.metrics.items() if key.startswith("class/") and key.endswith("/f1")
    ]
    assert sorted(logged) == sorted(scores[name]["f1"] for name in CLASSES)
