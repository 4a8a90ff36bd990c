"""A stand-in for cloudflared, on loopback. Files in its folder say how it behaves."""

import json
import os
import shlex
import shutil
import signal
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path


class StandIn:
    def __init__(self, folder, monkeypatch):
        self.folder = folder
        folder.mkdir()
        # Nothing else is on the path, so a real cloudflared is never found.
        monkeypatch.setenv("PATH", str(folder))
        if sys.platform == "win32":
            self._as_a_program(monkeypatch)
            return
        command = shlex.join([sys.executable, __file__, str(folder)])
        self.program = folder / "cloudflared"
        self.program.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        self.program.chmod(0o755)

    def _as_a_program(self, monkeypatch):
        """Rename Python, which then takes the first argument, `tunnel`, for its script."""
        self.program = self.folder / "cloudflared.exe"
        shutil.copy(Path(sys.base_prefix, "python.exe"), self.program)
        monkeypatch.setenv("PATH", f"{self.folder};{sys.base_prefix}")
        monkeypatch.chdir(self.folder)
        arguments = f"import sys; sys.argv[:0] = '', {str(self.folder)!r}"
        script = f"{arguments}\n{Path(__file__).read_text('utf-8')}"
        (self.folder / "tunnel").write_text(script, "utf-8")

    def behave(self, how):
        (self.folder / "how").write_text(how)

    @property
    def started(self):
        told = self.folder / "started"
        return json.loads(told.read_text()) if told.exists() else None

    @property
    def address(self):
        return f"https://run-{self.started['pid']}.example"

    @property
    def running(self):
        import psutil  # On Windows the stand-in runs outside the environment that has it.

        try:
            return psutil.Process(self.started["pid"]).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False


def main(folder, arguments):
    def how():
        return (folder / "how").read_text() if (folder / "how").exists() else ""

    class Metrics(BaseHTTPRequestHandler):
        def do_GET(self):
            if how() == "exit":
                os._exit(1)
            if how() == "deleted":
                print('ERR Register tunnel error="Unauthorized: Tunnel not found"', flush=True)
            self.send_response(503 if self.path == "/ready" and how() else 200)
            self.end_headers()
            self.wfile.write(json.dumps({"hostname": f"run-{os.getpid()}.example"}).encode())

    # The real one waits for its requests to finish, and a player's lasts a long time.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    started = {"pid": os.getpid(), "arguments": arguments, "environment": list(os.environ)}
    (folder / "starting").write_text(json.dumps(started))
    (folder / "starting").replace(folder / "started")
    host, port = arguments[arguments.index("--metrics") + 1].split(":")
    HTTPServer((host, int(port)), Metrics).serve_forever()


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
