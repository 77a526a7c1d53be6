"""The one error that the numerics raise."""


class DataError(ArithmeticError):
    """The data do not allow the computation. The message is written for the user."""
