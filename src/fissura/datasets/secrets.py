"""A key from Kedro's credentials."""

from typing import Any

from kedro.io import AbstractDataset
from pydantic import SecretStr


class ApiKeyDataset(AbstractDataset[None, SecretStr]):
    """Empty where none is given. It shows in no description, preview or log."""

    def __init__(
        self, credentials: dict[str, Any] | None = None, metadata: dict[str, Any] | None = None
    ) -> None:
        self._key = SecretStr(str((credentials or {}).get("api_key") or ""))
        self.metadata = metadata

    def load(self) -> SecretStr:
        return self._key

    def save(self, data: None) -> None:
        raise NotImplementedError("a key is an input only")

    def _describe(self) -> dict[str, Any]:
        return {}
