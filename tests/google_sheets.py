"""A stand-in for Google Sheets: a web proxy on loopback, with Google's names behind it in TLS."""

import ssl
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import trustme

CONTENT = "doc-0s-c4-sheets.googleusercontent.com"
HOSTS = "docs.google.com", CONTENT
SHEET = "https://docs.google.com/spreadsheets/d/1AbC-d_e/edit?resourcekey=&gid=77#gid=77"
FORM = "https://docs.google.com/forms/d/e/1FAIp-Q/viewform?usp=pp_url&entry.11=NAME&entry.22=WORD"
CSV = {"Content-Type": "text/csv"}


class _Handler(BaseHTTPRequestHandler):
    def do_CONNECT(self):
        self.server.asked.append(self.path)
        if self.path.removesuffix(":443") not in HOSTS:
            return self.send_error(403)
        self.send_response(200)
        self.end_headers()
        with suppress(OSError), self.server.tls.wrap_socket(self.connection, server_side=True) as s:
            _Handler(s, self.client_address, self.server)
        return None

    def do_GET(self):
        self.server.asked.append(self.path)
        onward = 307, {"Location": f"https://{CONTENT}/export/1"}, b""
        status, headers, body = onward if self.headers["Host"] == HOSTS[0] else self.server.answer
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def serving(monkeypatch):
    """Set its `answer`. A program that is started meanwhile reaches it too, and nothing else."""
    authority = trustme.CA()
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.asked, server.answer = [], (200, CSV, b"")
        server.tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        authority.issue_cert(*HOSTS).configure_cert(server.tls)
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        with authority.cert_pem.tempfile() as trusted:
            monkeypatch.setenv("SSL_CERT_FILE", trusted)
            monkeypatch.setenv("https_proxy", f"http://127.0.0.1:{server.server_port}")
            monkeypatch.setenv("no_proxy", "127.0.0.1")
            try:
                yield server
            finally:
                server.shutdown()
