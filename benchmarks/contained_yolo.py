"""Ultralytics as a peer: offline, with its settings in a scratch folder, and on every core."""

import os
import shutil
import sys
from pathlib import Path

import matplotlib


def contained(folder):
    """Its `YOLO`, and a function that has a model train on every core."""
    (settings := folder / "Ultralytics").mkdir(exist_ok=True)
    # It asks the network for a font unless one of this name is there.
    shutil.copy(
        Path(matplotlib.get_data_path(), "fonts/ttf/DejaVuSans.ttf"), settings / "Arial.ttf"
    )
    cores = len(os.sched_getaffinity(0))
    os.environ |= {
        "YOLO_CONFIG_DIR": str(folder),
        "YOLO_OFFLINE": "1",
        "YOLO_AUTOINSTALL": "0",
        "OMP_NUM_THREADS": str(cores),
        "NNCF_CI": "1",
    }
    sys.modules["openvino_telemetry"] = None
    import torch
    from ultralytics import SETTINGS, YOLO

    SETTINGS.update({key: False for key, value in SETTINGS.items() if value is True})

    def keep_cores_busy(model):
        model.add_callback("on_train_start", lambda _: torch.set_num_threads(cores))
        return model

    return YOLO, keep_cores_busy
