"""Turning whatever stopped a line into the error that the user sees."""

from praatlike.errors import InternalError, Interrupted, ScriptError
from praatlike.numerics.errors import DataError
from praatlike.runtime.operations import undefined_count
from praatlike.runtime.variables import Variables

# The file name of all generated code. Its line numbers are positions in `Source.lines`, plus 1.
GENERATED = "<praatlike script>"

# What generated code may raise that stands for a mistake in the script.
UNWORDED = (NameError, ValueError)


class HostFailure(BaseException):
    """Carries an exception of the host's own callback through the script, untouched."""

    def __init__(self, error: Exception) -> None:
        self.error = error


def as_script_error(error: Exception, variables: Variables, procedure: str = "") -> ScriptError:
    if isinstance(error, ScriptError):
        return error
    if _raised_by_generated_code(error) and (reworded := _reworded(error, variables, procedure)):
        return reworded
    if isinstance(error, DataError):
        return ScriptError(str(error))
    if isinstance(error, MemoryError):
        return ScriptError("There is not enough memory.", "Remove objects, or use less data.")
    if isinstance(error, RecursionError):
        return ScriptError("Calls and expressions are nested too deeply.")
    if type(error).__name__ == "LinAlgError":
        hint = "Look for undefined or huge values, and for constant or collinear columns."
        return ScriptError(f"The computation failed: {str(error).lower()}.", hint)
    internal = InternalError(
        f"Internal error ({type(error).__name__}: {error}).",
        hint="This is a fault in praatlike or in a host's command, not in the script.",
    )
    internal.__cause__ = error
    return internal


def swallow(error: Exception, variables: Variables) -> ScriptError:
    """For `nocheck` and `asserterror`: raise again what a script may not ignore."""
    failure = as_script_error(error, variables)
    if isinstance(failure, Interrupted | InternalError):
        raise failure
    return failure


def _reworded(error: Exception, variables: Variables, procedure: str) -> ScriptError | None:
    """Generated code leaves two checks to Python, where they cost nothing."""
    if isinstance(error, NameError):
        return variables.unknown(error.name or "", procedure)
    return undefined_count() if isinstance(error, ValueError) else None  # from rounding a NaN


def _raised_by_generated_code(error: Exception) -> bool:
    traceback = error.__traceback__
    while traceback and traceback.tb_next:
        traceback = traceback.tb_next
    return traceback is not None and traceback.tb_frame.f_code.co_filename == GENERATED
