"""All that one player may know, as data. Nothing reaches them that is not listed here."""

from collections.abc import Iterator, Sequence
from typing import Any

from gamemaker.arena import events as ev
from gamemaker.arena import names
from gamemaker.arena.lines import total
from gamemaker.arena.log import SeasonEntry, in_play, voided
from gamemaker.arena.rules.secrecy import closed_by_injury_lock, injury_lock_closes_orders
from gamemaker.arena.state import State
from gamemaker.arena.story.wording import line_of
from gamemaker.arena.tribute import Tribute
from gamemaker.common.text import counted, listed
from gamemaker.orders import final_offers
from gamemaker.orders.admission import why_closed
from gamemaker.orders.day_offers import day_offers
from gamemaker.orders.offers import capital
from gamemaker.orders.prospects import Prospects
from gamemaker.orders.terms import terms
from gamemaker.views.audience.cues import explained
from gamemaker.views.audience.former import as_named_on, played_by
from gamemaker.views.audience.recap import NO_CANNON, nobody_fell, story_of, told_on
from gamemaker.views.deeds import days_told, deeds, outcome
from gamemaker.views.host.requests import requests
from gamemaker.views.narration import all_names, sentence

Data = dict[str, Any]
_ENDS = ("death", "victory")
_NEWS = (ev.FightDecided, ev.Wounded, ev.Died, ev.Decreed)


def page(
    season: str, entries: Sequence[SeasonEntry], state: State, me: Tribute, now: float
) -> Data:
    closed, left = why_closed(state, me, now), me.left
    playing = bool(state.day and not left and not state.victor)
    before_the_lock = state.orders_open and not closed_by_injury_lock(state)
    return {
        "season": season,
        "day": state.day,
        "name": me.name,
        "district": me.line.district,
        "reaped": me.id in state.reaped.values(),
        "received": list(state.sent.get(me.id, ())),
        "open": not closed,
        "why_closed": closed,
        "deadline": state.today.deadline if playing and before_the_lock else None,
        "closes_with_injuries": injury_lock_closes_orders(state),
        "terms": terms(state),
        "left": left and {"day": left.day, "cause": left.cause, "place": left.place},
        "victors": [each.name for each in state.victors],
        "living": [each.name for each in state.living.values()],
        "playing": playing,
        "offers": _offers(state, me, playing, None if closed else Prospects(state, me)),
        **_belongings(state, me),
        "requests": _requests(state, me),
        "wheel": _wheel(state, me),
        "news": [*_news(entries, state), *_taken_back(entries, state, me)],
        "story": list(_story(state, me)),
    }


def _offers(state: State, me: Tribute, playing: bool, prospects: Prospects | None) -> Data:
    menus = {
        "choices": day_offers(state, me, prospects) if playing else (),
        "wounds": final_offers.wounds(state, me, prospects) if playing else (),
        "pack": final_offers.pack(state, me, prospects),
        "shop": final_offers.shop(state, me, prospects),
        "requests": [final_offers.requests(state, prospects)] if playing else (),
    }
    return {key: list(subjects) for key, subjects in menus.items()}


def _belongings(state: State, me: Tribute) -> Data:
    allies = ((name, all_) for name, all_ in names.alliances(state).items() if me.name in all_)
    alliance, members = next(allies, ("", []))
    return {
        # Starting sponsors follow from the training scores, which the host reveals.
        "sponsors": me.sponsors(state.open_day) if state.day else None,
        "alliance": alliance,
        "allies": [each for each in members if each != me.name],
        "pack": [{"item": item, "uses": n} for item, n in (+me.pack(state.open_day)).items()],
        "protected": me.id in state.today.protected,
    }


def _requests(state: State, me: Tribute) -> list[Data]:
    """Their numbers are left out, since those count other players' requests too."""
    shown = ("day", "kind", "target", "words", "status", "reply")
    return [
        {field: getattr(each, field) for field in shown}
        for each in requests(state)
        if each.tribute == me.name and me.is_own_request(each.number)
    ]


def _wheel(state: State, me: Tribute) -> Data | None:
    """Return their lines on the latest death wheel that was locked with them on it."""
    for day in range(state.day, 0, -1):
        if lines := (state.days[day].rounds["death"].lines or {}).get(me.id):
            return {"day": day, "entries": total(lines), "lines": explained(lines)}
    return None


def _news(entries: Sequence[SeasonEntry], state: State) -> Iterator[str]:
    state = as_named_on(state.day, state, state)
    known = all_names(entries, state)
    for entry in in_play(entries):
        news = [e for e in entry.events if isinstance(e, _NEWS) and e.day == state.day]
        if told := [sentence(each, known) for each in news]:
            yield " ".join([story_of(entry, state), *told]).strip()
    if nobody_fell(state, state.day):
        yield NO_CANNON


def _taken_back(entries: Sequence[SeasonEntry], state: State, me: Tribute) -> list[str]:
    """Their phone would otherwise go on saying only that it was sent."""
    undone = (sent for number in voided(entries) for sent in entries[number - 1].all(ev.OrdersSent))
    mine = state.sent.get(me.id, {})
    count = sum((e.day, e.tribute) == (state.day, me.id) and e.fingerprint in mine for e in undone)
    return [f"The host took back {counted(count, 'order')} that you sent today."] if count else []


def _story(state: State, me: Tribute) -> Iterator[Data]:
    """A day joins the story once its answer is no secret."""
    for day in days_told(state, me):
        secret = day == state.day and state.taking_orders
        if me.left or not secret:
            did = "" if secret else listed(deeds(state, me, day))
            if other := played_by(me, day):
                did = ": ".join(filter(None, [f"played by {other}, before you took over", did]))
            ends = (e for e in told_on(state, day) if e.occasion in _ENDS and me.id in e.who)
            how = outcome(state, me, day)
            fate = [how and f"{how}.", *(line_of(state, each) for each in ends)]
            yield {
                "day": day,
                "deeds": capital(did),
                "fate": " ".join(filter(None, fate)),
            }
