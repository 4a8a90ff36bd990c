"""What the host decides, and what is remembered from one paste to the next."""

import json

import pytest

import gamemaker as gm
from gamemaker.inbox.cards import cards
from gamemaker.inbox.items import Settlement
from gamemaker.orders.kinds import Report
from gamemaker.services.roster import nicknames, set_nickname
from tests.unit.inbox.arena import arena, inbox, reading

CHAT = "Pim — Today at 7:02 PM\nB, buy food\nOdo — Today at 7:03 PM\nA, zorbled"
LONGER = f"{CHAT}\nPim — Today at 7:09 PM\nbuy food\nJuno — Today at 7:10 PM\nA"


def settle(season, pasted, **word):
    (doubt,) = (item for item in inbox(season, pasted).items if item.waits)
    return inbox(season, pasted, preview=False, settled={doubt.key: Settlement(**word)})


def answers(season):
    return {each.name.split()[0]: each.answer for each in season.tributes() if each.answer}


@pytest.fixture
def rich(day1):
    day1.add_sponsors("Pim Lark", 100)
    return day1


@pytest.mark.parametrize(
    ("word", "answer"),
    [
        ({"words": "the creek"}, "B"),
        ({"orders": [Report(answer="A")]}, "A"),
        ({}, ""),
    ],
)
def test_a_settled_doubt_is_recorded_with_the_rest_and_never_asked_again(rich, word, answer):
    settle(rich, CHAT, **word)
    assert (rich.tribute("Pim Lark").answer, rich.tribute("Odo Finch").answer) == ("B", answer)
    assert not any(item.waits for item in inbox(rich, LONGER).items)


def test_the_hosts_words_can_be_a_doubt_too(rich):
    assert settle(rich, CHAT, words="A or B").items[1].waits
    assert answers(rich) == {"Pim": "B"}


def test_one_undo_takes_back_a_paste_so_that_it_can_be_recorded_again(rich):
    before = reading(rich, CHAT), rich.tributes()
    settle(rich, CHAT, words="A")
    rich.undo()
    assert (reading(rich, CHAT), rich.tributes()) == before


def test_a_chat_that_has_grown_adds_only_what_is_new(rich):
    food = rich.tribute("Pim Lark").pack.get("food", 0)
    rich.import_replies(CHAT.encode())
    rich.report("Pim Lark", answer="A")
    for _ in range(2):
        found = rich.import_replies(LONGER.encode())
        assert rich.tribute("Pim Lark").pack["food"] == food + 2
        assert answers(rich) == {"Pim": "A", "Juno": "A"}
        assert [each.written for each in found.unmatched] == ["Odo Finch"]


def test_yesterdays_messages_are_not_recorded_again_today(day1):
    yesterday = "Pim — 7:02 PM\nB, ate"
    day1.import_replies(yesterday.encode())
    day1.quiet_day("Nothing happens")
    day1.start_day()
    found = day1.import_replies(f"{yesterday}\nPim — 8:15 PM\ndrank".encode())
    assert [(each.answer, each.ate, each.drank) for each in found.recorded] == [(None, None, True)]


def test_a_refused_order_says_why_and_is_tried_again_next_time(day1):
    (left,) = day1.import_replies(b"Pim: B, buy food").unmatched
    assert left.reason.startswith("buys food, which is refused. ")
    assert answers(day1) == {"Pim": "B"}
    day1.add_sponsors("Pim Lark", 100)
    assert day1.import_replies(b"Pim: B, buy food").notes == ["Row 1: Pim Lark buys food."]


def test_each_kind_of_order_does_what_its_command_does(games):
    catalogue = {"smoke bomb": {"price": 1, "serves_as": ["safety"]}}
    typed, called = arena(games, 2), arena(games, 2)
    for season in typed, called:
        season.amend_rules({"items": catalogue})
        season.open_feast()
        season.add_sponsors("Pim Lark", 100)
        season.give("Pim Lark", "smoke bomb")
        season.wound("Pim Lark", "mild", "A fall")
    found = typed.import_replies(
        b"Pim: treat my wound, buy a bandage and 2 food. give Odo 1 food. "
        b"use my smoke bomb. feast: A. ate"
    )
    assert found.unmatched == []
    assert "Row 1: Pim Lark uses smoke bomb." in found.notes
    called.treat("Pim Lark", buy=True)
    called.buy("Pim Lark", "food", 2)
    called.pass_item("Pim Lark", "Odo Finch", "food")
    called.use("Pim Lark", "smoke bomb")
    called.vote("Pim Lark", "The feast", "A")
    called.report("Pim Lark", ate=True)
    assert (typed.tributes(), typed.polls()) == (called.tributes(), called.polls())


