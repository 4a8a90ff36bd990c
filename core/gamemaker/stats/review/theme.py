"""The players' review in the season's look: its styles, its logo and its charts."""

import re
from collections.abc import Mapping
from typing import Any

import plotly.graph_objects as go

from gamemaker.common import palette
from gamemaker.common.contrast import luminance, readable_on
from gamemaker.common.look import PICTURE_GAIN, PICTURE_OPACITY, THEMES, Look
from gamemaker.common.markup import Markup, tag
from gamemaker.views.audience.look import colours, inlined

_CODE = re.compile("#[0-9a-f]{6}")
_SEEN = 3
"""The contrast that WCAG asks of a line or a bar."""
_LABELS = " ".join(
    f".wide td:nth-child({n})::before {{ content: var(--{n}); }}" for n in range(1, 10)
)
_PARTS = {
    palette.BACKGROUND: "background",
    palette.SURFACE: "surface",
    palette.BORDER: "border",
    palette.FAINT: "edge",
    palette.TEXT: "text",
    palette.MUTED: "muted",
    palette.GOLD: "accent",
    palette.RED: "red",
}


def _swaps(look: Look) -> dict[str, str]:
    """Return what takes the place of each colour of the palette."""
    own = colours(look)
    return {usual: usual if look == Look() else own[part] for usual, part in _PARTS.items()}


def style(look: Look) -> str:
    own = _swaps(look)
    serif = 'font-family: "Stage Cinzel", Georgia, serif;' if THEMES[look.theme].serif else ""
    picture = f"url({inlined(look.background)}) center / cover" if look.background else "none"
    light = THEMES[look.theme].light
    wash = f"brightness({PICTURE_GAIN}) opacity({PICTURE_OPACITY})" if light else "none"
    edge = f"drop-shadow(0 0 1px {own[palette.TEXT]})" if light else "none"
    return f"""
body {{ max-width: 56rem; margin: auto; padding: 2rem 1rem;
  font: 17px/1.5 "Stage Barlow", system-ui, sans-serif;
  color: {own[palette.TEXT]}; background: {own[palette.BACKGROUND]}; overflow-wrap: anywhere; }}
body::before {{ content: ""; position: fixed; inset: 0; z-index: -1; background: {picture};
  filter: {wash}; }}
h1, h2 {{ {serif} color: {own[palette.GOLD]}; }}
h1 {{ font-size: 2.2rem; line-height: 1.1; margin: 0; }}
h2 {{ margin: 3rem 0 0; }} h3 {{ margin-bottom: 0; }}
p, th {{ color: {own[palette.MUTED]}; font-weight: 400; }}
h1, h2, h3, b {{ font-weight: 600; }}
ul {{ display: grid; grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr)); gap: 0.75rem;
  padding: 0; list-style: none; }}
li {{ padding: 0.8rem 1rem; border: 1px solid {own[palette.BORDER]}; border-radius: 12px;
  background: {own[palette.SURFACE]}; }}
li b {{ display: block; font-size: 1.7rem; color: {own[palette.GOLD]}; }}
.logo {{ max-width: 100%; max-height: 5rem; margin-bottom: 1rem; filter: {edge}; }}
.chart {{ border-radius: 12px; overflow: hidden; }}
.table {{ overflow-x: auto; }} table {{ width: 100%; border-collapse: collapse; }}
th, td {{ padding: 0.3rem 1rem 0.3rem 0; text-align: left; overflow-wrap: normal;
  border-bottom: 1px solid {own[palette.BORDER]}; }}
summary {{ padding: 0.4rem 0; cursor: pointer; }}
@media (max-width: 36rem) {{
  table {{ font-size: 15px; }} th, td {{ padding-right: 0.5rem; }}
  td:first-child {{ overflow-wrap: anywhere; min-width: 6.5em; }}
  .wide thead, .wide td:empty {{ display: none; }}
  .wide tr {{ display: flex; flex-wrap: wrap; gap: 0.3rem 1.5rem; padding: 0.8rem 0;
    border-bottom: 1px solid {own[palette.BORDER]}; }}
  .wide td {{ padding: 0; border: 0; overflow-wrap: anywhere; }}
  .wide td:first-child {{ width: 100%; font-size: 17px; color: {own[palette.GOLD]}; }}
  .wide td + td::before {{ display: block; font-size: 13px; color: {own[palette.MUTED]}; }}
  {_LABELS}
}}
"""


def logo(look: Look) -> list[Markup]:
    return [tag("img", src=inlined(look.logo), alt="", css="logo")] if look.logo else []


def chart(figure: go.Figure, look: Look) -> dict[str, Any]:
    """Return the figure as data, recoloured. A modifier keeps its hue."""
    swaps, data = _swaps(look), figure.to_dict()
    made = {
        "data": [_swapped(t, swaps) for t in data["data"]],
        "layout": _swapped(data["layout"], swaps),
    }
    return _darkened(made, swaps) if THEMES[look.theme].light else made


def _darkened(value: Any, swaps: Mapping[str, str], key: str = "") -> Any:
    """The lines and bars were coloured for a dark page."""
    if isinstance(value, dict):
        return {name: _darkened(each, swaps, name) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return [_darkened(each, swaps, key) for each in value]
    if key.endswith("color") and _CODE.fullmatch(str(value)) and value not in swaps.values():
        return readable_on(luminance(swaps[palette.BACKGROUND]), value, _SEEN)
    return value


def _swapped(value: Any, swaps: Mapping[str, str], key: str = "") -> Any:
    if isinstance(value, dict):
        return {name: _swapped(each, swaps, name) for name, each in value.items()}
    if not key.endswith("color"):
        return value
    if isinstance(value, str):
        return swaps.get(value, value)
    # Among the modifiers' colours, gold stands for one of them.
    return [swaps[each] for each in value] if swaps.keys() >= set(value) else value
