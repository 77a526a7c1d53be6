"""One table of variables, with the procedures and all the code that is compiled against it."""

from __future__ import annotations

import os
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any, NamedTuple

from praatlike.compiler.caching import Cache
from praatlike.compiler.context import Context
from praatlike.compiler.emitter import Body
from praatlike.compiler.expressions import ExpressionCompiler
from praatlike.compiler.interpolation.templates import Templates
from praatlike.compiler.routine import LONG_RUN, Routine, check_call_depth
from praatlike.compiler.typed import plain, storable
from praatlike.errors import ScriptError, ScriptExit, suggestion
from praatlike.limits import MAX_SCRIPT_DEPTH
from praatlike.recursion import SHALLOW, allow_deep_nesting
from praatlike.runtime.failures import UNWORDED, as_script_error
from praatlike.runtime.forms import fill_as_praat
from praatlike.runtime.formula import Formula
from praatlike.runtime.predefined import predefined_variables
from praatlike.runtime.session import Session
from praatlike.runtime.variables import Variables
from praatlike.syntax.forms import FormField, parse_form
from praatlike.syntax.nodes import Expression
from praatlike.syntax.parser import Parser
from praatlike.syntax.source import Source
from praatlike.syntax.structure import Procedure, Structure
from praatlike.text.numbers import numeral_value
from praatlike.values import Kind, Value

_TOP_LEVEL = Procedure("", -1)
# A host that has run so many different scripts is probably generating them.
_MANY_SCRIPTS = 20


