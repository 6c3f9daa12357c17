"""The peer for `detectors.py`: Ultralytics' own trainer and predictor, in a process of their own.

Usage: stock_yolo.py FOLDER MODEL SIDE_PX MINUTES. FOLDER is a YOLO export that it may change.
The boxes found in its test images are written to FOLDER/found.json.
"""

import json
import os
import shutil
import sys
from pathlib import Path

import matplotlib

folder, name, side_px, minutes = Path(sys.argv[1]).resolve(), sys.argv[2], *map(float, sys.argv[3:])
settings = folder / "Ultralytics"
settings.mkdir(exist_ok=True)
# It asks the network for a font unless one of this name is there.
shutil.copy(Path(matplotlib.get_data_path(), "fonts/ttf/DejaVuSans.ttf"), settings / "Arial.ttf")
cores = len(os.sched_getaffinity(0))
os.environ |= {
    "YOLO_CONFIG_DIR": str(folder),
    "YOLO_OFFLINE": "1",
    "YOLO_AUTOINSTALL": "0",
    "OMP_NUM_THREADS": str(cores),
}

import torch  # noqa: E402
from ultralytics import SETTINGS, YOLO  # noqa: E402

SETTINGS.update({key: False for key, value in SETTINGS.items() if value is True})
model = YOLO(f"{name}.yaml")
model.add_callback("on_train_start", lambda _: torch.set_num_threads(cores))  # it keeps one idle
model.train(
    data=folder / "data.yaml",
    time=minutes / 60,
    imgsz=int(side_px),
    nbs=16,  # a step for each batch: in minutes, its default of 64 images takes too few
    cache="ram",
    val=False,
    plots=False,
    project=folder / "runs",
)
images = sorted(folder.glob("**/test/**/*.jpg")) + sorted(folder.glob("**/test/**/*.png"))
found = {
    image.stem: model.predict(image, conf=0.001, verbose=False)[0].boxes.data.tolist()
    for image in images
}
(folder / "found.json").write_text(json.dumps(found))
