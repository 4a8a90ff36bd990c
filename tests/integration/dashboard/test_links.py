"""The host's side of the players' links."""

import csv
import io
import json
from datetime import UTC, datetime, timedelta
from html import escape
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest

import gamemaker as gm
from gamemaker.host import invitations
from gamemaker.host.deadline import in_words, next_tick
from gamemaker.host.invitations import invite_the_rest, links_table
from gamemaker.host.own_address import own_address, set_own_address
from gamemaker.host.undoing import orders_resting_on, undo_with_orders
from gamemaker.services.exports import exported
from gamemaker.training.actions import Place
from gamemaker_dashboard.panel.sections.training.table import take_move
from gamemaker_dashboard.server import runtime
from tests.arena import ODD_NAME

HERE, WIFI = "http://127.0.0.1:8476", "http://192.0.2.7:8476"


@pytest.fixture
def port(tab):
    running = runtime.current()
    running.players = SimpleNamespace(addresses=[HERE, WIFI], fault="", look=lambda: None)
    return running.players


@pytest.fixture
def invited(season, port):
    invite_the_rest(season._journal)
    return season


def widget(page, name):
    protos = (each.proto for each in page.app.get("bidi_component"))
    return json.loads(next(p.json for p in protos if p.component_name == f"gamemaker_{name}"))


def buttons(page):
    return [each.label for each in page.app.button]


def send(season, name, **order):
    season.player(name).send([{"do": "report"} | order])


def hand_out(games, season, address):
    invitations.hand_out(
        games._store, [link.url for link in invitations.links(season._journal, address)]
    )


def test_with_nobody_invited_there_is_one_button_and_today_is_unchanged(tab, season, port):
    assert buttons(tab("tributes").open("Links")) == ["Invite everyone"]
    today = tab("today").open("Orders")
    assert "players" not in widget(today, "grid")
    assert [w for w in ("the links", "deadline") if w in today.text + str(buttons(today))] == []


def test_one_press_invites_the_rest_and_keeps_the_links_that_exist(tab, season, port):
    key = season.invite("A")
    page = tab("tributes").open("Links").press("Invite the other 7")
    assert list(season.invitations) == season.living
    assert widget(page, "links")["links"][0]["message"].endswith(f"\n{WIFI}/p/{key}")
    assert "only on this Wi-Fi" in page.text
    assert key not in page.text


def test_links_that_work_only_here_cannot_be_copied_unawares(tab, invited, port):
    port.addresses = [HERE]
    page = tab("tributes").open("Links")
    assert "only on this computer" in page.text
    assert not widget(page, "links")["usable"]
    assert page.app.get("download_button")[0].proto.disabled
    assert widget(page.fill("toggle", "Try them on this computer", True).run(), "links")["usable"]
    assert "only on this computer" in tab("today").text


def test_a_port_that_will_not_open_says_why(tab, invited, port):
    port.addresses, port.fault = [], "Port 8476 is in use."
    page = tab("tributes").open("Links")
    assert port.fault in page.text
    assert not widget(page, "links")["usable"]
    assert port.fault in tab("today").text


def test_a_link_is_replaced_or_withdrawn_only_after_asking(tab, invited):
    before = invited.invitations
    page = tab("tributes").choose("B").press("Replace their link")
    assert invited.invitations == before
    page.press("Replace the link")
    assert [name for name in before if invited.invitations[name] != before[name]] == ["B"]
    page.press("Withdraw their link").press("Withdraw the link")
    assert "B" not in invited.invitations
    page.press("All tributes").open("Links").press("Withdraw all").press("Withdraw every link")
    assert invited.invitations == {}


def test_a_new_address_asks_for_the_links_again_until_each_has_gone(tab, games, invited):
    hand_out(games, invited, WIFI)
    assert "has changed" not in tab("today").text
    page = tab("settings").open("Phones and co-hosts")
    page.fill("text_input", "Address", "Games.Example.org/").run().press("Use this address")
    assert "8 links that you handed out no longer work" in page.press("Send the links").text
    links = invitations.links(invited._journal, "https://games.example.org")
    invitations.hand_out(games._store, [link.url for link in links[1:]])
    assert "1 link that you handed out no longer works" in tab("today").text
    invitations.hand_out(games._store, [links[0].url])
    assert "has changed" not in tab("today").text