def card(season, pasted):
    return cards(inbox(season, pasted))[-1]["quotes"][-1]


def food(season):
    return season.tribute("Pim Lark").pack.get("food", 0), season.tribute("Pim Lark").sponsors


@pytest.mark.parametrize("recorded", [True, False])
@pytest.mark.parametrize("later", ["Pim — 7:05 PM\njk", "hold that"])
def test_a_later_message_can_take_a_purchase_back_for_good(rich, recorded, later):
    chat = "Pim — 7:01 PM\nB\nPim — 7:02 PM\nbuy food"
    if recorded:
        rich.import_replies(chat.encode())
    asked = card(rich, chat := f"{chat}\n{later}")
    assert [each["onRecord"] for each in asked["earlier"]] == [recorded] * 2
    assert asked["takesBack"] == [asked["earlier"][1]["id"]]
    settled = {asked["key"]: Settlement(takes_back=asked["takesBack"])}
    for word in settled, settled, {}:
        assert not any(i.waits for i in inbox(rich, chat, preview=False, settled=word).items)
        assert (food(rich), answers(rich)) == ((0, 100), {"Pim": "B"})


@pytest.mark.parametrize("stamp", ["", " — 7:02 PM"])
def test_skipping_or_accepting_a_later_message_buys_nothing_twice(rich, stamp):
    rich.import_replies(f"Pim{stamp}\nbuy food".encode())
    asked = card(rich, chat := f"Pim{stamp}\nbuy food\nyeah buy that food lol")
    assert asked["orders"] == []
    inbox(rich, chat, preview=False, settled={asked["key"]: Settlement()})
    assert food(rich) == (1, 97)


def test_python_is_told_that_a_held_order_is_on_record(rich):
    rich.import_replies(b"Pim: buy food")
    held, _ = rich.import_replies(b"Pim: buy food\nPim: jk").unmatched
    assert held.reason.endswith("may take it back. It is on record already")


@pytest.mark.parametrize(
    ("later", "back"),
    [("jk no water", "buys water"), ("dont buy the water lol", "buys water"), ("jk", "buys food")],
)
def test_only_what_is_named_or_else_the_last_order_is_suggested_to_go(rich, later, back):
    asked = card(rich, f"Pim: B, drink, buy water and food\nPim: {later}")
    going = [each["words"] for each in asked["earlier"] if each["id"] in asked["takesBack"]]
    assert (going, asked["orders"]) == ([back], [])


@pytest.mark.parametrize("words", ["me and Odo both say B", "same as Odo"])
def test_a_message_that_speaks_for_two_says_so_on_a_card_of_its_own(day1, words):
    (asked,) = cards(inbox(day1, f"Pim: {words}"))
    assert (asked["asks"], "also names Odo Finch" in asked["why"]) == ("meaning", True)


def take_back_everything(season, chat):
    *_, last = inbox(season, chat).items
    season.import_replies(chat.encode())
    asked = card(season, f"{chat}\nPim: nvm")
    ids = [each["id"] for each in asked["earlier"] if each["id"].startswith(last.key)]
    settled = {asked["key"]: Settlement(takes_back=ids)}
    return inbox(season, f"{chat}\nPim: nvm", preview=False, settled=settled)


def test_each_kind_of_order_can_be_taken_back(games, rich, tmp_path):
    rich.wound("Pim Lark", "mild", "A fall")
    rich.open_feast()
    before = rich.tributes(), rich.polls()[0].votes
    chat = "Pim: B, feast: A, buy 2 bandages and water, treat, give Odo my water, attack Odo"
    assert not take_back_everything(rich, chat).items[0].is_refused
    assert (rich.tributes(), rich.polls()[0].votes) == before
    assert [each.status for each in rich.requests()] == ["declined"]
    rich.export(path := tmp_path / "season.json")
    assert games.import_season(path, "Copy").tributes() == before[0]


def test_taking_an_answer_back_brings_back_the_one_before(rich):
    take_back_everything(rich, "Pim: A\nPim: B, buy food, eat")
    assert (answers(rich), food(rich), rich.tribute("Pim Lark").ate) == (
        {"Pim": "A"},
        (0, 100),
        False,
    )


def test_a_purchase_that_has_been_eaten_since_stays(rich):
    rich.import_replies(b"Pim: buy food")
    rich.report("Pim Lark", ate=True)
    (outcome,) = take_back_everything(rich, "Pim: buy food").items[0].outcomes
    assert ("has used that food" in outcome.why, food(rich)) == (True, (0, 97))


