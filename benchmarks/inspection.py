"""Time and memory of `fissura inspect` on synthetic 1080p video, and on a synthetic orthophoto.

uv run kedro run
uv run python benchmarks/inspection.py data/06_models/demo/auto --minutes 1 60 --megapixels 200
"""

import argparse
import json
import os
import subprocess
import time
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import av
import numpy as np

from fissura.demo.camera import Camera
from fissura.demo.scene import make_scene
from fissura.demo.surface import paint
from fissura.media.images import encode_image
from fissura.media.video_writing import write_timed_video

RATE, STEP_PX, LAP_FRAMES = 30, 12, 600
PANEL = 1440, 1080


def panel(seed):
    scene = make_scene(seed, PANEL, material="concrete")
    return Camera(scene, PANEL).shoot(paint(scene).colour)


def write_lap(path):
    """A ring of wall, once around. The camera never turns, so each lap is new ground to it."""
    ring = np.hstack([panel(seed) for seed in range(LAP_FRAMES * STEP_PX // PANEL[0])])
    ring = np.hstack([ring, ring[:, :1920]])
    views = (np.ascontiguousarray(ring[:, n * STEP_PX :][:, :1920]) for n in range(LAP_FRAMES))
    write_timed_video(path, ((n / RATE, view) for n, view in enumerate(views)), RATE)


def repeat(lap, path, laps):
    with av.open(str(path), "w") as output:
        with av.open(str(lap)) as source:
            stream = output.add_stream_from_template(source.streams.video[0])
        for number in range(laps):
            with av.open(str(lap)) as source:
                for packet in (packet for packet in source.demux(video=0) if packet.size):
                    ticks = round(number * LAP_FRAMES / RATE / packet.time_base)
                    packet.pts = packet.pts + ticks
                    packet.dts = packet.dts + ticks
                    packet.stream = stream
                    output.mux(packet)


def write_orthophoto(path, megapixels):
    panels = [panel(seed) for seed in range(5)]
    count = round((megapixels * 1e6 / np.prod(PANEL)) ** 0.5 + 0.5)
    rows = [np.hstack([panels[(2 * y + x) % 5] for x in range(count)]) for y in range(count)]
    height = int(megapixels * 1e6 / rows[0].shape[1])
    path.write_bytes(encode_image(np.vstack(rows)[:height], ".jpg", 90))


def apart(job, *arguments):
    """In another process, so that this one's memory is not handed down to the one measured."""
    with get_context("spawn").Pool(1) as pool:
        pool.apply(job, arguments)


def run_command(*command, **options):
    """Its seconds and peak megabytes."""
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, **options)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return time.perf_counter() - started, usage.ru_maxrss / 1024


def measured(file, model):
    out = file.with_suffix("")
    taken = run_command("fissura", "inspect", file, "--model", model, "--out", out)
    return *taken, json.loads((out / "defects.json").read_bytes())


def measure(title, file, model):
    seconds, megabytes, report = measured(file, model)
    frames = report["sources"][0]["frames"]
    print(
        f"{title}: {seconds:.1f} s, {frames / seconds:.1f} fps, {megabytes:.0f} MB, "
        f"{report['frames_inspected']} of {frames} inspected, {len(report['defects'])} defects",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model")
    parser.add_argument("--minutes", type=int, nargs="*", default=[1])
    parser.add_argument("--megapixels", type=int, nargs="*", default=[])
    arguments = parser.parse_args()
    with TemporaryDirectory() as scratch:
        if arguments.minutes:
            apart(write_lap, lap := Path(scratch, "lap.mp4"))
        for minutes in arguments.minutes:
            repeat(lap, video := Path(scratch, f"{minutes}.mp4"), minutes * 60 * RATE // LAP_FRAMES)
            measure(f"{minutes} minutes", video, arguments.model)
        for megapixels in arguments.megapixels:
            apart(write_orthophoto, photo := Path(scratch, f"ortho{megapixels}.jpg"), megapixels)
            measure(f"{megapixels} megapixels", photo, arguments.model)


if __name__ == "__main__":
    main()
