"""The peer for `detectors.py`: Ultralytics' own trainer and predictor, in a process of their own.

Usage: stock_yolo.py FOLDER MODEL SIDE_PX MINUTES. FOLDER is a YOLO export that it may change.
The boxes found in its test images are written to FOLDER/found.json.
"""

import json
import sys
from pathlib import Path

from contained_yolo import contained

folder, name, side_px, minutes = Path(sys.argv[1]).resolve(), sys.argv[2], *map(float, sys.argv[3:])
YOLO, keep_cores_busy = contained(folder)
model = keep_cores_busy(YOLO(f"{name}.yaml"))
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
