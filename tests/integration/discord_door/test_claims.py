import json
import shutil
from pathlib import Path

import pytest

import gamemaker as gm
from gamemaker.services import claims
from tests.folders import PROMISES
from tests.integration.discord_door.members import Member, start_the_bot, texts
from tests.panel import eventually

RELEASED = PROMISES / "format-2.discord"


@pytest.fixture
def claiming(door, server, season):
    start_the_bot(door, season)
    return lambda number, name: Member(server, number).command().press("Claim", name)


def inbox(server, member):
    return texts(eventually(lambda: server.posts.get(int(member.account))))


def test_a_declined_player_gets_one_message_and_then_nothing_is_kept(
    door, server, season, claiming
):
    member = claiming(1, "A")
    door.settle_claim(season, member.account, 1, confirm=False)
    eventually(lambda: member.account not in door.settings_file.path.read_text("utf-8"))
    (told,) = inbox(server, member)
    assert "declined your claim to A" in told


def test_confirming_one_claim_tells_its_rivals(door, server, season, claiming):
    loser, winner, other = claiming(1, "A"), claiming(2, "A"), claiming(3, "B")
    door.settle_claim(season, winner.account, 1, confirm=True)
    assert "declined your claim to A" in inbox(server, loser)[0]
    assert list(door.settings_file.keys.claims) == [other.account]


def test_a_player_who_takes_no_messages_is_told_at_their_next_press(door, server, season, claiming):
    member = claiming(1, "A")
    server.closed_inboxes.add(int(member.account))
    door.settle_claim(season, member.account, 1, confirm=False)
    eventually(lambda: any(member.account in each for each in server.requests))
    assert "declined your claim to A" in member.press("Refresh").text
    assert "declined" not in member.press("Refresh").text
    assert sum(member.account in each for each in server.requests) == 1


def test_a_claim_declined_while_the_bot_is_away_is_told_later(door, server, season, claiming):
    member = claiming(1, "A")
    door.close()
    door.settle_claim(season, member.account, 1, confirm=False)
    door.start()
    assert "declined" in inbox(server, member)[0]


def test_an_erasure_from_python_takes_claims_that_a_running_panel_never_brings_back(
    games, door, server, season, claiming
):
    season.edit_tribute("A", handle="@User3")
    waiting, declined, by_name, kept = map(claiming, range(1, 5), "AABC")
    server.closed_inboxes.add(int(declined.account))
    door.settle_claim(season, declined.account, 1, confirm=False)
    with gm.open(games.path) as notebook:
        notebook.season(season.name).erase_player("A")
    assert list(door.settings_file.keys.claims) == [kept.account]
    door.allow_sponsors(1)
    files = b"".join(each.read_bytes() for each in games.path.parent.rglob("*") if each.is_file())
    for member in waiting, declined, by_name:
        assert member.account.encode() not in files
        assert member.who["username"].encode() not in files.lower()


@pytest.mark.parametrize(
    ("same_season", "tribute", "accounts", "handles", "goes"),
    [
        (True, 1, [], [], True),
        (False, 1, [], [], False),
        (True, None, ["5"], ["", "user2"], False),
        (False, None, ["500000000000000001"], [], True),
        (False, None, [], ["@USER1"], True),
    ],
)
def test_forgetting_takes_only_those_claims_from_a_released_file(
    games, season, same_season, tribute, accounts, handles, goes
):
    file = Path(shutil.copy(RELEASED, f"{games.path}.discord"))
    before = json.loads(file.read_bytes())
    claims.forget(games._store, before["season"] * same_season, tribute, accounts, handles)
    assert json.loads(file.read_bytes()) == before | {"declined": {}} | (
        {"claims": {}} if goes else {}
    )


def test_forgetting_deletes_a_damaged_file_and_makes_none(games, season):
    (file := Path(f"{games.path}.discord")).write_bytes(RELEASED.read_bytes()[:-9])
    for _ in range(2):
        claims.forget(games._store, season.id, 1, [], [])
        assert not file.exists()
