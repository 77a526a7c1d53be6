"""Dates, the clock, waiting, and the version of Praat whose language this is."""

import time
from datetime import UTC, date, datetime

from praatlike.lazy import np
from praatlike.runtime.predefined import PRAAT_VERSION
from praatlike.runtime.registry.functions import function
from praatlike.runtime.session import Session
from praatlike.values import Vector

_RELEASE = date(2025, 7, 13)
_RELEASE_MONTH = "July"  # Python would name it in the host's language.
_NAP_SECONDS = 0.02


@function("date$")
def local_date() -> str:
    """The local date and time, like "Sat Jan  2 06:46:24 2027"."""
    return time.asctime()


@function("date_utc$")
def utc_date() -> str:
    """The date and time in UTC, written as `date$` does."""
    return time.asctime(time.gmtime())


@function("date_iso$")
def local_iso_date() -> str:
    """The local date and time, like "2027-01-02T06:46:24+01:00"."""
    return datetime.now().astimezone().isoformat(timespec="seconds")


@function("date_utc_iso$")
def utc_iso_date() -> str:
    """The date and time in UTC, like "2027-01-02T05:46:24Z"."""
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


@function("date#")
def local_date_parts() -> Vector:
    """The local year, month, day, hour, minute and second."""
    return np.array(time.localtime()[:6], np.float64)


@function("date_utc#")
def utc_date_parts() -> Vector:
    """The year, month, day, hour, minute and second in UTC."""
    return np.array(time.gmtime()[:6], np.float64)


@function("clock")
def clock() -> float:
    """Seconds since an arbitrary moment, for measuring intervals."""
    return time.perf_counter()


@function("sleep")
def sleep(session: Session, seconds: float) -> None:
    """Wait for a number of seconds."""
    end = time.monotonic() + seconds
    while (left := end - time.monotonic()) > 0:
        time.sleep(min(left, _NAP_SECONDS))
        session.cancellation.poll()


@function("appVersion")
def app_version() -> int:
    """The version of Praat whose language this is, as a number: 6439."""
    return int(PRAAT_VERSION.replace(".", ""))


@function("appVersion$")
def app_version_text() -> str:
    """The version of Praat whose language this is: "6.4.39"."""
    return PRAAT_VERSION


@function("appYear")
def app_year() -> int:
    """The year in which Praat 6.4.39 appeared."""
    return _RELEASE.year


@function("appMonth")
def app_month() -> int:
    """The number of the month in which Praat 6.4.39 appeared."""
    return _RELEASE.month


@function("appMonth$")
def app_month_name() -> str:
    """The name of the month in which Praat 6.4.39 appeared."""
    return _RELEASE_MONTH


@function("appDay")
def app_day() -> int:
    """The day of the month on which Praat 6.4.39 appeared."""
    return _RELEASE.day


@function("lowerCaseAppName$")
def lower_case_app_name() -> str:
    """The name that scripts expect: "praat"."""
    return "praat"


@function("upperCaseAppName$")
def upper_case_app_name() -> str:
    """The name that scripts expect: "Praat"."""
    return "Praat"