@pytest.mark.parametrize(
    "typed",
    [
        *["", "games", "my games.org", "ftp://a.org", "https://a.org/p", "https://a.org?x"],
        *["https://me@a.org", "a.org:0", "a.org:99999", "javascript:alert(1)", "<b>.org"],
        *["localhost:8476", "http://127.0.0.1:8476", "http://[::1]", "0.0.0.0"],
    ],
)
def test_an_own_address_is_an_origin_that_a_phone_could_reach(games, typed):
    with pytest.raises(gm.InputError):
        set_own_address(games._store, typed)
    assert own_address(games._store) == ""


def test_without_cloudflared_it_says_how_to_get_it(tab, invited, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    page = tab("settings").open("Phones and co-hosts").press("Put it online")
    assert all(system in page.text for system in ("Windows", "macOS", "Linux"))
    assert "Go online" not in buttons(page)
    assert "terminal" not in page.text


def test_the_table_of_links_holds_no_formula_and_the_export_no_link(games, invited):
    invited.edit_tribute("A", name="=1+1")
    hand_out(games, invited, WIFI)
    table = links_table(invitations.links(invited._journal, WIFI)).decode("utf-8-sig")
    first, key = next(csv.DictReader(io.StringIO(table))), invited.invitations["=1+1"]
    assert (first["tribute"], first["link"]) == ("'=1+1", f"{WIFI}/p/{key}")
    assert key.encode() not in exported(invited._journal, invited, ".json")


def test_today_says_who_is_missing_and_who_entered_each_value(tab, games, invited):
    invited.open_feast(2, "food")
    send(invited, "A", ate=True, drank=True, cornucopia=False)
    invited.vote("A", "The feast", "A")
    send(invited, "B", ate=True, drank=True)
    games.season(invited.name, author="Maya").report("B", ate=False)
    page = tab("today")
    assert "waiting for 7 of 8" in page.text
    players, (a, b, *_) = widget(page, "grid")["players"], invited.tributes()
    cells = [f"{a.id} ate", f"{a.id} vote:The feast", f"{b.id} ate", f"{b.id} drank"]
    assert [players["by"][cell] for cell in cells] == [
        "the player",
        "the host",
        "Maya",
        "the player",
    ]
    assert players["waiting"] == invited.living[1:]
    assert "<td>B</td><td>the Cornucopia and a vote in The feast</td>" in page.open("Chase").text


def test_a_deadline_is_set_closed_and_lifted(tab, invited):
    page = tab("today").open("Orders").press("Set a deadline").press("In 1 hour")
    assert "close in 1 hour, on" in page.text
    page.press("Change the deadline").press("Close orders now")
    with pytest.raises(gm.RuleError, match="has passed"):
        send(invited, "A", ate=True)
    page.press("Change the deadline").press("Lift the deadline")
    assert invited.deadline is None


def test_a_deadline_in_the_past_is_refused(tab, invited):
    page = tab("today").open("Orders").press("Set a deadline")
    page.fill("date_input", "Or on", datetime.now(UTC).date() - timedelta(days=2)).press("Set")
    assert "has already passed" in page.text
    assert invited.deadline is None


def test_the_time_left_is_redrawn_as_each_minute_ends(clock):
    due = datetime.fromtimestamp(clock[0] + 3690, UTC)
    words = in_words(due, ZoneInfo("Asia/Tokyo"))
    assert words == "Players' orders close in 1 hour and 2 minutes, on Thu 1 Jan at 10:18 JST."
    assert next_tick(due) == clock[0] + 30


def test_undo_passes_over_orders_that_do_not_depend_on_it(tab, invited):
    invited.add_sponsors("A", 5)
    page = tab("history")
    send(invited, "B", ate=True)
    page.press("Undo")
    a, b, *_ = invited.tributes()
    assert (a.sponsors, b.ate) == (b.sponsors, True)


def test_undo_asks_before_it_takes_orders_and_again_if_more_arrive(tab, invited):
    invited.ask("Which?", ["Blue", "Black"], "A")
    page = tab("history")
    send(invited, "A", answer="A")
    page.press("Undo")
    assert "make no sense without it" in page.text
    send(invited, "B", answer="B")
    page.press("Undo it with 1 order")
    assert "More orders have arrived" in page.text
    assert invited.question()
    page.press("Undo it with 2 orders")
    assert invited.question() is None


def test_an_undo_that_was_agreed_is_refused_once_the_host_has_done_more(invited):
    invited.ask("Which?", ["Blue", "Black"], "A")
    number = invited.undoable().number
    send(invited, "A", answer="A")
    shown = orders_resting_on(invited.__log__()[0], number)
    invited.add_sponsors("A", 1)
    with pytest.raises(gm.RuleError, match="Something else"):
        undo_with_orders(invited._journal, number, shown)


def test_one_players_order_is_taken_back_alone(tab, invited):
    for name in "ABC":
        send(invited, name, ate=True)
    tab("history").fill("selectbox", "The orders of", "B").run().press("Take back")
    assert [each.ate for each in invited.tributes()[:3]] == [True, None, True]


def test_an_order_just_before_the_press_does_not_stop_a_roll(tab, invited):
    page, step = tab("spin"), invited.next_step
    send(invited, "A", ate=True)
    page.press(step.words)
    assert invited.history()[-1].slot == step.slot


def test_a_new_question_clears_an_answer_that_arrived_just_before_it(tab, invited):
    invited.ask("Which?", ["Blue", "Black"], "A")
    send(invited, "A", answer="A")
    page = tab("today").open("Question and polls")
    page.fill("text_input", "Question", "Which is poison?").run()
    page.app.radio[0].set_value("Clear them: it means something else")
    page.run()
    send(invited, "B", answer="B")
    page.press("Save the question")
    assert [each.answer for each in invited.tributes()[:2]] == ["", ""]


def test_a_players_words_stay_text(tab, invited):
    invited.player("A").send([{"do": "request", "words": ODD_NAME}])
    history = tab("history").fill("selectbox", "The orders of", "A").run()
    for page in (tab("today").open("The arena"), history):
        assert escape(ODD_NAME) in page.text
        assert "<b>Zoë" not in page.text


def test_an_invited_players_hand_is_shown_only_when_asked_for_and_for_one_move(tab, new):
    season = new(3, start=False, seed=1)
    season.seat_tables()
    (match,) = season.tables
    person = match.to_act
    for name in set(match.players) - {person}:
        match.set_bot(name, "easy")
    page = tab("training")
    page.app.query_params["table"] = match.id
    assert widget(page.run(), "table")["hand"]
    season.invite(person)
    assert widget(page.run(), "table")["hand"] == []
    screen = page.app.session_state[f"screen-{match.id}"]
    take_move(match, screen, {"revision": match.revision, "number": None})
    assert widget(page.run(), "table")["hand"]
    match.play(Place(6, 0))
    match.play_bots()
    assert match.to_act == person
    assert widget(page.run(), "table")["hand"] == []


def test_a_player_who_eats_early_does_not_move_the_host_past_the_question(tab, season):
    season.invite("A")
    season.player("A").send([{"do": "report", "ate": True}])
    assert "Ask today" in tab("today").text


def test_the_lock_says_that_a_request_is_waiting(tab, season):
    season.request("A", "attack", "B")
    season.roll_injuries([1])
    season.spin_injury("C", 1)
    season.skip_ahead()
    assert "1 request is waiting on Today" in tab("spin").text


def test_the_links_are_not_warned_of_once_there_is_a_victor(tab, invited, port):
    port.addresses = [HERE]
    invited.crown("The berries")
    assert "this computer" not in tab("today").text + tab("tributes").open("Links").text
