"""Filtering a Sound with an LPC, and with its inverse."""

from collections.abc import Callable
from typing import Literal, NamedTuple

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.sound.sound import Sound
from praatlike.families.spectrum.lpc import LPC
from praatlike.limits import check_size
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.all_pole import Coefficients, all_pole_filter, inverse_filter
from praatlike.numerics.signals.filters import recursive
from praatlike.numerics.signals.frames import nearest_samples
from praatlike.numerics.signals.resampling import resample
from praatlike.runtime.registry.commands import command
from praatlike.text.numbers import format_number

_LABELS = {"use_filter_at_time": "Use filter at time (s)", "use_lpc_gain": "Use LPC gain"}


class _OneFrame(NamedTuple):
    channel: Literal["Both", "Left", "Right"] = "Left"
    use_filter_at_time: float = 0.0

    def filtered(
        self, lpc: LPC, sound: Sound, apply: Callable[[FloatArray, FloatArray], FloatArray]
    ) -> Sound:
        coefficients = lpc.coefficients[lpc.nearest_frame(self.use_filter_at_time)]
        samples = sound.values.copy()
        first = int(self.channel == "Right" and len(samples) > 1)
        for channel in samples if self.channel == "Both" else samples[first : first + 1]:
            channel[:] = apply(channel, coefficients) if lpc.order else channel
        return Sound.on(samples, sound.x)


@command("Filter (inverse)", name="{lpc}")
def filter_inverse(lpc: LPC, sound: Sound) -> Sound:
    """Take the resonances out of the first channel, which leaves the source."""
    if lpc.sampling_period != sound.x.step:
        raise ScriptError(
            f"The LPC is for {1 / lpc.sampling_period:.15g} Hz, "
            f"but the Sound has {sound.sampling_frequency:.15g} Hz.",
            hint="Resample the Sound first.",
        )
    if lpc.x[:2] != sound.x[:2]:
        raise _domain_error(lpc, sound, "be equal")
    samples = sound.values.copy()
    samples[0] = inverse_filter(samples[0], lpc.order, _by_sample(lpc, sound.x, 0))
    return Sound.on(samples, sound.x)


@command("Filter...", name="{lpc}", labels=_LABELS)
def filter_source(lpc: LPC, sound: Sound, use_lpc_gain: bool = False) -> Sound:
    """Give the first channel the resonances of each frame, and if asked its loudness.

    The result has the LPC's sampling frequency, and is silent outside its time domain.
    """
    if max(lpc.xmin, sound.xmin) >= min(lpc.xmax, sound.xmax):
        raise _domain_error(lpc, sound, "overlap")
    check_size(sound.n_channels, (sound.xmax - sound.xmin) / lpc.sampling_period, unit="samples")
    result = Sound.on(*resample(sound.values, sound.x, 1 / lpc.sampling_period))
    channel, part = result.values[0], result.x.window(lpc.xmin, lpc.xmax, result.nx)
    channel[part] = all_pole_filter(channel[part], lpc.order, _by_sample(lpc, result.x, part.start))
    channel[: part.start] = channel[part.stop :] = 0
    if use_lpc_gain:
        channel *= np.interp(result.xs(), lpc.xs(), np.sqrt(lpc.gains))
    return result


@command("Filter with filter at time...", name="{lpc}", labels=_LABELS)
def filter_with_frame(lpc: LPC, sound: Sound, choice: _OneFrame) -> Sound:
    """Give the whole sound the resonances of the frame that is nearest to a time."""
    return choice.filtered(lpc, sound, lambda channel, a: recursive(channel, (-a).tolist()))


@command("Filter (inverse) with filter at time...", name="{lpc}", labels=_LABELS)
def filter_inverse_with_frame(lpc: LPC, sound: Sound, choice: _OneFrame) -> Sound:
    """Take the resonances of the frame that is nearest to a time out of the whole sound."""
    return choice.filtered(
        lpc, sound, lambda channel, a: np.convolve(channel, np.append(1, a))[: len(channel)]
    )


def _by_sample(lpc: LPC, samples: Axis, first: int) -> Coefficients:
    """Each sample, counted from `first`, has the coefficients of the nearest frame."""

    def coefficients(block: slice) -> FloatArray:
        times = samples.first + np.arange(first + block.start, first + block.stop) * samples.step
        return lpc.coefficients.take(nearest_samples(lpc.x, times), axis=0, mode="clip")

    return coefficients


def _domain_error(lpc: LPC, sound: Sound, relation: str) -> ScriptError:
    low, high, start, end = map(format_number, (*lpc.x[:2], *sound.x[:2]))
    return ScriptError(
        f"The time domains should {relation}, but the LPC runs from {low} to {high} s "
        f"and the Sound from {start} to {end} s.",
        hint="Use the Sound that was analysed, or shift the times of one of the two.",
    )
