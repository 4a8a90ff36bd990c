"""`gamemaker serve`, as a server starts it, and plain requests to it."""

import re
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

from tests.panel import Panel

PUBLIC = "https://games.example.org"
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}


def ask(port, path, method="GET", body=None, **headers):
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request(method, path, body, {k.replace("_", "-"): v for k, v in headers.items()})
        answer = connection.getresponse()
        answer.text = "" if answer.status == 101 else answer.read().decode(errors="replace")
        return answer


def cookie_of(answer):
    return answer.getheader("set-cookie").partition(";")[0]


def host_link(path, *arguments):
    command = [sys.executable, "-m", "gamemaker_dashboard", "host-link", "--db", path, *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)


class Site(Panel):
    def __init__(self, path, address=PUBLIC):
        """With no address, it is its own on loopback."""
        super().__init__(path)
        address = address or self.url
        self.address, self.player_port, self.player_url = address, self.port, address
        self.sign_ins = self.games.store.sign_ins
        self.flags = ["serve", "--db", str(path), "--url", address, "--port", str(self.port)]

    @property
    def first_links(self):
        return re.findall(r"\S+/h/\w+", self.output)

    def ask(self, path, method="GET", body=None, **headers):
        """It arrives as a proxy passes it on."""
        proxied = {"Host": urlsplit(self.address).netloc, "X_Forwarded_For": "127.0.0.1"}
        return ask(self.port, path.removeprefix(self.address), method, body, **proxied | headers)

    def sign_in(self, name):
        return cookie_of(self.ask(self.sign_ins.make_link(name, self.address), "POST"))
