"""Translating between the protocol and the code of check, completion and help."""

import asyncio
import contextlib
import gc
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import from_fs_path, to_fs_path

from praatlike import __version__
from praatlike.errors import ScriptError, Span
from praatlike.tools.check.findings import Finding
from praatlike.tools.check.script import Checker
from praatlike.tools.help.entries import load_declarations
from praatlike.tools.lsp import navigation
from praatlike.tools.lsp.descriptions import CallSignature, description_at, signatures
from praatlike.tools.lsp.documents import Document, lines_of
from praatlike.tools.lsp.indentation import indentations
from praatlike.tools.repl.completion import suggest

# Seconds after a change. A request for completions that comes with it is answered first.
_CHECK_DELAY = 0.05
_MAX_COMPLETIONS = 200
_FIRST_LINE = Span(1, 1, 1, 1)
_SEVERITIES = {"error": types.DiagnosticSeverity.Error, "warning": types.DiagnosticSeverity.Warning}
_SYMBOLS = {
    "form": types.SymbolKind.Struct,
    "procedure": types.SymbolKind.Function,
    "label": types.SymbolKind.Key,
}

AtCursor = (
    types.CompletionParams
    | types.DefinitionParams
    | types.HoverParams
    | types.ReferenceParams
    | types.SignatureHelpParams
)


class PraatServer(LanguageServer):
    def __init__(self) -> None:
        # Whole texts, because pygls would apply edits by other line ends than the protocol's.
        kind = types.TextDocumentSyncKind.Full
        super().__init__("praatlike", __version__, text_document_sync_kind=kind)
        self.checker = Checker()
        self.documents: dict[str, Document] = {}
        self._unchecked: dict[str, None] = {}  # a queue without doubles
        self._checking: asyncio.Task[None] | None = None

    def change(self, uri: str) -> None:
        """Other documents may include this one, so they are checked again too."""
        self.documents[uri].change(self.workspace.get_text_document(uri).source)
        self.check_soon(uri)
        self.check_includers(self.documents[uri].path)

    def check_includers(self, path: str) -> None:
        for uri, document in self.documents.items():
            if path != document.path and path in document.depends_on:
                self.check_soon(uri)

    def check_soon(self, uri: str) -> None:
        self.documents[uri].revision += 1
        self._unchecked[uri] = None
        if self._checking is None or self._checking.done():
            self._checking = asyncio.create_task(self._check_all())

    def cursor(self, params: AtCursor) -> tuple[Document, int, int]:
        document, position = self.documents[params.text_document.uri], params.position
        line = "".join(document.lines[position.line : position.line + 1]) + "\n"
        start = types.Position(0, position.character)
        column = self.workspace.position_codec.position_from_client_units([line], start).character
        return document, position.line + 1, min(column + 1, len(line))

    def range(self, lines: Sequence[str], span: Span) -> types.Range:
        def position(line: int, column: int) -> types.Position:
            before = "".join(lines[line - 1 : line])[: column - 1]
            return types.Position(line - 1, self.workspace.position_codec.client_num_units(before))

        return types.Range(position(*span[:2]), position(*span[2:]))

    def locator(self) -> Callable[[str, Span], types.Location]:
        """It reads each file once."""
        uris = {document.path: uri for uri, document in self.documents.items()}

        @cache
        def lines(path: str) -> list[str]:
            with contextlib.suppress(ScriptError):
                return lines_of(self.checker.read(path))
            return []

        return lambda path, span: types.Location(
            uris.get(path) or from_fs_path(path) or "", self.range(lines(path), span)
        )

    async def _check_all(self) -> None:
        """In a thread, so that completions do not have to wait."""
        while self._unchecked:
            await asyncio.sleep(_CHECK_DELAY)
            del self._unchecked[uri := next(iter(self._unchecked))]
            if document := self.documents.get(uri):
                script = await asyncio.to_thread(document.checked)
                if uri in self.documents and uri not in self._unchecked:
                    version = self.workspace.get_text_document(uri).version
                    found = list(self._diagnostics(document, script.findings))
                    self.text_document_publish_diagnostics(
                        types.PublishDiagnosticsParams(uri=uri, diagnostics=found, version=version)
                    )

    def _diagnostics(
        self, document: Document, findings: list[Finding]
    ) -> Iterator[types.Diagnostic]:
        locate = self.locator()
        includes = cache(lambda: dict(navigation.includes(document.path, document.text)))
        for severity, error in findings:
            path, span = error.file or document.path, error.span or _FIRST_LINE
            message, related = "\n".join(filter(None, (error.cause, error.hint))), None
            if path != document.path:  # An error in it is shown at the line that includes it.
                if severity != "error":
                    continue
                message = f"{os.path.basename(path)}:{span.line}: {message}"
                related = [types.DiagnosticRelatedInformation(locate(path, span), error.cause)]
                span = includes().get(path) or next(iter(includes().values()), _FIRST_LINE)
            yield types.Diagnostic(
                range=self.range(document.lines, span),
                message=message,
                severity=_SEVERITIES[severity],
                source="praatlike",
                related_information=related,
            )


server = PraatServer()


def serve(repair: bool) -> None:
    server.checker = Checker(repair)
    sys.setswitchinterval(0.0005)  # An answer has to wait for the checking thread many times.
    # pygls closes the stream that it is given, and the program has yet to flush its own.
    with open(sys.stdout.fileno(), "wb", closefd=False) as output:
        server.start_io(stdout=output)