def test_someone_who_is_no_player_is_remembered(day1):
    inbox(day1, "Host: A\nPim: B", preview=False, not_players=["Host"])
    found = day1.import_replies(b"host: B, ate")
    assert (found.unmatched, found.notes) == ([], ["Left out, as not from a player: 1 message."])


@pytest.fixture
def nicknamed(day1):
    day1.import_replies(b"mothlamp: B", confirm={"mothlamp": "Pim Lark"})
    return day1


def test_a_nickname_is_remembered_for_its_season_until_it_is_forgotten(games, nicknamed):
    assert reading(nicknamed, "MothLamp: ate\nOdo: attack mothlamp") == {
        "Pim": "ate",
        "Odo": "asks to attack Pim Lark",
    }
    assert reading(arena(games), "mothlamp: ate") == {"mothlamp": "ASK"}
    nicknamed.edit_tribute("Pim Lark", name="Wren")
    assert nicknames(nicknamed._journal) == {"mothlamp": "Wren"}
    set_nickname(nicknamed._journal, "MOTHLAMP", None)
    assert reading(nicknamed, "mothlamp: ate") == {"mothlamp": "ASK"}


def test_a_preview_remembers_no_nickname(day1):
    day1.import_replies(b"mothlamp: B", confirm={"mothlamp": "Pim Lark"}, preview=True)
    assert nicknames(day1._journal) == {}


def test_a_name_that_two_tributes_share_is_asked_about_every_time(day1):
    day1.edit_tribute("Odo Finch", name="Pim Finch")
    day1.import_replies(b"Pim: B", confirm={"Pim": "Pim Lark"})
    assert day1.import_replies(b"Pim: ate").near_matches


def test_a_stamped_message_under_a_shared_name_is_asked_about_only_once(day1):
    day1.edit_tribute("Odo Finch", name="Pim Finch")
    chat = "Pim — Today at 7:02 PM\nB"
    (asked,) = inbox(day1, chat).items
    inbox(day1, chat, preview=False, whose={asked.key: "Pim Finch"})
    old, new = inbox(day1, f"{chat}\nPim — Today at 7:09 PM\nB").items
    assert (old.status, new.status, answers(day1)) == ("old", "stranger", {"Pim": "B"})


def test_twin_messages_under_a_shared_name_are_not_taken_for_each_other(day1):
    day1.edit_tribute("Odo Finch", name="Pim Finch")
    chat = "Pim — Today at 7:02 PM\nB\n" * 2
    senders = {inbox(day1, chat).items[1].key: "Pim Finch"}
    inbox(day1, chat, preview=False, whose=senders)
    assert [item.waits for item in inbox(day1, chat, whose=senders).items] == [True, False]


def test_a_name_that_joins_the_roster_is_a_player_whatever_was_said_before(day1):
    def status():
        return inbox(day1, "Wren: B", not_players={"Wren"}).items[0].status

    assert status() == "no player"
    day1.edit_tribute("Pim Lark", name="Wren Lark")
    assert status() == "clear"
    day1.edit_tribute("Odo Finch", name="Wren Finch")
    assert status() == "stranger"


@pytest.mark.parametrize("command", ["erase_player", "substitute"])
def test_a_nickname_goes_with_its_player(nicknamed, command, tmp_path):
    getattr(nicknamed, command)("Pim Lark")
    nicknamed.export(path := tmp_path / "season.json")
    assert nicknames(nicknamed._journal) == {}
    assert "mothlamp" not in path.read_text("utf-8")


def test_an_export_holds_a_nickname_beside_the_handle_and_never_in_its_log(
    games, nicknamed, tmp_path
):
    nicknamed.export(path := tmp_path / "season.json")
    assert "mothlamp" not in str(json.loads(path.read_text("utf-8"))["log"])
    assert nicknames(games.import_season(path, "Copy")._journal) == {"mothlamp": "Pim Lark"}


def test_erasing_leaves_no_nickname_in_the_file_or_its_backups(tmp_path):
    with gm.open(tmp_path / "games.db") as games:
        season = arena(games)
        season.import_replies(b"mothlamp: B", confirm={"mothlamp": "Pim Lark"})
        games.backup()
        season.erase_player("Pim Lark")
    files = [each for each in tmp_path.rglob("*") if each.is_file()]
    assert [each for each in files if b"mothlamp" in each.read_bytes()] == []
