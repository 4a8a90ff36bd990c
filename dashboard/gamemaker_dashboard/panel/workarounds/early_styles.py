"""Streamlit takes styles only as a part of the page, which it has by then drawn without them."""

from functools import cache
from pathlib import Path

import streamlit as st
from starlette.convertors import StringConvertor, register_url_convertor
from starlette.requests import Request
from starlette.responses import HTMLResponse
from starlette.routing import Route

from gamemaker_dashboard.panel import theme

INDEX = Path(st.__file__).parent / "static" / "index.html"


class _PageName(StringConvertor):
    regex = "[a-z]*"


@cache
def _styled() -> str:
    # In the body, ours come after those that Streamlit adds to the head, and so win a tie.
    return INDEX.read_text("utf-8").replace("<body>", f"<body>{theme.STYLE}")


async def _page(_: Request) -> HTMLResponse:
    return HTMLResponse(_styled(), headers={"Cache-Control": "no-cache"})


register_url_convertor("page", _PageName())
STYLED_PAGES = Route("/{page:page}", _page)
