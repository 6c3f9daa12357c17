import shutil

import pytest
from builders import write
from drawn import crack, wall
from playwright.sync_api import sync_playwright

from fissura.survey.job import inspect
from fissura.survey.options import InspectOptions

CHROMIUM = (
    shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
)


@pytest.mark.skipif(not CHROMIUM, reason="no Chromium is installed")
def test_the_page_sorts_and_prints_offline_and_names_stay_text(dark_finder, tmp_path):
    image, name = wall((600, 400)), "<img src=x onerror=alert(1)>"
    for x, width in ((100, 10), (300, 4), (500, 24)):
        crack(image, [(x, 50), (x + 20, 350)], width)
    inspect(
        write(tmp_path / "a.png", image),
        dark_finder,
        tmp_path / "out",
        InspectOptions(mm_per_px=1, asset=name),
    )
    page_alone = shutil.copy(tmp_path / "out/report.html", tmp_path / "alone.html")
    with sync_playwright() as playwright:
        page, trouble = playwright.chromium.launch(executable_path=CHROMIUM).new_page(), []
        page.on("console", trouble.append), page.on("pageerror", trouble.append)
        page.goto(page_alone.as_uri())
        assert page.inner_text("h1") == f"Inspection of {name}" and page.inner_text("#total") == "3"
        assert (
            page.evaluate("[...document.images].map(image => image.naturalWidth > 0)") == [True] * 3
        )
        for expected in ([24, 10, 4], [4, 10, 24]):
            page.get_by_role("button", name="width").click()
            shown = page.locator("#defects td:nth-child(5) b").all_inner_texts()
            assert [round(float(text.split()[0])) for text in shown] == expected
        assert page.pdf().startswith(b"%PDF") and not trouble
