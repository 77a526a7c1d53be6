"""A least-squares fit of one or more dependent variables on the same predictors."""

from __future__ import annotations

from dataclasses import dataclass

from praatlike.numerics.arrays import FloatArray
from praatlike.objects.base import PraatObject


@dataclass(eq=False, repr=False)
class MultivariateRegression(PraatObject):
    """A fit of ny dependent variables on nx predictors and an intercept.

    `coefficients` and `standard_errors` are (1 + nx, ny), with the intercepts in the first row.
    `r_squared` and `residual_deviations` are (ny,).
    """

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

    def info_lines(self) -> list[str]:
        return [
            f"Number of dependent variables: {len(self.y_labels)}",
            f"Number of predictors: {len(self.x_labels)}",
            f"Number of observations: {self.n_observations}",
        ]

    def summary(self) -> str:
        return f"{len(self.y_labels)} dependent variables on {len(self.x_labels)} predictors"
