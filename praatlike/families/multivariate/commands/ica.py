"""Independent component analysis."""

from typing import Literal

from praatlike.errors import ScriptError
from praatlike.families.multivariate.checks import (
    NamingColumns,
    check_order,
    check_variables,
    leading,
)
from praatlike.families.multivariate.ica import ICA
from praatlike.families.tables.table_of_real import TableOfReal
from praatlike.numerics.multivariate import independent
from praatlike.numerics.scatter import centred_product
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, Positive
from praatlike.runtime.session import Session
from praatlike.text.labels import numbered


@command("To ICA...")
def to_ica(
    session: Session,
    table: TableOfReal,
    number_of_components: int = 0,
    contrast: Literal["negentropy", "kurtosis"] = "negentropy",
    maximum_number_of_iterations: Natural = 1000,
    tolerance: Positive = 1e-8,
) -> ICA:
    """Separate the columns into independent sources (0: all), by whitening and FastICA."""
    leading(number_of_components, table.n_columns, "components")
    with NamingColumns(table.column_labels):
        centroid, mixing, unmixing, sources, has_converged = independent.separate(
            table.defined_cells(),
            number_of_components,
            independent.negentropy if contrast == "negentropy" else independent.kurtosis,
            maximum_number_of_iterations,
            tolerance,
            session.random,
            session.cancellation.poll,
        )
    if not has_converged:
        session.warn(
            f"The ICA has not converged in {maximum_number_of_iterations} iterations. "
            "Allow more, or ask for fewer components: Gaussian sources cannot be separated."
        )
    labels, row_labels = table.column_labels.copy(), table.row_labels.copy()
    return ICA(labels, centroid, mixing, unmixing, row_labels, sources)


@command("Get number of components")
def number_of_components(ica: ICA) -> int:
    """Count the sources."""
    return len(ica.mixing)


@command("Extract sources", name="{ica}_sources")
def extract_sources(ica: ICA) -> TableOfReal:
    """Tabulate the sources, one in each column, with mean 0 and variance 1."""
    return TableOfReal(ica.sources.copy(), ica.row_labels, _source_labels(ica))


@command("Extract mixing matrix", name="{ica}_mixing")
def extract_mixing(ica: ICA) -> TableOfReal:
    """Tabulate how much of each source (row) is in each variable (column)."""
    return TableOfReal(ica.mixing.copy(), _source_labels(ica), ica.labels)


@command("Extract unmixing matrix", name="{ica}_unmixing")
def extract_unmixing(ica: ICA) -> TableOfReal:
    """Tabulate the weight of each centred variable (row) in each source (column)."""
    return TableOfReal(ica.unmixing.copy(), ica.labels, _source_labels(ica))


@command("To TableOfReal (unmix)", name="{ica}_{table}")
def unmix(ica: ICA, table: TableOfReal) -> TableOfReal:
    """Give the sources behind new rows of the same variables."""
    check_variables(table, ica, ica.labels)
    sources = centred_product(table.values, ica.centroid, ica.unmixing)
    return TableOfReal(sources, table.row_labels, _source_labels(ica))


@command("To TableOfReal (mix)", name="{ica}_{sources}")
def mix(ica: ICA, sources: TableOfReal) -> TableOfReal:
    """Turn sources back into the variables; set a source to 0 first to remove it from the data."""
    if sources.n_columns != len(ica.mixing):
        raise ScriptError(
            f"The ICA has {len(ica.mixing)} sources, but the table has {sources.n_columns} columns."
        )
    check_order(sources.column_labels, ica, _source_labels(ica))
    return TableOfReal(sources.values @ ica.mixing + ica.centroid, sources.row_labels, ica.labels)


def _source_labels(ica: ICA) -> list[str]:
    return numbered(len(ica.mixing), "ic")
