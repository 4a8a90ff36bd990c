"""Reads never wait behind a write, and a rehearsal takes no lock."""

import random
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest

import gamemaker as gm
from gamemaker.host.decisions import rehearse
from gamemaker.services.roster import nicknames
from gamemaker.store import connection
from tests.arena import picture, roster
from tests.integration.dashboard.test_player_port import ask, send
from tests.panel import Panel

NEVER = 20
"""In seconds. Only a failing test waits so long."""


@contextmanager
def locked_by_a_notebook(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as notebook:
        notebook.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def another_thread():
    with ThreadPoolExecutor(1) as thread:
        yield lambda work: thread.submit(work).result(NEVER)


def all_that_is_read(games, season):
    view = games.broadcast.view() | {"now": 0}
    return (
        picture(season),
        season.player("A").view(),
        season.handles,
        view,
        games._store.database.file_version(),
    )


def test_everything_is_read_while_an_order_waits_for_a_notebook(games, season):
    games.broadcast.put_on_air(season.name)
    before, waiting = all_that_is_read(games, season), threading.Event()
    writer = games._store.database._writer.driver
    writer.execute(f"PRAGMA busy_timeout = {2000 * NEVER}")
    writer.set_trace_callback(lambda _: waiting.set())
    with ThreadPoolExecutor(1) as sender, another_thread() as ask_another:
        with locked_by_a_notebook(games.path):
            order = sender.submit(season.add_sponsors, "A", 5)
            assert waiting.wait(NEVER)
            assert ask_another(lambda: all_that_is_read(games, season)) == before
            assert not order.done()
        order.result(NEVER)
    assert (season.tribute("A").sponsors, games._store.database.file_version() == before[-1]) == (
        5,
        False,
    )


@pytest.mark.parametrize("block", ["together", "what_if"])
def test_another_thread_reads_what_is_saved_while_a_block_is_open(games, season, block):
    before = all_that_is_read(games, season)
    with another_thread() as ask_another:
        with getattr(season, block)():
            season.add_sponsors("A", 5)
            season.edit_tribute("A", handle="@ash")
            assert ask_another(lambda: all_that_is_read(games, season)) == before
            assert (season.tribute("A").sponsors, season.handles) == (5, {"A": "@ash"})
        saved = ask_another(lambda: (season.tribute("A").sponsors, season.handles))
    assert saved == ((5, {"A": "@ash"}) if block == "together" else (0, {}))


def test_a_write_that_outgrows_the_cache_shuts_no_reader_out(games, season):
    with gm.open(games.path) as other, season.together():
        games._store.profiles.set_portrait(season.id, 1, bytes(4_000_000))
        assert other.season(season.name).day == 1


def test_no_rehearsal_needs_the_write_lock(tmp_path, monkeypatch):
    monkeypatch.setattr(connection, "BUSY_SECONDS", 0)
    with gm.open(tmp_path / "games.db") as games:
        season = games.new_season("Games", roster(8))
        season.start_day()
        before = all_that_is_read(games, season)
        with locked_by_a_notebook(games.path):
            assert season.import_replies(b"moth: ate", confirm={"moth": "A"}, preview=True).recorded
            assert season.import_tally(b"A 3", preview=True).recorded
            assert rehearse(season._journal, lambda reason: season.kill("A", reason))
            with season.what_if():
                season.rename("Other")
                season.edit_tribute("A", handle="@ash")
                assert (games.seasons, season.handles) == (["Other"], {"A": "@ash"})
            with pytest.raises(gm.StorageError, match="locked"):
                season.add_sponsors("A", 1)
        assert all_that_is_read(games, season) == before


@pytest.mark.parametrize("block", ["together", "what_if"])
def test_a_preview_inside_a_block_leaves_nothing_in_it(season, block):
    with getattr(season, block)():
        season.edit_tribute("B", handle="@bram")
        season.import_replies(b"moth: ate", confirm={"moth": "A"}, preview=True)
        assert (nicknames(season._journal), season.handles) == ({}, {"B": "@bram"})


@pytest.mark.parametrize("where", ["file", "memory"])
def test_threads_that_share_a_season_lose_no_write_and_see_no_half_of_one(tmp_path, where):
    def take_turns(seed):
        rng, gave = random.Random(seed), 0
        for _ in range(30):
            with season._journal.revealed() as (_, state):
                assert len(state.tributes[1].sponsorships) == len(state.tributes[2].sponsorships)
            saves = rng.random() < 0.5
            with season.together() if saves else season.what_if():
                season.add_sponsors("A", 1)
                season.edit_tribute("A", handle=f"@{saves}")
                season.add_sponsors("B", 1)
            gave += saves
            assert season.handles.get("A") != "@False"
        return gave

    with gm.open(tmp_path / "games.db" if where == "file" else ":memory:") as games:
        season = games.new_season("Games", roster(4))
        with ThreadPoolExecutor(4) as threads:
            gave = sum(threads.map(take_turns, range(4), timeout=3 * NEVER))
        assert season.tribute("A").sponsors == season.tribute("B").sponsors == gave


def test_phones_and_the_stream_are_answered_while_every_players_order_waits(tmp_path):
    with Panel(tmp_path / "games.db") as panel, ThreadPoolExecutor(40) as phones:
        season = panel.games.new_season("Games", roster(40))
        panel.games.broadcast.put_on_air("Games")
        links = [panel.link(season, name) for name in season.living]
        with locked_by_a_notebook(panel.games.path):
            move = {"do": "play", "at": 1, "move": 0}
            orders = [phones.submit(send, link, move, day=0) for link in links]
            for url in [*(f"{link}/state" for link in links), f"{panel.stream_url}/state"]:
                assert ask(url)[0] == 200
            assert not all(order.done() for order in orders)
        assert any("no seat" in order.result()[1]["error"] for order in orders)
