"""When each frame of a video is shown, found without decoding any."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import av
import numpy as np
from av.container import InputContainer
from av.video.stream import VideoStream

from fissura.errors import DamagedFileError
from fissura.media.images import MAX_PIXELS

VIDEO_SUFFIXES = frozenset(
    {".mp4", ".m4v", ".mov", ".mkv", ".webm", ".avi", ".wmv", ".asf", ".flv", ".dv"}
    | {".mpg", ".mpeg", ".vob", ".ts", ".mts", ".m2ts", ".mxf", ".3gp", ".h264"}
)
MAX_HOURS = 240
_SHORTEST_HOLE_S = 2.0


class Gap(NamedTuple):
    start_s: float
    end_s: float | None  # None where the file does not say how long it was
    reason: str
    damaged: bool = True


class VideoIndex(NamedTuple):
    """One entry for each packet, in the order of decoding."""

    times: np.ndarray  # seconds from the first frame shown
    run_start: np.ndarray  # the key frame that decoding it must start from
    usable: np.ndarray  # shown, and decodable from that key frame alone
    spacing_s: float
    gaps: list[Gap]
    times_estimated: bool

    @property
    def end_s(self) -> float:
        return float(self.times.max()) + self.spacing_s


@contextmanager
def opened_video(path: Path) -> Iterator[tuple[InputContainer, VideoStream]]:
    try:
        # A playlist posing as a video must not make FFmpeg reach for other files or the network.
        with (
            path.open("rb") as file,
            av.open(
                file, "r", options={"protocol_whitelist": "none"}, metadata_errors="ignore"
            ) as container,
        ):
            stream = container.streams.best("video")
            if not isinstance(stream, VideoStream) or stream.codec_context is None:
                raise DamagedFileError("it has no video track that can be decoded")
            if stream.width * stream.height > MAX_PIXELS:
                raise DamagedFileError(
                    f"its frames are past the limit of {MAX_PIXELS // 10**6} megapixels"
                )
            yield container, stream
    except (av.FFmpegError, OSError) as error:
        raise DamagedFileError(
            f"it cannot be opened as a video ({error.strerror}); it may be cut short"
        ) from error


def packets(container: InputContainer) -> Iterator["av.Packet[Any]"]:
    """Of every stream, until the file ends or cannot be followed any further."""
    try:
        yield from (packet for packet in container.demux() if packet.size)
    except (av.FFmpegError, IndexError):
        return  # the index finds out from the declared length how much is missing


def index_video(path: Path) -> VideoIndex:
    rows, other_end = [], 0.0
    with opened_video(path) as (container, stream):
        for packet in packets(container):
            tick = float(packet.time_base or 0)
            if packet.stream_index == stream.index:
                stamps = [
                    np.nan if t is None else t * tick
                    for t in (packet.pts, packet.dts, packet.duration)
                ]
                rows.append((*stamps, packet.is_keyframe, packet.is_discard, packet.is_corrupt))
            elif packet.pts is not None:
                other_end = max(other_end, (packet.pts + (packet.duration or 0)) * tick)
        declared_s = _declared_length(container, stream, other_end)
        nominal_s = 1 / float(stream.guessed_rate or 25)
    if not rows:
        raise DamagedFileError("it holds no frames")
    shown, decoded, lasting, key, discarded, corrupt = np.array(rows, float).T
    times, estimated = _steady_times(shown, decoded, nominal_s)
    span_s = float(np.ptp(times) + np.nan_to_num(lasting[times.argmax()]))
    times -= times[discarded == 0].min(initial=times.max())
    if times.max() > 3600 * MAX_HOURS:
        raise DamagedFileError(f"its timestamps run past the limit of {MAX_HOURS} hours")
    run_start = np.maximum.accumulate(np.where(key > 0, np.arange(len(key)), 0))
    usable = (discarded == 0) & (corrupt == 0) & (times >= times[run_start])
    ordered = np.sort(times)
    spacing_s = float(np.median(np.diff(ordered))) if len(times) > 1 else nominal_s
    index = VideoIndex(times, run_start, usable, spacing_s or nominal_s, [], estimated)
    for hole in np.flatnonzero(np.diff(ordered) > max(_SHORTEST_HOLE_S, 10 * spacing_s)):
        index.gaps.append(
            Gap(float(ordered[hole]), float(ordered[hole + 1]), "no frames here", False)
        )
    index.gaps.extend(
        Gap(t, t + index.spacing_s, "a damaged packet") for t in times[corrupt > 0].tolist()
    )
    if (missing_s := declared_s - span_s) > 2.5 * index.spacing_s + 0.1:
        index.gaps.append(Gap(index.end_s, index.end_s + missing_s, "the file is cut short"))
    return index


def _declared_length(container: InputContainer, stream: VideoStream, other_end_s: float) -> float:
    """Each container shows a loss in its own way: by its count of frames, or by a duration."""
    by_count = stream.frames / float(stream.average_rate) if stream.average_rate else 0
    if stream.duration and stream.time_base:
        return max(by_count, float(stream.duration * stream.time_base))
    whole_s, start_s = (
        (value or 0) / av.time_base for value in (container.duration, container.start_time)
    )
    # The whole file's duration may be that of a longer sound track, which is then all there.
    return by_count if other_end_s > whole_s - 0.2 else max(by_count, whole_s - max(start_s, 0))


def _steady_times(
    shown: np.ndarray, decoded: np.ndarray, nominal_s: float
) -> tuple[np.ndarray, bool]:
    """The timestamps, and whether any had to be made up from the frame rate."""
    times = np.where(np.isnan(shown), decoded, shown)
    if np.isnan(times).any():
        return np.arange(len(times)) * nominal_s, True
    # Joined recordings restart their clock; frames out of order go back far less than a second.
    steps = np.diff(times, prepend=times[0])
    restarts = np.where(steps < -max(1.0, 20 * nominal_s), nominal_s - steps, 0)
    return times + restarts.cumsum(), bool(restarts.any())
