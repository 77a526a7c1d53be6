"""A recording in a notebook: its waveform, and a player."""

import base64
import io
import math
from html import escape

import numpy as np

from praatlike.families.sound.audio_writing import write_audio
from praatlike.families.sound.recording import Recording
from praatlike.families.sound.waveform import Waveform
from praatlike.objects.display import title_of

_WIDTH, _BAND_HEIGHT, _MOST_BANDS = 720, 90, 8
_MOST_PLAYED_VALUES = 3_000_000  # They are stored in the notebook, as 8 MB of text.
_PLAYABLE_RATES, _MOST_PLAYED_CHANNELS = (3000, 384_000), 8


def recording_html(recording: Recording) -> str:
    waveform = Waveform(recording, 0, 0, _WIDTH)
    with np.errstate(all="ignore"):
        picture = _svg(recording, waveform)
        player = _player(recording, max(map(abs, waveform.extremes())))
    # The classes keep a notebook from reading a name as mathematics.
    title = f'<div class="tex2jax_ignore mathjax_ignore">{escape(title_of(recording))}</div>'
    return f"<div>\n{title}\n{picture}\n{player}\n</div>"


def _svg(recording: Recording, waveform: Waveform) -> str:
    low, high = waveform.amplitude_range()
    across = (
        (waveform.times - recording.xmin) * _WIDTH / np.float64(recording.xmax - recording.xmin)
    )
    lines = []
    for band in range(min(recording.n_channels, _MOST_BANDS)):
        levels = np.column_stack((waveform.lows[band], waveform.highs[band])).reshape(-1)
        down = (band + 0.02 + 0.96 * (high - levels) / (high - low)) * _BAND_HEIGHT
        points = zip(across.repeat(2).tolist(), down.tolist(), strict=True)
        listed = " ".join(f"{x:.1f},{y:.1f}" for x, y in points if math.isfinite(x + y))
        lines.append(f'<polyline points="{listed}"/>')
    return (
        f'<svg viewBox="0 0 {_WIDTH} {len(lines) * _BAND_HEIGHT}" width="{_WIDTH}" role="img" '
        'aria-label="waveform" fill="none" stroke="currentColor" stroke-linejoin="round" '
        f'style="display: block; max-width: 100%">{"".join(lines)}</svg>'
    )


def _player(recording: Recording, peak: float) -> str:
    """A sound that would clip is played softer."""
    lowest, highest = _PLAYABLE_RATES
    is_playable = lowest <= recording.sampling_frequency <= highest
    if not is_playable or recording.n_channels > _MOST_PLAYED_CHANNELS:
        return "<div>A browser cannot play this sampling frequency or so many channels.</div>"
    count, data = min(recording.nx, _MOST_PLAYED_VALUES // recording.n_channels), io.BytesIO()
    write_audio(data, [(recording, slice(0, count))], "WAV", gain=1 / max(peak, 1))
    encoded = base64.b64encode(data.getvalue()).decode()
    note = f" the first {count * recording.x.step:.0f} s" if count < recording.nx else ""
    return f'<audio controls src="data:audio/wav;base64,{encoded}"></audio>{note}'
