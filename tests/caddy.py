"""A real Caddy on loopback, with the Caddyfile that we ship and a certificate of our own."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import trustme

from tests.folders import ROOT
from tests.panel import eventually, is_open

NAME = "games.localhost"
PROGRAM = shutil.which("caddy")


@contextmanager
def caddy(folder, port, upstream):
    """Give the file that holds its log."""
    pem, log = folder / "site.pem", folder / "caddy.log"
    trustme.CA().issue_cert(NAME).private_key_and_cert_chain_pem.write_to_path(pem)
    on_loopback = {
        "admin off": "admin off\nauto_https off\ndefault_bind 127.0.0.1",
        "reverse_proxy gamemaker:8474": f"tls {pem} {pem}\nreverse_proxy 127.0.0.1:{upstream}",
    }
    text = (ROOT / "Caddyfile").read_text("utf-8")
    for shipped, here in on_loopback.items():
        assert shipped in text
        text = text.replace(shipped, here)
    (folder / "Caddyfile").write_text(text, "utf-8")
    homes = dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    environment = os.environ | homes | {"GAMEMAKER_URL": f"https://{NAME}:{port}"}
    with (
        log.open("wb") as output,
        subprocess.Popen([PROGRAM, "run"], cwd=folder, env=environment, stderr=output) as process,
    ):
        try:
            eventually(lambda: is_open(port) or process.poll() is not None)
            assert process.poll() is None, log.read_text("utf-8")
            yield log
        finally:
            process.kill()
