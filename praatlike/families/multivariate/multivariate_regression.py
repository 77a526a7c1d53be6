"""A least-squares fit of one or more dependent variables on the same predictors."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from praatlike.families.multivariate.regression_sections import coefficient_section, fit_section
from praatlike.families.tables.variables import Data, table_like, variables_in
from praatlike.numerics.arrays import FloatArray
from praatlike.objects.analysis import Analysis
from praatlike.objects.sections import Section, labels_or_numbers, matrix_section, significant
from praatlike.text.plurals import counted


@dataclass(eq=False, repr=False)
class MultivariateRegression(Analysis):
    """A fit of ny dependent variables (`y_labels`) on nx predictors (`x_labels`) and an intercept.

    `coefficients` and `standard_errors` are (1 + nx, ny), with the intercepts in the first row.
    `r_squared` and `residual_deviations` are (ny,).
    """

    public = (
        "y_labels x_labels n_observations coefficients standard_errors r_squared "
        "residual_deviations predict"
    )

    y_labels: list[str]
    x_labels: list[str]
    n_observations: int
    coefficients: FloatArray
    standard_errors: FloatArray
    r_squared: FloatArray
    residual_deviations: FloatArray

    @property
    def degrees_of_freedom(self) -> int:
        """Those of the residuals."""
        return self.n_observations - len(self.coefficients)

    def predict(self, data: Data) -> Any:
        """The fitted values (n, ny). Columns are found by name, and a DataFrame gives one back."""
        values = variables_in(data, self, self.x_labels) @ self.coefficients[1:]
        return table_like(data, values + self.coefficients[0], self._dependents())

    def info_lines(self) -> list[str]:
        return [
            f"Number of dependent variables: {len(self.y_labels)}",
            f"Number of predictors: {len(self.x_labels)}",
            f"Number of observations: {self.n_observations}",
        ]

    def summary(self) -> str:
        dependents = counted(len(self.y_labels), "dependent variable")
        return f"{dependents} on {counted(len(self.x_labels), 'predictor')}"

    def _dependents(self) -> list[str]:
        return labels_or_numbers(self.y_labels, "y")

    def _terms(self) -> list[str]:
        return ["intercept", *labels_or_numbers(self.x_labels, "x")]

    def _main_sections(self) -> Iterator[Section]:
        names, df = self._dependents(), self.degrees_of_freedom
        yield fit_section(names, self.r_squared, self.residual_deviations, self.n_observations, df)
        yield matrix_section("Coefficients", self._terms(), names, self.coefficients, significant)

    def _further_sections(self) -> Iterator[Section]:
        fits = zip(self._dependents(), self.coefficients.T, self.standard_errors.T, strict=True)
        for name, estimates, errors in fits:
            title = f"Coefficients for {name}"
            yield coefficient_section(
                title, self._terms(), estimates, errors, self.degrees_of_freedom
            )
