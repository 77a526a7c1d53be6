"""The commands that need a desktop. They only warn, so that a script can go on without one."""

from praatlike.objects.base import PraatObject
from praatlike.objects.timed import Timed
from praatlike.runtime.registry.commands import command
from praatlike.runtime.session import Session


@command(
    "View & Edit",
    old=["Edit", "View", "View & Edit alone", "Edit alone", "Inspect"],
    changes=False,
)
def view_and_edit(session: Session, items: list[PraatObject]) -> None:
    """Warn that there is no editor window, and go on."""
    session.warn_once('"View & Edit" and its kin are skipped: praatlike has no windows.')


@command(
    "Play",
    old=["Hum", "Play pulses", "Play sine", "Play (overlap-add)", "Play (LPC)"],
    changes=False,
)
def play(session: Session, items: list[Timed]) -> None:
    """Warn that nothing can be played, and go on. In a notebook a Sound has a player."""
    session.warn_once('"Play" and its kin are skipped: praatlike has no audio output.')


@command("Play part...", changes=False)
def play_part(
    session: Session, items: list[Timed], from_time: float = 0.0, to_time: float = 10.0
) -> None:
    """Warn that nothing can be played, and go on."""
    play(session, items)
