"""Turning whatever stopped a line into the error that the user sees."""

from traceback import walk_tb
from types import FrameType

from praatlike.errors import InternalError, Interrupted, ScriptError
from praatlike.numerics.errors import DataError
from praatlike.runtime.operations import undefined_count
from praatlike.runtime.tensors import NOUNS, position
from praatlike.runtime.variables import Variables

# The file name of all generated code. Its line numbers are positions in `Source.lines`, plus 1.
GENERATED = "<praatlike script>"

POSITION = "<position>"  # starts the name of a local that holds the latest index into a tensor
# What generated code may raise that stands for a mistake in the script.
UNWORDED = (NameError, IndexError, ValueError)


class HostFailure(BaseException):
    """Carries an exception of the host's own callback through the script, untouched."""

    def __init__(self, error: Exception) -> None:
        self.error = error


def as_script_error(error: Exception, variables: Variables, procedure: str = "") -> ScriptError:
    if isinstance(error, ScriptError):
        return error
    is_generated = error.__traceback__ and _innermost(error).f_code.co_filename == GENERATED
    if is_generated and (reworded := _reworded(error, variables, procedure)):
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
    """Generated code leaves three checks to Python, where they cost nothing."""
    if isinstance(error, NameError):
        return variables.unknown(error.name or "", procedure)
    if isinstance(error, IndexError):
        return _beyond_the_end(_innermost(error))
    return undefined_count() if isinstance(error, ValueError) else None  # from rounding a NaN


def _beyond_the_end(frame: FrameType) -> ScriptError | None:
    try:
        for name, index in frame.f_locals.items():
            if name.startswith(POSITION):
                axis, tensor = int(name.split()[1]), frame.f_globals[name.split()[2]]
                position(index + 1.0, tensor.shape[axis], NOUNS[axis])
    except ScriptError as error:
        return error
    return None


def _innermost(error: Exception) -> FrameType:
    return list(walk_tb(error.__traceback__))[-1][0]
