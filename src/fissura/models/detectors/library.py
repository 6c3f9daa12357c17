"""The one place where Ultralytics is imported, and kept from changing anything around it.

Only its layers, its model definitions and its loss are used. It is never given a user's images or
labels, and its trainer, with all that it downloads, installs, caches and reports, never runs.
"""

import atexit
import os
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory

import cv2
import numpy as np
import torch
from PIL import Image


@contextmanager
def _contained() -> Iterator[str]:
    """It reads these variables as it is imported, and then alters other libraries' settings."""
    settings = TemporaryDirectory(prefix="fissura-ultralytics-", ignore_cleanup_errors=True)
    atexit.register(settings.cleanup)
    environment, threads = dict(os.environ), cv2.getNumThreads()
    functions = Image.open, torch.save
    os.environ |= {
        "YOLO_CONFIG_DIR": settings.name,
        "YOLO_OFFLINE": "1",
        "YOLO_AUTOINSTALL": "0",
        "YOLO_VERBOSE": "0",
    }
    try:
        with np.printoptions():
            yield settings.name
    finally:
        for variable in os.environ.keys() - environment.keys():
            del os.environ[variable]
        os.environ |= environment
        cv2.setNumThreads(threads)
        Image.open, torch.save = functions


with _contained() as _folder:
    from ultralytics.nn.modules import SPPELAN, C2f, CBLinear, Conv, RepConv, RepNCSPELAN4
    from ultralytics.nn.modules.block import RepCSP
    from ultralytics.nn.tasks import DetectionModel, torch_safe_load
    from ultralytics.utils import ROOT, SETTINGS
    from ultralytics.utils.loss import BboxLoss, v8DetectionLoss
    from ultralytics.utils.torch_utils import initialize_weights

    # If the program had imported it already, the settings are the user's own.
    if SETTINGS.file.is_relative_to(_folder):
        SETTINGS.update({switch: False for switch, value in SETTINGS.items() if value is True})

__all__ = [
    "ROOT",
    "SPPELAN",
    "BboxLoss",
    "C2f",
    "CBLinear",
    "Conv",
    "DetectionModel",
    "RepCSP",
    "RepConv",
    "RepNCSPELAN4",
    "initialize_weights",
    "torch_safe_load",
    "v8DetectionLoss",
]
