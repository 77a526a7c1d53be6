"""How a sound is sampled."""

from praatlike.families.sound.long_sound import LongSound
from praatlike.families.sound.recording import Recording
from praatlike.runtime.registry.commands import Measured, command
from praatlike.values import Vector

_TIME = {"time": "Time (s)"}


@command("Get number of channels")
def number_of_channels(sound: Recording) -> Measured:
    """Count the channels."""
    remarks = {1: " channel (mono)", 2: " channels (stereo)"}
    return Measured(sound.n_channels, remarks.get(sound.n_channels, " channels"))


@command("Get number of samples", unit=" samples")
def number_of_samples(sound: Recording) -> int:
    """Count the samples of one channel."""
    return sound.nx


@command("Get sampling period", old=["Get sample duration", "Get sample period"], unit=" seconds")
def sampling_period(sound: Recording) -> float:
    """Give the time from one sample to the next."""
    return sound.x.step


@command("Get sampling frequency", old=["Get sample rate"], unit=" Hz")
def sampling_frequency(sound: Recording) -> float:
    """Give the number of samples per second."""
    return sound.sampling_frequency


@command("Get time from sample number...", old=["Get time from index..."], unit=" seconds")
def time_from_sample_number(sound: Recording, sample_number: int = 100) -> float:
    """Give the time of a sample, which need not exist."""
    return sound.time_of(sample_number)


@command(
    "Get sample number from time...",
    old=["Get index from time..."],
    unit=" (index at time {time} seconds)",
    labels=_TIME,
    but_not=(LongSound,),
)
def sample_number_from_time(sound: Recording, time: float = 0.5) -> float:
    """Give the position of a time among the samples, as a real number that counts from 1."""
    return sound.number_of(time)


@command(
    "Get sample number from time...",
    old=["Get index from time..."],
    unit=" (index at {time} seconds)",
    labels=_TIME,
)
def long_sample_number_from_time(sound: LongSound, time: float = 0.5) -> float:
    """Give the position of a time among the samples, as a real number that counts from 1."""
    return sound.number_of(time)


@command("List all sample times", old=["Get sample times"], but_not=(LongSound,))
def sample_times(sound: Recording) -> Vector:
    """Give the time of each sample."""
    return sound.xs()
