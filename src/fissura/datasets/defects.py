"""The defect report."""

from kedro_datasets._typing import HTMLPreview

from fissura.datasets.stored import StoredDataset
from fissura.storage import read_manifest


class DefectsDataset(StoredDataset[dict[str, object]]):
    def load(self) -> dict[str, object]:
        from fissura.survey.report import REPORT_VERSION

        return read_manifest(self.existing_path / "defects.json", REPORT_VERSION)

    def save(self, data: dict[str, object]) -> None:
        """The job has written it already."""

    def preview(self) -> HTMLPreview:
        return HTMLPreview((self.existing_path / "report.html").read_text("utf-8"))
