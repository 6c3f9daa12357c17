"""What a user sees in MLflow and in kedro-viz."""

import json
import re

import pytest
from browser import needs_chromium, opened
from playwright.sync_api import expect

pytestmark = needs_chromium


def test_mlflow_compares_the_runs_and_marks_the_champion(trained):
    versions = sorted(trained.mlflow.search_model_versions(), key=lambda v: int(v.version))
    runs = [trained.mlflow.get_run(version.run_id) for version in versions]
    query = f"runs={json.dumps([run.info.run_id for run in runs])}"
    query += f"&experiments={json.dumps([runs[0].info.experiment_id])}"
    with trained.serving("fissura", "ui", ready="/health") as address, opened() as (page, _):
        page.goto(f"{address}/#/compare-runs?{query}")
        page.get_by_text("Comparing 3 Runs").first.wait_for()
        steps = page.locator("tr", has=page.get_by_text("training.steps", exact=True)).first
        assert steps.locator("td").all_inner_texts() == ["6", "100", "2"]
        page.get_by_text("Metrics", exact=True).last.scroll_into_view_if_needed()
        # Names and values are two grids, and only their places on the page pair them.
        top = page.get_by_role("link", name="class/crack/f1").evaluate(
            "link => link.parentElement.style.top"
        )
        cells = page.locator(f'[role=row] > [style*="top: {top}"]')
        expect(cells).to_have_count(4, timeout=60_000)
        _, *shown = cells.all_inner_texts()
        logged = [run.data.metrics["f1"] for run in runs]
        assert list(map(float, shown)) == pytest.approx(logged, abs=1e-3)
        page.goto(f"{address}/#/models/walls")
        champion = page.get_by_role("row").filter(has_text=re.compile(r"@\schampion"))
        expect(champion).to_contain_text("Version 2", timeout=60_000)


def test_kedro_viz_draws_the_graph_and_previews_the_corpus(trained, walls):
    command = "kedro", "viz", "run", "--no-browser", "--params", f"dataset.source={walls}"
    with trained.serving(*command, ready="/api/main") as address, opened() as (page, _):
        page.goto(address)
        nodes = page.locator(".pipeline-node__text")
        nodes.first.wait_for(state="attached")
        assert {"fit", "export", "corpus", "bundle", "defects"} <= set(nodes.all_text_contents())
        page.locator(".pipeline-node", has=page.get_by_text("corpus", exact=True)).dispatch_event(
            "click"
        )
        assert "train" in page.locator(".pipeline-metadata table").inner_text()
