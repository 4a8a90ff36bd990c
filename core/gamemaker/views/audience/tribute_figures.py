"""A tribute's season in figures. Only finished wheels and public deeds count."""

from collections.abc import Sequence

from gamemaker.arena.log import SeasonEntry
from gamemaker.arena.state import State
from gamemaker.arena.tribute import Tribute
from gamemaker.common.text import percent
from gamemaker.views import fortunes
from gamemaker.views.audience.cues import Scene


def figure(label: str, value: object, note: str) -> dict[str, str]:
    return {"label": label, "value": str(value), "note": note}


def tribute_figures(entries: Sequence[SeasonEntry], state: State, who: Tribute) -> Scene:
    """Return their risk on each day that is over, and the figures that every tribute has."""
    faced = fortunes.risks(entries, who.id)
    closest = fortunes.closest_call(state, faced)
    days = []
    for day in who.days_in_the_arena(fortunes.last_day_over(state)):
        then = fortunes.luck_in([each for each in faced if each.day == day])
        mark = "fell" if then.died else "closest" if closest and closest.day == day else ""
        days.append({"day": day, "risk": round(1 - then.survival, 4), "mark": mark})
    # All that they ever had, which no purchase changes.
    sponsors = who.line.sponsors + sum(each.count for each in who.sponsorships)
    figures = [
        _closest(state, closest, faced),
        _fights(state, who),
        figure("Sponsors", f"{sponsors:,}", "in all"),
    ]
    return {"tribute": who.id, "days": days, "figures": figures}


def _closest(
    state: State, closest: fortunes.Risk | None, faced: list[fortunes.Risk]
) -> dict[str, str]:
    if closest:
        return figure("Closest call", percent(closest.risk), f"risk on Day {closest.day}")
    if fatal := [each for each in faced if each.died]:
        return figure("Fatal spin", percent(fortunes.fatal_share(state, fatal[-1])), "of the wheel")
    return figure("Closest call", "None", "")


def _fights(state: State, who: Tribute) -> dict[str, str]:
    fights = [each for day in state.days.values() for each in day.fights]
    won = sum(who.id in each.winners.members for each in fights)
    fought = won + sum(who.id in each.losers.members for each in fights)
    return figure("Fights", *((f"{won} of {fought}", "won") if fought else ("None", "")))
