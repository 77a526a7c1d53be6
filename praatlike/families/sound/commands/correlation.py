"""Convolving and correlating sounds."""

import math
from typing import Literal, TypeAlias

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.sound.joining import common_channel_count, common_step
from praatlike.families.sound.sound import Sound
from praatlike.limits import check_size
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.convolution import convolve, correlate, edge_gains
from praatlike.numerics.signals.frames import padded_part, require_defined
from praatlike.numerics.signals.peak_amplitude import scale_peak
from praatlike.runtime.registry.commands import command

Scaling: TypeAlias = Literal["integral", "sum", "normalize", "peak 0.99"]
Outside: TypeAlias = Literal["zero", "similar"]

_LABELS = {
    "signal_outside_time_domain_is": "Signal outside time domain is...",
    "from_lag": "From lag (s)",
    "to_lag": "To lag (s)",
}


def _check_pair(a: Sound, b: Sound) -> float:
    """Their common step."""
    if a.n_channels > 1 and b.n_channels > 1:
        common_channel_count([a, b])
    check_size(max(a.n_channels, b.n_channels), a.nx + b.nx - 1, unit="samples")
    require_defined(a.values)
    require_defined(b.values)
    return common_step([a, b])


def _scaled(sums: FloatArray, a: Sound, b: Sound, scaling: Scaling, outside: Outside) -> FloatArray:
    if outside == "similar":
        gains = edge_gains(min(a.nx, b.nx))
        for from_edge in (sums, sums[:, ::-1]):
            from_edge[:, : len(gains)] *= gains
    if scaling == "integral":
        sums *= a.x.step
    elif scaling == "normalize":
        sums /= np.linalg.norm(a.values) * np.linalg.norm(b.values) or 1.0
    elif scaling == "peak 0.99":
        scale_peak(sums)
    return sums


@command("Convolve...", name="{first}_{second}", labels=_LABELS)
def convolved(
    first: Sound,
    second: Sound,
    amplitude_scaling: Scaling = "peak 0.99",
    signal_outside_time_domain_is: Outside = "zero",
) -> Sound:
    """Filter one sound with the other as its impulse response.

    With "similar", the ends are raised as if both sounds went on in the same way.
    """
    a, b, step = first.x, second.x, _check_pair(first, second)
    sums = convolve(first.values, second.values)
    samples = _scaled(sums, first, second, amplitude_scaling, signal_outside_time_domain_is)
    return Sound.on(samples, Axis(a.low + b.low, a.high + b.high, step, a.first + b.first))


@command("Convolve", name="{first}_{second}")
def convolved_plainly(first: Sound, second: Sound) -> Sound:
    """The old form, which gives plain sums."""
    return convolved(first, second, "sum")


@command("Cross-correlate...", name="cc_{first}_{second}", labels=_LABELS)
def cross_correlated(
    first: Sound,
    second: Sound,
    amplitude_scaling: Scaling = "peak 0.99",
    signal_outside_time_domain_is: Outside = "zero",
) -> Sound:
    """Compare two sounds at every lag. A peak at a positive time means that the second is later."""
    a, b, step = first.x, second.x, _check_pair(first, second)
    sums = correlate(first.values, second.values)
    samples = _scaled(sums, first, second, amplitude_scaling, signal_outside_time_domain_is)
    axis = Axis(b.low - a.high, b.high - a.low, step, b.first - first.time_of(first.nx))
    return Sound.on(samples, axis)


@command("Cross-correlate...", name="cc_{first}_{second}", labels=_LABELS)
def cross_correlated_in_range(
    first: Sound, second: Sound, from_lag: float = -0.1, to_lag: float = 0.1, normalize: bool = True
) -> Sound:
    """The old form, which takes a range of lags and gives one channel."""
    n_channels, step = common_channel_count([first, second]), _check_pair(first, second)
    phase = (second.x.first - first.x.first) / step % 1
    low, high = from_lag / step - phase, to_lag / step - phase
    if not math.isfinite(high - low) or math.floor(high) < math.ceil(low):
        raise ScriptError(f"No lag of whole samples lies from {from_lag:g} to {to_lag:g} s.")
    begin, stop = math.ceil(low), math.floor(high) + 1
    check_size(stop - begin, unit="samples")
    sums = correlate(first.values, second.values).sum(axis=0, keepdims=True)
    part = padded_part(sums, begin + first.nx - 1, stop + first.nx - 1)
    part = part.copy() if normalize else part / n_channels
    samples = _scaled(part, first, second, "normalize" if normalize else "integral", "zero")
    return Sound.on(samples, Axis(from_lag, to_lag, step, (begin + phase) * step))


@command("Autocorrelate...", name="ac_{sound}", labels=_LABELS)
def autocorrelated(
    sound: Sound,
    amplitude_scaling: Scaling = "peak 0.99",
    signal_outside_time_domain_is: Outside = "zero",
) -> Sound:
    """Compare a sound with itself at every lag."""
    return cross_correlated(sound, sound, amplitude_scaling, signal_outside_time_domain_is)