@server.feature(types.INITIALIZED)
def initialized(_: types.InitializedParams) -> None:
    load_declarations(server.checker.session)
    gc.freeze()  # Going through all modules again and again would hold up answers.


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
def did_open(params: types.DidOpenTextDocumentParams) -> None:
    uri = params.text_document.uri
    server.documents[uri] = Document(server.checker, os.path.abspath(to_fs_path(uri) or uri))
    server.change(uri)


@server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
def did_change(params: types.DidChangeTextDocumentParams) -> None:
    server.change(params.text_document.uri)


@server.feature(types.TEXT_DOCUMENT_DID_SAVE)
def did_save(_: types.DidSaveTextDocumentParams) -> None:
    for uri in server.documents:  # A missing file may now exist.
        server.check_soon(uri)


@server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
def did_close(params: types.DidCloseTextDocumentParams) -> None:
    uri = params.text_document.uri
    path = server.documents.pop(uri).path
    server.checker.unsaved.pop(path, None)
    server.check_includers(path)
    server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, []))


@server.feature(
    types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(trigger_characters=['"', "@", "/"])
)
def completion(params: types.CompletionParams) -> types.CompletionList:
    document, line, column = server.cursor(params)
    suggestions = []
    with contextlib.suppress(ScriptError):  # such as a path with a null character
        suggestions = suggest(*document.typing_at(line, column))
    written, items = "".join(document.lines[line - 1 : line]), []
    for rank, (text, replaces, note) in enumerate(suggestions[:_MAX_COMPLETIONS]):
        # Many editors have typed the closing quote already.
        end = column + (text.endswith('"') and written[column - 1 : column] == '"')
        if replaces < column:
            edit = server.range(document.lines, Span(line, column - replaces, line, end))
            items.append(
                types.CompletionItem(
                    label=text.strip('": ') or text,
                    detail=note or None,
                    sort_text=f"{rank:03}",
                    filter_text=text,
                    text_edit=types.TextEdit(edit, text),
                )
            )
    return types.CompletionList(items=items, is_incomplete=len(suggestions) > _MAX_COMPLETIONS)


@server.feature(types.TEXT_DOCUMENT_HOVER)
def hover(params: types.HoverParams) -> types.Hover | None:
    document, line, column = server.cursor(params)
    text = description_at(document.checked(), line, column)
    return types.Hover(types.MarkupContent(types.MarkupKind.PlainText, text)) if text else None


@server.feature(
    types.TEXT_DOCUMENT_SIGNATURE_HELP, types.SignatureHelpOptions(trigger_characters=list(":,("))
)
def signature_help(params: types.SignatureHelpParams) -> types.SignatureHelp | None:
    document, line, column = server.cursor(params)
    found = signatures(*document.typing_at(line, column))
    return types.SignatureHelp(list(map(_signature, found)), 0, found[0].current) if found else None


@server.feature(types.TEXT_DOCUMENT_DEFINITION)
def definition(params: types.DefinitionParams) -> list[types.Location]:
    document, line, column = server.cursor(params)
    script, locate = document.checked(), server.locator()
    if found := navigation.mention_at(script, line, column):
        places = navigation.occurrences(script, found)
        return [locate(file, span) for file, span, is_definition in places if is_definition]
    path = navigation.file_at(script, document.text, line)
    return [locate(path, _FIRST_LINE)] if path and os.path.isfile(path) else []


@server.feature(types.TEXT_DOCUMENT_REFERENCES)
def references(params: types.ReferenceParams) -> list[types.Location]:
    document, line, column = server.cursor(params)
    found, locate = navigation.mention_at(document.checked(), line, column), server.locator()
    if found is None:
        wanted = navigation.file_at(document.checked(), document.text, line)
        return [
            locate(other.path, span)
            for other in server.documents.values()
            for path, span in navigation.includes(other.path, other.text)
            if path == wanted
        ]
    includers = (d for d in server.documents.values() if document.path in d.depends_on)
    places = (p for d in (document, *includers) for p in navigation.occurrences(d.checked(), found))
    return [
        locate(file, span)
        for file, span, is_definition in dict.fromkeys(places)
        if params.context.include_declaration or not is_definition
    ]


@server.feature(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL)
def document_symbol(params: types.DocumentSymbolParams) -> list[types.DocumentSymbol]:
    document = server.documents[params.text_document.uri]
    return [
        types.DocumentSymbol(
            name=name,
            kind=_SYMBOLS[kind],
            range=server.range(document.lines, span),
            selection_range=server.range(document.lines, name_span),
        )
        for kind, name, span, name_span in navigation.outline(document.checked())
    ]


@server.feature(types.TEXT_DOCUMENT_FORMATTING)
def formatting(params: types.DocumentFormattingParams) -> list[types.TextEdit]:
    lines, options = server.documents[params.text_document.uri].lines, params.options
    unit = " " * options.tab_size if options.insert_spaces else "\t"
    return [
        types.TextEdit(types.Range(types.Position(index, 0), types.Position(index, length)), new)
        for index, length, new in indentations(lines, unit)
    ]


def _signature(signature: CallSignature) -> types.SignatureInformation:
    """Parameters go by their offsets, since the name of one may be part of another's."""
    label, description, parameters, current = signature
    units, listed = server.workspace.position_codec.client_num_units, []
    end = label.find(": ") if ": " in label else label.find("(")
    for text, takes in parameters:
        start = label.index(text, end)
        end = start + len(text)
        offsets = units(label[:start]), units(label[:end])
        listed.append(types.ParameterInformation(offsets, takes or None))
    return types.SignatureInformation(label, description or None, listed, max(current, 0))
