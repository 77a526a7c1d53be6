"""The whole of a fitted model, for a person to read."""

from praatlike.objects.analysis import Analysis, report_text
from praatlike.runtime.registry.commands import Report, command


@command("Report")
def report(analysis: Analysis) -> Report:
    """Give the whole analysis in aligned tables: its estimates, tests and fit."""
    return report_text(analysis)
