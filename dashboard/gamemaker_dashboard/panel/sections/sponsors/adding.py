"""Adding sponsors: to one tribute, from a paste, or to many."""

import gamemaker as gm
from gamemaker.common.text import counted
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker_dashboard.panel import navigation, show
from gamemaker_dashboard.panel.drafts import Values
from gamemaker_dashboard.panel.forms import cells, draft_named, form
from gamemaker_dashboard.panel.sections.inbox import box

_COLUMNS = {
    "name": "Tribute",
    "unspent": "Unspent",
    "count": "New sponsors",
    "from": "From (optional)",
}


def add_sponsors(season: HostSeason, shown: HostSnapshot) -> None:
    with form("sponsor", "A tribute's sponsors") as typed, show.row():
        typed.tribute("who", "Sponsored tribute", shown.living)
        typed.number("count", "New sponsors", 1)
        typed.text("from", "From (optional)")
        typed.save(
            "Add sponsors",
            lambda: season.add_sponsors(typed.given("who"), typed.given("count"), typed["from"]),
            lambda: f"{typed['who']} gained {counted(typed['count'], 'sponsor')}.",
            enter=True,
            primary=not draft_named(box.TALLY).typed,
        )
    box.tally(season, shown)
    navigation.fold("Type numbers for many tributes", _add_to_many, season)


def _blank_rows(shown: HostSnapshot) -> Values:
    living = (each for each in shown.tributes() if not each.left)
    return cells(
        {t.id: dict(zip(_COLUMNS, (t.name, t.sponsors, None, ""), strict=True)) for t in living}
    )


def _add_to_many(season: HostSeason) -> None:
    def gaining() -> list[int]:
        return [row for row, column in typed.saved if column == "count" and typed[row, column]]

    def add() -> None:
        if not gaining():
            raise gm.RuleError("No number is typed. Type some under New sponsors.")
        for row in gaining():
            season.add_sponsors(typed[row, "name"], typed[row, "count"], typed[row, "from"])

    with form("sponsors", "New sponsors", _blank_rows) as typed:
        with show.row("center"):
            show.text("Type each tribute's new sponsors, then add them all at once.")
            typed.mark()
            label = f"Add to {counted(len(gaining()), 'tribute')}" if gaining() else "Add them"
            typed.save(label, add, "The sponsors are added.", key="add", primary=True)
        typed.explain()
        typed.table(_COLUMNS, ["name", "unspent"], numbers=["count"])
