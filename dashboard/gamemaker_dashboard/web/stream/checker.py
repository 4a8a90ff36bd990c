"""The page that rechecks a proof, gathered into one file that works offline."""

import base64
import re
from string import Template

from gamemaker_dashboard.server.assets import STATIC

# Each comes after those that it imports.
_SCRIPTS = ("sha256.js", "receipt.js", "proof.js", "page.js")
_MODULE_SYNTAX = re.compile(r"^import [^;]+;\n|^export ", re.MULTILINE)


def _source(name: str) -> str:
    return (STATIC / "checker" / name).read_text("utf-8")


def checker_page() -> str:
    font = (STATIC / "fonts" / "cinzel-600.woff2").read_bytes()
    return Template(_source("page.html")).substitute(
        font=base64.b64encode(font).decode(),
        style=_source("page.css"),
        script="\n".join(_MODULE_SYNTAX.sub("", _source(name)) for name in _SCRIPTS),
    )
