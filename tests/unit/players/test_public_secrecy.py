"""Two seasons whose players have sent different orders look the same to everyone else."""

import asyncio
import random
from contextlib import ExitStack, suppress

import pytest

import gamemaker as gm
from gamemaker.arena.rules.secrecy import injury_lock_closes_orders
from gamemaker.host.games_file import open_as_host
from gamemaker.host.posts import clip_scenes
from gamemaker.services.stage import on_stage
from gamemaker.views.audience.boards import BOARDS
from gamemaker.views.audience.bulletins import bulletins
from gamemaker_dashboard.web.player.player_links import PlayerLinks
from gamemaker_dashboard.web.player.serving import application
from gamemaker_dashboard.web.stream.serving import viewers_routes
from tests.arena import MODERATE, hurt, kill, next_day, roster
from tests.panel import on_a_loop_of_its_own
from tests.posts import every_set
from tests.unit.core.test_any_rules import ITEMS, any_rules
from tests.unit.players.orders import (
    QUESTION,
    TREAT,
    answer_to,
    buy,
    pass_item,
    report,
    request,
    vote,
)

RIVALS = "BCDE"
ORDERS = [
    *(report(answer=key) for key in "AB"),
    *(report(**{field: yes}) for field in ("ate", "drank", "cornucopia") for yes in (True, False)),
    *(buy(item) for item in ("food", "water", "bandage", *ITEMS)),
    *(vote(key) for key in "AB"),
    *(pass_item(name, "knife") for name in RIVALS),
    request("attack", target="A"),
    TREAT | {"buy": True},
]
"""Using a safety item is left out, since the rules make that public."""
BLOODBATH = {"name": "Bloodbath", "wheel": "injury", "entries": 2, "when": {"cornucopia": True}}


async def fetched(app, path):
    """Return the status, the headers and the first part of the body."""
    parts, done = [], asyncio.Event()

    async def receive():
        await done.wait()
        return {"type": "http.disconnect"}

    async def send(message):
        parts.append(message)
        if b"{" in message.get("body", b""):
            done.set()

    headers = [(b"host", b"localhost")]
    scope = {"type": "http", "method": "GET", "path": path, "query_string": b"", "headers": headers}
    await app(scope | {"scheme": "http", "client": ("127.0.0.1", 1)}, receive, send)
    return parts


async def by_every_route(games, key, seen):
    """A's own link is among them, and every route of the stream's port."""
    async with viewers_routes(games, 5) as viewers:
        app = application(PlayerLinks(games), viewers)
        paths = [
            each.path.format(key=key, id=key, path="")
            for each in app.routes
            if "{path" not in each.path
        ]
        seen += [await fetched(app, path) for path in paths]


def all_that_is_public(games, season):
    entries = season._journal.entries
    told = [each for entry in entries for each in bulletins(entries, entry.number)]
    seen = [season.caption(), told, every_set(season)]
    seen += [
        clip_scenes(season._journal, season.day),
        season.recap(season.day),
        season.rules_text(),
    ]
    # A parachute is the host's own way to announce a gift.
    for scene in (each for each in BOARDS if each != "parachute"):
        with suppress(gm.RuleError):
            season.show(scene, "B")
            seen.append(games.broadcast.view())
    on_a_loop_of_its_own(by_every_route(games, season.invitations["A"], seen))
    return seen


def twin(stack, rules, day):
    games = stack.enter_context(open_as_host(":memory:"))
    season = games.new_season("Twin", roster(8), rules=rules | {"finalists": 0}, seed=1)
    season.invite("A")
    season.start_day()
    if day == 2:
        season.wound("B", "moderate", "A fall")
        season.quiet_day("Rain")
        season.start_day()
    season.ask(*QUESTION, "A")
    season.open_feast()
    for name in RIVALS:
        season.add_sponsors(name, 30)
    games.broadcast.put_on_air("Twin")
    return games, season


@pytest.mark.parametrize("seed", range(16))
def test_under_any_rules_nothing_public_depends_on_an_order_that_can_still_change(clock, seed):
    rng = random.Random(seed)
    rules = any_rules(rng)
    rules["modifiers"] = rules["modifiers"][: rng.choice([2, 16])]
    with ExitStack() as stack:
        pair = [twin(stack, rules, day=1 + seed % 2) for _ in range(2)]
        for _ in range(30):
            answer_to(pair[1][1].player(rng.choice(RIVALS)), rng.choice(ORDERS))
        assert pair[0][1].tributes() != pair[1][1].tributes()
        assert all_that_is_public(*pair[0]) == all_that_is_public(*pair[1])
        for _, season in pair:
            season.roll_injuries([1])
            season.spin_injury("F", MODERATE)
        clock[0] += 600
        if pair[0][1].player("A").view()["open"]:
            assert all_that_is_public(*pair[0]) == all_that_is_public(*pair[1])
        else:
            assert "are closed" in answer_to(pair[1][1].player("B"), report(ate=True))


def balances(season):
    return [each["sponsors"] for each in on_stage(season._journal).view["season"]["tributes"][:2]]


def test_spending_shows_in_public_once_the_wheel_that_it_counts_on_is_locked(season):
    season.add_sponsors("A", 20)
    season.player("A").send([buy("burn balm")])
    hurt(season)
    assert (balances(season), season.player("A").view()["sponsors"]) == ([20, 0], 14)
    season.lock_deaths()
    season.buy("A", "food")
    assert balances(season) == [14, 0]
    kill(season)
    season.start_day()
    assert balances(season) == [14, 0]
    season.crown("Enough")
    assert balances(season) == [11, 0]


def test_an_injury_wheel_that_reads_orders_closes_them_to_players_and_says_so_first(new):
    season = new(modifiers=[BLOODBATH])
    player = season.player("A")
    assert player.view()["closes_with_injuries"]
    assert "can change Bloodbath, they close as this wheel is locked" in season.rules_text()
    season.lock_injuries()
    assert "Orders for Day 1 are closed" in answer_to(player, report(cornucopia=True))
    season.report("A", ate=True)
    season.undo()
    season.undo()
    assert answer_to(player, report(cornucopia=True)) == ""
    next_day(season)
    hurt(season)
    assert answer_to(player, report(ate=True)) == ""


@pytest.mark.parametrize(
    ("reading", "closes"),
    [
        ({"per": "sponsors"}, True),
        ({"when": {"days_dry": True}}, True),
        ({"when": {"lacks": "food"}}, True),
        ({"when": {"treated_mild": True}}, True),
        ({"when": {"open_mild": True}}, False),
        ({"when": {"days_dry": True, "day": 2}}, False),
        ({"when": {"days_dry": True}, "off": True}, False),
        ({"when": {"days_dry": True}, "wheel": "death"}, False),
        ({"per": "fights_lost", "when": {"training_score": 11}}, False),
    ],
)
def test_only_what_an_order_can_change_that_day_closes_them(new, reading, closes):
    season = new(modifiers=[BLOODBATH | {"when": {}} | reading])
    assert injury_lock_closes_orders(season._state) == closes
