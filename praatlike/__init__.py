"""A fast interpreter for Praat scripts, from the recording to the statistics."""

from importlib import import_module

from praatlike.index import TYPES

__version__ = "0.1.0"

# The public names besides the types, with their modules. Each is imported on first use, so that a
# run pays only for what it needs. Type checkers read the generated __init__.pyi instead.
PUBLIC = {
    "FormField": "syntax.forms",
    "Interpreter": "api.interpreter",
    "PraatObject": "objects.base",
    "PraatWarning": "errors",
    "Progress": "api.engine",
    "Question": "runtime.session",
    "Result": "api.interpreter",
    "RunResult": "tools.batch.runs",
    "ScriptError": "errors",
    "call": "api.calling",
    "canoncorr": "api.matlab",
    "parse": "syntax.script",
    "read": "api.ported.data",
    "run_many": "tools.batch.many",
}
PUBLIC |= dict.fromkeys(
    (
        *("AmplitudeScaling", "FormantUnit", "Interpolation", "PitchUnit", "SoundFileFormat"),
        *("SignalOutsideTimeDomain", "SpectralAnalysisWindowShape", "ValueInterpolation"),
        "WindowShape",
    ),
    "api.ported.enumerations",
)
PUBLIC |= dict.fromkeys(
    ("Data", "PRAAT_VERSION", "PraatError", "PraatFatal", "Thing", "VERSION"), "api.ported.names"
)
_MODULES = TYPES | PUBLIC | {"load_ipython_extension": "tools.notebook"}

__all__ = [*TYPES, *PUBLIC, "praat"]


def __getattr__(name: str) -> object:
    if name == "praat":
        return import_module("praatlike.praat")
    if name not in _MODULES:
        raise AttributeError(f"module 'praatlike' has no attribute {name!r}")
    import_module("praatlike.api.methods").give_methods_to_all_types()
    globals()[name] = found = getattr(import_module(f"praatlike.{_MODULES[name]}"), name)
    return found


def __dir__() -> list[str]:
    return __all__
