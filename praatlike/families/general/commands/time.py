"""The time domain and the frames of every type that has them."""

from __future__ import annotations

from typing import Literal

from praatlike.families.shared.retiming import scale_times, shift_times
from praatlike.objects.timed import Framed, Timed
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, Positive
from praatlike.values import Vector


@command("Get start time", old=["Get starting time"], unit=" seconds")
def start_time(item: Timed) -> float:
    """Give the start of the time domain."""
    return item.xmin


@command("Get end time", old=["Get finishing time"], unit=" seconds")
def end_time(item: Timed) -> float:
    """Give the end of the time domain."""
    return item.xmax


@command("Get total duration", old=["Get duration"], unit=" seconds")
def total_duration(item: Timed) -> float:
    """Give the length of the time domain."""
    return item.xmax - item.xmin


@command("Shift times by...", labels={"shift": "Shift (s)"})
def shift_times_by(item: Timed, shift: float = 0.5) -> None:
    """Add a number of seconds to every time in the object."""
    shift_times(item, 0.0, shift)


@command("Shift times to...", labels={"to_time": "To time (s)"})
def shift_times_to(
    item: Timed,
    shift: Literal["start time", "centre time", "end time"] = "start time",
    to_time: float = 0.0,
) -> None:
    """Shift all times, so that the start, the centre or the end comes to lie at a given time."""
    edges = {"start time": item.xmin, "end time": item.xmax}
    shift_times(item, edges.get(shift, 0.5 * (item.xmin + item.xmax)), to_time)


@command("Shift to zero")
def shift_to_zero(item: Timed) -> None:
    """Shift all times, so that the time domain starts at 0."""
    shift_times(item, item.xmin, 0.0)


@command("Scale times by...")
def scale_times_by(item: Timed, factor: Positive = 2.0) -> None:
    """Multiply every time in the object by a factor."""
    scale_times(item, (0.0, 1.0), (0.0, factor))


@command(
    "Scale times to...",
    old=["Scale times..."],
    labels={"new_start_time": "New start time (s)", "new_end_time": "New end time (s)"},
)
def scale_times_to(item: Timed, new_start_time: float = 0.0, new_end_time: float = 1.0) -> None:
    """Stretch all times, so that the object gets a new time domain."""
    scale_times(item, (item.xmin, item.xmax), (new_start_time, new_end_time))


@command("Get number of frames", unit=" frames")
def number_of_frames(item: Framed) -> int:
    """Count the analysis frames."""
    return item.nx


@command("Get time step", old=["Get frame length", "Get frame duration"], unit=" seconds")
def time_step(item: Framed) -> float:
    """Give the time from one frame to the next."""
    return item.x.step


@command("Get time from frame number...", old=["Get time from frame..."], unit=" seconds")
def time_from_frame_number(item: Framed, frame_number: Natural = 1) -> float:
    """Give the time of the centre of a frame."""
    return item.time_of(frame_number)


@command(
    "Get frame number from time...",
    old=["Get frame from time..."],
    unit=" (frame as a real number)",
    labels={"time": "Time (s)"},
)
def frame_number_from_time(item: Framed, time: float = 0.5) -> float:
    """Give the position of a time among the frames, as a real number that counts from 1."""
    return item.number_of(time)


@command("List all frame times")
def frame_times(item: Framed) -> Vector:
    """Give the time of the centre of each frame."""
    return item.xs()
