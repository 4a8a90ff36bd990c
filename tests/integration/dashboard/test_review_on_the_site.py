"""The site's review, by its real routes and without a port."""

import asyncio
import gzip
import threading

import pytest

from gamemaker_dashboard.web.player.player_links import PlayerLinks
from gamemaker_dashboard.web.site.serving import application
from gamemaker_dashboard.web.stream import review
from gamemaker_dashboard.web.stream.serving import viewers_routes
from tests.arena import ODD_NAME, hurt, roster
from tests.panel import eventually, on_a_loop_of_its_own


async def _get(app, path):
    parts = []

    async def send(message):
        parts.append(message)

    headers = [(b"host", b"localhost"), (b"accept-encoding", b"gzip")]
    scope = {"type": "http", "method": "GET", "path": path, "query_string": b"", "headers": headers}
    await app(scope | {"scheme": "http"}, asyncio.Event().wait, send)
    sent = {name.decode(): value.decode() for name, value in parts[0]["headers"]}
    return parts[0]["status"], sent, parts[1]["body"]


@pytest.fixture
def crowd(games):
    """Give a way to ask for several addresses at once."""

    def ask(*paths):
        answers = []

        async def all_at_once():
            async with viewers_routes(games, 5) as viewers:
                app = application(holders := PlayerLinks(games), viewers, None)
                await holders.holding("")
                answers.extend(await asyncio.gather(*(_get(app, path) for path in paths)))

        on_a_loop_of_its_own(all_at_once())
        return answers

    return ask


@pytest.fixture
def season(games):
    """It is on air, and its last spin is under way for nearly a minute."""
    games.broadcast.spin_seconds = 30
    season = games.new_season("Games", roster(2), seed=1)
    season.edit_tribute("B", name=f"{ODD_NAME}<script>1</script>")
    season.invite("A")
    season.start_day()
    hurt(season)
    season.roll_deaths([1, 1])
    games.broadcast.put_on_air("Games")
    season.spin_death("A")
    return season


def statuses(answers):
    return {status for status, _, _ in answers}


def test_the_review_is_there_from_the_reveal_until_the_end_is_taken_back(games, season, crowd):
    own = f"/p/{season.invitations['A']}/review"
    addresses = "/review", f"/review/{season.id}"
    assert [status for status, _, _ in crowd(*addresses, own)] == [404, 404, 409]
    season.skip_ahead()
    assert crowd(own)[0][1]["location"] == addresses[1]
    eventually(lambda: statuses(crowd(*addresses)) == {200})
    (_, headers, body), (_, _, script) = crowd("/review", "/review.js")
    assert "script-src 'self';" in headers["content-security-policy"]
    assert gzip.decompress(body).count(b"<script") == 1
    assert b"Plotly.newPlot" in gzip.decompress(script)
    games.broadcast.take_off_air()
    assert [status for status, _, _ in crowd(*addresses, "/review/guess")] == [404, 200, 404]
    games.broadcast.put_on_air("Games")
    season.overrule("The stream was down")
    assert statuses(crowd(*addresses)) == {404}


def test_a_crowd_has_it_worked_out_once_for_each_state(season, crowd, monkeypatch):
    made, go_on = [], threading.Event()

    def slowly(finished, *_addresses):
        made.append(finished.name)
        go_on.wait()
        if len(made) > 1:
            raise ValueError("A fault of our own")
        return "The page"

    monkeypatch.setattr(review, "page_for_the_site", slowly)
    season.skip_ahead()
    try:
        assert statuses(crowd(*["/review"] * 20)) == {202}
        assert statuses(crowd(f"/p/{season.invitations['A']}/state")) == {200}
    finally:
        go_on.set()
    eventually(lambda: statuses(crowd(*["/review"] * 20)) == {200})
    season.rename("Renamed")
    eventually(lambda: statuses(crowd(*["/review"] * 20)) == {500})
    assert made == ["Games", "Renamed"]
