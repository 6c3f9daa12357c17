"""A bundle as an MLflow model. MLflow imports this module and calls `_load_pyfunc`."""

import base64
import binascii
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from PIL import Image

from fissura.errors import FissuraError
from fissura.media.images import encode_image, read_image
from fissura.runtime.predictor import Predictor


class ServedModel:
    def __init__(self, predictor: Predictor) -> None:
        self._predictor = predictor
        self._detects = predictor.manifest.task == "detection"

    def predict(self, model_input: Any, params: dict[str, Any] | None = None) -> Any:
        """One image gives its mask, and a batch of arrays a mask each.

        Encoded images in a list or a column `image` give a table, which suits JSON. A detector
        always gives a table, with a row for each image.
        """
        from mlflow.exceptions import MlflowException

        try:
            return self._predict(model_input)
        except FissuraError as error:
            raise MlflowException.invalid_parameter_value(str(error)) from error

    def _predict(self, given: Any) -> Any:
        if isinstance(given, pd.DataFrame | dict):
            if "image" not in given:
                raise FissuraError(
                    "The input needs a column 'image' of base64-encoded image files."
                )
            column = given["image"]
            given = [column] if isinstance(column, str | bytes) else column
            given = given.tolist() if hasattr(given, "tolist") else given
        if isinstance(given, np.ndarray) and given.dtype.kind in "OSU":
            given = given.ravel().tolist()
        if isinstance(given, list) and all(isinstance(item, str | bytes | Path) for item in given):
            return pd.DataFrame([self._row(item) for item in given])
        if self._detects:
            return pd.DataFrame(map(self._row, given if np.ndim(given) == 4 else [given]))
        if np.ndim(given) == 4:
            return np.stack([self._mask(image) for image in given])
        return self._mask(given)

    def _mask(self, image: Any) -> np.ndarray:
        return self._predictor.segment(_pixels(image)).mask

    def _row(self, image: Any) -> dict[str, Any]:
        classes = self._predictor.manifest.classes
        if self._detects:
            found = self._predictor.detect(_pixels(image)).sure
            return {
                "boxes": found.boxes.round(1).tolist(),
                "classes": [classes[index].name for index in found.classes],
                "confidence": found.confidence.tolist(),
            }
        mask = self._mask(image)
        pixels = np.bincount(mask.ravel(), minlength=len(classes) + 1)[1:].tolist()
        return {
            "mask_png": base64.b64encode(encode_image(mask, ".png")).decode(),
            "classes": [label.name for label in classes],
            "pixels": pixels,
        }


def _pixels(image: Any) -> np.ndarray:
    # Text is never taken for a path: a server must not read its own files for a client.
    if isinstance(image, str):
        try:
            image = base64.b64decode("".join(image.split()), validate=True)
        except (binascii.Error, ValueError) as error:
            raise FissuraError(
                "Text must be an image file in base64. For a file, pass a Path."
            ) from error
    if isinstance(image, bytes | Path):
        return read_image(image)
    pixels = np.asarray(image.convert("RGB") if isinstance(image, Image.Image) else image)
    fits_bytes = (
        pixels.dtype.kind in "iu" and pixels.size and 0 <= pixels.min() <= pixels.max() < 256
    )
    return pixels.astype(np.uint8, copy=False) if fits_bytes else pixels


def _load_pyfunc(path: str) -> ServedModel:
    return ServedModel(Predictor.load(path))
