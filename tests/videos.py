"""Small generated videos in which every frame is known."""

from fractions import Fraction

import av
import cv2
import numpy as np
from builders import cracked

SIZE = (160, 96)
RATE = 10


def view(number, seed=0):
    """Every frame of every seed shows a different cracked surface."""
    return cracked(1000 * seed + number, SIZE)[0]


def film(path, frames, times=None, codec="libx264", options=None, container=None, prepare=None):
    path.parent.mkdir(parents=True, exist_ok=True)
    with av.open(str(path), "w", options=container) as output:
        defaults = (
            {"g": "10", "crf": "16", "sc_threshold": "0"}
            if codec == "libx264"
            else {"g": "10", "b": "2M"}
        )
        stream = output.add_stream(codec, RATE, defaults | (options or {}))
        stream.height, stream.width = frames[0].shape[:2]
        stream.codec_context.time_base = Fraction(1, 1000 if times else RATE)
        if prepare:
            prepare(stream)
        for number, pixels in enumerate(frames):
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(pixels), format="rgb24")
            frame.pts = round(1000 * times[number]) if times else number
            output.mux(stream.encode(frame))
        output.mux(stream.encode())
    return path


def moving(path, seconds, seed=0, **options):
    return film(path, [view(number, seed) for number in range(RATE * seconds)], **options)


def which_frame(file, count, seed=0):
    picture = cv2.imread(str(file))[..., ::-1].astype(int)
    return int(np.argmin([np.abs(picture - view(number, seed)).mean() for number in range(count)]))