class Scope:
    """An interpreter keeps one for all its runs; a script that `runScript` starts gets its own."""

    def __init__(self, session: Session, parser: Parser, nesting: int = 0) -> None:
        self.session, self.parser = session, parser
        self.variables = Variables(is_reused=nesting > 0)
        self.procedure, self.depth = "", 0
        self.procedures: dict[str, tuple[Structure, Procedure]] = {}
        self.top_level = _TOP_LEVEL  # At a breakpoint, what is typed runs as part of a procedure.
        self._nesting = nesting
        self._n_scripts = 0
        self.forget_code()

    def forget_code(self) -> None:
        """For when a name comes to mean something else."""
        self.templates, self._cache = Templates(), Cache()
        self._callees: dict[str, Routine] = {}

    def context(self) -> Context:
        return Context(
            self.session,
            self.variables,
            self.parser,
            self.procedure,
            self._callee,
            self.run_by_template,
        )

    def run_by_template(self, text: str, purpose: Hashable, parse: Any, build: Any) -> Any:
        return self.templates.run(text, purpose, self.context, parse, build)

    def load(self, source: Source) -> Routine:
        """Make a script ready to run. Its procedures replace earlier ones of the same name."""
        key = source.key(), self.top_level
        script: Routine | None = self._cache.get(key)
        if script is None:
            self._n_scripts += 1
            long_run = 0 if self._n_scripts > _MANY_SCRIPTS else LONG_RUN
            script = Routine(self, Structure(source), self.top_level, long_run)
        for name, definition in script.structure.procedures.items():
            if name in self._callees and self._callees[name].definition is not definition:
                self.forget_code()
                script.regions.clear()
            self.procedures[name] = (script.structure, definition)
        return self._cache.keep(key, script)

    def run(self, script: Routine) -> None:
        try:
            script.run()
        except ScriptExit:
            return

    def evaluate(self, text: str, kind: Kind) -> Value:
        if kind is Kind.NUMBER and (literal := numeral_value(text)) is not None:
            return literal
        key, build = (text, self.procedure, kind), partial(_giving, kind)
        compiled: Callable[[], Value] | None = self._cache.get(key)
        self.session.cancellation.poll()
        if self.depth > SHALLOW:
            check_call_depth(self.depth)
        self.depth += 1
        try:
            if compiled is None and key not in self._cache:  # It may never come again.
                self._cache.keep(key, None)
                return self.run_by_template(text, key[1:], self.parser.expression, build)
            if compiled is None:
                compiler = ExpressionCompiler(self.context())
                body = build(self.parser.expression(text), compiler)
                compiled = self._cache.keep(key, compiler.py.function(body, self.variables.plain))
            return compiled()
        except UNWORDED as error:
            failure = as_script_error(error, self.variables, self.procedure)
            raise failure from failure.__cause__
        finally:
            self.depth -= 1

    def formula(self, text: str) -> Formula:
        key = (text, self.procedure)
        formula: Formula | None = self._cache.get(key)
        if formula is not None:
            return formula
        from praatlike.compiler.formulas import CompiledFormula, WithLiterals  # They need numpy.

        context = self.context()
        shared, tree, literals = self.templates.general_formula(text, context) or (text, None, {})
        formula = self._cache.get((shared, self.procedure))
        if formula is None:
            formula = CompiledFormula(context, tree or self.parser.expression(text))
            self._cache.keep((shared, self.procedure), formula)
        return WithLiterals(formula, self.variables.plain, literals) if literals else formula

    def run_script(self, name: str, arguments: Sequence[Value] | str) -> None:
        if self._nesting >= MAX_SCRIPT_DEPTH:
            raise ScriptError(
                f"Scripts run each other deeper than the limit of {MAX_SCRIPT_DEPTH}."
            )
        if self._nesting + self.depth > SHALLOW // 2:
            allow_deep_nesting()
        session, files = self.session, self.session.files
        outer_folder, child = files.folder, self._child(name)
        variables = child.scope.variables
        session.frame = child.scope
        try:
            form = fill_as_praat(session, child.form, arguments)
            files.folder = child.folder
            variables.plain.update(child.predefined | form)
            child.scope.run(child.script)
        finally:
            session.frame, files.folder = self, outer_folder
            variables.clear()

    def _child(self, name: str) -> _Child:
        """The file is read afresh. If it is unchanged, its code and emptied scope serve again."""
        files = self.session.files
        path, data = files.absolute(name), files.read_bytes(name)
        child: _Child | None = self._cache.get((path, data))
        if child is not None and not child.script.structure.source.includes:
            return child
        folder = os.path.normpath(os.path.dirname(path))
        source = read_source(self.session, files.decode(data, name), path, folder)
        if child is not None and child.script.structure.source.key() == source.key():
            return child
        scope = Scope(self.session, self.parser, self._nesting + 1)
        script, predefined = scope.load(source), predefined_variables(files, folder)
        child = _Child(scope, script, parse_form(script.structure), folder, predefined)
        return self._cache.keep((path, data), child)

    def _callee(self, name: str) -> Routine:
        if name not in self._callees:
            if name not in self.procedures:
                hint = suggestion(name, self.procedures)
                raise ScriptError(f'There is no procedure "{name}".', hint, name)
            self._callees[name] = Routine(self, *self.procedures[name])
        return self._callees[name]


class _Child(NamedTuple):
    scope: Scope
    script: Routine
    form: list[FormField]
    folder: str
    predefined: dict[str, Value]


def _giving(kind: Kind, tree: Expression, compiler: ExpressionCompiler) -> Body:
    py, value = compiler.py, compiler.compile(tree)
    known = value.kind if kind is Kind.ANY else kind
    return [py.return_(plain(py, value) if known is Kind.ANY else storable(py, value, known))]


def read_source(session: Session, text: str, file: str, folder: str) -> Source:
    """Includes are relative to `folder`, that of the main script."""

    def read_include(name: str) -> tuple[str, str]:
        path = os.path.join(folder, name)
        return _shown(session, path), session.files.read_text(path)

    return Source(text, _shown(session, file), read_include)


def _shown(session: Session, path: str) -> str:
    """A path as errors name it: from the working folder, if it lies in there."""
    if not os.path.isabs(path):
        return path
    return os.path.normpath(path).removeprefix(os.path.join(session.files.start_folder, ""))
