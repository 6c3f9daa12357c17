import nbformat
import pytest
from builders import ROOT
from nbclient import NotebookClient

SHOWN = {"explore_data": "crack", "compare_versions": "champion", "inspect_footage": "length_px"}


@pytest.mark.parametrize("file", sorted(ROOT.glob("notebooks/*.ipynb")), ids=lambda file: file.stem)
def test_a_notebook_shows_a_table_and_a_picture(trained, file):
    notebook = nbformat.read(file, 4)
    NotebookClient(notebook, resources={"metadata": {"path": trained.folder}}).execute(
        env=trained.env
    )
    outputs = [out.get("data", {}) for cell in notebook.cells for out in cell.get("outputs", [])]
    assert any(SHOWN[file.stem] in data.get("text/html", "") for data in outputs)
    assert any("image/png" in data for data in outputs)
