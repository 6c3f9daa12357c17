"""`fissura frames --every 5` beside OpenCV loops, on ten minutes of synthetic 1080p H.264.

uv run python benchmarks/frames.py [VIDEO ...]

How far apart the key frames lie decides how much can be skipped, so two spacings are run: a
camera's usual 1 s, and x264's default of 250 frames.
"""

import argparse
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import av
import cv2
import numpy as np

from fissura.demo.scene import make_scene
from fissura.demo.surface import paint

RATE, EVERY_S, CLIP_FRAMES, LENGTH_S = 30, 5, 750, 600


def film(path, key_frame_spacing):
    """A pan of 25 s, repeated without encoding it again."""
    wall = (paint(make_scene(5, (1920 + 4 * CLIP_FRAMES, 1080))).colour.clip(0, 1) * 255).astype(
        np.uint8
    )
    options = {"g": str(key_frame_spacing), "preset": "veryfast", "b": "8M"}
    with av.open(str(path), "w") as output:
        stream = output.add_stream("libx264", RATE, options)
        stream.width, stream.height = 1920, 1080
        packets = []
        for number in range(CLIP_FRAMES):
            view = np.ascontiguousarray(wall[:, 4 * number : 4 * number + 1920])
            packets += stream.encode(av.VideoFrame.from_ndarray(view, format="rgb24"))
        packets += stream.encode()
        for start in range(0, LENGTH_S * RATE, CLIP_FRAMES):
            for packet in packets:
                copy = av.Packet(bytes(packet))
                copy.stream = stream
                copy.time_base = packet.time_base
                copy.is_keyframe = packet.is_keyframe
                copy.pts, copy.dts = packet.pts + start, packet.dts + start
                output.mux(copy)
    return path


def opencv_loop(video, out, convert_all):
    capture, due_s = cv2.VideoCapture(str(video)), 0
    while capture.read()[0] if convert_all else capture.grab():
        if capture.get(cv2.CAP_PROP_POS_MSEC) >= 1000 * due_s:
            cv2.imwrite(str(out / f"{due_s}.jpg"), capture.retrieve()[1])
            due_s += EVERY_S


def fissura(video, out):
    command = (
        Path(sys.executable).with_name("fissura"),
        "frames",
        video,
        out,
        "--every",
        str(EVERY_S),
    )
    subprocess.run(command, check=True, capture_output=True)


def timed(job, video, *more):
    with TemporaryDirectory() as out:
        started = time.perf_counter()
        job(video, Path(out), *more)
        return time.perf_counter() - started, len(list(Path(out).glob("*.jpg")))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("videos", nargs="*", type=Path)
    with TemporaryDirectory() as scratch:
        videos = parser.parse_args().videos or (
            film(Path(scratch, f"key-frame-every-{n}.mp4"), n) for n in (30, 250)
        )
        print("| video | frames | fissura | `read` loop | `grab` loop |\n|---|---|---|---|---|")
        for video in videos:
            ours, count = timed(fissura, video)
            peers = (timed(opencv_loop, video, convert_all)[0] for convert_all in (True, False))
            cells = " | ".join(f"{theirs:.1f} s, {theirs / ours:.1f}x" for theirs in peers)
            print(f"| {video.stem} | {count} | {ours:.1f} s | {cells} |", flush=True)


if __name__ == "__main__":
    main()
