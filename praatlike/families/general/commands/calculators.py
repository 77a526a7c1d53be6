"""Statistical calculations that need no object."""

from praatlike.errors import ScriptError
from praatlike.numerics.distributions import gauss_q, inv_tukey_q, tukey_q
from praatlike.runtime.registry.commands import Report, command
from praatlike.runtime.registry.fields import Natural, Positive
from praatlike.text.numbers import format_number


@command("Report difference of two proportions...")
def report_two_proportions(
    left_row_1: int = 71, right_row_1: int = 39, left_row_2: int = 93, right_row_2: int = 27
) -> Report:
    """Test a two-by-two table of counts by chi-square, with Yates' correction."""
    a, b, c, d = observed = [left_row_1, right_row_1, left_row_2, right_row_2]
    if min(observed) < 0:
        raise ScriptError("A count cannot be negative.")
    if not (a + b and c + d and a + c and b + d):
        raise ScriptError("Each row and each column needs a count above 0.")
    expected = [row * column / sum(observed) for row in (a + b, c + d) for column in (a + c, b + d)]
    pairs = zip(observed, expected, strict=True)
    corrected = [max(o - 0.5, e) if o > e else min(o + 0.5, e) for o, e in pairs]
    chi_square = sum((o - e) ** 2 / e for o, e in zip(corrected, expected, strict=True))
    lines = []
    for name, cells in (
        ("Observed", list(map(float, observed))),
        ("Expected", expected),
        ("Corrected observed", corrected),
    ):
        texts = list(map(format_number, cells))
        lines += [f"{name} row {i + 1} =    {texts[2 * i]}    {texts[2 * i + 1]}" for i in (0, 1)]
        lines.append("")
    lines.append(f"Chi-square =    {format_number(chi_square)}")
    lines.append(f"Two-tailed p =    {format_number(2 * gauss_q(chi_square**0.5))}")
    return "\n".join(lines) + "\n"


@command("Get TukeyQ...", unit=" (tukeyQ)")
def get_tukey_q(
    critical_value: Positive = 2.0,
    number_of_means: Natural = 3,
    degrees_of_freedom: Positive = 10.0,
    number_of_rows: Natural = 1,
) -> float:
    """Give the chance that the studentized range exceeds a value in any of the rows of means."""
    return tukey_q(critical_value, number_of_means, degrees_of_freedom, number_of_rows)


@command("Get invTukeyQ...", unit=" (inv tukeyQ)")
def get_inverse_tukey_q(
    probability: float = 0.05,
    number_of_means: Natural = 3,
    degrees_of_freedom: Positive = 10.0,
    number_of_rows: Natural = 1,
) -> float:
    """Give the studentized range that is exceeded with the given probability."""
    if not 0 <= probability <= 1:
        raise ScriptError(f"A probability lies from 0 to 1, unlike {format_number(probability)}.")
    return inv_tukey_q(probability, number_of_means, degrees_of_freedom, number_of_rows)
