"""A trained model's folder."""

from kedro_datasets._typing import JSONPreview

from fissura.datasets.stored import StoredDataset
from fissura.runtime.bundle import Bundle


class BundleDataset(StoredDataset[Bundle]):
    def load(self) -> Bundle:
        return Bundle.open(self.existing_path)

    def save(self, data: Bundle) -> None:
        data.save(self.path)

    def preview(self) -> JSONPreview:
        return JSONPreview(self.load().manifest.model_dump_json(exclude={"files"}))
