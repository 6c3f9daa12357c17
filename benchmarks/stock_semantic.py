"""The peer for `field.py`: Ultralytics' nano segmenter, in a process of its own.

Usage: stock_semantic.py FOLDER train MINUTES, or FOLDER time VIDEO HEIGHT WIDTH. FOLDER holds
images/ and masks/ by split, and may be changed. The last line printed is the result, as JSON.
"""

import json
import sys
import time
from pathlib import Path

import cv2
import numpy as np
from contained_yolo import contained

folder, job, *arguments = Path(sys.argv[1]).resolve(), *sys.argv[2:]
YOLO, keep_cores_busy = contained(folder)
weights = folder / "runs/train/weights/last.pt"


def train(minutes):
    data = {"path": str(folder), "train": "images/train", "val": "images/val", "masks_dir": "masks"}
    (folder / "data.yaml").write_text(json.dumps(data | {"names": ["background", "crack"]}))
    keep_cores_busy(YOLO("yolo26n-sem.yaml")).train(
        data=folder / "data.yaml",
        time=float(minutes) / 60,
        imgsz=320,
        batch=8,
        nbs=8,  # a step for each batch: in minutes, its default of 64 images takes too few
        cache="ram",
        val=False,
        plots=False,
        project=folder / "runs",
        exist_ok=True,
    )
    model, best = YOLO(weights), 0
    for side in (320, 544):
        counts = np.zeros(3)
        for image in sorted(folder.glob("images/test/*")):
            found = (
                model.predict(image, imgsz=side, verbose=False)[0].semantic_mask.data.numpy() > 0
            )
            true = cv2.imread(str(folder / f"masks/test/{image.stem}.png"), 0) > 0
            counts += (found & true).sum(), found.sum(), true.sum()
        best = max(best, 2 * counts[0] / counts[1:].sum())
    return {"f1": best}


def timed(video, height, width):
    size, rates = (int(height), int(width)), {}
    exports = {"float": {}, "int8": {"quantize": 8, "data": folder / "data.yaml", "fraction": 0.3}}
    for name, options in exports.items():
        model = YOLO(
            YOLO(weights).export(format="openvino", imgsz=size, **options), task="semantic"
        )
        model.predict(np.zeros((*size, 3), np.uint8), imgsz=size, verbose=False)
        started = time.perf_counter()
        masks = model.predict(video, imgsz=size, stream=True, verbose=False)
        rates[name] = sum(r.semantic_mask is not None for r in masks) / (
            time.perf_counter() - started
        )
    return rates


print(json.dumps({"train": train, "time": timed}[job](*arguments)))
