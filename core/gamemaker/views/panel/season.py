"""One season, as the panel's pages show it."""

from gamemaker.arena import demos, names
from gamemaker.arena.decide import draws, terms, undo
from gamemaker.arena.decide.polls import FEAST as FEAST
from gamemaker.arena.events import OrdersSent, SponsorsAdded
from gamemaker.arena.lines import WheelKind
from gamemaker.arena.orders import Order
from gamemaker.arena.orders import Report as Report
from gamemaker.arena.orders import Vote as Vote
from gamemaker.arena.rules import secrecy, steps
from gamemaker.arena.story.lines import our_file
from gamemaker.errors import RuleError
from gamemaker.season.reading import SeasonReader
from gamemaker.season.season import Season
from gamemaker.services import exports, stage, training
from gamemaker.views.audience import boards
from gamemaker.views.audience.view import Showing
from gamemaker.views.host import (
    absences,
    chasing,
    history,
    in_force,
    quotes,
    recorded,
    requests,
    tiers,
)
from gamemaker.views.host.corrections import Fact
from gamemaker.views.narration import all_names, sentence


def on_stage(season: Season) -> Showing:
    return stage.on_stage(season._journal)


def closed_scenes(shown: SeasonReader) -> dict[str, str]:
    return boards.closed_scenes(shown._state)


def export_bytes(season: Season, kind: str) -> bytes:
    return exports.exported(season._journal, season, kind)


def without_a_score(shown: SeasonReader) -> list[str]:
    return steps.without_a_score(shown._state)


def not_ready(shown: SeasonReader) -> str:
    """Say what the roster lacks for Day 1, if anything."""
    try:
        steps.require_ready(shown._state)
    except RuleError as lacking:
        return str(lacking)
    return ""


def chase_lists(shown: SeasonReader, handles: dict[str, str]) -> dict[str, list[str]]:
    return chasing.chase_lists(shown._state, handles)


def treatment_quotes(shown: SeasonReader) -> dict[tuple[str, int], quotes.Quote]:
    return quotes.treatment_quotes(shown._state)


def next_fight_slot(shown: SeasonReader) -> str:
    return draws.next_fight_slot(shown._state)


def fights_today(shown: SeasonReader) -> list[str]:
    """Return today's fights, each as a sentence."""
    known = all_names(*shown._read())
    return [sentence(fight, known) for fight in shown._state.today.fights]


def unfought(shown: SeasonReader) -> list[requests.Request]:
    return requests.unfought(shown._state)


def twists_ahead(shown: SeasonReader) -> list[str]:
    """Return the twists of today and later days, each as a sentence."""
    known = all_names(*shown._read())
    return [sentence(each, known) for each in shown._state.twists if each.days[-1] >= shown.day]


def sponsor_gains(shown: SeasonReader, day: int) -> dict[Fact, tuple[str, str]]:
    """Return that day's gains, each with the tribute who gained and the giver."""
    known = all_names(*shown._read())
    return {
        fact: (known[fact.event.tribute], fact.event.source)
        for fact in shown.facts(day)
        if isinstance(fact.event, SponsorsAdded)
    }


def on_record(shown: SeasonReader, day: int, topic: recorded.Topic, who: str) -> list[str]:
    return recorded.recorded(shown._state, all_names(*shown._read()), day, topic, who)


def alliances_on(shown: SeasonReader, day: int) -> dict[str, list[str]]:
    """Return each alliance's members who were still in the Games as that day began."""
    state = shown._state
    there = {t.id: t.name for t in state.tributes.values() if not t.left or t.left.day >= day}
    found = {
        name: [there[m] for m in all_ if m in there] for name, all_ in state.alliances(day).items()
    }
    return {name: members for name, members in found.items() if members}


def unapplied_ladder(season: Season) -> list[str]:
    return training.unapplied(season._journal)


def earlier_players(shown: SeasonReader) -> dict[str, list[int]]:
    """By tribute, the day on which each of its earlier players was replaced."""
    return {t.name: [each.day for each in t.substitutes] for t in shown._state.tributes.values()}


def from_an_earlier_player(shown: SeasonReader, request: requests.Request) -> bool:
    return not names.named(shown._state, request.tribute).is_own_request(request.number)


def injury_lock_closes_orders(shown: SeasonReader) -> bool:
    return secrecy.injury_lock_closes_orders(shown._state)


def closed_by_injury_lock(shown: SeasonReader) -> bool:
    return secrecy.closed_by_injury_lock(shown._state)


def idle_house_rules(shown: SeasonReader) -> dict[str, str]:
    return in_force.idle_house_rules(shown._state)


def what_a_fight_does(shown: SeasonReader) -> list[str]:
    return in_force.what_a_fight_does(shown._state)


def too_late_for_injuries(shown: SeasonReader) -> list[str]:
    return in_force.too_late_for_injuries(shown._state)


def terms_of(shown: SeasonReader) -> dict[str, str]:
    return terms.terms(shown._state)


def require_as_shown(season: Season, order: Order, shown: terms.Terms) -> None:
    terms.require_as_shown(season._state, order, shown)


def near_a_tier(shown: SeasonReader) -> list[str]:
    return tiers.near_a_tier(shown._state)


def off_the_wheel(shown: SeasonReader, wheel: WheelKind, day: int) -> list[str]:
    return absences.absences(shown._state, wheel, day)


def wheels_cut_short(shown: SeasonReader) -> list[WheelKind]:
    return absences.cut_short(shown._state, shown.day)


def ended_quietly(shown: SeasonReader) -> bool:
    return shown._state.today.quiet


def still_missing(shown: SeasonReader) -> dict[str, list[str]]:
    """Return all that each tribute has yet to say today, even what costs nothing to leave out."""
    if not shown.orders_open:
        return {}
    unreported, polls = {row.name: row.missing for row in shown.unreported()}, shown.polls()
    missing = {
        each.name: [
            *unreported.get(each.name, ()),
            *["the Cornucopia"] * (shown.day == 1 and each.cornucopia is None),
            *(f"a vote in {poll.name}" for poll in polls if each.name not in poll.votes),
        ]
        for each in shown.tributes()
        if not each.left
    }
    return {name: what for name, what in missing.items() if what}


def entered_by(shown: SeasonReader) -> dict[tuple[int, str], history.Entered]:
    return history.entered_by(shown._read()[0], shown.day)


def players_take_part(season: Season, shown: SeasonReader) -> bool:
    return bool(shown._state.sent or season.invitations)


def players_latest_orders(season: Season) -> dict[int, int]:
    """Return the numbers of the players' entries that can be taken back, each with its tribute."""
    latest = undo.latest_orders(season._journal.entries)
    return {entry.number: sent.tribute for entry in latest for sent in entry.all(OrdersSent)}


def orders_resting_on(season: Season, number: int) -> list[int]:
    """Return the numbers of the players' entries that undoing that one would take with it."""
    return [entry.number for entry in undo.resting_on(season._journal.entries, number)]


def own_line_count(shown: SeasonReader) -> int:
    return sum(map(len, shown._state.story.own.values()))


def our_lines_file() -> bytes:
    return our_file().encode()


def undo_with_orders(season: Season, number: int, as_shown: list[int]) -> None:
    with season._journal.transaction():
        if not set(orders_resting_on(season, number)) <= set(as_shown):
            raise RuleError("More orders have arrived since. Look, then press again.")
        season.undo(number, with_orders=True)


def is_a_demo(shown: SeasonReader) -> bool:
    return demos.is_a_demo(shown._read()[0])
