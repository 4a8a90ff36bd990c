"""The Capitol look, for Streamlit's own widgets and for ours."""

from gamemaker.common import palette
from gamemaker_dashboard.server.assets import STATIC

STREAMLIT_THEME = {
    "theme.base": "dark",
    "theme.primaryColor": palette.GOLD,
    "theme.backgroundColor": palette.BACKGROUND,
    "theme.secondaryBackgroundColor": palette.SURFACE,
    "theme.textColor": palette.TEXT,
    "theme.linkColor": palette.GOLD,
    "theme.borderColor": palette.BORDER,
    "theme.yellowColor": palette.GOLD,
    "theme.codeTextColor": palette.TEXT,
    "theme.baseRadius": "8px",
    "theme.showWidgetBorder": True,
    "theme.showSidebarBorder": True,
    "theme.sidebar.backgroundColor": palette.SURFACE,
    "theme.sidebar.secondaryBackgroundColor": palette.BACKGROUND,
}

_COLOURS = ("BACKGROUND", "SURFACE", "BORDER", "TEXT", "MUTED", "GOLD", "RED")
_VARIABLES = "".join(f"--{name.lower()}: {getattr(palette, name)};" for name in _COLOURS)
_VARIABLES += "--titles: Cinzel, serif;"
_SHEETS = "".join((STATIC / f"panel/{name}.css").read_text("utf-8") for name in ("panel", "inbox"))
# Under names of their own: these faces come and go with the page, and the stage's must stay.
_FONTS = (STATIC / "fonts/fonts.css").read_text("utf-8").replace("Stage ", "")
_FONTS = _FONTS.replace('url("', 'url("assets/fonts/')
STYLE = f"<style>{_FONTS}:root {{{_VARIABLES}}}\n{_SHEETS}</style>"
