"""The editor's end of the Language Server Protocol, with nothing of the server's libraries."""

import itertools
import json
import subprocess

from shell_helpers import PRAATLIKE


class Client:
    def __init__(self, encoding="utf-16"):
        pipe = subprocess.PIPE
        self.process = subprocess.Popen([*PRAATLIKE, "lsp"], stdin=pipe, stdout=pipe)
        self.published = {}
        self._numbers = itertools.count(1)
        capabilities = {"general": {"positionEncodings": [encoding]}}
        self.request("initialize", processId=None, rootUri=None, capabilities=capabilities)
        self.notify("initialized")

    def close(self):
        self._send(id=0, method="shutdown")
        self._send(method="exit")
        self.process.communicate(timeout=60)
        return self.process.returncode

    def notify(self, method, **params):
        self._send(method=method, params=params)

    def request(self, method, **params):
        self._send(id=(number := next(self._numbers)), method=method, params=params)
        while (message := self._receive()).get("id") != number:
            pass
        assert "error" not in message, message
        return message["result"]

    def write(self, uri, text):
        """Open or change a document, and give its version."""
        document = {"uri": uri, "version": next(self._numbers)}
        if uri in self.published:
            self.notify(
                "textDocument/didChange", textDocument=document, contentChanges=[{"text": text}]
            )
        else:
            self.published[uri] = {}
            document |= {"languageId": "praat", "text": text}
            self.notify("textDocument/didOpen", textDocument=document)
        return document["version"]

    def diagnostics(self, uri, version=None):
        """Those for a version, or else the next ones."""
        if version is None:
            self.published[uri] = {}
        while not (last := self.published[uri]) or version not in (None, last.get("version")):
            self._receive()
        return last["diagnostics"]

    def ask(self, method, uri, line=0, character=0, **params):
        position = {"line": line, "character": character}
        return self.request(
            f"textDocument/{method}", textDocument={"uri": uri}, position=position, **params
        )

    def _send(self, **message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def _receive(self):
        lines = iter(lambda: self.process.stdout.readline().strip(), b"")
        headers = dict(line.split(b": ") for line in lines)
        message = json.loads(self.process.stdout.read(int(headers[b"Content-Length"])))
        assert message.get("method") != "window/showMessage", message
        if message.get("method") == "textDocument/publishDiagnostics":
            self.published[message["params"]["uri"]] = message["params"]
        return message
