"""The review as one web page for the players, to download or for the site."""

from collections.abc import Iterator

from plotly.io import to_json
from plotly.offline import get_plotlyjs

from gamemaker.arena import events as ev
from gamemaker.arena.log import SeasonEntry, in_play, replay
from gamemaker.common import markup
from gamemaker.common.logs import log_of, state_of
from gamemaker.common.look import Look
from gamemaker.common.markup import Markup, tag
from gamemaker.stats.review import fates, theme
from gamemaker.stats.review.headlines import findings
from gamemaker.stats.review.parts import CHAPTERS, Part, cells
from gamemaker.stats.source import AnySeason, Still

_OFFLINE = "default-src 'unsafe-inline' data:"
_DRAW_CHARTS = r"""
addEventListener("DOMContentLoaded", async () => {
  await document.fonts.ready;
  for (const place of document.querySelectorAll("[data-chart]")) {
    const { data, layout } = JSON.parse(place.dataset.chart);
    layout.font.family = getComputedStyle(place).fontFamily;
    if (place.clientWidth < 480 && layout.yaxis.ticktext) {
      // On a phone, a long name would leave the bars no room.
      const cut = (name) => name.replace(/^((?:&\w+;|[^&]){15})(?:&\w+;|[^&]){2,}$/u, "$1…");
      layout.yaxis.ticktext = layout.yaxis.ticktext.map(cut);
      layout.margin.l = Math.min(layout.margin.l, 140);
      layout.font.size = 12;
    }
    await Plotly.newPlot(place, data, layout, { displayModeBar: false, responsive: true });
    await new Promise((breathe) => setTimeout(breathe));
  }
});"""
_NARROW_COLUMNS, _NARROW_CELL = 4, 32
_NAME = "Tribute"
# Their cells say what they are.
_PLAIN = (_NAME, "Question", "Choice", "The story", "Restore")


def script() -> str:
    """The page's only script. It is the same for every season, whose charts are plain data."""
    return f"{get_plotlyjs()}\n;{_DRAW_CHARTS}"


def _public(season: AnySeason) -> Still:
    """Leave out the day whose orders are still open, since those are secret."""
    entries, state = log_of(season)
    if state.taking_orders:
        standing = in_play(entries)
        dawn = max(at for at, entry in enumerate(standing) if entry.first(ev.DayStarted))
        entries = [*standing[:dawn], *(e for e in standing[dawn:] if _of_the_past(e, state.day))]
    return Still(entries, replay(entries))


def _of_the_past(entry: SeasonEntry, today: int) -> bool:
    """Whether it changes only names, lines, or the facts of an earlier day."""
    return any(each.day < today for each in entry.all(ev.Corrected)) or all(
        isinstance(event, ev.TributeEdited | ev.Retold | ev.StorySwitched) for event in entry.events
    )


def review_page(
    name: str, season: AnySeason, look: Look, script_at: str = "", fonts_at: str = ""
) -> str:
    """A site gives the addresses of `script` and of its fonts, and has a policy of its own."""
    public = _public(season)
    stands = (
        "The review" if state_of(public).victor else f"The Games up to Day {state_of(public).day}"
    )
    body = [
        *theme.logo(look),
        tag("h1", name),
        tag("p", stands),
        tag("ul", *(tag("li", tag("b", f.figure), f.words) for f in findings(public))),
    ]
    for chapter, parts in CHAPTERS.items() if state_of(public).day else ():
        body += [
            tag("h2", chapter),
            *(piece for part in parts for piece in _part(part, public, look)),
        ]
    body += [tag("h2", "Each tribute's story"), *_stories(public)]
    if script_at:
        fonts = f'<link rel="stylesheet" href="{fonts_at}">' * bool(fonts_at)
        head = tag("script", src=script_at, defer="defer") + fonts
    else:
        policy = f'<meta http-equiv="Content-Security-Policy" content="{_OFFLINE}">'
        head = f"{policy}<script>{script()}</script>"
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        '<link rel="icon" href="data:,">'
        f"{tag('title', name)}<style>{theme.style(look)}</style>{head}"
        f"<body>{tag('main', *body)}</body></html>"
    )


def _table(headers: list[str], rows: list[list[str]]) -> Markup:
    """On a phone a wide one loses its columns, and each cell is led by its header."""
    longest = max((len(cell) for row in rows for cell in row[headers[0] == _NAME :]), default=0)
    wide = len(headers) > _NARROW_COLUMNS or longest > _NARROW_CELL
    led = [(at, each) for at, each in enumerate(headers, start=1) if wide and each not in _PLAIN]
    labels = "".join(f"--{at}: '{each} ';" for at, each in led)
    css = "table wide" if wide else "table"
    return tag("div", markup.table(headers, rows), css=css, style=labels, tabindex="0")


def _part(part: Part, season: AnySeason, look: Look) -> Iterator[Markup]:
    if (table := part.table(season)).empty:
        return
    yield from (tag("h3", part.title), tag("p", part.note))
    if part.chart:
        chart = theme.chart(part.chart(season), look)
        room = f"height: {chart['layout']['height']}px"
        yield tag("div", css="chart", style=room, data_chart=to_json(chart, validate=False))
    if part.columns:
        yield _table(*cells(table.filter(list(part.columns))))


def _stories(season: AnySeason) -> Iterator[Markup]:
    names = list(fates.placings(season)["name"])
    for name, story in zip(names, fates.stories_told(season, names), strict=True):
        yield tag("details", tag("summary", name), _table(*cells(story)))
