"""The review as one web page for the players, with everything that it needs inside."""

from collections.abc import Iterator, Sequence

from plotly.offline import get_plotlyjs

from gamemaker.arena import events as ev
from gamemaker.arena.log import SeasonEntry, in_play, replay
from gamemaker.arena.state import State
from gamemaker.common import markup, palette
from gamemaker.common.markup import Markup, tag
from gamemaker.stats.review import fates
from gamemaker.stats.review.headlines import headlines
from gamemaker.stats.review.parts import CHAPTERS, Part, cells
from gamemaker.stats.source import AnySeason

_STYLE = f"""
body {{ max-width: 56rem; margin: auto; padding: 2rem 1rem; font: 17px/1.5 system-ui, sans-serif;
  color: {palette.TEXT}; background: {palette.BACKGROUND}; overflow-wrap: anywhere; }}
h1, h2 {{ font-family: Georgia, serif; font-variant: small-caps; color: {palette.GOLD}; }}
h1 {{ font-size: 2.2rem; line-height: 1.1; margin: 0; }}
h2 {{ margin: 3rem 0 0; }} h3 {{ margin-bottom: 0; }}
p, th {{ color: {palette.MUTED}; font-weight: 400; }} li {{ margin: 0.5rem 0; }}
.table {{ overflow-x: auto; }} table {{ width: 100%; border-collapse: collapse; }}
th, td {{ padding: 0.3rem 1rem 0.3rem 0; text-align: left; overflow-wrap: normal;
  border-bottom: 1px solid {palette.BORDER}; }}
summary {{ padding: 0.4rem 0; cursor: pointer; }}
"""
_OFFLINE = "default-src 'unsafe-inline' 'unsafe-eval' data:"


class _Public:
    """A season without the day whose orders are still open, since those are secret."""

    def __init__(self, season: AnySeason) -> None:
        entries, state = season._read()
        if state.taking_orders:
            standing = in_play(entries)
            dawn = max(at for at, entry in enumerate(standing) if entry.first(ev.DayStarted))
            later_edits = [each for each in standing[dawn:] if _only_edits(each)]
            entries = [*standing[:dawn], *later_edits]
        self._entries, self._state = entries, replay(entries)

    def _read(self) -> tuple[Sequence[SeasonEntry], State]:
        return self._entries, self._state


def _only_edits(entry: SeasonEntry) -> bool:
    return all(isinstance(event, ev.TributeEdited) for event in entry.events)


def review_page(name: str, season: AnySeason) -> str:
    public = _Public(season)
    stands = "The review" if public._state.victor else f"The Games up to Day {public._state.day}"
    body = [
        tag("h1", name),
        tag("p", stands),
        tag("ul", *(tag("li", h) for h in headlines(public))),
    ]
    for chapter, parts in CHAPTERS.items() if public._state.day else ():
        body += [tag("h2", chapter), *(piece for part in parts for piece in _part(part, public))]
    body += [tag("h2", "Each tribute's story"), *_stories(public)]
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<meta http-equiv="Content-Security-Policy" content="{_OFFLINE}">'
        f"{tag('title', name)}<style>{_STYLE}</style><script>{get_plotlyjs()}</script>"
        f"<body>{tag('main', *body)}</body></html>"
    )


def _table(headers: list[str], rows: list[list[str]]) -> Markup:
    return tag("div", markup.table(headers, rows), css="table", tabindex="0")


def _part(part: Part, season: AnySeason) -> Iterator[Markup]:
    if (table := part.table(season)).empty:
        return
    yield from (tag("h3", part.title), tag("p", part.note))
    if part.chart:
        config = {"displayModeBar": False, "responsive": True}
        yield Markup(
            part.chart(season).to_html(config=config, include_plotlyjs=False, full_html=False)
        )
    if part.columns:
        yield _table(*cells(table.filter(list(part.columns))))


def _stories(season: AnySeason) -> Iterator[Markup]:
    for name in fates.placings(season)["name"]:
        told = _table(*cells(fates.story_told(season, name)))
        yield tag("details", tag("summary", name), told)
